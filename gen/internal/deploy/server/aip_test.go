package server_test

import (
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

// These tests hold the provider to what Google's API Improvement Proposals say that a server does.

const aborted = `409 {"error":{"status":"ABORTED","message":"Busy."}}`

// AIP-154 asked for FAILED_PRECONDITION until 2021, and the APIs of that time still answer so.
func TestStaleEtagAsFailedPrecondition(t *testing.T) {
	m, _ := boxes(field("note", text), with(field("etag", text), etag))
	const refusal = ` => 400 {"error":{"status":"FAILED_PRECONDITION","message":`
	const noted = `{"note":"n"}`
	read, patch := getBox+`{"etag":"1"}`, `PATCH boxes/b?mask=note {"note":"n","etag":"1"}`
	box := newBox(t, m, `{}`, `{}`)
	wantError(t, box.tryUp(noted, read, patch+refusal+`"The nametag is locked."}}`), "locked")
	box.up(noted, read, patch+refusal+`"The ETag does not match."}}`,
		getBox+`{"etag":"2"}`, `PATCH boxes/b?mask=note {"note":"n","etag":"2"} => {}`, getBox+noted)
}

// AIP-151: a resource answers ABORTED for as long as another operation runs on it.
func TestParallelOperationIsWaitedOut(t *testing.T) {
	m, _ := boxes(field("note", text))
	const noted, post, patch, remove = `{"note":"n"}`, `POST boxes?id=b {} => `,
		`PATCH boxes/b?mask=note {"note":"n"} => `, `DELETE boxes/b => `
	busy := func(attempt []string, then ...string) []string { return append(slices.Repeat(attempt, 10), then...) }
	box := newStack(t, m).resource("Box")
	box.up(`{}`, busy([]string{post + aborted}, post+`{}`, getBox+`{}`)...)
	box.up(noted, busy([]string{getBox + `{}`, patch + aborted}, getBox+`{}`, patch+`{}`, getBox+noted)...)
	const read = getBox + noted
	wantError(t, box.tryDestroy(slices.Repeat([]string{read, remove + `409 {"error":{"message":"Not empty."}}`}, 6)...),
		"Not empty.")
	wantError(t, box.tryDestroy(slices.Repeat([]string{read, remove + aborted}, 64)...), "Busy.")
	box.destroy(busy([]string{read, remove + aborted}, read, remove+`{}`)...)
}

// AIP-151: the operation that a repeated create collides with may be that of its first attempt.
func TestRepeatedCreateMeetsItsOwnOperation(t *testing.T) {
	dock := newDock(t).up(dockProgram, postDock+`drop`, getDock+`404`, postDock+aborted, getDock+`404`,
		getDock+`{"berths":2}`)
	dock.wantWarning("the answer to the create request was lost")
}

// AIP-194: DATA_LOSS has to reach the user at once.
func TestDataLossIsNotRetried(t *testing.T) {
	dock := newDock(t).withID(parent + "docks/d")
	wantError(t, dock.tryRead(getDock+`500 {"error":{"status":"DATA_LOSS","message":"Corrupt."}}`), "Corrupt.")
}

// AIP-134: a PUT clears the fields that it leaves out, even those that are newer than the client.
func TestPutKeepsWhatTheModelLacks(t *testing.T) {
	quoted := model.Type{Kind: model.KindInteger, Quoted: true}
	m, life := boxes(field("note", text), field("lid", lid), field("lids", lids), field("limit", quoted),
		with(field("made", text), output))
	life.Updates = []model.Update{{Call: call("PUT", "boxes/{box}", body), Style: model.Replaced, SendsUnknown: true}}
	const kept = `"new":1,"limit":"9223372036854775807","lid":{"size":1,"new":2}`
	const live = `{"made":"today","lids":[{"size":1,"new":3},{"size":2,"new":4},{"size":2,"new":5}],` + kept + `}`
	const program = `{"note":"n","lids":[{"size":2},{"size":2},{"size":3}]}`
	newBox(t, m, `{}`, live).up(program, getBox+live,
		`PUT boxes/b {"note":"n","lids":[{"size":2,"new":4},{"size":2,"new":5},{"size":3}],`+kept+`} => {}`, getBox+
			program)
}

// AIP-217: a list may leave out what lies in a place that the server cannot reach.
func TestPartialListIsNoProofOfAbsence(t *testing.T) {
	m, life := boxes()
	life.Read, life.Find = call("GET", "boxes"), []model.Match{{Wire: "name", Param: "box"}}
	life.Read.Result, life.Read.Unreachable = "items", "unreachable"
	box := newStack(t, m).resource("Box").withID("boxes/b")
	wantError(t, box.tryRead(`GET boxes => {"unreachable":["north"]}`), "could not reach north")
	box.refresh(`GET boxes => {"unreachable":["north"],"items":[{"name":"b"}]}`).wantID("boxes/b")
}
