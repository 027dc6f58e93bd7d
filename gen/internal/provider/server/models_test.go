package server_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/rest"
	"github.com/discogen/discogen/gen/internal/provider/server"
)

// These tests cover what a model can say and no golden case does, on a resource Box that each adjusts.

var (
	text    = model.Type{Kind: model.KindString}
	count   = model.Type{Kind: model.KindInteger}
	flag    = model.Type{Kind: model.KindBoolean}
	texts   = model.Type{Kind: model.KindList, Elem: &text}
	textMap = model.Type{Kind: model.KindMap, Elem: &text}
	lid     = model.Type{Kind: model.KindObject, Name: "Lid"}
	lids    = model.Type{Kind: model.KindList, Elem: &lid}
	body    = model.Arg{Kind: model.ArgResource}
	mask    = model.Arg{Kind: model.ArgMask, Query: "mask"}
)

func field(name string, t model.Type) *model.Field {
	return &model.Field{Name: name, Wire: name, Type: t}
}

func with(f *model.Field, edit func(*model.Field)) *model.Field {
	edit(f)
	return f
}

func immutable(f *model.Field) { f.Immutable = true }
func output(f *model.Field)    { f.Output = true }
func etag(f *model.Field)      { f.Output, f.Role = true, model.RoleEtag }

func call(verb string, path model.Template, args ...model.Arg) *model.Call {
	return &model.Call{Method: verb + string(path), Verb: verb, Path: path, Args: args, HasBody: verb != "GET" && verb != "DELETE"}
}

func boxes(fields ...*model.Field) (*model.Module, *model.Lifecycle) {
	life := &model.Lifecycle{
		Create:  call("POST", "boxes", body, model.Arg{Kind: model.ArgParam, Query: "id", From: "box"}),
		Read:    call("GET", "boxes/{box}"),
		Updates: []model.Update{{Call: call("PATCH", "boxes/{box}", body, mask), Style: model.Masked}},
		Delete:  call("DELETE", "boxes/{box}"),
	}
	box := &model.Resource{
		Token: model.Token("test", "store", "Box"), Name: "Box", Lifecycle: life, ID: model.Identity{Format: "boxes/{box}"},
		Fields: append(fields, &model.Field{Name: "box", Param: "box", Type: text, Required: true, Default: "b"}),
	}
	return &model.Module{
		ModuleInfo: model.ModuleInfo{Name: "store", Settings: []*model.Field{{Name: "endpoint", Type: text}, {Name: "project", Type: text}}},
		Resources:  []*model.Resource{box},
		Objects: []*model.Object{{Name: "Lid", Fields: []*model.Field{
			field("colour", text), with(field("hinge", text), immutable), with(field("print", text), etag), field("size", count),
		}}},
	}, life
}

const getBox = `GET boxes/b => `

// newBox makes a box whose body is its program.
func newBox(t *testing.T, m *model.Module, program, live string) *deployed {
	t.Helper()
	return newStack(t, m).resource("Box").up(program, `POST boxes?id=b `+program+` => {}`, getBox+live)
}

func TestMergePatch(t *testing.T) {
	m, life := boxes(field("note", text), field("tags", textMap), field("lid", lid), field("kept", text), with(field("print", text), etag))
	life.Updates = []model.Update{{Call: call("PATCH", "boxes/{box}", body), Style: model.Merged}}
	const before = `"note":"n","kept":"k","tags":{"a":"1","b":"2"},"lid":{"colour":"red","size":1}}`
	const after = `{"kept":"k","tags":{"a":"1"},"lid":{"size":1}}`
	newBox(t, m, `{`+before, `{`+before).up(after, getBox+`{"print":"f",`+before,
		`PATCH boxes/b {"note":null,"tags":{"a":"1","b":null},"lid":{"colour":null,"size":1},"print":"f"} => {}`, getBox+after)
}

func TestPutKeepsWhatTheProgramLeavesToTheServer(t *testing.T) {
	m, life := boxes(field("note", text), field("gone", text), field("lid", lid), with(field("made", text), output),
		with(field("code", text), func(f *model.Field) { f.InputOnly = true }))
	life.Updates = []model.Update{{Call: call("PUT", "boxes/{box}", body), Style: model.Replaced}}
	const live = `{"note":"n","gone":"g","made":"today","lid":{"colour":"red","size":4}}`
	newBox(t, m, `{"note":"n","gone":"g","code":"c","lid":{"colour":"red"}}`, live).up(`{"note":"o","code":"c","lid":{"colour":"red"}}`,
		getBox+live, `PUT boxes/b {"note":"o","code":"c","lid":{"colour":"red","size":4}} => {}`, getBox+`{"note":"o","lid":{"colour":"red"}}`)
}

