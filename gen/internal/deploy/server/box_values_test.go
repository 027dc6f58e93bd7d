package server_test

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestLists(t *testing.T) {
	m, _ := boxes(field("lids", lids), field("tags", texts))
	const a, b = `{"hinge":"a","size":1}`, `{"hinge":"b"}`
	const program = `{"tags":["x","y"],"lids":[` + a + `,` + b + `]}`
	box := newBox(t, m, program, program)
	for change, want := range map[[2]string]string{
		{`"size":1`, `"size":2`}:   "lids[0].size:UPDATE",
		{`"b"`, `"c"`}:             "lids[1].hinge:UPDATE_REPLACE delete-first",
		{a + ",", ""}:              "lids:UPDATE",
		{a + "," + b, b + "," + a}: "lids[0]:UPDATE lids[1]:UPDATE",
		{`"x","y"`, `"y","x"`}:     "tags[0]:UPDATE tags[1]:UPDATE",
	} {
		box.wantDiff(strings.Replace(program, change[0], change[1], 1), want)
	}
	const shuffled = `{"tags":["y","x"],"lids":[{"hinge":"b","colour":"red"},` + a + `]}`
	box.refresh(getBox+shuffled).wantDiff(program, "")
	box.resource("Box").withID("boxes/b").refresh(getBox+shuffled).wantDiff(program, "")
	box.refresh(getBox+`{"tags":["x"],"lids":[{"hinge":"a","size":3},`+b+`]}`).wantDiff(program,
		"lids[0].size:UPDATE tags:UPDATE")
}

func TestPresenceAndZero(t *testing.T) {
	m, _ := boxes(field("lid", lid), field("open", flag), with(field("fixed", flag), immutable), field("tags", texts),
		with(field("always", count), func(f *model.Field) { f.Always, f.Immutable = true, true }))
	box := newBox(t, m, `{}`, `{}`)
	wantProps(t, box.outputs, `{"always":0,"open":null}`)
	box.wantDiff(`{"fixed":false,"always":0,"tags":[]}`, "")
	box.up(`{"lid":{},"open":false}`, getBox+`{}`, `PATCH boxes/b?mask=lid,open {"lid":{},"open":false} => {}`,
		getBox+`{"lid":{}}`)
	box.refresh(getBox+`{"lid":{}}`).wantDiff(`{"lid":{},"open":false}`, "")
	box.wantDiff(`{"open":false}`, "lid:DELETE")
}

func TestImportedValuesInOtherSpellings(t *testing.T) {
	m, _ := boxes(with(field("network", text), immutable),
		with(field("seed", text), func(f *model.Field) { f.Immutable, f.InputOnly = true, true }),
		field("ttl", model.Type{Kind: model.KindString, Format: "google-duration"}), field("open",
			flag), with(field("tier", text), immutable))
	m.NameSynonyms = true
	box := newStack(t, m).resource("Box").withID("boxes/b").
		refresh(getBox +
			`{"network":"https://host/compute/v1/projects/123/global/networks/n","ttl":"1.500s","tier":"BASIC"}`)
	for _, network := range []string{"n", "global/networks/n", "projects/p/global/networks/n"} {
		box.wantDiff(`{"network":"`+network+`","ttl":"1.5s","open":false,"seed":"s","tier":"basic"}`, "")
	}
	box.wantDiff(`{"network":"projects/456/global/networks/n"}`, "network:UPDATE_REPLACE delete-first")
}

func TestAnotherProjectIsAChangeThoughTheServerGivesNumbers(t *testing.T) {
	m, _ := boxes(field("key", text))
	newBox(t, m, `{"key":"projects/a/keys/k"}`, `{"key":"projects/123/keys/k"}`).wantDiff(`{"key":"projects/b/keys/k"}`,
		"key:UPDATE")
}

func TestQuotedNumbersAndExpansion(t *testing.T) {
	m, _ := boxes(field("bytes", model.Type{Kind: model.KindInteger, Quoted: true}),
		field("serial", model.Type{Kind: model.KindString, Format: "int64"}),
		with(field("topics", texts), func(f *model.Field) { f.Expand = "projects/{project}/topics/{value}" }))
	const sent = `"bytes":"1000000000000000","topics":["projects/p/topics/t","projects/q/topics/u"]}`
	box := newStack(t, m).resource("Box").up(`{"bytes":1e15,"topics":["t","projects/q/topics/u"]}`,
		`POST boxes?id=b {`+sent+` => {}`, getBox+`{"serial":9007199254740993,`+sent)
	wantProps(t, box.outputs, `{"bytes":1e15,"serial":"9007199254740993"}`)
}

func TestUnions(t *testing.T) {
	variant := func(name string) model.Type {
		return model.Type{Kind: model.KindObject, Name: name, Tag: strings.ToLower(name)}
	}
	union := model.Type{Kind: model.KindUnion, Variants: []model.Type{text, variant("Flat"), variant("Pitched")}}
	tagged := union
	tagged.Discriminator = "kind"
	m, _ := boxes(field("roof", tagged), field("spare", union))
	degrees := &model.Field{Name: "degrees", Wire: "deg", Type: count, Required: true}
	m.Objects = []*model.Object{
		{Name: "Flat", Fields: []*model.Field{field("kind", text)}},
		{Name: "Pitched", Fields: []*model.Field{degrees, field("kind", text)}},
	}
	const program, wire = `{"roof":{"kind":"pitched","degrees":3},"spare":{"degrees":4}}`,
		`{"roof":{"kind":"pitched","deg":3},"spare":{"deg":4}}`
	box := newStack(t, m).resource("Box").up(program, `POST boxes?id=b `+wire+` => {}`, getBox+wire)
	wantProps(t, box.outputs, program)
	box.wantFailures(`{"roof":{"kind":"pitched"},"spare":true}`, "roof.degrees is required",
		"spare has to be a string or an object, not a boolean")
	box.wantDiff(`{"roof":{"kind":"flat"},"spare":"tin"}`, "roof:UPDATE spare:UPDATE")
}

// The engine fails a run on a path that it cannot parse.
func TestAKeyThatNoPropertyPathCanSpell(t *testing.T) {
	m, _ := boxes(field("tags", textMap))
	newBox(t, m, `{"tags":{"a":"1"}}`, `{"tags":{"a":"1"}}`).wantDiff(`{"tags":{"a":"1","C:\\":"2"}}`, "tags:UPDATE")
}
