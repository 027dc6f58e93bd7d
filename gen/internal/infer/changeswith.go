package infer

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// applyChangesWith applies the rules that tie a resource's outputs to its inputs, once it is known which are which.
func (b *builder) applyChangesWith(drafts []*draft) {
	var inputs []*api.Field
	for _, d := range drafts {
		if d.Wire != "" && !d.Output && !d.excluded {
			inputs = append(inputs, &api.Field{Name: d.Wire, Schema: d.source.Schema})
		}
	}
	for _, d := range drafts {
		for _, given := range d.rules {
			if paths := given.Value.ChangesWith; paths != nil && b.fits(given, d.Output, changesWithNeeds) {
				d.ChangesWith = b.inputPaths(inputs, paths)
			}
		}
	}
}

const changesWithNeeds = "changesWith needs one of the resource's own outputs"

// inputPaths returns the paths that lead to an input, and reports the others.
func (b *builder) inputPaths(inputs []*api.Field, given []override.Word) (paths []string) {
	for _, path := range given {
		if found, nearby := followPath(inputs, path.Text); found || path.Text == model.AnyInput {
			paths = append(paths, path.Text)
		} else {
			b.Rules.Failf(path.Pos, "there is no input %q%s", path.Text, yamlfile.Suggest(path.Text, nearby))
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
