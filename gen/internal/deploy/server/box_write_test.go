package server_test

import (
	"net/http"
	"testing"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestMergePatch(t *testing.T) {
	m, life := boxes(field("note", text), field("tags", textMap), field("lid", lid), field("kept", text),
		with(field("print", text), etag))
	life.Updates = []model.Update{{Call: call("PATCH", "boxes/{box}", body), Style: model.Merged}}
	const before = `"note":"n","kept":"k","tags":{"a":"1","b":"2"},"lid":{"colour":"red","size":1}}`
	const after = `{"kept":"k","tags":{"a":"1"},"lid":{"size":1}}`
	newBox(t, m, `{`+before, `{`+before).up(after, getBox+`{"print":"f",`+before,
		`PATCH boxes/b {"note":null,"tags":{"a":"1","b":null},"lid":{"colour":null,"size":1},"print":"f"} => {}`,
		getBox+after)
}

func TestPutKeepsWhatTheProgramLeavesToTheServer(t *testing.T) {
	m, life := boxes(field("note", text), field("gone", text), field("lid", lid), with(field("made", text), output),
		with(field("code", text), func(f *model.Field) { f.InputOnly = true }))
	life.Updates = []model.Update{{Call: call("PUT", "boxes/{box}", body), Style: model.Replaced}}
	const live = `{"note":"n","gone":"g","made":"today","lid":{"colour":"red","size":4}}`
	newBox(t, m, `{"note":"n","gone":"g","code":"c","lid":{"colour":"red"}}`,
		live).up(`{"note":"o","code":"c","lid":{"colour":"red"}}`,
		getBox+live, `PUT boxes/b {"note":"o","code":"c","lid":{"colour":"red","size":4}} => {}`, getBox+
			`{"note":"o","lid":{"colour":"red"}}`)
}

func TestPutSendsTheDeclaredSecretAndNotItsMask(t *testing.T) {
	m, life := boxes(field("note", text), with(field("code", text), func(f *model.Field) { f.Secret = true }))
	life.Updates = []model.Update{{Call: call("PUT", "boxes/{box}", body), Style: model.Replaced}}
	const masked, noted = `{"code":"***"}`, `{"code":"***","note":"n"}`
	box := newBox(t, m, `{"code":"hush"}`, masked).up(`{"code":"hush","note":"n"}`, getBox+masked,
		`PUT boxes/b {"code":"hush","note":"n"} => {}`, getBox+noted)
	box.up(`{"note":"n"}`, getBox+noted, `PUT boxes/b {"note":"n"} => {}`, getBox+`{"note":"n"}`)
	wantProps(t, box.outputs, `{"code":null}`)
}

func TestMaskDepthAndAccepts(t *testing.T) {
	m, life := boxes(field("lid", lid), field("note", text))
	life.Updates[0].MaskDepth, life.Updates[0].Accepts = 1, []string{"lid"}
	const live = `{"lid":{"colour":"red","size":4}}`
	box := newBox(t, m, `{"lid":{"colour":"red"}}`, live)
	box.wantDiff(`{"lid":{"colour":"red"},"note":"n"}`, "note:ADD")
	wantError(t, box.tryUp(`{"lid":{"colour":"blue"},"note":"n"}`), "knows no method that changes note",
		"replaceOnChanges")
	_, err := box.provider.Update(t.Context(), &rpc.UpdateRequest{
		Urn: box.urn, Id: box.id, OldInputs: box.inputs, News: box.check(`{"note":"n"}`), Preview: true,
	})
	wantError(t, err, "knows no method that changes note")
	box.up(`{"lid":{"colour":"blue"}}`, getBox+live, `PATCH boxes/b?mask=lid {"lid":{"colour":"blue","size":4}} => {}`,
		getBox+`{"lid":{"colour":"blue"}}`)
}

func setterBoxes() *model.Module {
	m, life := boxes(field("note", text), field("lid", lid), field("sealed", flag))
	life.Updates = append(life.Updates,
		model.Update{
			Style: model.Setter, Fields: []string{"lid"},
			Call: call("POST", "boxes/{box}/setLid", model.Arg{Kind: model.ArgField, From: "lid"}),
		},
		model.Update{
			Style: model.Setter, Fields: []string{"sealed"},
			Call: call("POST", "boxes/{box}/seal", model.Arg{Kind: model.ArgField, From: "sealed", Query: "on"}),
		})
	return m
}

func TestSetters(t *testing.T) {
	const live = `{"sealed":true,"lid":{"colour":"red","print":"f1"}}`
	newBox(t, setterBoxes(), `{"sealed":true,"lid":{"colour":"red"}}`, live).up(`{"note":"n"}`, getBox+live,
		`PATCH boxes/b?mask=note {"note":"n"} => {}`,
		getBox+`{"note":"n","sealed":true,"lid":{"colour":"red","print":"f2"}}`,
		`POST boxes/b/setLid {"print":"f2"} => {}`, getBox+`{"note":"n","sealed":true}`,
		`POST boxes/b/seal?on=false {} => {}`, getBox+`{"note":"n"}`)
}

func TestSetterWithSeveralFields(t *testing.T) {
	m, life := boxes(field("mode", model.Type{Kind: model.KindEnum, Name: "Mode"}), field("note", text),
		field("size", count))
	m.Enums = []*model.Enum{{Name: "Mode", Values: []model.EnumValue{{Value: "FAST", Name: "Fast"}}}}
	life.Updates[0] = model.Update{
		Style: model.Setter, Fields: []string{"mode", "note", "size"}, Call: call("POST", "set"),
	}
	for _, wire := range life.Updates[0].Fields {
		life.Updates[0].Call.Args = append(life.Updates[0].Call.Args,
			model.Arg{Kind: model.ArgField, From: wire, Body: wire})
	}
	const live = `{"mode":"FAST","note":"n","size":4}`
	newBox(t, m, `{"mode":"FAST","note":"n"}`, live).up(`{}`, getBox+live, `POST set {"note":"","size":4} => {}`,
		getBox+`{"size":4}`)
}

func TestSetterFinishesACreateThatIgnoredItsField(t *testing.T) {
	newStack(t, setterBoxes()).resource("Box").up(`{"sealed":true}`,
		`POST boxes?id=b {"sealed":true} => {}`, getBox+`{}`, `POST boxes/b/seal?on=true {} => {}`, getBox+
			`{"sealed":true}`)
}

func TestSetterAfterCreate(t *testing.T) {
	m := setterBoxes()
	m.Resources[0].Lifecycle.Updates[2].AfterCreate = true
	const sealed = `{"sealed":true}`
	box := newBox(t, m, `{}`, `{}`).resource("Box")
	wantError(t, box.tryUp(sealed, `POST boxes?id=b `+sealed+` => {}`, getBox+sealed,
		`POST boxes/b/seal?on=true {} => 403`), "403")
	box.wantID("boxes/b")
}

func TestNameThatTheServerPicksIfAbsent(t *testing.T) {
	m, life := boxes(with(field("name", text), immutable), with(field("size", count), immutable))
	r := m.Resources[0]
	r.Fields, r.Fields[0].Expand, r.ID.Assigned = r.Fields[:2], "boxes/{value}", &model.Assigned{Param: "box",
		Wire: "name"}
	life.Create.Returns = true
	const named = `{"name":"boxes/b"}`
	s := newStack(t, m)
	s.resource("Box").up(`{}`, `POST boxes {} => `+named, getBox+named).wantDiff(`{"size":1}`, "size:ADD_REPLACE")
	s.resource("Box").up(`{"name":"b"}`, `POST boxes `+named+` => `+named,
		getBox+named).wantDiff(`{"name":"b","size":1}`, "size:ADD_REPLACE delete-first")
}

func TestACreateByUpdateThatSetsNothingStillHasAMask(t *testing.T) {
	m, life := boxes(field("note", text))
	life.Create, life.CreateIsUpdate, life.CreateOverwrites = life.Updates[0].Call, true, true
	newStack(t, m).resource("Box").up(`{}`, `PATCH boxes/b?mask=%2A {} => {}`, getBox+`{"note":"default"}`)
}

func TestCreateThatIsAnUpdate(t *testing.T) {
	m, life := boxes(field("note", text), with(field("print", text), etag))
	life.Create, life.CreateIsUpdate, life.CreateOverwrites = life.Updates[0].Call, true, true
	life.Adopts, life.AdoptsByUpdate = true, true
	life.Create.Wait = &model.Wait{
		Name: "name", Done: model.Condition{Wire: "done", Values: []string{"true"}}, Error: "error",
	}
	const noted, patch = `{"note":"n"}`, `PATCH boxes/b?mask=note {"note":"n","print":"f"} => `
	s, read := newStack(t, m), getBox+`{"note":"old","print":"f"}`
	s.resource("Box").up(`{}`, read)
	s.resource("Box").up(noted, read, patch+`412`, read, patch+`503`, patch+done, getBox+noted)

	box := s.resource("Box")
	wantError(t, box.tryUp(noted, read, patch+failed), "No room")
	box.up(noted, read, patch+done, getBox+noted)
}

func TestResumedCreateStillRunsItsSetters(t *testing.T) {
	const sealed = `{"sealed":true}`
	box := newStack(t, setterBoxes()).resource("Box")
	wantError(t, box.tryUp(sealed, `POST boxes?id=b `+sealed+` => {}`, getBox+`401`), "401")
	box.up(sealed, getBox+`{}`, `POST boxes/b/seal?on=true {} => {}`, getBox+sealed)
}

func TestCreateCancelledBeforeTheServerNamesTheResource(t *testing.T) {
	m, life := boxes()
	r := m.Resources[0]
	r.Fields, r.ID.Assigned = []*model.Field{with(field("name", text), output)}, &model.Assigned{Param: "box",
		Wire: "name"}
	life.Create.Wait = &model.Wait{
		Poll: "{+operation}", Name: "name", Done: model.Condition{Wire: "done", Values: []string{"true"}},
		Error: "error", Response: "response",
	}
	box := newStack(t, m).resource("Box")
	box.onRequest = func(*http.Request) { must(box.provider.Cancel(t.Context(), nil)) }
	box.provider.Pause = time.Hour
	wantError(t, box.tryUp(`{}`, `POST boxes {} => {"name":"ops/1"}`), "cancelled")
	box.wantID("ops/1")
	box.onRequest = nil
	box.restart(nil, `{}`)

	const made, failed = `GET ops/1 => {"done":true,"response":{"name":"boxes/b"}}`,
		`GET ops/1 => {"done":true,"error":{"code":3}}`
	wantError(t, box.tryUp(`{}`), "run `pulumi refresh` first")
	wantError(t, box.tryRead(`GET ops/1 => 404`), "does not say what it made")
	box.destroy(failed)
	box.destroy(made, getBox+`{}`, `DELETE boxes/b => {}`)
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
