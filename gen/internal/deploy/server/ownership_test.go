package server_test

import (
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

const denied = `403 {"error":{"message":"Denied."}}`

func TestLookingFirst(t *testing.T) {
	const absent, live = getDock + `404`, getDock + `{"berths":2}`
	dock := newDock(t)
	wantError(t, dock.tryUp(dockProgram, live), parent+"docks/d exists already: import it, or choose another name")
	wantError(t, dock.tryUp(dockProgram, getDock+`404 page not found`), "before creating it",
		"not in the form of the API's own errors")
	dock.wantID("")
	dock.up(dockProgram, absent, postDock+done, live)
}

func TestANameThatCannotBeSeenToBeFreeIsOursOnlyOnSuccess(t *testing.T) {
	const look = getDock + denied
	dock := newDock(t)
	wantError(t, dock.tryUp(dockProgram, look, postDock+failed), "No room", "has to be imported")
	wantError(t, dock.tryUp(dockProgram, look, postDock+`503`, getDock+`{"berths":2}`), "has to be imported")
	dock.wantID("")
	dock.up(dockProgram, look, postDock+done, getDock+`{"berths":2}`)
	const broken = getDock + `500 {"error":{"code":500}}`
	dock.resource("Dock").up(dockProgram, broken, broken, broken, postDock+done, getDock+`{"berths":2}`)

	m, life := boxes()
	life.Create, life.CreateOverwrites = call("PUT", "boxes/{box}", body), true
	wantError(t, newStack(t, m).resource("Box").tryUp(`{}`, getBox+denied), "before creating it", "Denied.")
}

func TestACreateThatNothingConfirms(t *testing.T) {
	lost := func() *deployed {
		dock := newDock(t)
		requests := append([]string{postDock + `302`}, slices.Repeat([]string{getDock + denied}, 9)...)
		wantError(t, dock.tryUp(dockProgram, requests...), "302")
		dock.wantID(parent + "docks/d")
		return dock
	}
	const ours, theirs = getDock + `{"berths":2}`, getDock + `{"berths":7}`
	lost().up(dockProgram, ours, ours)
	lost().destroy(theirs)
	lost().refresh(theirs).wantID("")
}

func TestTakingOverLeavesTheRestAlone(t *testing.T) {
	m, life := boxes(field("note", text), field("lid", lid))
	life.Create, life.Adopts, life.AdoptsByUpdate = life.Updates[0].Call, true, true
	const live = `{"note":"theirs","lid":{"size":4}}`
	newStack(t, m).resource("Box").up(`{"lid":{"colour":"red"}}`, getBox+live,
		`PATCH boxes/b?mask=lid.colour {"lid":{"colour":"red"}} => {}`, getBox+
			`{"note":"theirs","lid":{"size":4,"colour":"red"}}`)

	life.Updates = []model.Update{{Call: call("PUT", "boxes/{box}", body), Style: model.Replaced}}
	life.Create = life.Updates[0].Call
	const after = `{"note":"ours","lid":{"size":4}}`
	newStack(t, m).resource("Box").up(`{"note":"ours"}`, getBox+live, `PUT boxes/b `+after+` => {}`, getBox+after)
}

func TestAResourceThatLivesOnUnderAnotherNameIsNotDeleted(t *testing.T) {
	m, _ := boxes()
	old := newBox(t, m, `{}`, `{}`)
	old.restart(nil, `{}`)
	imported := old.resource("Box").withID("boxes/b")
	imported.urn += "2"
	imported.refresh(getBox+`{}`).wantDiff(`{}`, "")
	old.destroy()
}

func TestAGrantOutlivesItsOldResource(t *testing.T) {
	const member = onLocker + `"role":"roles/r","member":"user:a"}`
	granted := getPolicy + policy("e", readers(`"user:a","user:b"`))
	for name, suffix := range map[string]string{"--replace": "", "a new logical name": "2"} {
		t.Run(name, func(t *testing.T) {
			old := newStack(t, golden("iam")).resource("LockerIamMember").up(member, granted)
			old.restart(nil, `{"project":"p"}`)
			next := old.resource("LockerIamMember")
			next.urn += suffix
			next.up(member, granted)
			old.destroy(granted)

			// The deletion may be left to the next run.
			old.restart(nil, `{"project":"p"}`)
			next.wantDiff(member, "")
			old.destroy(granted)

			next.restart(nil, `{"project":"p"}`)
			revoked := policy("e", readers(`"user:b"`))
			next.destroy(granted, write(revoked)+`{}`, getPolicy+revoked)
		})
	}
}

func TestABindingTakesAwayOnlyWhatNobodyElseGrants(t *testing.T) {
	s := newStack(t, golden("iam"))
	binding := s.resource("LockerIamBinding").up(onLocker+`"role":"roles/r","members":["user:a","user:b"]}`,
		getPolicy+policy("e", readers(`"user:a","user:b"`)))
	all, left := getPolicy+policy("e", readers(`"user:a","user:b","user:theirs"`)), policy("e",
		readers(`"user:theirs","user:b"`))
	s.resource("LockerIamMember").up(onLocker+`"role":"roles/r","member":"user:b"}`, all)
	binding.destroy(all, write(left)+`{}`, getPolicy+left)
}

func TestThePolicyOfARootIsNeverEmptied(t *testing.T) {
	m := golden("iam")
	m.Resource("LockerIamPolicy").IAM.Root = true
	whole := newStack(t, m).resource("LockerIamPolicy").withID(locker)
	whole.destroy()
	whole.wantWarning("stays as it is")
}

func TestTwoResourcesOfOneIDThatAReadTellsApart(t *testing.T) {
	m, life := boxes(field("host", text))
	life.Read.Args = []model.Arg{{Kind: model.ArgField, Query: "host", From: "host"}}
	s := newStack(t, m)
	on := func(host string) *deployed {
		box, program := s.resource("Box"), `{"host":"`+host+`"}`
		box.urn += host
		return box.up(program, `POST boxes?id=b `+program+` => {}`, `GET boxes/b?host=`+host+` => `+program)
	}
	on("here")
	on("there").destroy(deleteBox)
}
