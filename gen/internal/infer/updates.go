package infer

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// judgeUpdates says what an update does to a field of a resource, beyond sending it.
func judgeUpdates(at place, d *draft, facts *facts) {
	planned := at.tree.resource
	if d.why.Immutable == rule.NoUpdate && planned.MayChange(d.source) {
		d.Immutable, d.CreateOnly, d.why.Immutable = false, true, rule.MayChange
	}
	d.ServerDefault = facts.serverDefault && len(planned.Life.Updates) > 0
	// A setter has no way to say "none" but zero.
	d.Kept = facts.capacity || rule.IsNumber(d.source) && slices.ContainsFunc(planned.Life.Updates, func(update model.Update) bool {
		return slices.Contains(update.Fields, d.path)
	})
	switch {
	case len(planned.Life.Updates) == 0 || !d.Output && !at.output:
	case facts.stamp && at.depth <= 1: // deeper ones tell of a part that the update may not touch
		d.ChangesWith = []string{model.AnyInput}
	case d.Alias != "":
		d.ChangesWith = []string{at.child(d.Wire)}
	}
}

// tieMirrors ties each output such as effectiveReplicas to the input beside it that it shows.
func (b *builder) tieMirrors(drafts []*draft) {
	for _, output := range drafts {
		if !output.Output || output.source == nil || output.ChangesWith != nil || b.factsOf(output.source).mirrored == "" {
			continue
		}
		for _, input := range drafts {
			if input.Wire != "" && !input.Output && !input.Immutable && b.factsOf(input.source).name == b.factsOf(output.source).mirrored {
				output.ChangesWith = []string{input.path}
			}
		}
	}
}
