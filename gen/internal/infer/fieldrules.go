package infer

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// applyRules lays the overrides that match a field over what was inferred.
func (b *builder) applyRules(at place, d *draft) {
	d.rules = b.Rules.Field(at.tree.rules, d.path)
	for _, given := range d.rules {
		b.applyNaming(d, given)
		b.applyBehaviour(at, d, given)
		b.applyDefaults(at, d, given)
		b.applyKept(at, d, given)
	}
	if at.tree.resource == nil || !at.isTop() { // a resource's own fields wait for tieOutputs
		b.applyChangesWith(at, d)
	}
}

func (b *builder) applyKept(at place, d *draft, given override.Rule[override.Field]) {
	isInput := at.tree.resource != nil && !d.Output && !at.output
	if kept := given.Value.Kept; kept != nil && b.fits(given, isInput, "kept needs an input of a resource") {
		d.Kept = *kept
	}
}

// applyNaming applies the rules that hold for a lookup's argument as they do for its resource's input.
func (b *builder) applyNaming(d *draft, given override.Rule[override.Field]) {
	r, reason := &given.Value, override.Reason(given.Pos)
	d.history.rename(&r.Named)
	if r.Deprecated != nil {
		d.Deprecated, d.why.Deprecated = deprecation(r.Deprecated), reason
	}
	if r.Docs != nil {
		d.Doc, d.why.Doc = b.Rules.Rewrite(d.Doc, r.Docs), reason
	}
	if setting := r.DefaultFrom.Text; setting == override.None {
		d.Setting, d.why.Default = "", reason
	} else if setting != "" && b.fits(given, d.source.Schema.Kind == api.String && b.module.Google, "defaultFrom needs a string field of a Google API") {
		d.Setting, d.AutoName, d.why.Default = setting, nil, reason
	}
}

// fits reports whether a rule can apply to a field. If not, that is an error unless the rule is a
// pattern, which means "wherever it can".
func (b *builder) fits(given override.Rule[override.Field], can bool, complaint string) bool {
	if !can && !override.IsPattern(given.Key) {
		b.Rules.Failf(given.Pos, "%s: %s", given.Key, complaint)
	}
	return can
}

func (b *builder) applyBehaviour(at place, d *draft, given override.Rule[override.Field]) {
	r, reason := &given.Value, override.Reason(given.Pos)
	set := func(verdict *bool, why *model.Reason, to *bool) {
		if to != nil {
			*verdict, *why = *to, reason
		}
	}
	isAddress := d.Param != "" && d.Required
	wouldDrop := isTrue(r.Exclude) || isTrue(r.Output) || isTrue(r.Etag) || r.Required != nil && !*r.Required
	if !b.fits(given, !isAddress || !wouldDrop, "the calls need this parameter, so it stays a required input") {
		return
	}
	if r.Immutable != nil && !*r.Immutable && at.tree.resource != nil && d.Immutable &&
		!b.fits(given, d.Param == "" && at.tree.resource.Reach(d.path) != plan.Unreached, "no update takes it: name one under updates") {
		return
	}
	set(&d.excluded, &d.why.Exists, r.Exclude)
	set(&d.Required, &d.why.Required, r.Required)
	set(&d.Output, &d.why.Output, r.Output)
	set(&d.Output, &d.why.Output, r.Etag)
	set(&d.Immutable, &d.why.Immutable, r.Immutable)
	set(&d.Secret, &d.why.Secret, r.Secret)
	set(&d.InputOnly, new(model.Reason), r.InputOnly)
	if isTrue(r.Etag) {
		d.Role = model.RoleEtag
	} else if d.Role == model.RoleEtag && (!d.Output || r.Etag != nil) {
		d.Role = ""
	}
	if r.Type.Text != "" && b.fits(given, canRetype(d.source.Schema.Leaf(), r.Type.Text), "its values cannot be taken as "+r.Type.Text) {
		d.retype, d.why.Type = r.Type, reason
	}
	leaf := d.source.Schema.Leaf()
	if r.TypeName.Text != "" && b.fits(given, len(leaf.Fields)+len(leaf.Enum) > 0, "typeName needs an object or an enum") {
		d.typeName = r.TypeName
	}
}

func isTrue(flag *bool) bool { return flag != nil && *flag }

func canRetype(s *api.Schema, to string) bool {
	switch to {
	case "integer", "number":
		return s.Kind == api.Integer || s.Kind == api.Number && to == "number" || s.Kind == api.String && (s.Format == "int64" || s.Format == "uint64")
	case "string":
		return s.Kind == api.String || s.Kind == api.Integer
	}
	return true
}

func (b *builder) applyDefaults(at place, d *draft, given override.Rule[override.Field]) {
	r, reason := &given.Value, override.Reason(given.Pos)
	isString := d.source.Schema.Kind == api.String
	if r.AutoName != nil && b.fits(given, isString && at.isTop(), "autoName needs one of the resource's own string fields") {
		if d.AutoName, d.why.Default = nil, reason; *r.AutoName {
			d.generate(reason)
		}
	}
	if r.Pattern.Text != "" {
		d.Pattern = r.Pattern.Text
	}
	if expand := model.Template(r.Expand.Text); expand != "" && b.fits(given, d.source.Schema.Leaf().Kind == api.String, "expand needs a string field") {
		if unknown := at.tree.unknownParam(expand); b.fits(given, unknown == "", "{"+unknown+"} is no parameter of the resource") {
			d.Expand = expand
		}
	}
	if r.Default.Kind != yamlfile.Null {
		if value := defaultValue(r.Default, d); b.fits(given, value != nil, "the default is no single value of the field's type") {
			d.Default, d.Setting, d.AutoName, d.why.Default = value, "", nil, reason
		}
	}
}

// defaultValue converts what an override wrote to the field's type. It returns nil if it cannot.
func defaultValue(node yamlfile.Node, d *draft) any {
	kind := d.source.Schema.Kind
	if to, retyped := retypedKinds[d.retype.Text]; retyped && d.source.Schema.Elem == nil {
		kind = to
	}
	switch value := node.Value.(type) {
	case nil:
		return nil
	case bool:
		if kind == api.Boolean {
			return value
		}
	case int64:
		if kind == api.Integer || kind == api.Number {
			return value
		}
	case float64:
		if kind == api.Number {
			return value
		}
	}
	if kind == api.String {
		return node.Text
	}
	return nil
}

var retypedKinds = map[string]api.Kind{"string": api.String, "integer": api.Integer, "number": api.Number, "any": api.Any}

// unknownParam returns the first parameter of an expansion that the resource lacks.
func (t *tree) unknownParam(expand model.Template) string {
	for _, name := range expand.Params() {
		known := t.resource != nil && slices.ContainsFunc(t.resource.Params, func(p *plan.Param) bool { return p.Var == name })
		if name != "value" && !known {
			return name
		}
	}
	return ""
}
