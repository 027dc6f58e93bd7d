package types

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// typePosition is where a type stands: in a property, perhaps within lists, maps and unions.
type typePosition struct {
	at       level
	property *property
	// containers counts the lists and maps around it.
	containers int
	// unions are those around it, and variant names the choice taken in each.
	unions  []*api.Schema
	variant string
}

var scalarKinds = map[api.Kind]model.Kind{
	api.Any: model.KindAny, api.String: model.KindString, api.Integer: model.KindInteger,
	api.Number: model.KindNumber, api.Boolean: model.KindBoolean,
}

// setType works out the type of a schema, from the outside in. It writes in place, since an object's
// or enum's name goes in later.
func (s typePosition) setType(into *model.Type, schema *api.Schema) {
	*into = model.Type{Kind: scalarKinds[schema.Kind], Format: schema.Format}
	p := s.property
	retyped, isRetyped := retypedKinds[p.retype.Text]
	switch {
	case schema.Elem != nil:
		into.Kind, into.Elem = model.KindList, &model.Type{}
		if schema.Kind == api.Map {
			into.Kind = model.KindMap
		}
		s.containers++
		s.setType(into.Elem, schema.Elem)
	case isRetyped && retyped == api.String && schema.Kind == api.Integer:
		*into = model.Type{Kind: model.KindString, Format: "int64", Unquoted: true}
	case isRetyped && retyped == api.String && schema.Format == model.FormatBytes:
		into.Format = "" // the document is wrong, and the API takes text
	case isRetyped:
		into.Kind, into.Quoted = scalarKinds[retyped], schema.Kind == api.String && retyped != api.String
	case schema.Kind == api.Union:
		s.setUnion(into, schema)
	case schema.Kind == api.Object && len(schema.Fields) == 0:
		*into = emptyObject()
	case schema.Kind == api.Object:
		into.Kind = model.KindObject
		s.refer(into, s.objectOf(schema))
	case len(schema.Enum) > 0 && p.field.Param != "": // a parameter's enum gets no type of its own
		p.field.Doc = prose.AddParagraph(p.field.Doc, possibleValues(schema.Enum))
	case len(schema.Enum) > 0:
		if n := s.enumOf(schema); n != nil {
			into.Kind = model.KindEnum
			s.refer(into, n)
		}
	}
}

func (s typePosition) setUnion(into *model.Type, union *api.Schema) {
	if slices.Contains(s.unions, union) {
		into.Kind = model.KindAny // a union within itself has no object between to carry a name
		return
	}
	into.Kind, into.Discriminator = model.KindUnion, union.Discriminator
	into.Variants = make([]model.Type, len(union.Variants))
	budget, inner := &s.at.tree.module.budget, s
	inner.unions = append(slices.Clip(s.unions), union)
	for i, v := range union.Variants {
		name := cmp.Or(v.Tag, v.Schema.Name, "variant"+strconv.Itoa(i+1))
		inner.variant = s.variant + s.at.doc().Speller.Split(name).Pascal()
		budget.addType(s.at)
		if budget.err == nil {
			inner.setType(&into.Variants[i], v.Schema)
		}
		into.Variants[i].Tag = v.Tag
	}
}

// refer makes a type stand for a node, whose name it gets later.
func (s typePosition) refer(from *model.Type, n *node) {
	n.references, n.holders = append(n.references, from), append(n.holders, s.property.field)
	if s.containers > 1 && n.object != nil {
		n.claim.Helpers = nestedObjectHelpers
	}
}

// wantedName is the name that the type wants: its owner's and its path, with items in the singular.
func (s typePosition) wantedName() string {
	p, speller := s.property, s.at.doc().Speller
	if p.typeName.Text != "" && !s.key().IsFormer() {
		return p.typeName.Text + s.variant
	}
	name := p.field.Name
	if p.why.Name.Rule() == rule.NameClash {
		name = p.history.Current
	}
	if s.containers > 0 {
		return s.at.stem + speller.Singular(speller.Split(name)).Pascal() + s.variant
	}
	return s.at.stem + naming.Upper(name) + s.variant
}

