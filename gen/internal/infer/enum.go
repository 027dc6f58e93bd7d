package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/prose"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// enumValues returns the constants of a field's enum, named for all but Go.
func (b *builder) enumValues(d *draft, s *api.Schema) []model.EnumValue {
	values := make([]model.EnumValue, 0, len(s.Enum))
	seen := make(map[string]bool, len(s.Enum))
	for _, source := range s.Enum {
		if value, kept := b.enumValue(d, source); kept && !seen[source.Value] {
			values = append(values, value)
			b.countMember(value.Value, value.Doc)
		}
		seen[source.Value] = true
	}
	b.keepValuesApart(d, values)
	return values
}

func (b *builder) enumValue(d *draft, source api.EnumValue) (value model.EnumValue, kept bool) {
	value = model.EnumValue{
		Value: source.Value, Name: b.Speller.Split(source.Value).Or("value").Pascal(), Doc: b.Prose.Read(source.Doc).Doc, Beta: source.Beta,
	}
	var why model.Why
	if source.Deprecated {
		value.Deprecated, why.Deprecated = &model.Deprecation{Message: prose.DeprecationMessage(value.Doc)}, rule.DeprecatedFlag
	}
	var excluded model.Reason
	for _, given := range b.Rules.Value(d.rules, source.Value) {
		r, reason := &given.Value, override.Reason(given.Pos)
		excluded = exclusion(r.Exclude, given.Pos, excluded)
		if r.Name.Text != "" {
			value.Name, why.Name = r.Name.Text, reason
		}
		if r.Deprecated != nil {
			value.Deprecated, why.Deprecated = deprecation(r.Deprecated), reason
		}
		if r.Docs != nil {
			value.Doc, why.Doc = b.Rules.Rewrite(value.Doc, r.Docs), reason
		}
	}
	if why != (model.Why{}) {
		value.Why = new(why)
	}
	return value, excluded == ""
}

// keepValuesApart settles constants that would be spelt alike, as NOT_SET and not_set are. They go
// in the order of their values, which puts capitals first and does not depend on the description's order.
func (b *builder) keepValuesApart(d *draft, values []model.EnumValue) {
	order := make([]*model.EnumValue, len(values))
	for i := range values {
		order[i] = &values[i]
	}
	slices.SortFunc(order, func(x, y *model.EnumValue) int { return cmp.Compare(x.Value, y.Value) })
	holders, numbers := make(map[string]string, 2*len(values)), naming.Numbering{}
	for _, value := range order {
		wanted := value.Name
		for name := range numbers.Candidates(wanted, "Alt") {
			value.Name, value.Python = name, strings.ToUpper(b.Speller.Split(name).Snake())
			if holders[name] == "" && holders["_"+value.Python] == "" {
				break
			}
		}
		if value.Name != wanted {
			b.clash(d.path+"="+value.Value, wanted, value.Name, "another value", yamlfile.Pos{})
		}
		holders[value.Name], holders["_"+value.Python] = value.Name, value.Name
	}
}

// nameConstants names an enum's values in Go, where they share the module's names. Two of one enum
// may differ in case alone, since no file is named after them.
func (b *builder) nameConstants(enum *model.Enum) {
	given := make(map[string]bool, len(enum.Values))
	for i := range enum.Values {
		value := &enum.Values[i]
		value.Go = enum.Name + value.Name
		if b.names.Holder(value.Go) != enum.Key+"=" || given[value.Go] {
			value.Go, _ = b.names.Claim(enum.Key+"=", value.Go, "Value")
		}
		given[value.Go] = true
	}
}

// possibleValues documents a parameter's enum, which gets no type of its own.
func possibleValues(values []api.EnumValue) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = codeSpan(value.Value)
	}
	return "Possible values are: " + strings.Join(texts, ", ") + "."
}
