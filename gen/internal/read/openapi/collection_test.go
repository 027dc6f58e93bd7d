package openapi

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
)

func TestMethodNames(t *testing.T) {
	for _, row := range [][2]string{
		{
			"/api/v1/pets: {get: {}, post: {}, delete: {}}, '/api/v1/pets/{id}': {get: {}, put: {}, patch: " +
				"{}, delete: {}}",
			"pets.create pets.delete pets.deleteAll pets.get pets.list pets.patch pets.update",
		},
		{
			"'/pets/{id}/toys/': {post: {}}, '/pets/{pet_id}/toys/{id}.json': {get: {}, post: {}}",
			"pets.toys.create pets.toys.get pets.toys.update",
		},
		{"'/shops/{id}/pets': {get: {}, post: {}}, '/pets/{id}': {get: {}}", "pets.create pets.get shops.pets.list"},
		{"'/pets/{id}': {put: {}}", "pets.create pets.update"},
		{"'/pets/{id}': {put: {operationId: Pets_CreateOrUpdate}}", "pets.create pets.update"},
		{"'/pets/{id}': {put: {summary: Update, responses: {201: {}}}}", "pets.create pets.update"},
		{"'/pets/{id}': {put: {operationId: replace_pet}}", "pets.update"},
		{"'/pets/{id}': {put: {}, patch: {}}", "pets.create pets.patch"},
		{"'/pets/{id}:adopt': {post: {}}, '/pets/{id}/tags': {put: {}}", "pets.adopt pets.setTags"},
		{"'/pets/{id}/actions/give_away': {post: {}}", "pets.giveAway"},
		{"'/pets/{id}': {get: {}}, /pets/delete: {post: {}}", "pets.deleteAction pets.get"},
		{"'/pets/{id}/settings': {get: {}, patch: {}}", "pets.settings.get pets.settings.patch"},
		{"'/pets/{id}/logs/{n}': {get: {}}, '/pets/logs/{n}': {get: {}}", "pets.logs.get pets_logs.get"},
		{"'/v1/pets/{id}': {get: {}}, '/v2/pets/{id}': {get: {}}", "pets.get v2.pets.get"},
	} {
		paths, want := row[0], row[1]
		var ids []string
		for m := range read(t, head+"paths: {"+paths+"}").Methods() {
			ids = append(ids, m.ShortID())
		}
		expect(t, paths, strings.Join(ids, " "), want)
	}
}

func TestServersAndHeaders(t *testing.T) {
	a := read(t, `
openapi: 3.0.3
servers: [{url: "https://{region}.example.invalid/v1/", variables: {region: {default: eu}}}]
security: [{key: []}]
components: {securitySchemes: {a: {type: http, scheme: Bearer},
  key: {type: apiKey, in: query, name: key}, tls: {type: mutualTLS}}}
paths:
  /pets:
    servers: [{url: "https://pets.example.invalid"}]
    parameters: [{in: query, name: key, required: true},
        {in: header, name: x-version, required: true, schema: {enum: [2]}}]
    patch: {requestBody: {content: {application/json-patch+json: {}, application/merge-patch+json: {}}}}
`)
	patch := a.Collections[0].Method("patch")
	expect(t, "servers", a.RootURL+" "+patch.RootURL, "https://eu.example.invalid/v1/ https://pets.example.invalid/")
	expect(t, "parameters", fmt.Sprint(patch.Header, patch.Query),
		"map[Content-Type:application/merge-patch+json X-Version:2] []")
	expect(t, "gaps", a.Gaps, fmt.Sprint([]api.Gap{{
		Pointer: "/components/securitySchemes/tls",
		Reason:  "the provider can send only a bearer token, a key, or a name and password",
	}}))

	a = read(t, "openapi: 3.0.3\nservers: [{url: /api/v3}]\npaths: {/pets: {get: {}}}")
	expect(t, "a bare path", a.RootURL+a.Collections[0].Methods[0].Path, "api/v3/pets")
}

func TestNumbersKeepTheirSpelling(t *testing.T) {
	a := read(t, `
openapi: 3.0.3
servers: [{url: "https://example.invalid/{release}", variables: {release: {default: 2.10}}}]
paths:
  /pets:
    get:
      parameters:
        - {in: header, name: x-day, required: true, schema: {enum: [20240101]}}
        - {in: query, name: filter, example: {version: 3}}
`)
	m := a.Collections[0].Methods[0]
	expect(t, "numbers", fmt.Sprintf("%s %v %#v", a.RootURL, m.Header, m.Query[0].Example.(object)["version"]),
		"https://example.invalid/2.10/ map[X-Day:20240101] 3")
}
