package types

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// enumValues returns the constants of a property's enum, named for all but Go.
func enumValues(m *module, p *property, schema *api.Schema) []model.EnumValue {
	values := make([]model.EnumValue, 0, len(schema.Enum))
	seen := make(map[string]bool, len(schema.Enum))
	for _, source := range schema.Enum {
		value, excluded := enumValue(m.doc, p, source)
		if !excluded && !seen[source.Value] {
			values = append(values, value)
			m.budget.addMember(value.Value, value.Doc)
		}
		seen[source.Value] = true
	}
	separateValues(m, p, values)
	return values
}

func enumValue(doc *facts.Document, p *property, source api.EnumValue) (value model.EnumValue, excluded bool) {
	value = model.EnumValue{Value: source.Value, Doc: doc.Prose.Read(source.Doc).Doc, Beta: source.Beta}
	value.Name = doc.Speller.Split(source.Value).Or("value").Pascal()
	var why model.Why
	if source.Deprecated {
		value.Deprecated = &model.Deprecation{Message: prose.DeprecationMessage(value.Doc)}
		why.Deprecated = rule.DeprecatedFlag.Reason()
	}
	for _, given := range doc.Overrides.Value(p.overrides, source.Value) {
		r, reason := &given.Value, override.Reason(given.Pos)
		if r.Exclude != nil {
			excluded = *r.Exclude
		}
		if r.Name.Text != "" {
			value.Name, why.Name = r.Name.Text, reason
		}
		if r.Deprecated != nil {
			value.Deprecated, why.Deprecated = r.Deprecated.Notice(), reason
		}
		if r.Docs != nil {
			value.Doc, why.Doc = doc.Overrides.Rewrite(value.Doc, r.Docs), reason
		}
	}
	if why != (model.Why{}) {
		value.Why = new(why)
	}
	return value, excluded
}

// separateValues renames constants that would be spelt alike, as NOT_SET and not_set are. They go in
// the order of their values, which puts capitals first and does not depend on the document's order.
func separateValues(m *module, p *property, values []model.EnumValue) {
	order := make([]*model.EnumValue, len(values))
	for i := range values {
		order[i] = &values[i]
	}
	slices.SortFunc(order, func(x, y *model.EnumValue) int { return cmp.Compare(x.Value, y.Value) })
	taken, takenInPython := make(map[string]bool, len(values)), make(map[string]bool, len(values))
	numbers := naming.Numbering{}
	for _, value := range order {
		wanted := value.Name
		for name := range numbers.Candidates(wanted, "Alt") {
			value.Name, value.Python = name, strings.ToUpper(m.doc.Speller.Split(name).Snake())
			if !taken[name] && !takenInPython[value.Python] {
				break
			}
		}
		if value.Name != wanted {
			m.scope.Clash(p.path+"="+value.Value, wanted, value.Name, "another value", yamlfile.Pos{})
		}
		taken[value.Name], takenInPython[value.Python] = true, true
	}
}

func possibleValues(values []api.EnumValue) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = prose.Code(value.Value)
	}
	return "Possible values are: " + strings.Join(texts, ", ") + "."
}
