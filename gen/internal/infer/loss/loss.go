// Package loss judges what deleting a resource would lose, and so how freely the provider may do it.
// A miss costs data and a false hit only a line in a program, so the rules lean to holding. docs/data.md explains each.
package loss

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// Verdict is what the rules and the overrides make of one resource.
type Verdict struct {
	HoldsData bool
	Policy    model.DeletionPolicy // empty for model.Delete
	// WhyData may also say why the resource holds none.
	WhyData, WhyPolicy model.Reason
}

// Judge gives the verdicts on the resources of one API.
type Judge struct {
	plan.Tools
	layout   *layout
	fields   *fieldReader
	verdicts map[*plan.Subject]Verdict
}

// NewJudge returns a judge of a plan's resources.
func NewJudge(tools plan.Tools, p *plan.Plan) *Judge {
	return &Judge{
		Tools:    tools,
		layout:   newLayout(tools.API, p.Subjects),
		fields:   newFieldReader(tools.Speller),
		verdicts: map[*plan.Subject]Verdict{},
	}
}

// Verdict judges a subject that has a resource.
func (j *Judge) Verdict(s *plan.Subject) Verdict {
	v := j.contents(s)
	life := &s.Resource.Life
	if life.Delete == nil && len(life.BeforeDelete) == 0 {
		// Removing it loses nothing, so only an override is a cause to stand in the way.
		if v.HoldsData && !v.WhyData.IsOverride() {
			v.HoldsData, v.WhyData = false, rule.NeverDeleted
		}
		if v.Policy == model.Prevent && !v.WhyPolicy.IsOverride() {
			v.Policy, v.WhyPolicy = "", ""
		}
	}
	return v
}

// contents judges a resource as if it could be deleted, as it can be along with its parent.
func (j *Judge) contents(s *plan.Subject) Verdict {
	v, known := j.verdicts[s]
	if !known {
		v = j.infer(s)
		j.applyOverrides(s, &v)
		j.verdicts[s] = v
	}
	return v
}

func (j *Judge) infer(s *plan.Subject) (v Verdict) {
	v.HoldsData, v.WhyData = j.holdsData(s)
	if planned := s.Resource.Life.DeletionPolicy; planned != "" {
		v.Policy, v.WhyPolicy = planned, s.Resource.Shape
	} else if reason := j.whyProtected(s); reason != "" && v.HoldsData {
		v.Policy, v.WhyPolicy = model.Prevent, reason
	}
	return v
}

// holdsData weighs the evidence. What a description or a piece of wiring says of disks and backups
// is about other things, so for those only the strongest counts.
func (j *Judge) holdsData(s *plan.Subject) (bool, model.Reason) {
	kind := nouns.ending(s.Noun)
	switch {
	case isStore(kind):
		return true, kind
	case kind != rule.Wiring && j.fields.has(s.Item, isProtection):
		return true, rule.ProtectionField
	case j.hasChild(s, func(v Verdict) bool { return v.HoldsData }):
		return true, rule.ChildHoldsData
	case kind != "":
		return false, kind
	case slices.ContainsFunc(j.layout.site(s).collections, j.namesStore):
		return true, rule.ChildHoldsData
	}
	reason := cmp.Or(j.fields.evidence(s.Item), j.methodEvidence(s))
	return reason != "", reason
}

func (j *Judge) hasChild(s *plan.Subject, test func(Verdict) bool) bool {
	children := j.layout.site(s).children
	return slices.ContainsFunc(children, func(child *plan.Subject) bool { return test(j.contents(child)) })
}

// namesStore judges a collection that makes no resource, by its name alone.
func (j *Judge) namesStore(plural string) bool {
	return isStore(nouns.ending(j.Speller.Singular(j.Speller.Split(plural).Or("item"))))
}

func (j *Judge) methodEvidence(s *plan.Subject) model.Reason {
	for _, m := range j.layout.site(s).methods {
		switch reason := verbs.within(j.Speller.Split(m.Name)); {
		case reason != "":
			return reason
		case m.Media:
			return rule.ContentMethods
		case m.Verb == "DELETE" && warning.MatchString(m.Doc):
			return rule.DeleteWarning
		}
	}
	return ""
}

// whyProtected returns the reason that a resource is too much to lose by removing a few lines, or nothing.
func (j *Judge) whyProtected(s *plan.Subject) model.Reason {
	switch kind := protectedNouns.ending(s.Noun); {
	case s.Noun.Last() == "folder" && !j.layout.isRoot(s): // one of files, and not of projects
	case kind != "":
		return kind
	case nouns.ending(s.Noun) == rule.MachineName && j.runsDatabase(s):
		return rule.Database
	}
	if j.hasChild(s, func(v Verdict) bool { return v.Policy == model.Prevent }) {
		return rule.ChildIsProtected
	}
	return ""
}

// runsDatabase recognises a DatabaseServer, or an Instance with a databaseVersion.
func (j *Judge) runsDatabase(s *plan.Subject) bool {
	return protectedNouns.within(s.Noun) == rule.Database || j.fields.has(s.Item, isOfDatabase)
}
