package infer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
)

// typeNode is an object or enum whose name is still open.
type typeNode struct {
	claim
	currentKey string // differs from the claim's key for a copy under a former name
	object     *model.Object
	enum       *model.Enum
	// schema and inside are what an object's fields are made from, and where they lie.
	schema *api.Schema
	inside place
	// uses are the types that refer to it, and holders the fields that have those.
	uses    []*model.Type
	holders []*model.Field
}

var scalarKinds = map[api.Kind]model.Kind{
	api.Any: model.KindAny, api.String: model.KindString, api.Integer: model.KindInteger,
	api.Number: model.KindNumber, api.Boolean: model.KindBoolean,
}

func (b *builder) setType(at place, d *draft) {
	if d.retype.Text == "any" || b.err != nil {
		d.Type = model.Type{Kind: model.KindAny}
		return
	}
	(&typing{builder: b, at: at, draft: d}).fill(&d.Type, d.source.Schema)
}

// typing works out one field's type, from the outside in.
type typing struct {
	*builder
	at    place
	draft *draft
	// wrappers counts the lists and maps passed on the way; variant names the union's choice taken.
	wrappers int
	variant  string
	unions   []*api.Schema
}

func (t typing) fill(into *model.Type, s *api.Schema) {
	*into = model.Type{Kind: scalarKinds[s.Kind], Format: s.Format}
	retyped, isRetyped := retypedKinds[t.draft.retype.Text]
	switch {
	case s.Elem != nil:
		into.Kind, into.Elem = model.KindList, &model.Type{}
		if s.Kind == api.Map {
			into.Kind = model.KindMap
		}
		t.wrappers++
		t.fill(into.Elem, s.Elem)
	case isRetyped && retyped == api.String && s.Kind == api.Integer:
		*into = model.Type{Kind: model.KindString, Format: "int64", Unquoted: true}
	case isRetyped:
		into.Kind, into.Quoted = scalarKinds[retyped], s.Kind == api.String && retyped != api.String
	case s.Kind == api.Union:
		t.fillUnion(into, s)
	case s.Kind == api.Object && len(s.Fields) == 0:
		*into = emptyObject()
	case s.Kind == api.Object:
		into.Kind = model.KindObject
		t.use(t.objectNode(s), into)
	case len(s.Enum) > 0 && t.draft.Param == "":
		if values := t.enumValues(t.draft, s); len(values) > 0 {
			into.Kind = model.KindEnum
			node := t.newNode(t.typeName(), t.key(), "Enum")
			node.enum = &model.Enum{Key: node.key, Values: values}
			t.use(node, into)
		}
	case len(s.Enum) > 0:
		t.draft.Doc = appendParagraph(t.draft.Doc, possibleValues(s.Enum))
	}
}

// emptyObject is the type of an object with no fields. Programs write {} for it, which stays valid if it gains some.
func emptyObject() model.Type {
	return model.Type{Kind: model.KindMap, Elem: &model.Type{Kind: model.KindAny}}
}

func (t typing) fillUnion(into *model.Type, s *api.Schema) {
	if slices.Contains(t.unions, s) {
		into.Kind = model.KindAny // a union within itself has no object between to carry a name
		return
	}
	t.unions = append(slices.Clip(t.unions), s)
	into.Kind, into.Discriminator, into.Variants = model.KindUnion, s.Discriminator, make([]model.Type, len(s.Variants))
	outer := t.variant
	for i, v := range s.Variants {
		t.variant = outer + t.Speller.Split(cmp.Or(v.Tag, v.Schema.Name, "variant"+strconv.Itoa(i+1))).Pascal()
		if t.countType(t.at); t.err == nil {
			t.fill(&into.Variants[i], v.Schema)
		}
		into.Variants[i].Tag = v.Tag
	}
}

func (t typing) use(node *typeNode, into *model.Type) {
	node.uses, node.holders = append(node.uses, into), append(node.holders, t.draft.Field)
	if t.wrappers > 1 && node.object != nil {
		node.helpers = nestedObjectHelpers
	}
}

var (
	objectHelpers       = slices.Concat(model.TypeHelpers, model.CollectionHelpers)
	nestedObjectHelpers = slices.Concat(objectHelpers, model.NestedHelpers)
)

