package server_test

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/rest"
)

func TestAnIDInAnOddAnswer(t *testing.T) {
	s := newStack(t, openAPICase("id-in-odd-answer"))
	const tree = `{"id":"t1","variety":"pear"}`
	s.resource("Tree").up(`{"variety":"pear"}`,
		`POST trees {"variety":"pear"} => {"data":[`+tree+`]}`, `GET trees/t1 => {"data":`+tree+`}`).wantID("trees/t1")
	s.resource("Ladder").up(`{"rungs":9}`,
		`POST ladders {"rungs":9} => 201 "l-12"`, `GET ladders/l-12 => {"id":"l-12","rungs":9}`).wantID("ladders/l-12")
	s.resource("Crate").up(`{}`,
		`POST crates {} => 201 {"id":5350200}`, `GET crates/5350200 => {"id":5350200}`).wantID("crates/5350200")

	const large = "9007199254740993"
	crate := s.resource("Crate").up(`{}`,
		`POST crates {} => 201 {"id":`+large+`}`, `GET crates/`+large+` => {"id":`+large+`}`)
	wantProps(t, crate.outputs, `{"apiId":"`+large+`"}`)
	s.resource("Tag").up(`{"crateId":"`+large+`"}`,
		`POST crates/`+large+`/tags {} => 201 {"id":"g"}`, `GET crates/`+large+`/tags/g => {"id":"g"}`)
}

func TestAnAnswerThatListsSeveralNamesNone(t *testing.T) {
	tree := newStack(t, openAPICase("id-in-odd-answer")).resource("Tree")
	wantError(t, tree.tryUp(`{}`, `POST trees {} => {"data":[{"id":"theirs"},{"id":"t1"}]}`), "names no resource")
	tree.wantID("")
}

func TestANameInsideMetadata(t *testing.T) {
	s := newStack(t, openAPICase("name-inside-metadata"))
	const sent = `{"metadata":{"name":"b"},"spec":{"tonnes":1}}`
	const program, live = `{"zone":"z",` + `"metadata":{"name":"b"},"spec":{"tonnes":1}}`,
		`{"metadata":{"name":"b","uid":"u"},"spec":{"tonnes":1}}`
	const url = "zones/z/barges/b"
	heavier := strings.NewReplacer("1", "2").Replace

	barge := s.resource("Barge").up(program,
		`GET `+url+` => 404`, `POST zones/z/barges `+sent+` => 201 `+live, `GET `+url+` => `+live)
	barge.wantID(url)
	barge.wantDiff(strings.Replace(program, `"b"`, `"c"`, 1), "metadata.name:UPDATE_REPLACE")
	barge.up(heavier(program),
		`GET `+url+` => `+live, `PUT `+url+` `+heavier(sent)+` => {}`, `GET `+url+` => `+heavier(live))

	imported := s.resource("Barge").withID("z/b").refresh(`GET ` + url + ` => ` + live)
	wantProps(t, imported.inputs, `{"zone":"z","metadata":{"name":"b"}}`)
	imported.wantDiff(program, "")

	wantError(t, s.resource("Barge").tryUp(program, `GET `+url+` => `+live), "exists already")
	s.resource("Barge").up(program,
		`GET `+url+` => 404`, `POST zones/z/barges `+sent+` => 201`, `GET `+url+` => `+live).wantID(url)
}

