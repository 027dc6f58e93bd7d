package server_test

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

// The box tests cover what a model can say and no golden case does, on a resource Box that each adjusts.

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
	return &model.Call{
		Method: verb + string(path), Verb: verb, Path: path, Args: args, HasBody: verb != "GET" && verb != "DELETE",
	}
}

func boxes(fields ...*model.Field) (*model.Module, *model.Lifecycle) {
	life := &model.Lifecycle{
		Create:  call("POST", "boxes", body, model.Arg{Kind: model.ArgParam, Query: "id", From: "box"}),
		Read:    call("GET", "boxes/{box}"),
		Updates: []model.Update{{Call: call("PATCH", "boxes/{box}", body, mask), Style: model.Masked}},
		Delete:  call("DELETE", "boxes/{box}"),
	}
	box := &model.Resource{
		Token: model.Token("test", "store", "Box"), Name: "Box", Lifecycle: life,
		ID:     model.Identity{Format: "boxes/{box}"},
		Fields: append(fields, &model.Field{Name: "box", Param: "box", Type: text, Required: true, Default: "b"}),
	}
	return &model.Module{
		ModuleInfo: model.ModuleInfo{
			Name: "store", Settings: []*model.Field{{Name: "endpoint", Type: text}, {Name: "project", Type: text}},
		},
		Resources: []*model.Resource{box},
		Objects: []*model.Object{{Name: "Lid", Fields: []*model.Field{
			field("colour", text), with(field("hinge", text), immutable), with(field("print", text), etag),
			field("size", count),
		}}},
	}, life
}

const getBox = `GET boxes/b => `

// newBox makes a box whose body is its program.
func newBox(t *testing.T, m *model.Module, program, live string) *deployed {
	t.Helper()
	return newStack(t, m).resource("Box").up(program, `POST boxes?id=b `+program+` => {}`, getBox+live)
}