func TestPutSendsTheDeclaredSecretAndNotItsMask(t *testing.T) {
	m, life := boxes(field("note", text), with(field("code", text), func(f *model.Field) { f.Secret = true }))
	life.Updates = []model.Update{{Call: call("PUT", "boxes/{box}", body), Style: model.Replaced}}
	const masked = `{"code":"***"}`
	box := newBox(t, m, `{"code":"hush"}`, masked).up(`{"code":"hush","note":"n"}`, getBox+masked, `PUT boxes/b {"code":"hush","note":"n"} => {}`, getBox+masked)
	box.up(`{"note":"n"}`, getBox+masked, `PUT boxes/b {} => {}`, getBox+`{}`)
	wantProps(t, box.outputs, `{"code":null}`)
}

func TestMaskDepthAndAccepts(t *testing.T) {
	m, life := boxes(field("lid", lid), field("note", text))
	life.Updates[0].MaskDepth, life.Updates[0].Accepts = 1, []string{"lid"}
	const live = `{"lid":{"colour":"red","size":4}}`
	box := newBox(t, m, `{"lid":{"colour":"red"}}`, live)
	box.wantDiff(`{"lid":{"colour":"red"},"note":"n"}`, "note:ADD_REPLACE delete-first")
	box.up(`{"lid":{"colour":"blue"}}`, getBox+live, `PATCH boxes/b?mask=lid {"lid":{"colour":"blue","size":4}} => {}`, getBox+`{"lid":{"colour":"blue"}}`)
}

func setterBoxes() *model.Module {
	m, life := boxes(field("note", text), field("lid", lid), field("sealed", flag))
	life.Updates = append(life.Updates,
		model.Update{Style: model.Setter, Fields: []string{"lid"}, Call: call("POST", "boxes/{box}/setLid", model.Arg{Kind: model.ArgField, From: "lid"})},
		model.Update{Style: model.Setter, Fields: []string{"sealed"}, Call: call("POST", "boxes/{box}/seal", model.Arg{Kind: model.ArgField, From: "sealed", Query: "on"})})
	return m
}

func TestSetters(t *testing.T) {
	const live = `{"sealed":true,"lid":{"colour":"red","print":"f1"}}`
	newBox(t, setterBoxes(), `{"sealed":true,"lid":{"colour":"red"}}`, live).up(`{"note":"n"}`, getBox+live,
		`PATCH boxes/b?mask=note {"note":"n"} => {}`, getBox+`{"note":"n","sealed":true,"lid":{"colour":"red","print":"f2"}}`,
		`POST boxes/b/setLid {"print":"f2"} => {}`, getBox+`{"note":"n","sealed":true}`,
		`POST boxes/b/seal?on=false {} => {}`, getBox+`{"note":"n"}`)
}

func TestSetterFinishesACreateThatIgnoredItsField(t *testing.T) {
	newStack(t, setterBoxes()).resource("Box").up(`{"sealed":true}`,
		`POST boxes?id=b {"sealed":true} => {}`, getBox+`{}`, `POST boxes/b/seal?on=true {} => {}`, getBox+`{"sealed":true}`)
}

func TestSetterAfterCreate(t *testing.T) {
	m := setterBoxes()
	m.Resources[0].Lifecycle.Updates[2].AfterCreate = true
	const sealed = `{"sealed":true}`
	box := newBox(t, m, `{}`, `{}`).resource("Box")
	wantError(t, box.tryUp(sealed, `POST boxes?id=b `+sealed+` => {}`, getBox+sealed, `POST boxes/b/seal?on=true {} => 403`), "403")
	box.wantID("boxes/b")
}

func TestNameThatTheServerPicksIfAbsent(t *testing.T) {
	m, life := boxes(with(field("name", text), immutable), with(field("size", count), immutable))
	r := m.Resources[0]
	r.Fields, r.Fields[0].Expand, r.ID.Assigned = r.Fields[:2], "boxes/{value}", &model.Assigned{Param: "box", Wire: "name"}
	life.Create.Returns = true
	const named = `{"name":"boxes/b"}`
	s := newStack(t, m)
	s.resource("Box").up(`{}`, `POST boxes {} => `+named, getBox+named).wantDiff(`{"size":1}`, "size:ADD_REPLACE")
	s.resource("Box").up(`{"name":"b"}`, `POST boxes `+named+` => `+named, getBox+named).wantDiff(`{"name":"b","size":1}`, "size:ADD_REPLACE delete-first")
}

