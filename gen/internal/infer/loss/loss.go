// Package loss is the stage of inference that judges what deleting a resource would lose, and so how freely
// the provider may do it. A miss costs data and a false alarm only a line in a program, so in doubt a
// resource holds data. docs/data.md explains each rule.
package loss

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/override"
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

// Verdicts holds the verdict on each subject that has a resource.
type Verdicts map[*calls.Set]Verdict

// Judge gives the verdicts on the resources of one API.
func Judge(doc *facts.Document, sets []*calls.Set) Verdicts {
	j := &judge{doc: doc, layout: newLayout(doc.API, sets), fields: newFieldReader(doc.Speller), known: Verdicts{}}
	verdicts := Verdicts{}
	for _, s := range sets {
		if s.Resource != nil {
			verdicts[s] = j.verdict(s)
		}
		for _, given := range s.Subject.Overrides {
			if s.Resource == nil && given.Value.HoldsData != nil && !override.IsPattern(given.Key) {
				doc.Overrides.Failf(given.Pos, "%s: holdsData needs a resource, and this has only lookups or IAM",
					given.Key)
			}
		}
	}
	return verdicts
}

type judge struct {
	doc    *facts.Document
	layout *layout
	fields *fieldReader
	known  Verdicts // what contents has returned
}

func (j *judge) verdict(s *calls.Set) Verdict {
	v := j.contents(s)
	life := &s.Resource.Life
	if life.Delete == nil && len(life.BeforeDelete) == 0 {
		// Removing it loses nothing, so only an override is a cause to stand in the way.
		if v.HoldsData && !v.WhyData.IsOverride() {
			v.HoldsData, v.WhyData = false, rule.NeverDeleted.Reason()
		}
		if v.Policy == model.Prevent && !v.WhyPolicy.IsOverride() {
			v.Policy, v.WhyPolicy = "", ""
		}
	}
	return v
}

// contents judges a resource as if it could be deleted, as it can be along with its parent.
func (j *judge) contents(s *calls.Set) Verdict {
	v, known := j.known[s]
	if !known {
		v = j.infer(s)
		j.applyOverrides(s, &v)
		j.known[s] = v
	}
	return v
}

func (j *judge) infer(s *calls.Set) (v Verdict) {
	if s.Subject.IsLink() {
		return v // what it ties together stays
	}
	holdsData, why := j.holdsData(s)
	v.HoldsData, v.WhyData = holdsData, why.Reason()
	if adopted := s.Resource.Life.DeletionPolicy; adopted != "" {
		v.Policy, v.WhyPolicy = adopted, s.Subject.WhyResource
	} else if reason := j.whyProtected(s); reason != "" && v.HoldsData {
		v.Policy, v.WhyPolicy = model.Prevent, reason.Reason()
	}
	return v
}

// holdsData weighs the evidence. What a description or a piece of wiring says of disks and backups
// is about other things, so for those only the strongest counts.
func (j *judge) holdsData(s *calls.Set) (bool, model.Rule) {
	kind := nouns.ending(s.Subject.Noun)
	switch {
	case isStore(kind):
		return true, kind
	case kind != rule.Wiring && j.fields.has(s.Item, isProtection):
		return true, rule.ProtectionField
	case j.hasChild(s, func(v Verdict) bool { return v.HoldsData }):
		return true, rule.ChildHoldsData
	case kind != "":
		return false, kind
	case slices.ContainsFunc(j.layout.subtree(s).collections, j.namesStore):
		return true, rule.ChildHoldsData
	}
	reason := cmp.Or(j.fields.evidence(s.Item), j.methodEvidence(s))
	return reason != "", reason
}

func (j *judge) hasChild(s *calls.Set, test func(Verdict) bool) bool {
	children := j.layout.subtree(s).children
	return slices.ContainsFunc(children, func(child *calls.Set) bool { return test(j.contents(child)) })
}

// namesStore judges a collection that makes no resource, by its name alone.
func (j *judge) namesStore(plural string) bool {
	return isStore(nouns.ending(j.doc.Speller.Singular(j.doc.Speller.Split(plural).Or("item"))))
}

func (j *judge) methodEvidence(s *calls.Set) model.Rule {
	for _, m := range j.layout.subtree(s).methods {
		switch reason := verbs.within(j.doc.Speller.Split(m.Name)); {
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
func (j *judge) whyProtected(s *calls.Set) model.Rule {
	switch kind := protectedNouns.ending(s.Subject.Noun); {
	case s.Subject.Noun.Last() == "folder" && !j.layout.isRoot(s): // one of files, and not of projects
	case kind != "":
		return kind
	case nouns.ending(s.Subject.Noun) == rule.MachineName && j.runsDatabase(s):
		return rule.Database
	}
	if j.hasChild(s, func(v Verdict) bool { return v.Policy == model.Prevent }) {
		return rule.ChildIsProtected
	}
	return ""
}

// runsDatabase recognises a DatabaseServer, or an Instance with a databaseVersion.
func (j *judge) runsDatabase(s *calls.Set) bool {
	return protectedNouns.within(s.Subject.Noun) == rule.Database || j.fields.has(s.Item, isOfDatabase)
}
