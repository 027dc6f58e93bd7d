package identity_test

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
)

// source says how a barn's id ends, and where that part comes from.
func source(t *testing.T, overrides string, methods []*api.Method) string {
	t.Helper()
	s := classify.Methods(infertest.Document(t, overrides, methods...), nil).Subjects[0]
	id, err := identity.Of(s, infertest.Must(body.Of(s)))
	if err != nil {
		return err.Error()
	}
	text, last := strings.TrimPrefix(string(id.Format), "farms/{farm}/barns/"), id.Address.Last()
	switch {
	case id.Assigned != nil:
		return text + " from the answer's " + id.Assigned.Wire
	case id.IDInput != nil:
		return text + " from the argument " + id.IDInput.Name
	case id.ReferenceArgs != nil:
		return text + " from " + id.ReferenceArgs[0].Body
	}
	return strings.TrimSpace(text + " from the body's " + last.Wire + " " + string(last.Expand))
}

func TestTheLastPartOfAnIDHasOneSource(t *testing.T) {
	const rest, required = "conventions: rest", "name Required. As `farms/{farm}/barns/{barn}`."
	reference := infertest.Holding("barnReference", infertest.Object("Reference", "barn"))
	for _, c := range []struct {
		overrides string
		methods   []*api.Method
		want      string
	}{
		{"", infertest.Barns(infertest.Object("Barn", "name"), "barnId"), "{barn_id} from the argument barnId"},
		{rest, infertest.Barns(infertest.Object("Barn", "colour"), "id"), "{barn_id} from the argument id"},
		{"", infertest.Barns(infertest.Object("Barn", reference)), "{barn} from barnReference.barn"},
		{"", infertest.Barns(infertest.Object("Barn", required)),
			"{name} from the body's name farms/{farm}/barns/{value}"},
		{"", infertest.Barns(infertest.Object("Barn", "name Output only.")), "{barn_id} from the answer's name"},
		{rest, infertest.Barns(infertest.Object("Barn", "priority:int", "slug")), "{slug} from the body's slug"},
		{"conventions: google", infertest.Barns(infertest.Object("Barn", "slug")),
			"nothing says where its barn comes from"},
		{"conventions: google", infertest.Barns(infertest.Object("Barn", "priority:int")),
			"{priority} from the body's priority"},
		{"resources: {Barn: {namedBy: tag}}", infertest.Barns(infertest.Object("Barn", "name", "tag")),
			"{tag} from the body's tag"},
		{
			"resources: {Barn: {fields: {name: {output: true}}}}",
			infertest.Barns(infertest.Object("Barn", required)), "{barn_id} from the answer's name",
		},
	} {
		infertest.Equal(t, c.overrides, source(t, c.overrides, c.methods), c.want)
	}
}

func TestAnAddressNeverChanges(t *testing.T) {
	methods := infertest.Barns(infertest.Object("Barn", "name"))
	doc := infertest.Document(t, "", methods...)
	first := identity.NewAddress(doc, doc.Route(methods[1]))
	renamed := first.WithLastAs(&api.Field{Name: "tag"})
	longer := first.With(identity.Param{Field: &api.Field{Name: "farm"}})

	infertest.Equal(t, "the first", []any{first.Route.ID(), len(first.Params), first.Last().Var, first.Known("tag")},
		"[farms/{farm}/barns/{barn} 2 barn <nil>]")
	infertest.Equal(t, "the renamed", []any{renamed.Route.ID(), renamed.Known("barn").Var},
		"[farms/{farm}/barns/{tag} tag]")
	infertest.Equal(t, "the longer", []any{longer.Last().Var, longer.Known("farm").Var}, "[farm_ farm]")
}

func TestOtherRoutesAreBoundByPosition(t *testing.T) {
	paint := infertest.Method("farms.barns.paint", "POST v1/farms/{f}/barns/{b}:paint", nil, nil)
	stall := infertest.Method("farms.barns.stalls.get", "GET v1/farms/{f}/barns/{b}/stalls/{stall}", nil, nil)
	get := infertest.Barns(nil)[1]
	doc := infertest.Document(t, "", get, paint, stall)
	address := identity.NewAddress(doc, doc.Route(get))
	bound, _ := address.Bind(doc.Route(paint))
	infertest.Equal(t, "an action", bound.Path(), "v1/farms/{farm}/barns/{barn}:paint")
	_, missing := address.Bind(doc.Route(stall))
	infertest.Equal(t, "what a child's path lacks", missing, "stall")
}
