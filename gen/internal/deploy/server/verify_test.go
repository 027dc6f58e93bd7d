package server_test

import (
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestAnIgnoredWriteFailsAndStaysInThePreview(t *testing.T) {
	const red, blue = `{"colour":"red"}`, `{"colour":"blue"}`
	for _, c := range []struct{ field, before, after, path string }{
		{"note", `"a"`, `"b"`, "note"},
		{"note", ``, `"b"`, "note"},
		{"note", `"a"`, ``, "note"},
		{"open", `true`, `false`, "open"},
		{"lid", `{"size":1}`, `{"size":2}`, "lid.size"},
		{"tags", `{"a":"1","b":"2"}`, `{"a":"1"}`, "tags.b"},
		{"lids", `[` + red + `]`, `[` + blue + `]`, "lids[0].colour"},
		{"lids", `[` + red + `]`, `[` + red + `,` + blue + `]`, "lids"},
		{"lids", `[` + red + `,` + blue + `]`, `[` + red + `]`, "lids"},
	} {
		t.Run(c.before+c.after, func(t *testing.T) {
			m, life := boxes(field("note", text), field("open", flag), field("lid", lid), field("lids", lids),
				field("tags", textMap), field("size", count))
			life.Updates = []model.Update{{Call: call("PUT", "boxes/{box}", body), Style: model.Replaced}}
			program := func(size, v string) string {
				if v == "" {
					return `{"size":` + size + `}`
				}
				return `{"size":` + size + `,"` + c.field + `":` + v + `}`
			}
			before, asked, got := program("1", c.before), program("2", c.after), getBox+program("2", c.before)
			box := newBox(t, m, before, before)
			err := box.tryUp(asked,
				append([]string{getBox + before, `PUT boxes/b ` + asked + ` => {}`}, patiently(got)...)...)
			wantError(t, err, "left "+c.path+" unchanged")
			box.wantDiff(program("2", c.before), "")
			box.refresh(got).up(asked, got, `PUT boxes/b `+asked+` => {}`, got, getBox+asked)
		})
	}
}

func TestWhatIsNoIgnoredWrite(t *testing.T) {
	for name, c := range map[string]struct {
		edit                func(*model.Field)
		before, after, live string
		warning             string
	}{
		"respelt":    {before: `"1Gi"`, after: `"1024Mi"`, live: `"1Gi"`},
		"recased":    {before: `"EU"`, after: `"eu"`, live: `"EU"`},
		"expanded":   {before: `"10.4.0.0/20"`, after: `"/20"`, live: `"10.4.0.0/20"`},
		"input only": {before: `"a"`, after: `"b"`, live: `null`, edit: func(f *model.Field) { f.InputOnly = true }},
		"masked":     {before: `"a"`, after: `"b"`, live: `"***"`, edit: func(f *model.Field) { f.Secret = true }},
		"rewritten":  {before: `"a"`, after: `"b"`, live: `"a"`, edit: func(f *model.Field) { f.Rewritten = true }},
		"never read": {before: `"a"`, after: `"b"`, live: `null`, warning: "old values of note"},
	} {
		t.Run(name, func(t *testing.T) {
			m, _ := boxes(field("note", text))
			if c.edit != nil {
				c.edit(m.Resources[0].Fields[0])
			}
			live, asked := `{"note":`+c.live+`}`, `{"note":`+c.after+`}`
			box := newBox(t, m, `{"note":`+c.before+`}`, live)
			box.warnings = nil
			box.up(asked, getBox+live, `PATCH boxes/b?mask=note `+asked+` => {}`, getBox+live)
			if c.warning != "" {
				box.wantWarning(c.warning)
			}
		})
	}
}

func TestDroppingWhatMayBeTheServersDefault(t *testing.T) {
	m, _ := boxes(with(field("zone", text), func(f *model.Field) { f.ServerDefault = true }))
	const live = `{"zone":"UTC"}`
	box := newBox(t, m, live, live).up(`{}`, getBox+live, `PATCH boxes/b?mask=zone {} => {}`, getBox+live)
	box.wantWarning("old values of zone")
	newBox(t, m, live, live).up(`{"zone":""}`, getBox+live, `PATCH boxes/b?mask=zone {"zone":""} => {}`, getBox+live)
}

func TestAChangeThatShowsInAnotherField(t *testing.T) {
	m, life := boxes(field("first", text), with(field("now", text), output))
	life.Updates[0] = model.Update{
		Style: model.Setter, Fields: []string{"first"}, ShownIn: "now",
		Call: call("POST", "set", model.Arg{Kind: model.ArgField, From: "first", Query: "to"}),
	}
	const old, upgraded = getBox + `{"first":"1","now":"1"}`, getBox + `{"first":"1","now":"2"}`
	newBox(t, m, `{"first":"1"}`, `{"first":"1","now":"1"}`).up(`{"first":"2"}`, old, `POST set?to=2 {} => {}`, old,
		upgraded)
}

func TestACreateNamesWhatItDoesNotSee(t *testing.T) {
	m, _ := boxes(field("note", text))
	newBox(t, m, `{"note":"n"}`, `{}`).wantWarning("differs from the program's inputs in note")

	const sealed = `{"sealed":true}`
	box := newStack(t, setterBoxes()).resource("Box")
	box.up(sealed, `POST boxes?id=b `+sealed+` => {}`, getBox+`{}`, `POST boxes/b/seal?on=true {} => {}`, getBox+`{}`)
	box.wantWarning("old values of sealed")
}

func TestADeleteIsChecked(t *testing.T) {
	m, _ := boxes(with(field("state", text), output))
	const ready, going = getBox + `{"state":"READY"}`, getBox + `{"state":"DELETING"}`
	box := newBox(t, m, `{}`, `{"state":"READY"}`)
	wantError(t, box.tryDestroy(append([]string{ready, deleteBox}, patiently(ready)...)...), "it is still there")
	wantError(t, box.tryDestroy(ready, `DELETE boxes/b => 200 <html>`), "not JSON")
	box.destroy(ready, deleteBox, ready, getBox+`404`)
	box.destroy(ready, deleteBox, getBox+`{"state":"DELETED"}`)
	box.destroy(ready, deleteBox, getBox+denied)
	box.destroy(slices.Concat([]string{ready, `DELETE boxes/b => 202`}, patiently(going),
		[]string{going, getBox + `404`})...)
}

func TestAnAnswerThatIsNotTheAPIsChangesNoState(t *testing.T) {
	kiln := newKiln(t)
	wantError(t, kiln.tryRead(slices.Repeat([]string{getKiln + `200`}, 8)...), "the answer is empty")
	for _, answer := range []string{`{}`, `[]`, `"ok"`, `{"healthy":true}`, `204`} {
		wantError(t, kiln.tryRead(getKiln+answer), "is not what that method gives")
	}
	for _, answer := range []string{`404 Not Found`, `404 `, `404 {"message":"No route."}`, `410 Gone`} {
		wantError(t, kiln.tryRead(getKiln+answer), answer[:3])
		wantError(t, kiln.tryDestroy(`DELETE `+v1+`kilns/k => `+answer), answer[:3])
	}
	// An answer that lacks an immutable field is no reason to replace.
	kiln.refresh(getKiln+`{`+kilnWith(`"fuel":"gas",`, ``)+`}`).wantDiff(kilnProgram(kilnBody), "")
}

func TestAPolicyIsWrittenOnlyOverARealOne(t *testing.T) {
	const program = onLocker + `"role":"roles/r","member":"user:a"}`
	member := newStack(t, golden("iam")).resource("LockerIamMember")
	for _, answer := range []string{`{}`, `{"healthy":true}`, `204`} {
		wantError(t, member.tryUp(program, getPolicy+answer), "is not what that method gives")
	}
	old := getPolicy + policy("e", nightShift)
	set := write(policy("e", nightShift+`,{"role":"roles/r","members":["user:a"]}`)) + `{}`
	wantError(t, member.tryUp(program, append([]string{old, set}, patiently(old)...)...), "left its bindings unchanged")
}

func TestASecretThatReadsShortenIsKeptWhole(t *testing.T) {
	m, life := boxes(with(field("token", text), func(f *model.Field) { f.Output, f.Secret = true, true }),
		field("note", text))
	life.Create.Returns = true
	const short, whole = getBox + `{"token":"abcd"}`, `{"token":secret("abcd-efgh")}`
	box := newStack(t, m).resource("Box").up(`{}`, `POST boxes?id=b {} => {"token":"abcd-efgh"}`, short)
	wantProps(t, box.outputs, whole)
	wantProps(t, box.refresh(short).outputs, whole)
	box.up(`{"note":"n"}`, short, `PATCH boxes/b?mask=note {"note":"n"} => {}`, getBox+`{"token":"abcd","note":"n"}`)
	wantProps(t, box.outputs, whole)
}

func TestAnOutputThatALaterReleaseCallsSecretLeavesTheState(t *testing.T) {
	m, _ := boxes(with(field("key", text), output))
	box := newBox(t, m, `{}`, `{"key":"hush"}`)
	m.Resources[0].Fields[0].Secret = true
	box.restart(nil, `{}`)
	request := &rpc.DiffRequest{
		Urn: box.urn, Id: box.id, Olds: box.outputs, OldInputs: box.inputs, News: box.check(`{}`),
	}
	if diff := must(box.provider.Diff(t.Context(), request)); diff.Changes != rpc.DiffResponse_DIFF_SOME {
		t.Errorf("the diff is %v", diff)
	}
	wantProps(t, box.up(`{}`).outputs, `{"key":secret("hush")}`)
}

func TestAValueThatCreateIgnoredStillHasToChange(t *testing.T) {
	m, _ := boxes(field("size", count))
	const live = `{"size":1}`
	requests := append([]string{getBox + live, `PATCH boxes/b?mask=size {"size":3} => {}`}, patiently(getBox+live)...)
	wantError(t, newBox(t, m, `{"size":2}`, live).tryUp(`{"size":3}`, requests...), "left size unchanged")
}

func TestAnIgnoredWriteNamesNoKeyOfASecret(t *testing.T) {
	m, _ := boxes(field("tags", textMap))
	requests := append([]string{getBox + `{}`, `PATCH boxes/b?mask=tags {"tags":{"hush":"v"}} => {}`},
		patiently(getBox+`{}`)...)
	wantError(t, newBox(t, m, `{}`, `{}`).tryUp(`{"tags":secret({"hush":"v"})}`, requests...), "left tags unchanged")
}
