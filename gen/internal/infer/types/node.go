package types

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// node is an object or an enum whose name is still open.
type node struct {
	claim  names.Claim
	object *model.Object
	enum   *model.Enum
	// schema and inside are what an object's fields are made from, and where they lie. An object that
	// discogen adds has neither.
	schema *api.Schema
	inside level
	// references are the types that stand for it, and holders the fields that have those.
	references []*model.Type
	holders    []*model.Field
}

// holdFields says what an object's fields are to be made from, and where they lie.
func (n *node) holdFields(schema *api.Schema, inside level) {
	n.schema, n.inside = schema, inside
	n.object.Schema, n.object.Doc = schema.Name, inside.doc().Prose.Read(schema.Doc).Doc
	inside.tree.module.budget.addText(n.object.Doc)
}

// fillNodes gives the waiting objects their fields, shallowest first, so that a shared type takes its shortest path.
func (m *module) fillNodes() {
	first := m.filled
	for ; m.filled < len(m.nodes) && m.budget.err == nil; m.filled++ {
		if n := m.nodes[m.filled]; n.schema != nil {
			n.object.Fields = n.inside.fields(n.schema.Fields)
		}
	}
	for _, n := range slices.Backward(m.nodes[first:m.filled]) {
		if n.schema != nil && n.inside.tree.resource != nil && n.hasOnlyOutputs() {
			n.markHolders()
		}
	}
}

func (n *node) hasOnlyOutputs() bool {
	isInput := func(f *model.Field) bool { return !f.Output }
	return len(n.object.Fields) > 0 && !slices.ContainsFunc(n.object.Fields, isInput)
}

// markHolders makes outputs of the fields that hold an object in which a program could set nothing.
func (n *node) markHolders() {
	for _, f := range n.holders {
		why := cmp.Or(f.Why, &model.Why{})
		isUndecided := !f.Output && !f.Required && f.Param == "" && why.Output == ""
		if isUndecided && f.Type.Kind != model.KindUnion && isReport(f) {
			f.Output, f.Immutable, f.Why = true, false, why
			why.Output, why.Immutable = rule.OnlyOutputs.Reason(), ""
		}
	}
}

// isReport reports whether a field is a list, a map, or named as a status is. Any other object may be a
// switch that programs set to {}.
func isReport(f *model.Field) bool {
	name := strings.ToLower(f.Wire)
	return f.Type.Elem != nil || strings.Contains(name, "stat") ||
		strings.HasSuffix(name, "info") || strings.HasSuffix(name, "details") || strings.HasSuffix(name, "metadata")
}

// nameNodes names every object and enum, and then the enums' constants.
func (m *module) nameNodes() (objects []*model.Object, enums []*model.Enum) {
	nodes, claims := make([]*node, 0, len(m.nodes)), make([]names.Claim, 0, len(m.nodes))
	for _, n := range m.nodes {
		if n.schema == nil || len(n.object.Fields) > 0 {
			nodes, claims = append(nodes, n), append(claims, n.claim)
			continue
		}
		for _, reference := range n.references { // overrides left it no field
			*reference = emptyObject()
		}
	}
	for _, grant := range m.scope.ClaimTypes(claims) {
		n := nodes[grant.Index]
		for _, reference := range n.references {
			reference.Name = grant.Name
		}
		if n.enum != nil {
			n.enum.Name, enums = grant.Name, append(enums, n.enum)
		} else {
			n.object.Name, objects = grant.Name, append(objects, n.object)
		}
	}
	for _, enum := range enums {
		m.scope.ClaimConstants(enum)
	}
	linkFormerNodes(nodes, m.name)
	return objects, enums
}

// linkFormerNodes deprecates each type under a former name, its own or the module's, in favour of the current one.
func linkFormerNodes(nodes []*node, module names.Module) {
	current := make(map[string]string, len(nodes))
	for _, n := range nodes {
		if !n.claim.Key.IsFormer() {
			current[n.claim.Key.Own] = n.references[0].Name
		}
	}
	for _, n := range nodes {
		name := current[n.claim.Key.Original]
		if name == "" || !n.claim.Key.IsFormer() && !module.IsFormer() {
			continue
		}
		lineage := names.Renamed(name, module.Current+"."+name)
		if n.enum != nil {
			n.enum.Lineage = lineage
		} else {
			n.object.Lineage = lineage
		}
	}
}
