package server_test

import (
	"net/http"
	"slices"
	"strings"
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

func TestOperations(t *testing.T) {
	dock := newDock(t).up(dockProgram, postDock+pending, poll+pending, poll+`503`, poll+done, getDock+`{"berths":2}`)
	dock.wantID(parent + "docks/d")
	dock.up(`{"location":"l","dockId":"d","berths":3}`,
		getDock+`{"berths":2}`, `PATCH `+v1+`docks/d?updateMask=berths {"berths":3} => `+pending, poll+done, getDock+`{"berths":3}`)
	wantError(t, dock.tryDestroy(`DELETE `+v1+`docks/d => `+pending, poll+failed), "No room in the harbour.")
	wantError(t, dock.tryDestroy(`DELETE `+v1+`docks/d => {"done":true,"error":{"code":5,"message":"No crane."}}`, getDock+`{}`), "No crane.")
	dock.destroy(`DELETE `+v1+`docks/d => `+pending, poll+`404`, getDock+`{}`, getDock+`404`)
	dock.resource("Dock").up(dockProgram, postDock+done, getDock+`404`, getDock+`{"berths":2}`)
}

func TestStatusOperations(t *testing.T) {
	const zone = "v1/projects/p/zones/z/"
	const program, post = `{"zone":"z","name":"b"}`, `POST ` + zone + `buoys {"name":"b"} => {"name":"o2","status":"RUNNING","selfLink":"http://elsewhere.invalid/o2"}`
	s := newStack(t, golden("long-running"))
	s.resource("Buoy").up(program, post,
		`GET `+zone+`operations/o2 => {"status":"RUNNING"}`, `GET `+zone+`operations/o2 => {"status":"DONE"}`, `GET `+zone+`buoys/b => {"name":"b"}`)
	buoy := s.resource("Buoy")
	wantError(t, buoy.tryUp(program, post,
		`GET `+zone+`operations/o2 => {"status":"DONE","error":{"errors":[{"code":"QUOTA","message":"Too many."},{"message":"Ask for more."}]}}`,
		`GET `+zone+`buoys/b => 404`), "Too many.; Ask for more.")
	buoy.wantID("")
}

func TestFailedOperationRecordsWhatItMade(t *testing.T) {
	dock := newDock(t)
	wantError(t, dock.tryUp(dockProgram, postDock+pending, poll+failed, getDock+`{"berths":2}`), "No room in the harbour.")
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
			d.up(dockProgram, poll+failed, getDock+`404`, postDock+done, getDock+`{"berths":2}`)
		},
		"refresh": func(d *deployed) { d.refresh(poll+done, getDock+`{"berths":2}`).wantDiff(dockProgram, "") },
		"destroy": func(d *deployed) { d.destroy(poll+done, `DELETE `+v1+`docks/d => `+done) },
	} {
		t.Run(name, func(t *testing.T) {
			dock := newDock(t)
			dock.provider.Pause = time.Hour
			dock.onRequest = func(*http.Request) { must(dock.provider.Cancel(t.Context(), nil)) }
			wantError(t, dock.tryUp(dockProgram, postDock+pending, getDock+`404`), "cancelled while waiting for operation")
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
	wantError(t, dock.tryUp(dockProgram, postDock+pending, getDock+`{}`), "timed out after 250ms")
	dock.wantID(parent + "docks/d")
}

func TestCreateWithRequestIDIsRepeated(t *testing.T) {
	const post = `POST ` + v1 + `trees?requestId=ID1&treeId=t {"row":1,"variety":"fig"} => `
	newStack(t, golden("field-behaviour")).resource("Tree").up(`{"location":"l","treeId":"t","variety":"fig","row":1}`,
		post+`429`, post+`503`, post+`drop`, post+`403 {"error":{"errors":[{"reason":"rateLimitExceeded"}]}}`, post+`{}`,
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
	wantError(t, foreign.tryUp(dockProgram, postDock+`drop`, getDock+`{"berths":7}`, getDock+`{"berths":7}`), "exists, but differs in berths")
	wantError(t, foreign.tryUp(dockProgram, postDock+`409 {"error":{"message":"Taken."}}`), "Taken.", "import it")
	foreign.wantID("")
}

func TestUnnamedCreateIsNotRepeated(t *testing.T) {
	const post = `POST ` + v1 + `licences {"holder":"h"} => `
	licence := newStack(t, golden("auto-naming")).resource("Licence")
	wantError(t, licence.tryUp(`{"location":"l","holder":"h"}`, post+`429`, post+`503`), "was not repeated")
	wantError(t, licence.tryUp(`{"location":"l","holder":"h"}`, post+`{"name":"x/7"}`, `GET `+v1+`licences/7 => 403`), "reading the new resource")
	licence.wantID(parent + "licences/7")
}

func TestRetriesEnd(t *testing.T) {
	dock := newDock(t).withID(parent + "docks/d")
	wantError(t, dock.tryRead(slices.Repeat([]string{getDock + `500 {"error":{"message":"Oops."}}`}, 8)...), "500 Internal Server Error: Oops.")
	wantError(t, dock.tryRead(getDock+`400 {"error":{"message":"Bad.","details":[{"fieldViolations":[{"field":"berths","description":"too few"}]}]}}`),
		"Bad.; berths: too few")
}

func TestSecrets(t *testing.T) {
	s := newStack(t, golden("secrets"))
	const getKey = `GET ` + v1 + `keys/9 => {"name":"keys/9"}`
	key := s.resource("Key").up(`{"location":"l"}`, `POST `+v1+`keys {} => {"name":"keys/9","privateKeyData":"hush","publicKeyData":"open"}`, getKey)
	wantProps(t, key.outputs, `{"privateKeyData":secret("hush"),"publicKeyData":"open"}`)
	wantProps(t, key.refresh(getKey).refresh(getKey).outputs, `{"privateKeyData":secret("hush"),"publicKeyData":"open"}`)

	const body = `"adminPassword":"p\"w<1>","tls":{"certificate":"c","privateKey":"pem-key"}`
	const program = `{"location":"l","safeId":"s","kmsKeyName":secret("my-kms"),` + body + `}`
	const post, getSafe = `POST ` + v1 + `safes?safeId=s {"kmsKeyName":"my-kms",` + body + `} => `,
		`GET ` + v1 + `safes/s => {"kmsKeyName":"my-kms","passwordSecretVersion":"my-kms/1","tls":{"certificate":"c"}}`
	safe := s.resource("Safe")
	err := safe.tryUp(program, post+`400 {"error":{"message":"Bad p\"w<1> or p\\\"w\\u003c1\\u003e, pem-key, my-kms."}}`)
	wantError(t, err, "Bad [secret] or [secret], [secret], [secret].")

	const concealed = `{"adminPassword":secret("p\"w<1>"),"kmsKeyName":secret("my-kms"),"tls":{"certificate":"c","privateKey":secret("pem-key")}}`
	safe.up(program, post+`{}`, getSafe)
	for range 2 {
		wantProps(t, safe.inputs, concealed)
		wantProps(t, safe.outputs, concealed)
		wantProps(t, safe.outputs, `{"passwordSecretVersion":secret("my-kms/1"),"safeId":"s"}`)
		safe.refresh(getSafe).wantDiff(program, "")
	}
	safe.wantDiff(strings.Replace(program, "pem-key", "new-key", 1), "tls.privateKey:UPDATE")

	if got := safe.tryCheck(`{"location":"l","adminPassword":1234}`).Failures; len(got) != 1 || got[0].Property != "" {
		t.Errorf("the engine would print the password for %v", got)
	}
	s.resource("Safe").check(`{"location":"l","safeId":secret("s"),"adminPassword":"x"}`)
	s.wantWarning("safeId is secret, but it is part of the resource's id")
}

func TestKeysOfASecretStayOutOfTheDiff(t *testing.T) {
	newKiln(t).wantDiff(kilnProgram(kilnWith(`{"a":"1","b":"2"}`, `secret({"hush":"1"})`)), "labels:UPDATE")
}

func TestAFormerSecretThatTheServerKeepsStaysSecret(t *testing.T) {
	m, _ := boxes(field("note", text), with(field("first", text), output))
	const first = `{"note":"hush","first":"hush"}`
	box := newStack(t, m).resource("Box").up(`{"note":secret("hush")}`, `POST boxes?id=b {"note":"hush"} => {}`, getBox+first)
	box.up(`{"note":"open"}`, getBox+first, `PATCH boxes/b?mask=note {"note":"open"} => {}`, getBox+`{"note":"open","first":"hush"}`)
	wantProps(t, box.outputs, `{"note":"open","first":secret("hush")}`)
}
