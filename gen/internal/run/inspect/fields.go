package inspect

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// verdicts is a field with its effective verdicts: those of the fields around it count too.
type verdicts struct {
	*model.Field
	path                                string // the dotted wire path; the name, for a field outside the body
	required, output, immutable, secret model.Reason
}

// maxFields limits the paths shown of one resource. Recursive types multiply them at each level.
const maxFields = 200_000

// fields lists a resource's fields, each followed by those within it. A recursive type is entered once on a path.
func (s *Selection) fields(m *model.Module, r *model.Resource) ([]verdicts, error) {
	var list []verdicts
	var walk func(fields []*model.Field, outer verdicts, open []string)
	walk = func(fields []*model.Field, outer verdicts, open []string) {
		for _, f := range fields {
			if f.RenamedTo != "" || len(list) > maxFields {
				continue
			}
			v := judge(f, outer)
			list = append(list, v)
			for _, name := range objectsIn(f.Type.Leaf()) {
				if len(open)+1 < s.Depth && !slices.Contains(open, name) {
					walk(m.Object(name).Fields, v, append(slices.Clip(open), name))
				}
			}
		}
	}
	walk(r.Fields, verdicts{}, nil)
	if len(list) > maxFields {
		return nil, fmt.Errorf("%s.%s has more than the limit of %d fields to a depth of %d: ask for less depth",
			m.Name, r.Name, maxFields, s.Depth)
	}
	return list, nil
}

func objectsIn(t *model.Type) (names []string) {
	if t.Kind == model.KindObject {
		return []string{t.Name}
	}
	for i := range t.Variants {
		names = append(names, objectsIn(t.Variants[i].Leaf())...)
	}
	return names
}

func judge(f *model.Field, outer verdicts) verdicts {
	why := cmp.Or(f.Why, &model.Why{})
	reason := func(own bool, given, around model.Reason) model.Reason {
		switch {
		case own && given != "":
			return given
		case own:
			return rule.Convenience.Reason()
		case around != "":
			return rule.Inherited.Reason()
		}
		return ""
	}
	v := verdicts{Field: f, path: f.Step()}
	v.output, v.secret = reason(f.Output, why.Output, outer.output), reason(f.Secret, why.Secret, outer.secret)
	if outer.Field != nil {
		v.path = outer.path + "." + v.path
	}
	if v.output == "" {
		v.required = reason(f.Required && f.Setting == "", why.Required, "")
		v.immutable = reason(f.Immutable, why.Immutable, outer.immutable)
	}
	return v
}