func TestCreateThatIsAnUpdate(t *testing.T) {
	m, life := boxes(field("note", text), with(field("print", text), etag))
	life.Create = life.Updates[0].Call
	life.Create.Wait = &model.Wait{Name: "name", Done: model.Condition{Wire: "done", Values: []string{"true"}}, Error: "error"}
	const noted, patch = `{"note":"n"}`, `PATCH boxes/b?mask=note {"note":"n","print":"f"} => `
	s, read := newStack(t, m), getBox+`{"note":"old","print":"f"}`
	s.resource("Box").up(`{}`, read, read)
	s.resource("Box").up(noted, read, patch+`412`, read, patch+`503`, patch+done, getBox+noted)

	box := s.resource("Box")
	wantError(t, box.tryUp(noted, read, patch+failed, read), "No room")
	box.up(noted, read, patch+done, getBox+noted)
}

func TestResumedCreateStillRunsItsSetters(t *testing.T) {
	const sealed = `{"sealed":true}`
	box := newStack(t, setterBoxes()).resource("Box")
	wantError(t, box.tryUp(sealed, `POST boxes?id=b `+sealed+` => {}`, getBox+`403`), "403")
	box.up(sealed, getBox+`{}`, `POST boxes/b/seal?on=true {} => {}`, getBox+sealed)
}

func TestCreateCancelledBeforeTheServerNamesTheResource(t *testing.T) {
	m, life := boxes()
	r := m.Resources[0]
	r.Fields, r.ID.Assigned = []*model.Field{with(field("name", text), output)}, &model.Assigned{Param: "box", Wire: "name"}
	life.Create.Wait = &model.Wait{
		Poll: "{+operation}", Name: "name", Done: model.Condition{Wire: "done", Values: []string{"true"}}, Error: "error", Response: "response",
	}
	box := newStack(t, m).resource("Box")
	box.onRequest = func(*http.Request) { must(box.provider.Cancel(t.Context(), nil)) }
	box.provider.Pause = time.Hour
	wantError(t, box.tryUp(`{}`, `POST boxes {} => {"name":"ops/1"}`), "cancelled")
	box.wantID("ops/1")
	box.onRequest = nil
	box.restart(nil, `{}`)

	const made, failed = `GET ops/1 => {"done":true,"response":{"name":"boxes/b"}}`, `GET ops/1 => {"done":true,"error":{"code":3}}`
	wantError(t, box.tryUp(`{}`), "run `pulumi refresh` first")
	wantError(t, box.tryRead(`GET ops/1 => 404`), "does not say what it made")
	box.destroy(failed)
	box.destroy(made, `DELETE boxes/b => {}`)
	box.refresh(made, getBox+`{}`).wantID("boxes/b")
}

func TestUpdateThatFailsPartWay(t *testing.T) {
	const program = `{"note":"n","sealed":true}`
	box := newBox(t, setterBoxes(), `{}`, `{}`)
	wantError(t, box.tryUp(program, getBox+`{}`, `PATCH boxes/b?mask=note {"note":"n"} => {}`, getBox+`{"note":"n"}`,
		`POST boxes/b/seal?on=true {} => 400 {"message":"Stuck."}`), "Stuck.")
	box.wantDiff(`{}`, "note:DELETE")
	box.wantDiff(program, "sealed:ADD")
	box.up(program, getBox+`{"note":"n"}`, `POST boxes/b/seal?on=true {} => {}`, getBox+program)
}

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
	box.refresh(getBox+`{"tags":["x"],"lids":[{"hinge":"a","size":3},`+b+`]}`).wantDiff(program, "lids[0].size:UPDATE tags:UPDATE")
}

