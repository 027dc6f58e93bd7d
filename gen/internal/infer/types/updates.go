package types

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
)

// applyUpdates adds what follows for a field of a resource from the calls that update it.
func (p *property) applyUpdates(at level) {
	resource, f := at.tree.resource, p.field
	if p.Immutable.Why.Rule() == rule.ImmutableWords && !at.doc().Conventions.StandardMethods && isInTemplate(p.path) {
		p.Immutable = facts.Verdict{}
	}
	if p.path == resource.GivenIn {
		p.Immutable = facts.By(rule.InPath)
	}
	if !p.Immutable.Holds && at.partlyReached && resource.Reach(p.path) == calls.Unreached {
		p.forbidChange(rule.NoUpdate, resource.MayChange(p.known.Source))
	}
	if at.isTop() && !p.Immutable.Holds && resource.IsLeftAlone(p.path) && !p.hasGivenMutability(at) {
		p.forbidChange(rule.NoUpdate, true) // such a sentence is often out of date, and so no reason to replace
	}
	updates := resource.Life.Updates
	hasSetter := func(update model.Update) bool { return slices.Contains(update.Fields, p.path) }
	// A setter has no way to say "none" but zero.
	f.Kept = p.known.Kept || rule.IsNumber(p.known.Source) && slices.ContainsFunc(updates, hasSetter)
	f.AfterCreate = !p.Output.Holds && slices.Contains(resource.LaterInputs, p.path)
	f.ServerDefault = (p.known.ServerDefault || f.AfterCreate) && len(updates) > 0
	switch {
	case len(updates) == 0 || !p.Output.Holds && !at.inOutput:
	case p.known.ChangesWithAnyUpdate && at.depth <= 1: // deeper ones tell of a part that the update may not touch
		f.ChangesWith = []string{model.AnyInput}
	case f.Alias != "":
		f.ChangesWith = []string{at.pathOf(f.Wire)}
	}
}

// isInTemplate reports whether a field lies in the pattern from which a resource makes other things. Its description
// is about those: a pod's containers "cannot be updated", and the containers in a deployment's template can.
func isInTemplate(path string) bool { return strings.Contains(strings.ToLower(path), "template.") }

// hasGivenMutability reports whether an override says if the property is immutable.
func (p *property) hasGivenMutability(at level) bool {
	return slices.ContainsFunc(at.doc().Overrides.Field(at.tree.rules, p.path), func(given fieldRule) bool {
		return given.Value.Immutable != nil
	})
}

// forbidChange deals with an input that no update takes. A change replaces the resource, unless some
// other method may make it: then it fails the preview.
func (p *property) forbidChange(why model.Rule, mayChange bool) {
	p.Immutable = facts.By(why)
	if mayChange {
		p.Immutable, p.field.CreateOnly = facts.Verdict{Why: rule.MayChange.Reason()}, true
	}
}

// linkMirrors says of each output such as effectiveReplicas that it changes with the input beside it that it shows.
func linkMirrors(properties []*property) {
	for _, output := range properties {
		if !output.Output.Holds || output.isAdded() || output.known.MirroredInput == "" ||
			output.field.ChangesWith != nil {
			continue
		}
		for _, input := range properties {
			canChange := input.field.Wire != "" && !input.Output.Holds && !input.Immutable.Holds
			if canChange && input.known.Name == output.known.MirroredInput {
				output.field.ChangesWith = []string{input.path}
			}
		}
	}
}

// applyChangesWith applies that key of the property's overrides. It needs the tree's inputs.
func (p *property) applyChangesWith(at level) {
	isOutput := at.tree.resource != nil && (p.Output.Holds || at.inOutput)
	for _, given := range p.overrides {
		paths := given.Value.ChangesWith
		if paths != nil && at.doc().Overrides.Fits(given, isOutput, "changesWith needs an output of a resource") {
			p.field.ChangesWith = at.tree.inputPaths(paths)
		}
	}
}

// inputPaths returns those of an override's paths that lead to an input, and reports the others.
func (t *tree) inputPaths(given []override.Word) (paths []string) {
	for _, path := range given {
		if found, nearby := followPath(t.inputs, path.Text); found || path.Text == model.AnyInput {
			paths = append(paths, path.Text)
		} else {
			hint := suggest.Nearest(path.Text, nearby)
			t.module.doc.Overrides.Failf(path.Pos, "there is no input %q%s", path.Text, hint)
		}
	}
	if slices.Contains(paths, model.AnyInput) {
		return []string{model.AnyInput}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// followPath reports whether a dotted wire path leads to a field. If not, it lists the paths that there
// are at the step that failed.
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
