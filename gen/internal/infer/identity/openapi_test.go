package identity_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

// fields writes an object whose fields are strings, or have the schema after a colon.
func fields(list ...string) string {
	var properties []string
	for _, field := range list {
		name, schema, _ := strings.Cut(field, ":")
		properties = append(properties, name+": "+cmp.Or(schema, "{type: string}"))
	}
	return "{properties: {" + strings.Join(properties, ", ") + "}}"
}

const integer = "{type: integer}"

// operation is one that takes and gives those schemas. Either may be empty.
func operation(verb, summary, request, answer string) string {
	content := func(schema string) string {
		if schema == "" {
			return "{description: None.}"
		}
		return "{content: {application/json: {schema: " + schema + "}}}"
	}
	text := fmt.Sprintf("%s: {summary: %q, responses: {200: %s}", verb, summary, content(answer))
	if request != "" {
		text += ", requestBody: " + content(request)
	}
	return text + "}"
}

// pets is a collection. What a test leaves out is a string parameter, a name to create with, and the pet as the answer.
type pets struct{ at, param, schema, written, pet, answer, more string }

func (p pets) paths() string {
	at := cmp.Or(p.at, "pets")
	create := operation("post", "Create one", cmp.Or(p.written, fields("name")), cmp.Or(p.answer, p.pet))
	const form = "  /%s: {%s}\n  '/%s/{%s}': {parameters: [{name: %s, in: path, schema: %s}], delete: {}, %s%s}\n"
	return fmt.Sprintf(form,
		at, create, at, p.param, p.param, cmp.Or(p.schema, "{type: string}"), operation("get", "", "", p.pet), p.more)
}

// pet is shop for its resource Pet, which may be nil.
func pet(paths, overrides string) (*model.Resource, string) {
	module, faults := shop(paths, overrides)
	return module.Resource("Pet"), faults
}

// shop returns the module of a document, and the faults in the overrides.
func shop(paths, overrides string) (*model.Module, string) {
	document := "openapi: 3.0.3\ninfo: {title: Shop, version: '1'}\npaths:\n" + paths
	set := infertest.Must(override.Load(false, []override.Source{{Path: "o.yaml", Data: []byte(overrides)}}))
	read := infertest.Must(openapi.Read("shop.yaml", []byte(document), openapi.Options{}))
	result := infertest.Must(infer.Run(infer.Input{Package: "shop", API: read, Overrides: set}))
	return result.Modules[0], fmt.Sprint(set.Check([]override.Usage{result.Usage}, false))
}

func lastPart(r *model.Resource) string {
	switch {
	case r == nil:
		return "no resource"
	case r.ID.Assigned == nil:
		return "given: " + string(r.ID.Format)
	}
	return strings.TrimSuffix(r.ID.Assigned.Wire+" at "+r.ID.Assigned.In, " at ")
}

func TestAParameterIsFilledFromTheFieldThatItMeans(t *testing.T) {
	named := fields("name", "id")
	job := "job:" + fields("id")
	deep, described := fields(job, "ok", "data:"+fields(job, "pet:"+named)), fields("metadata:"+fields("uid"), "a", "b")
	for _, c := range []struct {
		pets
		want string
	}{
		{pets{param: "pet", schema: integer, pet: fields("name", "id:"+integer)}, "id"},
		{pets{param: "pet", schema: integer, pet: fields("name")}, "no resource"},
		{pets{param: "id", pet: fields("name", "id:{type: number}")}, "id"},
		{pets{param: "registration_id", pet: fields("name", "uuid")}, "uuid"},
		{pets{param: "id", schema: "{type: string, format: uuid}", pet: fields("id:"+integer, "uuid")}, "uuid"},
		{pets{param: "pet_identifier", pet: named}, "id"},
		{pets{param: "index", schema: integer, pet: fields("id:"+integer, "number:"+integer)}, "number"},
		{pets{param: "id", pet: fields("id", "pet_id")}, "id"},
		{pets{param: "pet_owner_id", pet: fields("id", "owner_id")}, "id"},
		{pets{param: "Sid", pet: fields("name", "sid")}, "sid"},
		{pets{param: "pet", pet: named}, "given: pets/{name}"},
		{pets{param: "pet", pet: named, more: ", " + operation("post", "Update", fields("name", "mood"), "")}, "id"},
		{pets{param: "pet_id", written: fields("a"), pet: described}, "metadata.uid"},

		{pets{param: "pet_id", pet: fields("name"), answer: fields("id")}, "id"},
		{pets{param: "pet_id", pet: named, answer: fields("petId")}, "id at petId"},
		{pets{param: "pet_id", pet: named, answer: "{items: " + named + "}"}, "id at id"},
		{pets{param: "pet_id", pet: named, answer: deep}, "id at data.pet.id"},
		{pets{param: "pet_id", pet: named, answer: "{type: integer, description: The new id.}"}, "id at ."},
		{pets{param: "pet_id", pet: named, answer: "{type: integer, description: How many were made.}"}, "no resource"},
	} {
		r, _ := pet(c.paths(), "")
		infertest.Equal(t, c.paths(), lastPart(r), c.want)
	}
}

