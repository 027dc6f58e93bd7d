package rest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestALocationPicksItsServerAndNoOtherDomain(t *testing.T) {
	const global, refused = "https://farm.example.invalid/", "is not the name of a location"
	client := &Client{Root: global, Locations: &model.Locations{
		Except: map[string]string{"global": global}, Region: `^(.+\d)-[a-z]$`,
	}}
	rootFor := func(location string) string {
		call := &model.Call{RootURL: "https://{place}-farm.example.invalid/"}
		root, err := client.root(Request{Call: call, Params: value.Map{"place": location}})
		return fmt.Sprint(root, " ", err)
	}
	for location, want := range map[string]string{
		"north1":                "https://north1-farm.example.invalid/ <nil>",
		"EU":                    "https://eu-farm.example.invalid/ <nil>",
		"north1-a":              "https://north1-farm.example.invalid/ <nil>",
		"global":                global + " <nil>",
		"":                      refused,
		"other.invalid/":        refused,
		"other.invalid#1-a":     refused,
		"user@other":            refused,
		"north1\n":              refused,
		strings.Repeat("n", 64): refused,
	} {
		if got := rootFor(location); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", location, got, want)
		}
	}
	client.Root, client.Redirected = "http://127.0.0.1:1/", true
	if got := rootFor("north1"); got != client.Root+" <nil>" {
		t.Errorf("with an endpoint the root is %s", got)
	}
}

func TestAUniverseTakesThePlaceOfGooglesDomain(t *testing.T) {
	client := &Client{Universe: "example.invalid", Locations: &model.Locations{}}
	for own, want := range map[string]string{
		"https://{place}-farm.googleapis.com/": "https://north1-farm.example.invalid/",
		"https://farm.googleapis.com.invalid/": "https://farm.googleapis.com.invalid/",
	} {
		got, err := client.root(Request{Call: &model.Call{RootURL: own}, Params: value.Map{"place": "north1"}})
		if got != want || err != nil {
			t.Errorf("%s gives %s, %v", own, got, err)
		}
	}
}

func TestAPlaceholderNeedsAnEndpoint(t *testing.T) {
	client, request := &Client{Root: "https://your-domain.invalid/"}, Request{Call: &model.Call{NeedsEndpoint: true}}
	if root, err := client.root(request); root != "" || !strings.Contains(fmt.Sprint(err), "endpoint setting") {
		t.Errorf("the root is %q, %v", root, err)
	}
	client.Root, client.Redirected = "http://127.0.0.1:1/", true
	if root, err := client.root(request); root != client.Root || err != nil {
		t.Errorf("with an endpoint the root is %q, %v", root, err)
	}
}