func TestAResourceCreatedUnderAnotherPath(t *testing.T) {
	s := newStack(t, openAPICase("created-under-another-path"))
	const program, url = `{"house":"north","name":"almanac","blurb":"old"}`, "journals/north/almanac"
	const live = `{"id":4,"name":"almanac","blurb":"old","owner":{"handle":"north"}}`
	edit := func(text, from, to string) string { return strings.Replace(text, from, to, 1) }

	journal := s.resource("Journal").up(program, `GET `+url+` => 404`,
		`POST houses/north/journals {"name":"almanac","blurb":"old"} => 201 `+live, `GET `+url+` => `+live)
	journal.wantID(url)
	journal.wantDiff(edit(program, "almanac", "annual"), "name:UPDATE_REPLACE")
	journal.wantDiff(edit(program, "north", "south"), "house:UPDATE_REPLACE")
	journal.up(edit(program, "old", "new"),
		`GET `+url+` => `+live, `PATCH `+url+` {"blurb":"new"} => {}`, `GET `+url+` => `+edit(live, "old", "new"))
	journal.destroy(`DELETE ` + url + ` => 204`)

	// The lookup takes the parameters of its own path, as it does where nothing creates journals.
	found := must(s.invoke("getJournal", `{"owner":"north","journal":"almanac"}`, `GET `+url+` => `+live))
	wantProps(t, found, `{"blurb":"old"}`)
}

const (
	spring = `{"id":1,"slug":"spring","title":"Spring"}`
	summer = `{"id":1,"slug":"summer","title":"Summer"}`
)

func inSpring(t *testing.T, name, collection string) *deployed {
	return newStack(t, openAPICase("id-that-moves")).resource(name).up(`{"title":"Spring"}`,
		`POST `+collection+` {"title":"Spring"} => 201 `+spring, `GET `+collection+`/spring => `+spring)
}

func TestASlugThatAnUpdateChangesIsFollowed(t *testing.T) {
	const read, patch = `GET essays/spring => ` + spring, `PATCH essays/spring {"title":"Summer"} => ` + summer
	const gone, found = `GET essays/spring => 404`, `GET essays/summer => ` + summer
	for name, reads := range map[string][]string{
		"the old one is gone":  {gone, found},
		"the old one leads on": {`GET essays/spring => ` + summer},
		"the old one lags":     {read, gone, found},
		"the new one lags":     {gone, `GET essays/summer => 404`, gone, found},
	} {
		t.Run(name, func(t *testing.T) {
			essay := inSpring(t, "Essay", "essays").up(`{"title":"Summer"}`, append([]string{read, patch}, reads...)...)
			wantProps(t, essay.outputs, `{"slug":"summer"}`)
			essay.wantID("essays/spring") // the engine takes no id from an update

			unrefreshed := *essay
			unrefreshed.destroy(`DELETE essays/summer => 204`)
			essay.refresh(`GET essays/summer => ` + summer).wantID("essays/summer")
			wantProps(t, essay.refresh(`GET essays/summer => `+summer).outputs, `{"__id":null}`)
		})
	}
}

func TestAnAnswerAboutSomethingElseMovesNothing(t *testing.T) {
	const retitled = `{"id":1,"slug":"spring","title":"Summer"}`
	essay := inSpring(t, "Essay", "essays").up(`{"title":"Summer"}`, `GET essays/spring => `+spring,
		`PATCH essays/spring {"title":"Summer"} => {"id":2,"slug":"theirs"}`, `GET essays/spring => `+retitled)
	essay.destroy(`DELETE essays/spring => 204`)
}

func TestASlugThatNoAnswerGivesIsFoundInTheList(t *testing.T) {
	note := inSpring(t, "Note", "notes").up(`{"title":"Summer"}`, `GET notes/spring => `+spring,
		`PATCH notes/spring {"title":"Summer"} => 204`, `GET notes/spring => 404`,
		`GET notes => [{"id":2,"slug":"summer-1","title":"Summer"},`+summer+`]`, `GET notes/summer => `+summer)
	note.destroy(`DELETE notes/summer => 204`)
}

func TestWhereElseANewSlugComesFrom(t *testing.T) {
	const patch, found = `PATCH notes/spring {"title":"Summer"} => 204`, `GET notes/summer => ` + summer
	for name, requests := range map[string][]string{
		"a Location": {patch + ` @/notes/summer`, `GET notes/spring => 404`, found},
		"a redirect": {patch, `GET notes/spring => 301 @/notes/summer`, found, found},
	} {
		t.Run(name, func(t *testing.T) {
			requests = append([]string{`GET notes/spring => ` + spring}, requests...)
			inSpring(t, "Note", "notes").up(`{"title":"Summer"}`, requests...).refresh(found).wantID("notes/summer")
		})
	}
}

