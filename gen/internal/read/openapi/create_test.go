package openapi

import (
	"fmt"
	"strings"
	"testing"
)

// lives writes each resource of some paths as its create, its update and its delete. In them, $pet is
// an answer or a request that holds a pet, and $item is the GET and DELETE of one.
func lives(t *testing.T, paths string) string {
	t.Helper()
	content := func(schema string) string { return "{content: {application/json: {schema: " + schema + "}}}" }
	paths = strings.NewReplacer("$item", "get: {responses: {200: $pet}}, delete: {}", "$body",
		"requestBody: $pet").Replace(paths)
	paths = strings.NewReplacer(
		"$pets", content("{type: array, items: "+pet+"}"), "$pet", content(pet), "$rules",
		content(holding("strict: {type: boolean}")),
		"$ids", content(holding("pet_ids: {type: array, items: {type: integer}}")), "$id",
		content(holding("pet_id: {type: integer}")),
	).Replace(paths)
	var calls []string
	for _, r := range inferred(t, head+"paths: {"+paths+"}", "").Modules[0].Resources {
		for _, call := range r.Calls() {
			if call.Verb != "GET" {
				calls = append(calls, fmt.Sprint(call.Verb, " ", strings.Count(string(call.Path), "/")+1))
			}
		}
	}
	return strings.Join(calls, ", ")
}

// What is wanted is each call's verb, with the number of segments in its path.
func TestOnlyACreateLeadsToADelete(t *testing.T) {
	const (
		none      = ""
		owned     = "POST 2, DELETE 2"
		takenOver = "POST 2, POST 2"
		under     = "POST 3, DELETE 2"
	)
	atItem := func(post string) string { return "'/pets/{name}': {$item, post: {" + post + "}}" }
	elsewhere := func(post string) string {
		return "'/pets/{id}': {$item}, '/shops/{id}/pets': {post: {" + post + "}}"
	}
	for _, row := range [][2]string{
		{atItem("$body"), owned},
		{atItem("$body, summary: Create a pet"), owned},
		{atItem("$body, summary: Pet, responses: {201: $pet}"), owned},
		{atItem("$body, summary: Update or create a pet"), "POST 2, POST 2, DELETE 2"},
		{atItem("$body, summary: Modifies a pet"), takenOver},
		{atItem("$body, operationId: petUpdate"), takenOver},
		{atItem("summary: Restore a pet, responses: {201: {}}"), none},
		{atItem("$body, summary: Update, responses: {201: $pet}"), takenOver},
		{atItem("$body, summary: Updates a pet or adds it"), "POST 2, POST 2, DELETE 2"},
		{"'/pets/{id}': {$item}, '/pets/{shop_id}': {post: {$body, summary: Create}}", none},
		{"'/pets/{id}': {$item}, '/pets/{id}/pets': {post: {$body, summary: Create}}", none},
		{elsewhere("$body, summary: Send an email"), none},
		{"'/pets/{id}': {$item}, /pets: {post: {$body, summary: Follow, operationId: listFollow}}", "POST 1, DELETE 2"},
		{"'/pets/{id}': {$item, post: {summary: Reset}, put: {$body, responses: {201: {}}}}", none},
		{atItem("summary: Tickle a pet"), none},
		{atItem("requestBody: $rules, summary: Add a toy to a pet"), none},
		{"'/pets/{id}': {$item, post: {$body}}", takenOver},
		{"'/pets/{id}': {$item, post: {requestBody: $rules, summary: Walk a pet}}", none},
		{"'/pets/{id}': {$item}, '/pets/{id}/{lead}/{state}': {post: {$body}}", none},
		{"'/pets/{id}': {$item}, '/pets/{id}/{lead}': {put: {$body}}", none},
		{"'/pets/{id}': {$item}, '/pets/{id}/register': {post: {$body}}", none},
		{"'/pets/{id}': {$item, put: {$body, summary: Convert a pet}}", none},
		{"'/pets/{id}': {$item, put: {$body, summary: Enable a pet}}", none},
		{
			"'/pets/{id}': {get: {responses: {200: $pet}}, put: {summary: Enable a pet}, delete: {summary: " +
				"Disable it}}",
			"PUT 2, DELETE 2",
		},
		{
			"'/pets/{id}': {$item, put: {$body, summary: Create a pet}, post: {summary: Reset a pet}}",
			"PUT 2, PUT 2, DELETE 2",
		},

		{"'/pets/{id}': {$item}, /pets: {post: {$body, summary: Adopt a pet}}", "POST 1, DELETE 2"},
		{"'/pets/{id}': {$item}, /pets: {post: {$body, summary: Search for pets}}", none},
		{"'/pets/{id}': {$item}, /pets: {post: {requestBody: $ids, summary: Add pets}}", none},

		{elsewhere("$body, responses: {200: $pet}"), under},
		{elsewhere("$body, summary: Add a pet to a shop, responses: {201: $pet}"), under},
		{elsewhere("$body, summary: Create a pet, responses: {202: $rules}"), under},
		{elsewhere("$body, summary: Create a pet, responses: {200: $rules}"), none}, // nothing gives its id
		{elsewhere("$body, summary: Assign a pet"), none},
		{elsewhere("$body, responses: {200: $pets}"), none},
		{elsewhere("$body, responses: {201: $rules}"), none},
		{elsewhere("requestBody: $id, summary: Add a pet, responses: {201: $pet}"), none},

		{"/me: {$item, put: {$body}}", "PUT 1, PUT 1"},
		{"'/shops/{id}/mascot': {$item, put: {$body}}", "PUT 3, PUT 3"},
		{"'/shops/{id}/mascot': {$item, put: {$body, responses: {201: {}}}}", "PUT 3, PUT 3, DELETE 3"},
		{
			"'/shops/{id}/rules': {get: {responses: {200: $rules}}, put: {requestBody: $rules}, delete: {}}",
			"PUT 3, PUT 3, DELETE 3",
		},
		{
			"'/shops/{id}/rules': {get: {responses: {200: $rules}}, patch: {requestBody: $rules}, delete: {}}",
			"PATCH 3, PATCH 3",
		},

		{
			"'/pets/{kind}': {post: {$body, summary: Create}, delete: {}}, '/pets/{kind}/{id}': {$item}",
			"POST 2, DELETE 3",
		},
		{"'/pets/{kind}': {$item, post: {$body, summary: Create}}, '/pets/{kind}/{id}': {$item}", none},
		{
			"/pets: {post: {$body}, get: {responses: {200: $pets}}, delete: {parameters: [{in: query, name: name}]}}",
			"POST 1, DELETE 1",
		},
		{
			"/pets: {post: {$body}, get: {responses: {200: $pets}}, delete: {parameters: [{in: query, name: age}]}}",
			none,
		},
		{
			"/pets: {post: {$body}}, '/pets/{id}': {get: {responses: {200: $pet}}}, '/pets/{id}/{copy}': {delete: {}}",
			"POST 1",
		},
	} {
		paths, want := row[0], row[1]
		expect(t, paths, lives(t, paths), want)
	}
}