func (s typePosition) key() names.Key {
	part := "/" + s.property.path
	if s.variant != "" {
		part += "|" + s.variant
	}
	return s.at.tree.key.Part(part).Formerly(s.at.former...)
}

// enumOf returns the node of an enum's schema here, or nil if overrides leave it no value.
func (s typePosition) enumOf(schema *api.Schema) *node {
	if n := s.commonType(schema); n != nil {
		return n
	}
	values := enumValues(s.at.tree.module, s.property, schema)
	if len(values) == 0 {
		return nil
	}
	return s.newEnum(s.wantedName(), s.key(), values)
}

// objectOf returns the node of an object's schema here: a new one, unless the schema is common or shared.
func (s typePosition) objectOf(schema *api.Schema) *node {
	t, p := s.at.tree, s.property
	if n := cmp.Or(s.commonType(schema), t.sharedNodes[schema]); n != nil {
		return n
	}
	name, key := s.wantedName(), s.key()
	inside := level{tree: t, path: p.path, depth: s.at.depth + 1, isShared: t.module.shared[schema]}
	if inside.isShared {
		own := cmp.Or(withoutPackage(s.at.doc().Speller.Split(schema.Name)).Pascal(), naming.Upper(p.field.Name))
		if p.typeName.Text == "" {
			name = t.name + own
		}
		if !t.sharedKeys[own] {
			key, t.sharedKeys[own] = t.key.Part("/*"+own), true
		}
	} else {
		inside.former, inside.inOutput = s.at.former, s.at.inOutput || p.Output.Holds
		inside.partlyReached = s.at.partlyReached && !p.Immutable.Holds &&
			t.resource.Reach(p.path) == calls.PartlyReached
	}
	inside.stem, inside.inAnswer = name, s.at.inAnswer
	n := s.newObject(name, key)
	n.holdFields(schema, inside)
	if inside.isShared {
		t.sharedNodes[schema] = n
	}
	return n
}

// withoutPackage cuts a schema's name after the version that some have in it: GooglePrivacyDlpV2Value is Value.
func withoutPackage(name naming.Words) naming.Words {
	for i := len(name) - 2; i > 0; i-- {
		if word := name[i]; len(word) > 1 && word[0] == 'v' && '0' <= word[1] && word[1] <= '9' {
			return name[i+1:]
		}
	}
	return name
}

var (
	objectHelpers       = slices.Concat(model.TypeHelpers, model.CollectionHelpers)
	nestedObjectHelpers = slices.Concat(objectHelpers, model.NestedHelpers)
)

func (s typePosition) newObject(name string, key names.Key) *node {
	n := s.newNode(names.Claim{Key: key, Wanted: name, Suffix: "Type", Helpers: objectHelpers})
	if s.containers > 0 {
		n.claim.Suffix = "Item"
	}
	n.object = &model.Object{Key: key.Own, Input: s.at.tree.hasInputs}
	return n
}

func (s typePosition) newEnum(name string, key names.Key, values []model.EnumValue) *node {
	n := s.newNode(names.Claim{Key: key, Wanted: name, Suffix: "Enum", Helpers: model.TypeHelpers})
	n.enum = &model.Enum{Key: n.claim.Key.Own, Values: values}
	return n
}

// newNode adds a type to the module. Its claim ranks the shorter path first, and then what is in no list.
func (s typePosition) newNode(claim names.Claim) *node {
	m := s.at.tree.module
	m.budget.addType(s.at)
	m.budget.addText(claim.Wanted, claim.Key.Own)
	claim.Rank = [2]int{s.at.depth, min(s.containers, 1)}
	if given := s.property.typeName; given.Text == claim.Wanted {
		claim.Given = given.Pos
	}
	n := &node{claim: claim}
	m.nodes = append(m.nodes, n)
	return n
}