func TestAVagueParameterMeansWhatItsLikeDoElsewhere(t *testing.T) {
	paths := pets{param: "pet", pet: fields("name", "id")}.paths()
	for _, noun := range []string{"bowl", "lead", "bed"} {
		paths += pets{at: noun + "s", param: noun, written: fields("size"), pet: fields("id", "size")}.paths()
	}
	r, _ := pet(paths, "")
	infertest.Equal(t, "the last part", lastPart(r), "id")
}

func TestEveryUpdateMethodCounts(t *testing.T) {
	whole := fields("name", "colour")
	and := func(verb, summary, request string) string { return ", " + operation(verb, summary, request, "") }
	patch, put := and("patch", "", fields("name")), and("put", "", whole)
	for more, want := range map[string]string{
		patch:                                  "PATCH merge",
		patch + put:                            "PATCH merge PUT replace",
		patch + and("put", "", fields("name")): "PATCH merge",
		patch + and("post", "Updates a pet", whole):               "PATCH merge POST replace",
		patch + and("post", "Clone a pet", whole):                 "PATCH merge",
		and("patch", "", "{type: object}") + put:                  "PUT replace",
		and("post", "Update. The rest is left unchanged.", whole): "POST merge",
		and("patch", "See [Replace all tags](/tags).", whole):     "PATCH merge",
	} {
		r, _ := pet(pets{param: "id", written: whole, pet: fields("id", "name", "colour"), more: more}.paths(), "")
		var got []string
		for _, update := range r.Lifecycle.Updates {
			got = append(got, update.Call.Verb, string(update.Style))
		}
		infertest.Equal(t, more, strings.Join(got, " "), want)
	}
}

func TestAPutThatCreatesUpdatesUnlessItSaysOtherwise(t *testing.T) {
	for summary, want := range map[string]string{"Create or update a pet": "2", "Create a pet": "1"} {
		whole := fields("mood", "colour")
		r, _ := pet("  '/pets/{name}': {"+operation("put", summary, whole, "")+", "+
			operation("get", "", "", whole)+", "+operation("patch", "", fields("mood"), "")+"}\n", "")
		infertest.Equal(t, summary, len(r.Lifecycle.Updates), want)
	}
}

func TestOnlyACreateOfTheOwnersIsJoinedToAnItem(t *testing.T) {
	item := fields("name", "colour")
	home := "  '/pets/{owner}/{pet}': {delete: {}, " + operation("get", "", "", item) + "}\n"
	maker := func(path, summary, request string) string {
		return "  '" + path + "': {" + operation("post", summary, request, item) + "}\n"
	}
	creates := maker("/homes/{home}/pets", "Create a pet", item)
	for paths, want := range map[string]string{
		creates + maker("/vets/{vet}/pets", "Assign a pet", fields("pet_id")): "given: pets/{home}/{name}",
		creates + maker("/farms/{farm}/pets", "Create a pet", item):           "no resource",
		maker("/homes/{home_id}/pets", "Create a pet", item):                  "no resource",
	} {
		r, _ := pet(home+paths, "")
		infertest.Equal(t, paths, lastPart(r), want)
	}
}

func TestANamedByThatCannotApplyIsAnError(t *testing.T) {
	written := []string{"name", "meta:" + fields("code"), "tags:{items: " + fields("code") + "}"}
	paths := pets{param: "pet", written: fields(written...), pet: fields(append(written, "id")...)}.paths() +
		"  /mood: {" + operation("get", "", "", fields("word")) + ", " +
		operation("put", "", fields("word"), "") + "}\n" +
		"  '/vets/{id}': {" + operation("get", "", "", fields("name")) + "}\n"
	for given, want := range map[string]string{
		"Pet: {namedBy: meta}":                 "neither text nor a number",
		"Pet: {namedBy: tags.code}":            "lies in a list",
		"Pet: {namedBy: id}":                   "pets.create does not take id",
		"Pet: {namedBy: meta.kode}":            `there is no field "meta.kode"`,
		"Pet: {namedBy: name, assignedIn: id}": "assignedIn leaves the same part",
		"Mood: {namedBy: word}":                "has no part of its own",
		"Vet: {namedBy: name}":                 "Vet is no resource",
	} {
		if _, faults := pet(paths, "resources: {"+given+"}"); !strings.Contains(faults, want) {
			t.Errorf("%s gives the faults %s, want %q", given, faults, want)
		}
	}
	r, faults := pet(paths, "resources: {Pet: {namedBy: meta.code}}")
	infertest.Equal(t, "one that applies: "+faults, lastPart(r), "meta.code")
}

func TestWhatATemplateMakesMayBeFixedWhereTheTemplateIsNot(t *testing.T) {
	whole := fields("id", "breed:{type: string, description: Cannot be updated.}",
		"template:"+fields("breed:{type: string, description: Cannot be updated.}"))
	put := ", " + operation("put", "", whole, "")
	module, _ := shop(pets{param: "id", written: whole, pet: whole, more: put}.paths(), "")
	isFixed := func(f *model.Field) bool { return f.Wire == "breed" && f.Immutable }
	infertest.Equal(t, "its own", slices.ContainsFunc(module.Resource("Pet").Fields, isFixed), "true")
	infertest.Equal(t, "the template's", slices.ContainsFunc(module.Object("PetTemplate").Fields, isFixed), "false")
}
