package server_test

import (
	"fmt"
	"testing"
)

// hookOf deploys nothing yet of an API whose hooks are made of one schema and read as another. item and collection
// are further operations at those paths.
func hookOf(t *testing.T, written, read, item, collection string) *deployed {
	const form = `{openapi: 3.0.3, info: {title: Relay, version: '1'}, paths: {
    /hooks: {post: {requestBody: %s, responses: {201: %s}}, %s},
    '/hooks/{id}': {get: {responses: {200: %[2]s}}, delete: {}, %[4]s}}}`
	document := fmt.Sprintf(form, carrying(written), carrying("id: {type: string}, "+read), collection, item)
	return newStack(t, openAPIText(document)).resource("Hook")
}

func carrying(properties string) string {
	return "{content: {application/json: {schema: {properties: {" + properties + "}}}}}"
}

func writing(verb, properties string) string {
	return verb + ": {requestBody: " + carrying(properties) + "}"
}

const (
	withURL = "url: {type: string}"
	getHook = `GET hooks/h => {"id":"h",`
)

func TestAPutClearsNothingThatTheProgramLeavesOut(t *testing.T) {
	// With created_at the request is the whole record, so that its further fields stay outputs.
	for _, more := range []string{"", ", created_at: {type: string}"} {
		all := withURL + ", ips: {items: {type: string}}" + more
		const before, after = `"url":"a","ips":["x"]}`, `"url":"b","ips":["x"]}`
		hook := hookOf(t, withURL, all, writing("put", all), "")
		hook.up(`{"url":"a"}`, `POST hooks {"url":"a"} => 201 {"id":"h"}`, getHook+before)
		hook.up(`{"url":"b"}`, getHook+before, `PUT hooks/h {`+after+` => {}`, getHook+after)
	}
}

func TestAPatchRepeatsARequiredValueAtAnyDepth(t *testing.T) {
	const config = "config: {properties: {mode: {type: string}, ttl: {type: integer, nullable: true}}"
	hook := hookOf(t, config+"}", config+"}", writing("patch", config+", required: [ttl]}"), "")
	const before, after = `"config":{"mode":"a","ttl":300}}`, `"config":{"mode":"b","ttl":300}}`
	hook.up(`{"config":{"mode":"a"}}`, `POST hooks {"config":{"mode":"a"}} => 201 {"id":"h"}`, getHook+before)
	hook.up(`{"config":{"mode":"b"}}`, getHook+before, `PATCH hooks/h {`+after+` => {}`, getHook+after)
}

func TestAValueThatMayNotBeEmptyIsNotClearedSo(t *testing.T) {
	const both = withURL + ", note: {type: string, minLength: 1}"
	const before = `"url":"a","note":"n"}`
	hook := hookOf(t, both, both, writing("patch", both), "")
	hook.up(`{`+before, `POST hooks {`+before+` => 201 {"id":"h"}`, getHook+before)
	hook.up(`{"url":"b"}`, getHook+before, `PATCH hooks/h {"url":"b"} => {}`, getHook+`"url":"b"}`)
}

func TestAWriteToTheCollectionUpdatesTheItemInItsBody(t *testing.T) {
	hook := hookOf(t, withURL, withURL, "", writing("put", "id: {type: string}, "+withURL))
	hook.up(`{"url":"a"}`, `POST hooks {"url":"a"} => 201 {"id":"h"}`, getHook+`"url":"a"}`)
	hook.up(`{"url":"b"}`, getHook+`"url":"a"}`, `PUT hooks {"id":"h","url":"b"} => {}`, getHook+`"url":"b"}`)
}

func TestAnUpdateThatCannotBeSentIsNoReasonToReplace(t *testing.T) {
	hook := hookOf(t, withURL, withURL, "patch: {requestBody: {content: {application/json-patch+json: {}}}}", "")
	hook.up(`{"url":"a"}`, `POST hooks {"url":"a"} => 201 {"id":"h"}`, getHook+`"url":"a"}`)
	wantError(t, hook.tryUp(`{"url":"b"}`), "no method that changes url")
}

func TestAPutToTheCollectionCreatesOnlyOnce(t *testing.T) {
	document := fmt.Sprintf(`{openapi: 3.0.3, info: {title: Relay, version: '1'}, paths: {
    /hooks: {put: {summary: Create a hook, requestBody: %s, responses: {200: %s}}},
    '/hooks/{id}': {get: {responses: {200: %[2]s}}, delete: {}}}}`,
		carrying(withURL), carrying("id: {type: string}, "+withURL))
	hook := newStack(t, openAPIText(document)).resource("Hook")
	wantError(t, hook.tryUp(`{"url":"a"}`, `PUT hooks {"url":"a"} => drop`), "may have made the resource")
	hook.up(`{"url":"a"}`, `PUT hooks {"url":"a"} => {"id":"h"}`, getHook+`"url":"a"}`).wantID("hooks/h")
}
