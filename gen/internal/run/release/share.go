package release

import (
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// shareFields lets a package use the fields of another that equal its own. Fields are most of a model's
// memory, and few of them change between releases.
func shareFields(pkg, other *model.Package) {
	for _, m := range pkg.Modules {
		if at := slices.IndexFunc(other.Modules, func(o *model.Module) bool { return o.Name == m.Name }); at >= 0 {
			replaceFields(m.FieldLists(), other.Modules[at].FieldLists())
		}
	}
}

// replaceFields keeps distinct fields distinct, since the SDKs tell some fields apart by their addresses.
// It leaves the parameters, whose addresses tell the diff which release they are from.
func replaceFields(lists, others [][]*model.Field) {
	likeness := func(f *model.Field) [3]string { return [3]string{f.Name, f.Doc, f.Type.Leaf().Name} }
	unused, replacements := map[[3]string][]*model.Field{}, map[*model.Field]*model.Field{}
	for _, f := range slices.Concat(others...) {
		if replacements[f] == nil && f.Param == "" {
			replacements[f], unused[likeness(f)] = f, append(unused[likeness(f)], f)
		}
	}
	for _, fields := range lists {
		for i, f := range fields {
			if replacements[f] == nil {
				replacements[f] = f
				alike := unused[likeness(f)]
				at := slices.IndexFunc(alike, func(o *model.Field) bool { return reflect.DeepEqual(f, o) })
				if at >= 0 {
					replacements[f] = alike[at]
					unused[likeness(f)] = slices.Delete(alike, at, at+1)
				}
			}
			fields[i] = replacements[f]
		}
	}
}
