package infer

import (
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

// boatWith infers a resource that has a create and a get, more operations at /boats, and more paths.
func boatWith(t *testing.T, operations, paths string) *model.Resource {
	t.Helper()
	a, err := openapi.Read("openapi.yaml", []byte(`
openapi: 3.0.3
info: {title: Harbour, version: "1"}
servers: [{url: "https://harbour.example.invalid/v1"}]
components:
  schemas:
    Boat: {properties: {id: {type: string, readOnly: true}, colour: {type: string}}}
  requestBodies:
    Boat: {content: {application/json: {schema: {$ref: "#/components/schemas/Boat"}}}}
    Edits: {content: {application/json-patch+json: {}}}
  responses:
    Boat: {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Boat"}}}}
paths:
  /boats:
    post:
      requestBody: {$ref: "#/components/requestBodies/Boat"}
      responses: {200: {$ref: "#/components/responses/Boat"}}
    `+operations+`
  /boats/{id}:
    get: {responses: {200: {$ref: "#/components/responses/Boat"}}}
  `+paths), openapi.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return resource(t, inferFrom(t, Input{API: a}, ""), "Boat")
}

func TestOnlyAnUnreadWriteOfTheItemKeepsItsFieldsMutable(t *testing.T) {
	const edits = `: {requestBody: {$ref: "#/components/requestBodies/Edits"}}}`
	for path, immutable := range map[string]string{
		`"/boats/{name}": {patch`:    "",
		`"/boats/{id}#edit": {put`:   "",
		`"/boats/{name}": {post`:     "colour",
		`"/boats/{id}/mast": {patch`: "colour",
	} {
		fields := boatWith(t, "", path+edits).Fields
		equal(t, path, fieldNames(fields, func(f *model.Field) bool { return f.Immutable }), immutable)
	}
}

func TestOnlyAWriteToTheCollectionNamesTheItemInItsBody(t *testing.T) {
	const write = `{requestBody: {$ref: "#/components/requestBodies/Boat"}}`
	sendsID := func(r *model.Resource) bool {
		if len(r.Lifecycle.Updates) != 1 {
			t.Fatalf("there are %d updates, want one", len(r.Lifecycle.Updates))
		}
		args := r.Lifecycle.Updates[0].Call.Args
		return slices.ContainsFunc(args, func(arg model.Arg) bool { return arg.Body == "id" })
	}
	equal(t, "to the collection", sendsID(boatWith(t, "put: "+write, "")), true)
	equal(t, "to the item", sendsID(boatWith(t, "", `"/boats/{name}": {put: `+write+"}")), false)
	action := boatWith(t, "", "/boats:updateAll: {post: "+write+"}")
	equal(t, "updates by an action of that name", len(action.Lifecycle.Updates), 0)
}
