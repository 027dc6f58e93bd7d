package server_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/server"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestFindExtrasAndStepsBeforeDelete(t *testing.T) {
	m, life := boxes(with(field("state", text), output), with(field("key", text), output),
		with(field("print", text), etag))
	running := &model.Condition{Wire: "state", Values: []string{"ON"}}
	life.Read, life.Find = call("GET", "boxes",
		model.Arg{Kind: model.ArgPageToken, Query: "page"}), []model.Match{{Wire: "name", Param: "box"}}
	life.Read.Result, life.Read.Paging = "items", &model.Paging{Next: "next"}
	life.Extras = []model.Extra{{Step: model.Step{Call: call("GET", "boxes/{box}/key"), When: running}, Into: "key"}}
	life.Extras[0].Call.Result = "pem"
	life.BeforeDelete = []model.Step{{Call: call("POST", "boxes/{box}/stop"), When: running}}
	life.Delete.Args = []model.Arg{{Kind: model.ArgField, From: "print", Query: "print"}}

	const on, key = `=> {"items":[{"name":"all/b","state":"ON"}]}`, `GET boxes/b/key => {"pem":"k"}`
	box := newStack(t, m).resource("Box").up(`{}`, `POST boxes?id=b {} => {}`,
		`GET boxes => {"items":[{"name":"ab"}],"next":"2"}`, `GET boxes?page=2 `+on, key)
	wantProps(t, box.outputs, `{"key":"k"}`)
	box.destroy(`GET boxes `+on, key, `POST boxes/b/stop {} => {}`, `GET boxes => {"items":[{"name":"b","print":"f"}]}`,
		`DELETE boxes/b?print=f => 204`)
	box.refresh(`GET boxes => {}`).wantID("")
}

func TestResourcePickedByAQueryParameter(t *testing.T) {
	m, life := boxes()
	picked := model.Arg{Kind: model.ArgParam, Query: "slot", From: "box"}
	life.Read, life.Delete = call("GET", "getBox", picked), call("DELETE", "removeBox", picked)
	life.Read.Absent = []model.Refusal{{Status: 400, Prefix: "Invalid value for field 'slot'"}}
	life.Delete.Absent = life.Read.Absent
	invalid := func(field string) string {
		return ` => 400 {"error":{"message":"Invalid value for field '` + field + `': 'b'."}}`
	}
	box := newStack(t, m).resource("Box").withID("boxes/b")
	box.destroy(`DELETE removeBox?slot=b` + invalid("slot"))
	wantError(t, box.tryRead(`GET getBox?slot=b`+invalid("project")), "Invalid value")
	box.refresh(`GET getBox?slot=b` + invalid("slot")).wantID("")
}

func TestReadThatTakesAField(t *testing.T) {
	m, life := boxes(field("host", text))
	life.Read.Args = []model.Arg{{Kind: model.ArgField, Query: "host", From: "host"}}
	const get = `GET boxes/b?host=h => {"host":"h"}`
	s := newStack(t, m)
	s.resource("Box").up(`{"host":"h"}`, `POST boxes?id=b {"host":"h"} => {}`, get).refresh(get)
	s.resource("Box").withID("boxes/b").refresh(getBox + `{}`)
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
	const former, current = `{"note":secret("hush"),"lid":{"colour":"red"}}`,
		`{"remark":secret("hush"),"lid":{"shade":"red"}}`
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
	wantProps(t, box.refresh(getBox+wire).outputs,
		`{"note":secret("hush"),"remark":secret("hush"),"lid":{"colour":"red","shade":"red"}}`)
	wantProps(t, box.resource("Crate").withID("boxes/b").refresh(getBox+wire).inputs,
		`{"note":null,"remark":"hush","lid":{"shade":"red"}}`)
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
	wantError(t, box.tryUp(`{"note":"n"}`, `POST boxes?id=b {"note":"n"} => {}`, getBox+`{"note":"n"}`),
		"not ready: boxes/b")
	box.wantID("boxes/b")
	box.wantDiff(`{"note":"N"}`, "")
	box.wantDiff(`{"note":"o"}`, "note:UPDATE")
	box.destroy()
}

func TestAPanicFailsOnlyItsStep(t *testing.T) {
	m, _ := boxes()
	s := newStack(t, m)
	s.restart(map[string]server.Hooks{m.Resources[0].Token: {
		Create: func(ctx context.Context, _ *plan.State, _ *rest.Client, next func(context.Context) error) error {
			panic(fmt.Sprint("after ", next(ctx)))
		},
	}}, `{}`)
	box := s.resource("Box")
	wantError(t, box.tryUp(`{}`, `POST boxes?id=b {} => {}`, getBox+`{}`), "panic: after <nil>", "box_steps_test.go")
	box.wantID("boxes/b")
}

func TestAStepHasAnHourAtMost(t *testing.T) {
	m, _ := boxes()
	s := newStack(t, m)
	s.restart(map[string]server.Hooks{m.Resources[0].Token: {
		Delete: func(ctx context.Context, _ *plan.State, _ *rest.Client, _ func(context.Context) error) error {
			deadline, _ := ctx.Deadline()
			return fmt.Errorf("%v left", time.Until(deadline).Round(time.Hour))
		},
	}}, `{}`)
	wantError(t, s.resource("Box").withID("boxes/b").tryDestroy(), "1h0m0s left")
}