func TestPresenceAndZero(t *testing.T) {
	m, _ := boxes(field("lid", lid), field("open", flag), with(field("fixed", flag), immutable), field("tags", texts),
		with(field("always", count), func(f *model.Field) { f.Always, f.Immutable = true, true }))
	box := newBox(t, m, `{}`, `{}`)
	wantProps(t, box.outputs, `{"always":0,"open":null}`)
	box.wantDiff(`{"fixed":false,"always":0,"tags":[]}`, "")
	box.up(`{"lid":{},"open":false}`, getBox+`{}`, `PATCH boxes/b?mask=lid,open {"lid":{},"open":false} => {}`, getBox+`{"lid":{}}`)
	box.refresh(getBox+`{"lid":{}}`).wantDiff(`{"lid":{},"open":false}`, "")
	box.wantDiff(`{"open":false}`, "lid:DELETE")
}

func TestImportedValuesInOtherSpellings(t *testing.T) {
	m, _ := boxes(with(field("network", text), immutable), with(field("seed", text), func(f *model.Field) { f.Immutable, f.InputOnly = true, true }),
		field("ttl", model.Type{Kind: model.KindString, Format: "google-duration"}), field("open", flag), with(field("tier", text), immutable))
	box := newStack(t, m).resource("Box").withID("boxes/b").
		refresh(getBox + `{"network":"https://host/compute/v1/projects/123/global/networks/n","ttl":"1.500s","tier":"BASIC"}`)
	for _, network := range []string{"n", "global/networks/n", "projects/p/global/networks/n"} {
		box.wantDiff(`{"network":"`+network+`","ttl":"1.5s","open":false,"seed":"s","tier":"basic"}`, "")
	}
	box.wantDiff(`{"network":"projects/456/global/networks/n"}`, "network:UPDATE_REPLACE delete-first")
}

func TestAnotherProjectIsAChangeThoughTheServerGivesNumbers(t *testing.T) {
	m, _ := boxes(field("key", text))
	newBox(t, m, `{"key":"projects/a/keys/k"}`, `{"key":"projects/123/keys/k"}`).wantDiff(`{"key":"projects/b/keys/k"}`, "key:UPDATE")
}

