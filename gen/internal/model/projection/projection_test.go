package projection

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestExemptionsNameFieldsAndGiveReasons(t *testing.T) {
	for _, table := range []map[string]string{NotStored, NotCompared} {
		for id, reason := range table {
			if !everything.Has(id) {
				t.Errorf("the model has no %s: rename it in exemptions.go, or take it out", id)
			}
			if reason == "" {
				t.Errorf("%s is exempt for no reason", id)
			}
		}
	}
}

func TestKeysAreDistinct(t *testing.T) {
	for owner, keys := range Current() {
		if len(slices.Compact(slices.Sorted(slices.Values(keys)))) < len(keys) {
			t.Errorf("two fields of %s have one key, once lists are in the singular: %q", owner, keys)
		}
	}
}

// A struct that is renamed in Go would drop out of the comparison with every stored release.
func TestTheStructsOfTheFirstReleaseKeepTheirNames(t *testing.T) {
	current := Current()
	for owner := range firstModel {
		if current[owner] == nil {
			t.Errorf("stored releases speak of %s: give its successor that owner in listFields", owner)
		}
	}
}

func sampleCall() *model.Call {
	return &model.Call{
		Method: "shop.delete", Verb: "DELETE", Header: map[string]string{}, Paging: &model.Paging{},
		Args: []model.Arg{{Kind: model.ArgConst, Query: "force", Const: false}},
		Wait: &model.Wait{Done: model.Condition{Wire: "state", Values: []string{"DONE"}}},
	}
}

func TestProject(t *testing.T) {
	field := &model.Field{
		Name: "size", Doc: "How large.", Type: model.Type{Kind: model.KindList, Elem: &model.Type{Format: "int64"}},
		Lineage: model.Lineage{Deprecated: &model.Deprecation{Message: "Gone."}},
		Why: &model.Why{
			Required: "required-mark", Secret: "mine.yaml:3",
		},
	}
	for _, c := range []struct {
		view   *View
		source any
		want   string
	}{
		{Stored, sampleCall(), `{verb=DELETE paging=true arg={kind=const query=force const=false} ` +
			`wait={done.wire=state done.values=["DONE"]}}`},
		{Stored.Within(FirstBaseline), sampleCall(), "{verb=DELETE paging=true wait={}}"},
		{Stored, field, "{name=size type.kind=list type.elem.format=int64 doc=" + Digest("How large.")[1:] +
			" deprecated=true why.secret=mine.yaml:3}"},
		{Compared.WithoutProse().Without("Field.Type", "Lineage.Deprecated"), field, "{name=size}"},
	} {
		if got := c.view.Project(c.source).String(); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestCopy(t *testing.T) {
	original := sampleCall()
	original.Args = append(original.Args, model.Arg{Const: json.Number("987654321987654321")})
	got := Copy(Stored, original)
	original.Method, original.Header = "", nil
	if difference := cmp.Diff(original, got); difference != "" {
		t.Error(difference)
	}
}

func TestHeldBy(t *testing.T) {
	call := sampleCall()
	pkg := &model.Package{Format: 1, Modules: []*model.Module{{Functions: []*model.Function{{Call: call}}}}}
	held := HeldBy(pkg)
	if view := Stored.Within(held); !view.Has("Call.Args") || view.Has("Call.NeverEmpty") || !held.Covers(pkg) {
		t.Errorf("a model with no later field holds %v", held)
	}
	call.NeverEmpty = true
	if HeldBy(pkg) != nil || HeldBy(pkg.Modules[0]) != nil || held.Covers(pkg) {
		t.Error("a model with a later field passes for one of the first release")
	}
}