func TestANewSlugOutlastsAFailedRead(t *testing.T) {
	essay := inSpring(t, "Essay", "essays")
	wantError(t, essay.tryUp(`{"title":"Summer"}`, `GET essays/spring => `+spring,
		`PATCH essays/spring {"title":"Summer"} => `+summer, `GET essays/spring => 401`), "401")
	essay.refresh(`GET essays/spring => 404`, `GET essays/summer => `+summer).wantID("essays/summer")
}

func TestAMoveWhoseAnswerIsLost(t *testing.T) {
	note := inSpring(t, "Note", "notes")
	const patch = `PATCH notes/spring {"title":"Summer"} => `
	wantError(t, note.tryUp(`{"title":"Summer"}`, `GET notes/spring => `+spring, patch+"drop", patch+"404"), "404")
	note.refresh(`GET notes/spring => 404`, `GET notes => [`+summer+`]`, `GET notes/summer => `+summer)
	note.wantID("notes/summer")
	note.refresh(`GET notes/summer => 404`, `GET notes => 403`).wantID("")

	const a, b, rename = `{"id":1,"name":"a"}`, `{"id":1,"name":"b"}`, `PATCH ribbons/a {"name":"b"} => `
	ribbon := note.resource("Ribbon").up(`{"name":"a"}`, `POST ribbons {"name":"a"} => 201 `+a, `GET ribbons/a => `+a)
	wantError(t, ribbon.tryUp(`{"name":"b"}`, `GET ribbons/a => `+a, rename+"drop", rename+"404"), "404")
	taken := *ribbon
	taken.refresh(`GET ribbons/a => 404`, `GET ribbons/b => {"id":2,"name":"b"}`).wantID("")
	ribbon.refresh(`GET ribbons/a => 404`, `GET ribbons/b => `+b).wantID("ribbons/b")
	ribbon.wantDiff(`{"name":"b"}`, "")
	ribbon.wantDiff(`{"name":"a"}`, "name:UPDATE")
}

func TestASlugThatHasPassedToAnotherIsLeftAlone(t *testing.T) {
	const theirs = `GET essays/spring => {"id":2,"slug":"spring","title":"Spring"}`
	essay := inSpring(t, "Essay", "essays")
	wantError(t, essay.tryUp(`{"title":"Summer"}`, theirs), "another has taken its id")
	essay.destroy(theirs)
	essay.refresh(theirs).wantID("")
	essay.wantWarning("essays/spring is now another resource")
}

func TestARenameAndAPutBesideThePatch(t *testing.T) {
	ribbon := func(name, colour string) string { return `{"name":"` + name + `","colour":"` + colour + `"}` }
	red, renamed, blue := ribbon("a", "red"), ribbon("b", "red"), ribbon("b", "blue")
	r := newStack(t, openAPICase("id-that-moves")).resource("Ribbon").up(red,
		`POST ribbons `+red+` => 201 `+red, `GET ribbons/a => `+red)
	r.wantDiff(blue, "colour:UPDATE name:UPDATE")
	r.up(blue, `GET ribbons/a => `+red,
		`PATCH ribbons/a {"name":"b"} => 204`, `GET ribbons/a => 404`, `GET ribbons/b => `+renamed,
		`PUT ribbons/b `+blue+` => `+blue, `GET ribbons/b => `+blue)
	wantProps(t, r.outputs, blue)

	// A server that passes over the new name leaves the resource where it is, and c may be anyone's.
	requests := []string{`GET ribbons/b => ` + blue, `PATCH ribbons/b {"name":"c"} => 204`}
	for range rest.Briefly {
		requests = append(requests, `GET ribbons/b => `+blue)
	}
	wantError(t, r.tryUp(ribbon("c", "blue"), requests...), "left name unchanged")
	r.destroy(`DELETE ribbons/b => 204`)
}
