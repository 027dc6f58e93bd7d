package identity_test

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer/infertest"
)

func TestAnIDCountsOnlyIfItIsTheResources(t *testing.T) {
	named := fields("name", "id")
	for answer, want := range map[string]string{
		fields("id", "message", "self_url"):                   "id",
		fields("id", "status"):                                "id",
		fields("id", "state", "progress"):                     "no resource",
		fields("data:" + fields("id", "state", "progress")):   "no resource",
		fields("id", "total", "pets:{items: "+named+"}"):      "no resource",
		"{type: boolean}":                                     "no resource",
		fields("id", "state", "progress", "pet_id"):           "id at pet_id",
		fields("id", "state", "progress", "resource_id"):      "id at resource_id",
		fields("id", "state", "progress", "pet:"+named):       "id at pet.id",
		fields("itemId:{type: object}"):                       "id at itemId",
		fields("entity_id", "location"):                       "id at entity_id",
		fields("Id:"+fields("id"), "Token:"+fields("a", "b")): "id at Id.id",
		fields("id", "state", "progress", "location"):         "id at -",
	} {
		r, _ := pet(pets{param: "id", pet: named, answer: answer}.paths(), "")
		infertest.Equal(t, answer, lastPart(r), want)
	}
}

func TestAJobThatMayYetGiveTheID(t *testing.T) {
	const job = "{$ref: '#/components/schemas/Run'}"
	paths := pets{param: "id", pet: fields("name", "id", "status"), answer: job}.paths()
	accepted := strings.Replace(paths, "200", "202", 1)
	schemas := "components: {schemas: {Run: " + fields("id", "state") + "}}"
	read := "  '/runs/{id}': {" + operation("get", "", "", job) + "}\n"
	located := strings.Replace(accepted, "202: {", "202: {headers: {location: {}}, ", 1)
	for paths, want := range map[string]string{
		accepted: "id at -", located + read: "id at -", accepted + read: "no resource", paths + read: "no resource",
	} {
		r, _ := pet(paths+schemas, "")
		infertest.Equal(t, paths, lastPart(r), want)
	}
}
