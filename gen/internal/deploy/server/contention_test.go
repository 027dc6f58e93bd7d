package server_test

import (
	"slices"
	"testing"
)

const inProgress = `409 {"error":{"errors":[{"reason":"operationInProgress","message":"Wait."}]}}`

func TestABusyParentIsWaitedFor(t *testing.T) {
	const live = getDock + `{"berths":2}`
	newDock(t).up(dockProgram, append(slices.Repeat([]string{postDock + inProgress}, 20), postDock+done, live)...)

	m, _ := boxes(field("note", text))
	m.Errors.BusyPhrases = []string{"another operation"}
	const patch, busy = `PATCH boxes/b?mask=note {"note":"b"} => `,
		`400 {"error":{"message":"Another operation runs."}}`
	const before, after = getBox + `{"note":"a"}`, getBox + `{"note":"b"}`
	attempts := slices.Repeat([]string{before, patch + busy}, 8)
	newBox(t, m, `{"note":"a"}`, `{"note":"a"}`).up(`{"note":"b"}`, append(attempts, before, patch+`{}`, after)...)
}

func TestACreateIsNotRepeatedWhileItsOwnOperationMayRun(t *testing.T) {
	const absent = getDock + `404`
	dock := newDock(t)
	requests := slices.Concat([]string{postDock + `503`, absent},
		slices.Repeat([]string{postDock + inProgress}, 7), []string{getDock + `{"berths":2}`})
	dock.up(dockProgram, requests...).wantWarning("exists as declared")
}

func TestAQuotaForEachMinuteIsOutlasted(t *testing.T) {
	const throttled = getBox + `429 {"error":{"message":"Slow down."}}`
	m, _ := boxes(field("note", text))
	box := newBox(t, m, `{}`, `{"note":"a"}`)
	box.refresh(append(slices.Repeat([]string{throttled}, 15), getBox+`{"note":"a"}`)...)
	wantError(t, box.tryRead(slices.Repeat([]string{throttled}, 16)...), "Slow down.")
}

func TestANewResourceMayBeForbiddenForAWhile(t *testing.T) {
	newDock(t).up(dockProgram, postDock+done, getDock+denied, getDock+denied, getDock+`{"berths":2}`)

	dock := newDock(t)
	requests := append([]string{postDock + done}, slices.Repeat([]string{getDock + denied}, 9)...)
	wantError(t, dock.tryUp(dockProgram, requests...), "Denied.")
	dock.wantID(parent + "docks/d")
}

func TestAGrantWaitsForItsOwnNewMemberOnly(t *testing.T) {
	const program, old = onLocker + `"role":"roles/r","member":"serviceAccount:new@p"}`, `"serviceAccount:old@p"`
	read, granted := getPolicy+policy("e", readers(old)), policy("e", readers(old+`,"serviceAccount:new@p"`))
	unknown := func(address string) string {
		return write(granted) + `400 {"error":{"message":"Service account ` + address + ` does not exist."}}`
	}
	s := newStack(t, golden("iam"))
	s.resource("LockerIamMember").up(program, read, unknown("new@p"), read, write(granted)+`{}`, getPolicy+granted)
	wantError(t, s.resource("LockerIamMember").tryUp(program, read, unknown("old@p")), "old@p does not exist")
}
