package infer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer/override"
)

func TestCallsThatNameALocationGoToItsHost(t *testing.T) {
	m := infer(t, "update-mask",
		`hosts: {regional: "{location}-farm.example.invalid", except: {EU: eu.example.invalid}}`)
	equal(t, "exceptions", fmt.Sprint(m.Locations.Except),
		fmt.Sprintf("map[-:%[1]s eu:https://eu.example.invalid/ global:%[1]s]", m.RootURL))
	equal(t, "create", m.Resources[0].Lifecycle.Create.RootURL, "https://{location}-farm.example.invalid/")
	for _, call := range m.Calls() {
		equal(t, call.Method+" is regional", call.RootURL != "", strings.Contains(string(call.Path), "/locations/{"))
	}
}

func TestHostsThatALocationCouldTakeElsewhereAreRefused(t *testing.T) {
	for hosts, want := range map[string]string{
		`{regional: "farm.{location}.invalid"}`:                       "before its domain",
		`{regional: "{location}.{location}.example.invalid"}`:         "with {location} once",
		`{regional: "farm.example.invalid/{location}.a.b"}`:           "a host in lower case",
		`{regional: "{location}.example.invalid", except: {eu: a/b}}`: `"a/b" is not a host`,
		`{regional: "{location}.example.invalid", region: north}`:     "region needs a group",
	} {
		_, err := override.Load(false, []override.Source{{Path: "o.yaml", Data: []byte("hosts: " + hosts)}})
		if faults := fmt.Sprint(err); !strings.HasPrefix(faults, "o.yaml:1:") || !strings.Contains(faults, want) {
			t.Errorf("%s gives %q, want a position and %q", hosts, faults, want)
		}
	}
}
