package loss

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// fieldDepth is how many segments the path of a telling field may have: settings.backupConfiguration.enabled.
const fieldDepth = 3

// fieldReader finds the fields that only something with data would have.
type fieldReader struct {
	speller *naming.Speller
	seen    map[visit]model.Rule
}

type visit struct {
	schema *api.Schema
	depth  int
}

func newFieldReader(speller *naming.Speller) *fieldReader {
	return &fieldReader{speller: speller, seen: map[visit]model.Rule{}}
}

// evidence returns what the shallowest telling field shows, or nothing.
func (r *fieldReader) evidence(item *api.Schema) (reason model.Rule) {
	for depth := 1; depth <= fieldDepth && reason == ""; depth++ {
		reason = r.at(visit{item, depth})
	}
	return reason
}

// at looks at the fields that lie at just that depth in a schema.
func (r *fieldReader) at(v visit) model.Rule {
	reason, known := r.seen[v]
	if known {
		return reason
	}
	for _, f := range v.schema.Fields {
		words := r.speller.Split(f.Name)
		switch {
		case elsewhere.within(words) != "":
		case v.depth > 1:
			reason = cmp.Or(reason, r.at(visit{f.Schema.Leaf(), v.depth - 1}))
		default:
			reason = cmp.Or(reason, tells(f, words))
		}
	}
	r.seen[v] = reason
	return reason
}

// tells returns what one field shows, or nothing.
func tells(f *api.Field, name naming.Words) model.Rule {
	switch last := name.Last(); {
	case last == "protection" && f.Schema.Field("delete") != nil:
		return rule.ProtectionField
	case (last == "size" || last == "capacity" || last == "storage") && storageUnit.MatchString(f.Doc):
		return rule.StorageSize
	}
	return fieldTerms.within(name)
}

// has reports whether one of an item's own fields passes a test.
func (r *fieldReader) has(item *api.Schema, test func(*api.Field, naming.Words) bool) bool {
	return slices.ContainsFunc(item.Fields, func(f *api.Field) bool { return test(f, r.speller.Split(f.Name)) })
}

func isProtection(f *api.Field, name naming.Words) bool {
	return tells(f, name) == rule.ProtectionField
}

// isOfDatabase recognises a field such as databaseVersion.
func isOfDatabase(_ *api.Field, name naming.Words) bool {
	return len(name) > 1 && protectedNouns.ending(name[:1]) == rule.Database
}
