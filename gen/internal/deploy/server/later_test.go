package server_test

import "testing"

func TestAFieldThatOnlyAnUpdateTakesIsSetAfterCreate(t *testing.T) {
	const both = withURL + ", enabled: {type: boolean}"
	const made, enabled = `"url":"a","enabled":false}`, `"url":"a","enabled":true}`
	hook := hookOf(t, withURL, both, writing("put", both), "")
	hook.up(`{`+enabled, `POST hooks {"url":"a"} => 201 {"id":"h"}`, getHook+made,
		`PUT hooks/h {`+enabled+` => {}`, getHook+enabled)

	// An update that fails is made by the next run.
	hook = hookOf(t, withURL, both, writing("put", both), "")
	wantError(t, hook.tryUp(`{`+enabled, `POST hooks {"url":"a"} => 201 {"id":"h"}`, getHook+made,
		`PUT hooks/h {`+enabled+` => 400 {}`), "400")
	hook.up(`{`+enabled, getHook+made, `PUT hooks/h {`+enabled+` => {}`, getHook+enabled)
}

func TestAPutIsRefusedIfItCannotRepeatAValue(t *testing.T) {
	const written = withURL + ", team_ids: {items: {type: integer}}"
	const read = withURL + ", teams: {items: {properties: {id: {type: integer}}}}"
	const before, after = `"url":"a","teams":[{"id":1}]}`, `"url":"b","teams":[{"id":1}]}`
	hook := hookOf(t, written, read, writing("put", written), "").withID("hooks/h").refresh(getHook + before)
	wantError(t, hook.tryUp(`{"url":"b"}`, getHook+before), "would clear teamIds")
	hook.up(`{"url":"b","teamIds":[1]}`, getHook+before, `PUT hooks/h {"url":"b","team_ids":[1]} => {}`, getHook+after)
}
