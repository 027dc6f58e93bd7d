package infer

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

func readOpenAPI(t *testing.T, name string) *api.API {
	t.Helper()
	path := "../../../golden/cases/" + name + "/openapi.yaml"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	a, err := openapi.Read(path, data, openapi.Options{Load: os.ReadFile})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAnOpenAPIDocumentCanFollowTheAIPs(t *testing.T) {
	for conventions, want := range map[string]string{
		"rest": "projects/{project_id}/shelves/{shelf_id}; v1/operations/{operation}; ",
		"aip":  "projects/{project}/shelves/{shelf_id}; v1/{+operation}; createTime name",
	} {
		result, _ := try(t, Input{API: readOpenAPI(t, "aip-conventions")}, "conventions: "+conventions)
		shelf := resource(t, result.Modules[0], "Shelf")
		outputs := fieldNames(shelf.Fields, func(f *model.Field) bool { return f.Output })
		got := fmt.Sprintf("%s; %s; %s", shelf.ID.Format, shelf.Lifecycle.Create.Wait.Poll, outputs)
		equal(t, conventions, got, want)
	}
}

func TestNoConventionsChangeHowAnAPIAuthenticates(t *testing.T) {
	for _, name := range convention.Names() {
		result, _ := try(t, Input{API: readOpenAPI(t, "aip-conventions")}, "conventions: "+name)
		m := result.Modules[0]
		secrets := fieldNames(m.Settings, func(f *model.Field) bool { return f.Secret })
		equal(t, "OpenAPI under "+name, fmt.Sprint(m.Auth, m.Google, " ", secrets), "false archiveApiKey")
		equal(t, "Discovery under "+name, infer(t, "iam", "conventions: "+name).Auth, model.GoogleAuth)
	}
}

func TestGooglesSampleValuesStayWithGoogle(t *testing.T) {
	for conventions, want := range map[string]string{"google": "us-central1", "aip": "my-location"} {
		inputs := resource(t, infer(t, "field-behaviour", "conventions: "+conventions),
			"Tree").Examples[0].Uses[0].Inputs
		at := slices.IndexFunc(inputs, func(v model.Value) bool { return v.Key == "location" })
		equal(t, conventions, inputs[at].Text, want)
	}
}

func TestARunLeavesTheAPIsAsTheyWereRead(t *testing.T) {
	descriptions := regexp.MustCompile(`"description": "(?:[^"\\]|\\.)*"`)
	inputs := map[string]func() Input{
		"OpenAPI":    func() Input { return Input{API: readOpenAPI(t, "openapi-composition")} },
		"shown once": func() Input { return Input{API: readOpenAPI(t, "shown-once-credential")} },
		"a stripped preview": func() Input {
			whole := document(t, "farm.json")
			return Input{
				API:    parse(t, descriptions.ReplaceAllString(whole, `"description": ""`)),
				Stable: parse(t, strings.NewReplacer(`"colour"`, `"hue"`, `"EMPTY"`, `"BARE"`).Replace(whole)),
				Borrow: parse(t, whole),
			}
		},
	}
	for name, read := range inputs {
		used := read()
		try(t, used, `resources: {"*": {reads: [{method: get, into: again}], fields: {"**": {secret: true}}}}`)
		if !reflect.DeepEqual(used, read()) {
			t.Errorf("inference has changed the input of %s", name)
		}
	}
}
