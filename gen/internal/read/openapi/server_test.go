package openapi

import (
	"fmt"
	"testing"
)

func TestPlaceholderServers(t *testing.T) {
	variable := func(name, rest string) string {
		return "'https://{" + name + "}.shop.invalid', variables: {" + name + ": {default: " + rest + "}}"
	}
	for server, want := range map[string]bool{
		"https://api.shop.invalid/example":         false,
		"https://yourls.invalid":                   false,
		"https://myshopify.invalid":                false,
		"https://api.example.com":                  true,
		"https://shop.example":                     true,
		"https://your-domain.shop.invalid":         true,
		"https://MyCompany.shop.invalid":           true,
		variable("region", "eu"):                   false,
		variable("instance", "eu, enum: [eu, us]"): false,
		variable("domain", "api.eu"):               false,
		variable("tenant", "demo"):                 true,
		variable("cluster_name", "CLUSTER-NAME"):   true,
	} {
		document := "openapi: 3.0.3\nservers: [{url: " + server + "}]\npaths: {/pet: {get: {responses: {200: " +
			"{content: {application/json: {schema: " + pet + "}}}}}}}"
		expect(t, server, inferred(t, document, "").Modules[0].Functions[0].Call.NeedsEndpoint, fmt.Sprint(want))
	}
}

func TestServersThatAreBarePaths(t *testing.T) {
	for _, row := range [][4]string{
		{"api.yaml", "https://shop.invalid/v1", "/v2", "https://shop.invalid/v1/ ../v2/ pets"},
		{"api.yaml", "https://shop.invalid/v1", "/v1", "https://shop.invalid/v1/  pets"},
		{"api.yaml", "/api/v1", "/", " ./ pets"},
		{"api.yaml", "/api/v1", "/api/v1", "  api/v1/pets"},
		{"api.yaml", "/api/v1", "https://files.invalid", " https://files.invalid/ pets"},
		{"https://git.invalid/swagger.json", "/api/v1", "/api/v1", "https://git.invalid/  api/v1/pets"},
		{"https://docs.invalid/api.json", "https://shop.invalid", "/v2", "https://shop.invalid/ ./v2/ pets"},
	} {
		document := "openapi: 3.0.3\nservers: [{url: '" + row[1] + "'}]\n" +
			"paths: {/pets: {servers: [{url: '" + row[2] + "'}], get: {}}}"
		a, err := Read(row[0], []byte(document), Options{})
		if err != nil {
			t.Fatal(err)
		}
		m := a.Collections[0].Methods[0]
		expect(t, fmt.Sprint(row[:3]), a.RootURL+" "+m.RootURL+" "+m.Path, row[3])
	}
}
