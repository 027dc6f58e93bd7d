package plan_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// tree compares a recursive resource that has every kind of container.
func tree() plan.Comparer {
	text, node := model.Type{Kind: model.KindString}, model.Type{Kind: model.KindObject, Name: "Node"}
	fields := []*model.Field{
		{Name: "text", Type: text},
		{Name: "flag", Type: model.Type{Kind: model.KindBoolean}},
		{Name: "code", Type: text, InputOnly: true},
		{Name: "texts", Type: model.Type{Kind: model.KindList, Elem: &text}},
		{Name: "child", Type: node},
		{Name: "list", Type: model.Type{Kind: model.KindList, Elem: &node}},
		{Name: "map", Type: model.Type{Kind: model.KindMap, Elem: &node}},
	}
	for _, f := range fields {
		f.Wire = f.Name
	}
	return plan.Comparer{
		Types: typed.Types{Module: &model.Module{Objects: []*model.Object{{Name: "Node", Fields: fields}}}},
		Resource: &model.Resource{
			Fields:    fields,
			Lifecycle: &model.Lifecycle{Updates: []model.Update{{Call: &model.Call{}, Style: model.Masked}}},
		},
	}
}

func randomNode(random *rand.Rand, depth int) value.Map {
	text := func() any { return []string{"", "a", "b"}[random.IntN(3)] }
	node := value.Map{
		"text": text(), "flag": random.IntN(2) == 0, "code": text(), "texts": []any{text(), text()}[:random.IntN(3)],
	}
	if depth > 0 {
		node["child"] = randomNode(random, depth-1)
		node["list"] = []any{randomNode(random, depth-1), randomNode(random, depth-1)}[:random.IntN(3)]
		node["map"] = value.Map{"k": randomNode(random, depth-1)}
	}
	for _, key := range value.Keys(node) {
		if random.IntN(2) == 0 {
			delete(node, key)
		}
	}
	return node
}

// answer is what a server makes of inputs: no zeros, no input-only fields, and lists in reverse.
func answer(c plan.Comparer, props value.Map) value.Map {
	return c.Types.Rewrite(c.Resource.Fields, props, func(_ []*model.Field, object value.Map) {
		for key, v := range object {
			if key == "code" || key != "child" && value.IsZero(v) {
				delete(object, key)
			} else if list := slices.Clone(value.AsList(v)); list != nil {
				slices.Reverse(list)
				object[key] = list
			}
		}
	})
}

func show(v any) string {
	raw, _ := json.Marshal(v)
	return string(raw)
}

func TestProperties(t *testing.T) {
	c, random := tree(), rand.New(rand.NewPCG(1, 2))
	state := func(props value.Map) plan.State {
		return plan.State{Inputs: props, Outputs: c.Carry(answer(c, props), props, nil)}
	}
	for range 1500 {
		a, b := randomNode(random, 2), randomNode(random, 2)
		old := state(a)

		refreshed := plan.State{Inputs: c.Refresh(a, old.Outputs, old.Outputs), Outputs: old.Outputs}
		if changes := c.Diff(refreshed, a).Changes; len(changes) > 0 {
			t.Fatalf("a refresh of %s finds drift at %s", show(a), changes[0].Path)
		}

		applied := plan.Apply(a, b, c.Diff(old, b).Changes)
		if got, want := answer(c, applied), answer(c, b); !reflect.DeepEqual(got, want) {
			t.Fatalf("the changes from %s to %s give %s", show(a), show(b), show(applied))
		}

		readable := c.Types.Rewrite(c.Resource.Fields, a, func(_ []*model.Field, object value.Map) {
			delete(object, "code")
		})
		imported := plan.State{
			Inputs: value.Merge(answer(c, a), value.Map{value.Imported: true}), Outputs: answer(c, a),
		}
		if changes := c.Diff(imported, readable).Changes; len(changes) > 0 {
			t.Fatalf("after an import, %s differs at %s", show(readable), changes[0].Path)
		}
	}
}

func TestAProjectThatMayOnlyBeRespeltDeletesASingletonFirst(t *testing.T) {
	project := &model.Field{
		Name: "project", Param: "project", Setting: "project", Type: model.Type{Kind: model.KindString},
	}
	for _, c := range []struct {
		verb, from, to string
		deleteFirst    bool
	}{
		{"PATCH", "123", "demo", true},
		{"PATCH", "demo", "123", true},
		{"PATCH", "demo", "other", false},
		{"POST", "123", "demo", false}, // this create finds the name taken, and nothing is deleted
	} {
		old := value.Map{"project": c.from}
		comparer := plan.Comparer{Params: old, Types: typed.Types{Module: &model.Module{}}, Resource: &model.Resource{
			Fields: []*model.Field{project}, ID: model.Identity{Format: "projects/{project}/settings"},
			Lifecycle: &model.Lifecycle{Create: &model.Call{Verb: c.verb}, CreateIsUpdate: c.verb == "PATCH"},
		}}
		got := comparer.Diff(plan.State{Inputs: old}, value.Map{"project": c.to})
		if len(got.Changes) != 1 || !got.Changes[0].Replace || got.DeleteFirst != c.deleteFirst {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
