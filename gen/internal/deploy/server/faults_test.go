package server_test

import (
	"net/http"
	"slices"
	"testing"
	"time"
)

const (
	dockProgram = `{"location":"l","dockId":"d","berths":2}`
	postDock    = `POST ` + v1 + `docks?dockId=d {"berths":2} => `
	getDock     = `GET ` + v1 + `docks/d => `
	pending     = `{"name":"` + parent + `operations/o1"}`
	poll        = `GET ` + v1 + `operations/o1 => `
	done        = `{"done":true}`
	failed      = `{"done":true,"error":{"code":8,"message":"No room in the harbour."}}`
)

func newDock(t *testing.T) *deployed {
	t.Helper()
	return newStack(t, golden("long-running")).resource("Dock")
}

// patiently repeats a read as often as the provider makes it before it gives up.
func patiently(read string) []string { return slices.Repeat([]string{read}, 9) }

func TestOperations(t *testing.T) {
	dock := newDock(t).up(dockProgram, postDock+pending, poll+pending, poll+`503`, poll+done, getDock+`{"berths":2}`)
	dock.wantID(parent + "docks/d")
	dock.up(`{"location":"l","dockId":"d","berths":3}`,
		getDock+`{"berths":2}`, `PATCH `+v1+`docks/d?updateMask=berths {"berths":3} => `+pending, poll+done, getDock+
			`{"berths":3}`)
	wantError(t, dock.tryDestroy(`DELETE `+v1+`docks/d => `+pending, poll+failed), "No room in the harbour.")
	wantError(t, dock.tryDestroy(`DELETE `+v1+`docks/d => {"done":true,"error":{"code":5,"message":"No crane."}}`,
		getDock+`{"berths":3}`), "No crane.")
	dock.destroy(`DELETE `+v1+`docks/d => `+pending, poll+`404`, getDock+`{"berths":3}`, getDock+`404`)
	dock.resource("Dock").up(dockProgram, postDock+done, getDock+`404`, getDock+`{"berths":2}`)
}

func TestStatusOperations(t *testing.T) {
	const zone = "v1/projects/p/zones/z/"
	const program, post = `{"zone":"z","name":"b"}`, `POST ` + zone +
		`buoys {"name":"b"} => {"name":"o2","status":"RUNNING","selfLink":"http://elsewhere.invalid/o2"}`
	s := newStack(t, golden("long-running"))
	s.resource("Buoy").up(program, post,
		`GET `+zone+`operations/o2 => {"status":"RUNNING"}`, `GET `+zone+`operations/o2 => {"status":"DONE"}`, `GET `+
			zone+`buoys/b => {"name":"b"}`)
	buoy := s.resource("Buoy")
	wantError(t, buoy.tryUp(program, post,
		`GET `+zone+`operations/o2 => {"status":"DONE","error":{"errors":[{"code":"QUOTA","message":"Too `+
			`many."},{"message":"Ask for more."}]}}`,
		`GET `+zone+`buoys/b => 404`), "Too many.; Ask for more.")
	buoy.wantID("")
}

func TestFailedOperationRecordsWhatItMade(t *testing.T) {
	dock := newDock(t)
	wantError(t, dock.tryUp(dockProgram, postDock+pending, poll+failed, getDock+`{"berths":2}`),
		"No room in the harbour.")
	dock.wantID(parent + "docks/d")
	dock.up(dockProgram, getDock+`{"berths":2}`)
	wantProps(t, dock.outputs, `{"__memo":null,"__applied":null}`)

	other := dock.resource("Dock")
	wantError(t, other.tryUp(dockProgram, postDock+`{"done":true,"error":{"code":6,"message":"Taken."}}`), "Taken.")
	other.wantID("")
}

func TestCancelledCreateIsResumed(t *testing.T) {
	for name, next := range map[string]func(*deployed){
		"up": func(d *deployed) { d.up(dockProgram, poll+pending, poll+done, getDock+`{"berths":2}`) },
		"up again": func(d *deployed) {
			d.up(dockProgram, poll+failed, getDock+`404`, getDock+`404`, postDock+done, getDock+`{"berths":2}`)
		},
		"refresh": func(d *deployed) { d.refresh(poll+done, getDock+`{"berths":2}`).wantDiff(dockProgram, "") },
		"destroy": func(d *deployed) { d.destroy(poll+done, getDock+`{"berths":2}`, `DELETE `+v1+`docks/d => `+done) },
	} {
		t.Run(name, func(t *testing.T) {
			dock := newDock(t)
			dock.provider.Pause = time.Hour
			dock.onRequest = func(*http.Request) { must(dock.provider.Cancel(t.Context(), nil)) }
			wantError(t, dock.tryUp(dockProgram, postDock+pending), "cancelled while waiting for operation")
			dock.wantID(parent + "docks/d")
			dock.onRequest = nil
			dock.restart(nil, `{"project":"p"}`)
			next(dock)
		})
	}
}

