package infer

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/suggest"
)

// tieOutputs applies changesWith to a resource's own fields, once it is known which of them are inputs.
func (b *builder) tieOutputs(at place, drafts []*draft) {
	for _, d := range drafts {
		if d.Wire != "" && !d.Output && !d.excluded {
			at.tree.inputs = append(at.tree.inputs, &api.Field{Name: d.Wire, Schema: d.source.Schema})
		}
	}
	for _, d := range drafts {
		b.applyChangesWith(at, d)
	}
}

func (b *builder) applyChangesWith(at place, d *draft) {
	isOutput := at.tree.resource != nil && (d.Output || at.output)
	for _, given := range d.rules {
		paths := given.Value.ChangesWith
		if paths != nil && b.fits(given, isOutput, "changesWith needs an output of a resource") {
			d.ChangesWith = b.inputPaths(at.tree.inputs, paths)
		}
	}
}

// inputPaths returns the paths that lead to an input, and reports the others.
func (b *builder) inputPaths(inputs []*api.Field, given []override.Word) (paths []string) {
	for _, path := range given {
		if found, nearby := followPath(inputs, path.Text); found || path.Text == model.AnyInput {
			paths = append(paths, path.Text)
		} else {
			b.Rules.Failf(path.Pos, "there is no input %q%s", path.Text, suggest.Nearest(path.Text, nearby))
		}
	}
	if slices.Contains(paths, model.AnyInput) {
		return []string{model.AnyInput}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// followPath reports whether a dotted wire path leads to a field. If not, it lists the paths open where it went astray.
func followPath(fields []*api.Field, path string) (found bool, nearby []string) {
	passed := ""
	for step := range strings.SplitSeq(path, ".") {
		at := slices.IndexFunc(fields, func(f *api.Field) bool { return f.Name == step })
		if at < 0 {
			for _, f := range fields {
				nearby = append(nearby, passed+f.Name)
			}
			return false, nearby
		}
		fields, passed = fields[at].Schema.Leaf().Fields, passed+step+"."
	}
	return true, nil
}
