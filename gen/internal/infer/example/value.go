package example

import (
	"math"
	"slices"
	"strconv"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// fields checks a mapping against the fields of owner.
func (r *reader) fields(owner string, fields []*model.Field, node yamlfile.Node) []model.Value {
	if node.Kind != yamlfile.Mapping && node.Kind != yamlfile.Null {
		r.fault(node.Pos, "%s takes a mapping, not %s", owner, node.Kind)
		return nil
	}
	var values []model.Value
	has := func(f *model.Field) bool {
		return slices.ContainsFunc(values, func(v model.Value) bool { return v.Key == f.Name })
	}
	misspelt := false
	for _, entry := range node.Entries {
		switch f := find(fields, entry.Key); {
		case f == nil:
			misspelt = true
			r.fault(entry.Pos, "%s has no input %q%s", owner, entry.Key, suggestField(entry.Key, settable(fields)))
		case f.Output:
			r.fault(entry.Pos, "%s of %s is an output, which a program cannot set", f.Name, owner)
		case has(f):
			r.fault(entry.Pos, "%s of %s is set twice", f.Name, owner)
		default:
			value := r.value(f.Name, &f.Type, entry.Value)
			value.Key = f.Name
			values = append(values, value)
		}
	}
	for _, f := range fields {
		if f.RequiredOfProgram() && !has(f) && !misspelt {
			r.fault(node.Pos, "%s needs %s", owner, f.Name)
		}
	}
	return values
}

// value checks what is written for the field of that name.
func (r *reader) value(name string, t *model.Type, node yamlfile.Node) model.Value {
	value := model.Value{Kind: t.Kind}
	switch {
	case t.Kind == model.KindAny:
		return r.value(name, typeOf(node), node)
	case t.Kind == model.KindUnion:
		return r.variant(name, t, node)
	case t.Kind == model.KindObject:
		value.Object = t.Name
		value.Items = r.fields(t.Name, r.module.Object(t.Name).Fields, node)
	case t.Kind == model.KindList && node.Kind == yamlfile.List:
		for _, item := range node.Items {
			value.Items = append(value.Items, r.value(name, t.Elem, item))
		}
	case t.Kind == model.KindMap && node.Kind == yamlfile.Mapping:
		for _, entry := range node.Entries {
			item := r.value(name, t.Elem, entry.Value)
			item.Key = entry.Key
			value.Items = append(value.Items, item)
		}
	case (t.Kind == model.KindString || t.Kind == model.KindEnum) && node.Kind == yamlfile.Scalar:
		return r.text(name, t, node)
	default:
		value.Text = scalarText(t.Kind, node.Value)
		if value.Text == "" {
			written := node.Kind.String()
			if node.Kind == yamlfile.Scalar {
				written = strconv.Quote(node.Text)
			}
			r.fault(node.Pos, "%s takes %s, not %s", name, wanted[t.Kind], written)
		}
	}
	return value
}

var wanted = map[model.Kind]string{
	model.KindString: "a string", model.KindEnum: "a string",
	model.KindInteger: "a whole number", model.KindNumber: "a number",
	model.KindBoolean: "true or false", model.KindList: "a list", model.KindMap: "a mapping",
}

// scalarText is empty for a value that is not of that kind.
func scalarText(kind model.Kind, value any) string {
	switch value := value.(type) {
	case bool:
		if kind == model.KindBoolean {
			return strconv.FormatBool(value)
		}
	case int64:
		if kind == model.KindInteger || kind == model.KindNumber {
			return strconv.FormatInt(value, 10)
		}
	case float64:
		if kind == model.KindNumber && !math.IsNaN(value) && !math.IsInf(value, 0) {
			return strconv.FormatFloat(value, 'f', -1, 64)
		}
	}
	return ""
}

// typeOf is the type of something written where anything goes.
func typeOf(node yamlfile.Node) *model.Type {
	switch node.Kind {
	case yamlfile.List:
		return &model.Type{Kind: model.KindList, Elem: &model.Type{Kind: model.KindAny}}
	case yamlfile.Mapping:
		return &model.Type{Kind: model.KindMap, Elem: &model.Type{Kind: model.KindAny}}
	}
	switch node.Value.(type) {
	case bool:
		return &model.Type{Kind: model.KindBoolean}
	case int64:
		return &model.Type{Kind: model.KindInteger}
	case float64:
		return &model.Type{Kind: model.KindNumber}
	}
	return &model.Type{Kind: model.KindString}
}

type valueOfUnion struct {
	union *model.Type
	pos   yamlfile.Pos
}

// choice is a value as one variant of a union, or why it is none.
type choice struct {
	value    model.Value
	problems yamlfile.Problems
}

func (r *reader) variant(name string, union *model.Type, node yamlfile.Node) model.Value {
	chosen, known := r.choices[valueOfUnion{union, node.Pos}]
	if !known {
		chosen = r.choose(name, union, node)
		r.choices[valueOfUnion{union, node.Pos}] = chosen
	}
	r.problems = append(r.problems, chosen.problems...)
	return chosen.value
}

// choose takes the first variant that fits, and otherwise reports the one that comes nearest.
func (r *reader) choose(name string, union *model.Type, node yamlfile.Node) choice {
	var nearest yamlfile.Problems
	for i := range union.Variants {
		variant := &union.Variants[i]
		if slices.ContainsFunc(node.Entries, func(e yamlfile.Entry[yamlfile.Node]) bool {
			return e.Key == union.Discriminator && e.Value.Text != variant.Tag
		}) {
			continue
		}
		attempt := reader{module: r.module, uses: r.uses, choices: r.choices}
		if value := attempt.value(name, variant, node); len(attempt.problems) == 0 {
			return choice{value: value}
		}
		if nearest == nil || len(attempt.problems) < len(nearest) {
			nearest = attempt.problems
		}
	}
	if nearest == nil {
		nearest = yamlfile.Problems{{Pos: node.Pos, Message: name + " has no variant with that " + union.Discriminator}}
	}
	return choice{problems: nearest}
}

// text takes any scalar as it was written, since nobody quotes the 10 of an int64.
func (r *reader) text(name string, t *model.Type, node yamlfile.Node) model.Value {
	written, isString := node.Value.(string)
	if !isString {
		written = node.Text
	}
	value, refers := model.Value{Kind: model.KindString}, false
	for span := range (model.Value{Text: written}).Spans() {
		if span.Ref {
			value.Text += "${" + r.reference(span.Text, node.Pos) + "}"
			refers = true
		} else {
			value.Text += literal(span.Text).Text
		}
	}
	if t.Kind == model.KindEnum && !refers {
		values := each(r.module.Enum(t.Name).Values, func(v model.EnumValue) string { return v.Value })
		if !slices.Contains(values, written) {
			r.fault(node.Pos, "%s has no value %q%s", name, written, suggest.Nearest(written, values))
		}
	}
	return value
}
