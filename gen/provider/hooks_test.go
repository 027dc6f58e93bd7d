package provider

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/auth"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestAStepSeesAndChangesTheState(t *testing.T) {
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, `{"got":%q,"n":1}`, r.Method+" "+r.URL.Path+" "+string(body))
	}))
	defer api.Close()
	step := Step(func(ctx context.Context, r *Resource, next func(context.Context) error) (err error) {
		r.Inputs = map[string]any{"name": "changed"}
		if err := next(ctx); err != nil {
			return err
		}
		r.Outputs["started"], err = r.Call(ctx, "POST", "v1/"+r.ID+":start", map[string]bool{"now": true})
		return err
	})

	var state plan.State
	client := &rest.Client{Root: api.URL + "/", Auth: auth.For(&model.ModuleInfo{}, nil)}
	err := step.hook()(t.Context(), &state, client, func(context.Context) error {
		state.ID, state.Outputs = fmt.Sprint("boxes/", state.Inputs["name"]), map[string]any{}
		return nil
	})
	want := map[string]any{"started": map[string]any{"got": `POST /v1/boxes/changed:start {"now":true}`, "n": 1.0}}
	if err != nil || state.ID != "boxes/changed" || !reflect.DeepEqual(state.Outputs, want) {
		t.Errorf("got %+v, %v", state, err)
	}
}
