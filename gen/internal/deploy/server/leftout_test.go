package server_test

import (
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestDroppingALineReplacesNothing(t *testing.T) {
	seed := with(field("seed", text), func(f *model.Field) { f.Immutable, f.InputOnly = true, true })
	m, _ := boxes(with(field("mode", text), immutable), with(field("zones", texts), immutable),
		with(field("tags", textMap), immutable),
		field("lid", lid), seed)
	const shown = `"mode":"DIRECT","zones":["a"],"tags":{"a":"1","b":"2"},"lid":{"hinge":"h"}`
	box := newBox(t, m, `{"seed":"s",`+shown+`}`, `{`+shown+`}`)
	box.wantDiff(`{"tags":{"a":"1"},"lid":{}}`, "tags.b:DELETE_REPLACE delete-first")
	box.wantDiff(`{"lid":{}}`, "")
	box.wantWarning("no longer sets mode, zones, tags, lid.hinge, seed")
	box.up(`{"lid":{}}`).refresh(getBox + `{` + shown + `}`)
	box.wantDiff(`{"seed":"s",`+shown+`}`, "")
	box.wantDiff(`{"mode":"PRIVATE","seed":"other","lid":{}}`, "mode:ADD_REPLACE seed:ADD_REPLACE delete-first")
}

func TestWhatTheServerExpandsReplacesNothingAfterAnImport(t *testing.T) {
	m, _ := boxes(with(field("value", text), immutable))
	m.NameSynonyms = true
	const images = "projects/os/global/images/"
	for _, c := range []struct {
		program, server string
		same            bool
	}{
		{"/20", "10.4.0.0/20", true},
		{"/24", "10.4.0.0/20", false},
		{"1.29", "1.29.3-gke.1", true},
		{"1.2", "1.29.3-gke.1", false},
		{"1.3", "1.30", false},
		{"latest", "1.29.3-gke.1", true},
		{images + "family/os-12", "https://host/compute/v1/" + images + "os-12-v2024", true},
		{"projects/other/global/images/family/os-12", "https://host/compute/v1/" + images + "os-12-v2024", false},
		{"1", "1000m", true},
		{"example.com", "example.com.", true},
		{"80", "80-80", true},
		{"prod", "prod-2", false},
		{"us-central1", "us-central1-a", false},
	} {
		box := newStack(t, m).resource("Box").withID("boxes/b").refresh(getBox + `{"value":"` + c.server + `"}`)
		box.wantDiff(`{"value":"`+c.program+`"}`, map[bool]string{false: "value:UPDATE_REPLACE delete-first"}[c.same])
	}
}

func TestAFieldThatAnotherMethodMayChangeFailsThePreview(t *testing.T) {
	m, _ := boxes(with(field("lids", lids), func(f *model.Field) { f.CreateOnly = true }))
	const program = `{"lids":[{"hinge":"a"}]}`
	box := newBox(t, m, program, program)
	box.wantDiff(`{}`, "")
	box.wantDiff(`{"lids":[{"hinge":"b"}]}`, "lids[0].hinge:UPDATE")
	wantError(t, box.tryUp(`{"lids":[{"hinge":"b"}]}`), "knows no method that changes lids")
}

func TestADefaultIsOnlyForANewResource(t *testing.T) {
	m, _ := boxes(with(field("size", count), func(f *model.Field) { f.Required, f.Default = true, 0 }))
	s := newStack(t, m)
	wantProps(t, s.resource("Box").check(`{}`), `{"size":0}`)
	s.resource("Box").withID("boxes/b").refresh(getBox+`{"size":12}`).wantDiff(`{}`, "")
	box := newBox(t, m, `{"size":12}`, `{"size":12}`).up(`{}`).refresh(getBox + `{"size":15}`)
	box.wantDiff(`{}`, "")
	box.wantDiff(`{"size":0}`, "size:UPDATE")
}

func TestACapacityStaysInAListThatIsSentWhole(t *testing.T) {
	m, _ := boxes(field("lids", lids))
	m.Objects[0].Fields[3].Kept = true
	const before, after = `{"lids":[{"colour":"red","size":3}]}`, `{"lids":[{"colour":"blue","size":3}]}`
	newBox(t, m, before, before).up(`{"lids":[{"colour":"blue"}]}`, getBox+before,
		`PATCH boxes/b?mask=lids `+after+` => {}`, getBox+after)
}

func TestAPatchThatMayOverwriteSendsEverything(t *testing.T) {
	m, life := boxes(field("note", text), field("gone", text), field("other", text), field("tags", textMap))
	life.Updates = []model.Update{{Call: call("PATCH", "boxes/{box}", body), Style: model.Overlaid}}
	const live = `{"note":"n","gone":"g","other":"o","tags":{"a":"1","b":"2"}}`
	newBox(t, m, `{"note":"n","gone":"g","tags":{"a":"1","b":"2"}}`, live).up(`{"note":"m","tags":{"a":"1"}}`,
		getBox+live,
		`PATCH boxes/b {"note":"m","gone":null,"other":"o","tags":{"a":"1"}} => {}`, getBox+
			`{"note":"m","other":"o","tags":{"a":"1"}}`)
}

func TestOnlyTheSettingThatPlacedAResourceMovesIt(t *testing.T) {
	const program, moved = `{"location":"l","crateId":"c","kilos":1}`, "project:UPDATE_REPLACE"
	newCrate := func(settings, program string) *deployed {
		s := newStack(t, golden("field-behaviour"))
		t.Setenv("GOOGLE_PROJECT", "p")
		s.restart(nil, settings)
		crate := s.resource("Crate").up(program, `POST `+v1+`crates?crateId=c {"kilos":1} => {}`,
			`GET `+v1+`crates/c => {"kilos":1}`)
		t.Setenv("GOOGLE_PROJECT", "elsewhere")
		return crate
	}
	for _, settings := range []string{`{}`, `{"project":"p"}`} {
		crate := newCrate(settings, program)
		crate.restart(nil, `{}`)
		crate.wantDiff(program, "")
		crate.wantWarning("project stays p, although the provider's project is elsewhere")

		// Nor does it move when something else replaces it.
		const heavier = `{"location":"l","crateId":"c","kilos":2}`
		crate.wantDiff(heavier, "kilos:UPDATE_REPLACE delete-first")
		wantProps(t, must(crate.recheck(heavier)).Inputs, `{"project":"p"}`)
	}
	crate := newCrate(`{"project":"p"}`, program)
	crate.restart(nil, `{"project":"q"}`)
	crate.wantDiff(program, moved)

	named := newCrate(`{"project":"q"}`, `{"project":"p","location":"l","crateId":"c","kilos":1}`)
	named.wantDiff(program, "")
}

func TestAnUnknownSettingFails(t *testing.T) {
	s := newStack(t, golden("long-running"))
	for settings, want := range map[string]string{
		`{"projct":"p","version":"1.0.0","pluginDownloadURL":"u","__internal":{}}`: `the provider has no setting ` +
			`"projct"; did you mean "project"?`,
		`{"deletionPolicy":"delete"}`: "the setting deletionPolicy has to be DELETE, PREVENT or ABANDON",
	} {
		failures := must(s.provider.CheckConfig(t.Context(), &rpc.CheckRequest{News: props(settings)})).Failures
		if len(failures) != 1 || failures[0].Reason != want {
			t.Errorf("%s gives %v", settings, failures)
		}
	}
}

func TestOutputsThatAnUpdateWillChangeAreUnknown(t *testing.T) {
	follows := func(name string, inputs ...string) *model.Field {
		return with(field(name, text), func(f *model.Field) { f.Output, f.ChangesWith = true, inputs })
	}
	m, _ := boxes(field("title", text), field("note", text), follows("revision", model.AnyInput),
		follows("digest", "note"),
		follows("url"), follows("host"))
	const program = `{"title":"Big Box","note":"boxes"}`
	box := newBox(t, m, program,
		`{"title":"Big Box","note":"boxes","revision":"1","digest":"d","url":"https://h/big-box","host":"boxes.h"}`)
	for desired, want := range map[string]string{
		`{"title":"Small","note":"boxes"}`: `{"revision":"?","digest":"d","url":"?","host":"boxes.h"}`,
		`{"title":"Big Box","note":"n"}`:   `{"revision":"?","digest":"?","url":"https://h/big-box","host":"boxes.h"}`,
		program:                            `{"revision":"1","digest":"d"}`,
	} {
		request := &rpc.UpdateRequest{
			Urn: box.urn, Id: box.id, Olds: box.outputs, OldInputs: box.inputs, News: box.check(desired), Preview: true,
		}
		wantProps(t, must(box.provider.Update(t.Context(), request)).Properties, want)
	}
}

func TestAResourceMadeWithNoRegionGetsNoneLater(t *testing.T) {
	m, _ := boxes(with(field("home", text), func(f *model.Field) { f.Immutable, f.Setting = true, "project" }))
	s := newStack(t, m)
	s.restart(nil, `{}`)
	box := s.resource("Box").up(`{}`, `POST boxes?id=b {} => {}`, getBox+`{"home":"theirs"}`)
	s.restart(nil, `{"project":"p"}`)
	box.wantDiff(`{}`, "")
}

func TestWhatAnImportDoesNotShowFailsThePreview(t *testing.T) {
	m, _ := boxes(with(field("key", text), immutable))
	box := newStack(t, m).resource("Box").withID("boxes/b").refresh(getBox + `{}`)
	box.wantDiff(`{"key":"k"}`, "key:ADD")
	wantError(t, box.tryUp(`{"key":"k"}`), "knows no method that changes key", "replaceOnChanges")
}