func TestCustomTimeout(t *testing.T) {
	dock := newDock(t)
	dock.provider.Pause, dock.timeout = time.Hour, 0.25
	wantError(t, dock.tryUp(dockProgram, postDock+pending), "timed out after 250ms")
	dock.wantID(parent + "docks/d")
}

func TestCreateWithRequestIDIsRepeated(t *testing.T) {
	const post = `POST ` + v1 + `trees?requestId=ID1&treeId=t {"row":1,"variety":"fig"} => `
	newStack(t, golden("field-behaviour")).resource("Tree").up(`{"location":"l","treeId":"t","variety":"fig","row":1}`,
		post+`429`, post+`503`, post+`drop`, post+`403 {"error":{"errors":[{"reason":"rateLimitExceeded"}]}}`,
		post+`{}`,
		`GET `+v1+`trees/t => drop`, `GET `+v1+`trees/t => {"row":1,"variety":"fig"}`)
}

func TestNamedCreateIsRepeatedOnlyIfNothingWasMade(t *testing.T) {
	s, live := newDock(t).stack, getDock+`{"berths":2}`
	s.resource("Dock").up(dockProgram, postDock+`409 {"error":{"status":"ABORTED"}}`, postDock+done, live)
	s.resource("Dock").up(dockProgram, postDock+`503`, getDock+`404`, postDock+done, live)

	s.resource("Dock").up(dockProgram, postDock+`drop`, live, live)
	s.wantWarning("the answer to the create request was lost")
	s.resource("Dock").up(dockProgram, postDock+`drop`, getDock+`404`, postDock+`409`, getDock+`404`, live)
	s.wantWarning("the answer to the create request was lost")

	foreign := s.resource("Dock")
	wantError(t, foreign.tryUp(dockProgram, postDock+`drop`, getDock+`{"berths":7}`, getDock+`{"berths":7}`),
		"exists, but differs in berths")
	wantError(t, foreign.tryUp(dockProgram, postDock+`409 {"error":{"message":"Taken."}}`), "Taken.", "import it")
	foreign.wantID("")
}

func TestUnnamedCreateIsNotRepeated(t *testing.T) {
	const post = `POST ` + v1 + `licences {"holder":"h"} => `
	licence := newStack(t, golden("auto-naming")).resource("Licence")
	wantError(t, licence.tryUp(`{"location":"l","holder":"h"}`, post+`429`, post+`503`), "may have made the resource")
	wantError(t, licence.tryUp(`{"location":"l","holder":"h"}`, post+`{"name":"x/7"}`, `GET `+v1+`licences/7 => 403`),
		"reading the new resource")
	licence.wantID(parent + "licences/7")
}

func TestAnswersThatLeaveOpenWhetherACreateWorked(t *testing.T) {
	dock, licence := newDock(t), newStack(t, golden("auto-naming")).resource("Licence")
	for _, status := range []string{"302", "303", "499"} {
		dock.resource("Dock").up(dockProgram, postDock+status, getDock+`{"berths":2}`).wantID(parent + "docks/d")
		dock.wantWarning("the answer to the create request was lost")
		wantError(t, dock.tryUp(dockProgram, append([]string{postDock + status}, patiently(getDock+`404`)...)...),
			"may have made "+parent+"docks/d")
		wantError(t, licence.tryUp(`{"location":"l","holder":"h"}`, `POST `+v1+`licences {"holder":"h"} => `+status),
			status, "may have made the resource")
	}
}

func TestRetriesEnd(t *testing.T) {
	dock := newDock(t).withID(parent + "docks/d")
	wantError(t, dock.tryRead(slices.Repeat([]string{getDock + `500 {"error":{"message":"Oops."}}`}, 8)...),
		"500 Internal Server Error: Oops.")
	wantError(t, dock.tryRead(getDock+`400 {"error":{"message":"Bad.",`+
		`"details":[{"fieldViolations":[{"field":"berths","description":"too few"}]}]}}`),
		"Bad.; berths: too few")
}