// typeName is the name that the field's type wants: its owner's and its path, with items in the singular.
func (t typing) typeName() string {
	if name := t.draft.typeName.Text; name != "" && !t.key().isFormer() {
		return name + t.variant
	}
	name := t.draft.Name
	if t.draft.why.Name == rule.NameClash {
		name = t.draft.history.current
	}
	if t.wrappers > 0 {
		return t.at.stem + t.Speller.Singular(t.Speller.Split(name)).Pascal() + t.variant
	}
	return t.at.stem + naming.Upper(name) + t.variant
}

func (t typing) key() key {
	part := "/" + t.draft.path
	if t.variant != "" {
		part += "|" + t.variant
	}
	return t.at.tree.key.with(part).formerly(t.at.former...)
}

func (t typing) objectNode(s *api.Schema) *typeNode {
	tree := t.at.tree
	if node := tree.shared[s]; node != nil {
		return node
	}
	name, key := t.typeName(), t.key()
	inside := place{tree: tree, path: t.draft.path, depth: t.at.depth + 1, shared: t.shared[s]}
	if inside.shared {
		own := cmp.Or(t.schemaName(s), naming.Upper(t.draft.Name))
		if t.draft.typeName.Text == "" {
			name = tree.name + own
		}
		if !tree.sharedNames[own] {
			key, tree.sharedNames[own] = tree.key.with("/*"+own), true
		}
	} else {
		inside.former, inside.output = t.at.former, t.at.output || t.draft.Output
		inside.partlyReached = t.at.partlyReached && !t.draft.Immutable && tree.resource.Reach(t.draft.path) == plan.PartlyReached
	}
	inside.stem = name
	node := t.newNode(name, key, "Type")
	node.schema, node.inside = s, inside
	node.object = &model.Object{Key: node.key, Schema: s.Name, Doc: t.Prose.Read(s.Doc).Doc, Input: tree.hasInputs}
	t.countText(node.object.Doc)
	if inside.shared {
		tree.shared[s] = node
	}
	return node
}

// schemaName is a schema's name without the package that some start with: GooglePrivacyDlpV2Value is Value.
func (b *builder) schemaName(s *api.Schema) string {
	words := b.Speller.Split(s.Name)
	for i, word := range slices.Backward(words) {
		if i > 0 && i < len(words)-1 && len(word) > 1 && word[0] == 'v' && '0' <= word[1] && word[1] <= '9' {
			return words[i+1:].Pascal()
		}
	}
	return words.Pascal()
}

func (t typing) newNode(name string, key key, suffix string) *typeNode {
	t.countType(t.at)
	t.countText(name, key.own)
	node := &typeNode{claim: claim{key: key.own, wanted: name, suffix: suffix, helpers: objectHelpers, former: key.isFormer()}, currentKey: key.current}
	node.rank = [2]int{t.at.depth, min(t.wrappers, 1)}
	if name == t.draft.typeName.Text {
		node.given = t.draft.typeName.Pos
	}
	if suffix == "Enum" {
		node.helpers = model.TypeHelpers
	} else if t.wrappers > 0 {
		node.suffix = "Item"
	}
	t.types = append(t.types, node)
	return node
}

// fillTypes gives the waiting objects their fields, shallowest first, so that a shared type takes its shortest path.
func (b *builder) fillTypes() {
	first := b.next
	for ; b.next < len(b.types) && b.err == nil; b.next++ {
		if node := b.types[b.next]; node.schema != nil {
			node.object.Fields = b.bodyFields(node.inside, node.schema.Fields)
		}
	}
	for _, node := range slices.Backward(b.types[first:b.next]) {
		if node.schema != nil && len(node.object.Fields) > 0 && node.inside.tree.resource != nil {
			markIfOnlyOutputs(node)
		}
	}
}

// markIfOnlyOutputs makes an output of a field in which a program could set nothing.
func markIfOnlyOutputs(node *typeNode) {
	if slices.ContainsFunc(node.object.Fields, func(f *model.Field) bool { return !f.Output }) {
		return
	}
	for _, f := range node.holders {
		why := cmp.Or(f.Why, &model.Why{})
		// An empty object can still be a switch, or one choice of several; only a status is surely no input.
		if !f.Output && !f.Required && f.Param == "" && why.Output == "" && f.Type.Kind != model.KindUnion && isReport(f) {
			f.Output, f.Immutable, f.Why = true, false, why
			why.Output, why.Immutable = rule.OnlyOutputs, ""
		}
	}
}

func isReport(f *model.Field) bool {
	name := strings.ToLower(f.Wire)
	return f.Type.Elem != nil || strings.Contains(name, "stat") || strings.HasSuffix(name, "info") || strings.HasSuffix(name, "details") ||
		strings.HasSuffix(name, "metadata")
}