func TestACreateMakesOneOfWhatIsRead(t *testing.T) {
	takes := func(schema string) string {
		return "requestBody: {content: {application/json: {schema: " + schema + "}}}"
	}
	atTop := func(post string) string { return "'/pets/{id}': {$item}, /pets: {post: {" + post + "}}" }
	several, edits := "{items: "+pet+"}", holding("edits: {items: "+holding("op: {}, path: {}")+"}")
	const named = "parameters: [{name: name, in: path, description: The resource name.}]"
	const fixed = "parameters: [{name: name, in: path, schema: {enum: [default]}}]"
	const keys = "delete: {parameters: [{name: keys, in: query, required: true, schema: {items: {type: string}}}]}"
	for _, row := range [][2]string{
		{atTop(takes(holding("name: {type: string}, friends: " + several))), "POST 1, DELETE 2"},
		{atTop(takes(holding("total: {}, pets: " + several))), ""},
		{atTop(takes(several)), ""},
		{atTop(takes("{type: string, format: binary}")), ""},
		{atTop("summary: Upload a picture"), ""},
		{atTop("summary: Create a pet"), "POST 1, DELETE 2"},
		{"'/pets/{id}': {$item, put: {}}, /pets: {post: {summary: Create a pet}}", ""},
		{"/me: {get: {responses: {200: $pet}}, patch: {" + takes(edits) + "}}", ""},
		{"'/tags/{name}': {get: {responses: {200: $pet}}, post: {$body, summary: Add tags}, " + keys + "}", ""},
		{"'/tags/{name}': {get: {responses: {200: $pet}}, post: {$body, summary: Update}, " + keys + "}", ""},
		{"'/v1/{name}': {$item, " + named + ", put: {$body, summary: Create or update}}", ""},
		{"'/v1/{name}': {$item, put: {$body, summary: Create or update}}", "PUT 2, PUT 2, DELETE 2"},
		{"'/pets/{id}': {$item, post: {$body}}, /pets: {put: {$body, summary: Create}}", "PUT 1, POST 2, DELETE 2"},
		{"'/pets/{id}': {$item}, /pets: {put: {$body, summary: Create or update pets}}", ""},
		{"/player: {get: {responses: {200: $pet}}, put: {requestBody: $rules, summary: Transfer playback}}", ""},
		{"/player: {get: {responses: {200: $rules}}, put: {requestBody: $rules, summary: Toggle it}}", "PUT 1, PUT 1"},
		{"'/pets/{id}': {$item}, /pets: {post: {$body}, put: {$body}}", "POST 1, PUT 1, DELETE 2"},
		{"'/pets/{id}': {$item}, /pets: {post: {$body}, put: {requestBody: $pets}}", "POST 1, DELETE 2"},
	} {
		expect(t, row[0], lives(t, row[0]), row[1])
	}

	content := "{content: {application/json: {schema: " + holding("mood: {type: string}") + "}}}"
	document := head + "paths: {'/policies/{name}': {" + fixed + ", get: {responses: {200: " + content + "}}, " +
		"put: {summary: Create or update, requestBody: " + content + "}}}"
	expect(t, "an item with one possible name is taken over",
		fmt.Sprint(inferred(t, document, "").Modules[0].Resources[0].Lifecycle.Adopts), "true")
}
