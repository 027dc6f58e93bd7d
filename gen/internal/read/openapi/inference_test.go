package openapi

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer"
	"github.com/discogen/discogen/gen/internal/infer/override"
)

// pets is a document in which a POST of a schema makes what a GET at a path answers with.
func pets(path, written, read, rest string) string {
	content := func(schema string) string { return "{content: {application/json: {schema: " + schema + "}}}" }
	return head + "paths:\n  /pets: {post: {requestBody: " + content(written) + ", responses: {201: " +
		content(read) + "}}}\n" +
		"  '" + path + "': {get: {responses: {200: " + content(read) + "}}}\n" + rest
}

func inferred(t *testing.T, document, overrides string) *infer.Result {
	t.Helper()
	set, err := override.Load(false, []override.Source{{Path: "o.yaml", Data: []byte(overrides)}})
	if err != nil {
		t.Fatal(err)
	}
	result, err := infer.Run(infer.Input{Package: "shop", API: read(t, document), Overrides: set})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func holding(properties string) string { return "{properties: {" + properties + "}}" }

var (
	newPet = holding("name: {type: string}")
	pet    = holding("name: {type: string}, id: {type: integer}")
)

func TestEnvelopesAndIDs(t *testing.T) {
	for _, row := range [][2]string{
		{
			"pets/{pet_id} from id in data, at pets/{pet_id}/",
			pets("/pets/{id}/", holding("data: "+newPet), holding("meta: {}, data: "+pet), ""),
		},
		{
			"pets/{pet_id} from id in animal, at pets/{pet_id}.json",
			pets("/pets/{id}.json", newPet, holding("animal: "+pet), ""),
		},
		{
			"pets/{pet_tag_id} from tagId in , at pets/{pet_tag_id}",
			pets("/pets/{petTagId}", newPet, holding("name: {type: string}, tagId: {type: string}"), ""),
		},
	} {
		want, document := row[0], row[1]
		r := inferred(t, document, "").Modules[0].Resources[0]
		expect(t, "the resource", fmt.Sprintf("%s from %s in %s, at %s", r.ID.Format, r.ID.Assigned.Wire,
			r.Lifecycle.Read.Result, r.Lifecycle.Read.Path), want)
	}
}

func TestSchemasThatDoubleAtEachLevelShareTypes(t *testing.T) {
	schemas := "components:\n  schemas:\n    L30: " + pet + "\n"
	for i := range 30 {
		next := ref(fmt.Sprint("L", i+1))
		schemas += fmt.Sprintf("    L%d: %s\n", i, holding("id: {type: integer}, a: "+next+", b: "+next))
	}
	if objects := inferred(t, pets("/pets/{id}", ref("L0"), ref("L0"), schemas),
		"").Modules[0].Objects; len(objects) > 100 {
		t.Errorf("30 schemas gave %d types", len(objects))
	}
}

func TestFaultsInPagingAndWait(t *testing.T) {
	job := holding("id: {type: integer}, state: {enum: [busy, over]}")
	document := pets("/pets/{id}", newPet, holding("pet: "+pet+", job: "+job),
		"  /jobs/{id}: {get: {responses: {200: {content: {application/json: {schema: "+job+"}}}}}}")
	for _, row := range [][2]string{
		{"wait: {in: job, poll: jobs.get, done: {field: state, is: [over]}}", ""},
		{
			"wait: {in: job, poll: job.get, done: {field: state, is: [over]}}",
			`no method is called "job.get"; did you mean "jobs.get"?`,
		},
		{
			"wait: {in: job, poll: jobs.get, done: {field: status, is: [over]}}",
			`the operation that jobs.get reads has no field "status"`,
		},
		{"wait: {in: job, poll: jobs.get, done: {field: state, is: [done]}}", `the operation's state is never "done"`},
		{
			"wait: {in: task, poll: jobs.get, done: {field: state, is: [over]}}",
			`"task" matches no operation in the answer of a call that changes a resource`,
		},
		{
			"paging: {query: page, count: pages}",
			`"page" matches no list method with that query parameter, and with next in its answer`,
		},
	} {
		overrides, want := row[0], row[1]
		var messages []string
		for _, miss := range inferred(t, document, overrides).Usage.Misses {
			messages = append(messages, miss.Message)
		}
		expect(t, overrides, strings.Join(messages, "\n"), want)
	}
}