func TestQuotedNumbersAndExpansion(t *testing.T) {
	m, _ := boxes(field("bytes", model.Type{Kind: model.KindInteger, Quoted: true}), field("serial", model.Type{Kind: model.KindString, Format: "int64"}),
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
	const program, wire = `{"roof":{"kind":"pitched","degrees":3},"spare":{"degrees":4}}`, `{"roof":{"kind":"pitched","deg":3},"spare":{"deg":4}}`
	box := newStack(t, m).resource("Box").up(program, `POST boxes?id=b `+wire+` => {}`, getBox+wire)
	wantProps(t, box.outputs, program)
	box.wantFailures(`{"roof":{"kind":"pitched"},"spare":true}`, "roof.degrees is required", "spare has to be a string or an object, not a boolean")
	box.wantDiff(`{"roof":{"kind":"flat"},"spare":"tin"}`, "roof:UPDATE spare:UPDATE")
}

func TestFindExtrasAndStepsBeforeDelete(t *testing.T) {
	m, life := boxes(with(field("state", text), output), with(field("key", text), output), with(field("print", text), etag))
	running := &model.Condition{Wire: "state", Values: []string{"ON"}}
	life.Read, life.Find = call("GET", "boxes", model.Arg{Kind: model.ArgPageToken, Query: "page"}), []model.Match{{Wire: "name", Param: "box"}}
	life.Read.Result, life.Read.Paging = "items", &model.Paging{Next: "next"}
	life.Extras = []model.Extra{{Step: model.Step{Call: call("GET", "boxes/{box}/key"), When: running}, Into: "key"}}
	life.Extras[0].Call.Result = "pem"
	life.BeforeDelete = []model.Step{{Call: call("POST", "boxes/{box}/stop"), When: running}}
	life.Delete.Args = []model.Arg{{Kind: model.ArgField, From: "print", Query: "print"}}

	const on, key = `=> {"items":[{"name":"all/b","state":"ON"}]}`, `GET boxes/b/key => {"pem":"k"}`
	box := newStack(t, m).resource("Box").up(`{}`, `POST boxes?id=b {} => {}`, `GET boxes => {"items":[{"name":"ab"}],"next":"2"}`, `GET boxes?page=2 `+on, key)
	wantProps(t, box.outputs, `{"key":"k"}`)
	box.destroy(`GET boxes `+on, key, `POST boxes/b/stop {} => {}`, `GET boxes => {"items":[{"name":"b","print":"f"}]}`, `DELETE boxes/b?print=f => 204`)
	box.refresh(`GET boxes => {}`).wantID("")
}

func TestResourcePickedByAQueryParameter(t *testing.T) {
	m, life := boxes()
	picked := model.Arg{Kind: model.ArgParam, Query: "slot", From: "box"}
	life.Read, life.Delete = call("GET", "getBox", picked), call("DELETE", "removeBox", picked)
	invalid := func(field string) string {
		return ` => 400 {"error":{"message":"Invalid value for field '` + field + `': 'b'."}}`
	}
	box := newStack(t, m).resource("Box").withID("boxes/b")
	box.destroy(`DELETE removeBox?slot=b` + invalid("slot"))
	wantError(t, box.tryRead(`GET getBox?slot=b`+invalid("project")), "Invalid value")
	box.refresh(`GET getBox?slot=b` + invalid("slot")).wantID("")
}

func TestOperationThatCannotBePolled(t *testing.T) {
	m, life := boxes(field("note", text))
	wait := &model.Wait{Name: "name", Done: model.Condition{Wire: "done", Values: []string{"true"}}}
	life.Create.Wait, life.Updates[0].Call.Wait, life.Delete.Wait = wait, wait, wait
	const op = ` => {"name":"o"}`
	box := newStack(t, m).resource("Box").up(`{}`, `POST boxes?id=b {}`+op, getBox+`404`, getBox+`{}`)
	box.up(`{"note":"n"}`, getBox+`{}`, `PATCH boxes/b?mask=note {"note":"n"}`+op, getBox+`{}`, getBox+`{"note":"n"}`)
	box.destroy(`DELETE boxes/b`+op, getBox+`{}`, getBox+`404`)
}

func TestStateSurvivesRenames(t *testing.T) {
	m, _ := boxes(with(field("note", text), immutable), field("lid", lid))
	const wire = `{"note":"hush","lid":{"colour":"red"}}`
	const former, current = `{"note":secret("hush"),"lid":{"colour":"red"}}`, `{"remark":secret("hush"),"lid":{"shade":"red"}}`
	box := newStack(t, m).resource("Box").up(former, `POST boxes?id=b `+wire+` => {}`, getBox+wire)

	rename := func(fields *[]*model.Field, name string) {
		old := (*fields)[0]
		renamed := *old
		renamed.Name, renamed.Formerly, old.RenamedTo = name, []string{old.Name}, name
		*fields = append(*fields, &renamed)
	}
	r := m.Resources[0]
	rename(&r.Fields, "remark")
	rename(&m.Objects[0].Fields, "shade")
	m.Name, r.Name, r.Token, r.Aliases = "depot", "Crate", model.Token("test", "depot", "Crate"), []string{r.Token}
	box.restart(nil, `{}`)

	box.wantDiff(former, "")
	box.wantDiff(current, "")
	box.wantDiff(`{"note":"hush","lid":{"colour":"blue"}}`, "lid.shade:UPDATE")
	box.wantFailures(`{"note":"a","remark":"b"}`, "note is the former name of remark, and they differ: set only remark")
	wantProps(t, box.refresh(getBox+wire).outputs, `{"note":secret("hush"),"remark":secret("hush"),"lid":{"colour":"red","shade":"red"}}`)
	wantProps(t, box.resource("Crate").withID("boxes/b").refresh(getBox+wire).inputs, `{"note":null,"remark":"hush","lid":{"shade":"red"}}`)
}

func TestHooks(t *testing.T) {
	m, _ := boxes(field("note", text))
	s := newStack(t, m)
	s.restart(map[string]server.Hooks{m.Resources[0].Token: {
		Create: func(ctx context.Context, state *plan.State, _ *rest.Client, next func(context.Context) error) error {
			return errors.Join(next(ctx), errors.New("not ready: "+state.ID))
		},
		Delete: func(context.Context, *plan.State, *rest.Client, func(context.Context) error) error { return nil },
		Same:   func(path string, _, after any) bool { return path == "note" && after == "N" },
	}}, `{}`)
	box := s.resource("Box")
	wantError(t, box.tryUp(`{"note":"n"}`, `POST boxes?id=b {"note":"n"} => {}`, getBox+`{"note":"n"}`), "not ready: boxes/b")
	box.wantID("boxes/b")
	box.wantDiff(`{"note":"N"}`, "")
	box.wantDiff(`{"note":"o"}`, "note:UPDATE")
	box.destroy()
}
