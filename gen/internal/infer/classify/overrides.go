package classify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// Given is what a subject's overrides say of its id and its calls, the later ones on top.
type Given struct {
	// Each of these is set if an override chose the subject's method of the same name.
	Create, Read, Update, Delete *override.Call
	Updates, Reads, BeforeDelete []override.Call
	Gone                         *override.Condition
	Link                         *override.Link
	MaskDepth                    int
	// WhyCalls is the last override that changes a call.
	WhyCalls model.Reason

	ID, AssignedIn, NamedBy override.Word
	Parent                  []route.Segment
}

// declaredSubjects makes a subject of each override that says how to create and read one of a new name.
func declaredSubjects(doc *facts.Document, declarations []override.Rule[override.Resource]) (subjects []*Subject) {
	for _, declaration := range declarations {
		name := declaration.Key
		isRepeated := slices.ContainsFunc(subjects, func(s *Subject) bool { return s.Name == name })
		if !naming.IsIdentifier(name) || naming.Upper(name) != name || isRepeated {
			continue // left to be reported as a rule that matches nothing
		}
		s := &Subject{Doc: doc, Key: name, Name: name, Noun: doc.Speller.Split(name)}
		s.PluralNoun = doc.Speller.Plural(s.Noun)
		s.PluralName = s.PluralNoun.Pascal()
		s.Overrides = doc.Overrides.Resource(name, name)
		if m := doc.Method(declaration.Value.Create.Method); m != nil {
			s.Collection = strings.TrimSuffix(strings.TrimSuffix(m.ShortID(), m.Name), ".")
		}
		subjects = append(subjects, s)
	}
	return subjects
}

// applyOverrides gathers what a subject's overrides give, and puts the methods that they name in their roles.
func (c *classifier) applyOverrides(s *Subject) {
	isLink := slices.ContainsFunc(s.Overrides, func(given override.Rule[override.Resource]) bool {
		return given.Value.Link != nil
	})
	others := s.Others
	for _, given := range s.Overrides {
		// The calls that a pattern gives to every Disk are not those of an AttachedDisk.
		if !isLink || !override.IsPattern(given.Key) || given.Value.Link != nil {
			c.applyOverride(s, given)
		}
	}
	if s.IsLink() {
		s.Others = without(others, s.Create, s.Update, s.Delete) // a link has no lookup to take the place of its read's
		applyLink(s)
	} else if s.Read != nil && !message.IsRead(s.Read) {
		c.doc.Overrides.Failf(s.Given.Read.Pos, "%s is not a GET that returns an object", s.Read.ShortID())
		s.Read = nil
	}
	switch {
	case s.Create == nil || s.Read == nil:
		s.WhyResource = ""
	case s.Given.Create != nil && (!s.IsResource() || s.IsLink() || s.FoundBy(rule.Adopted)):
		s.WhyResource = override.Reason(s.Given.Create.Pos)
	}
	for _, given := range s.Overrides {
		for _, field := range []override.Word{given.Value.NamedBy, given.Value.AssignedIn} {
			switch {
			case field.Text == "":
			case !s.IsResource() && !override.IsPattern(given.Key):
				c.doc.Overrides.Failf(field.Pos, "%s is no resource, so nothing can name one", s.Name)
			case s.Read != nil:
				c.doc.CheckField(s.Item(), field.Text, field.Pos)
			}
		}
	}
}

func (c *classifier) applyOverride(s *Subject, entry override.Rule[override.Resource]) {
	r, given := &entry.Value, &s.Given
	s.Create, given.Create = c.replace(s, s.Create, given.Create, r.Create)
	s.Read, given.Read = c.replace(s, s.Read, given.Read, r.Read)
	s.Update, given.Update = c.replace(s, s.Update, given.Update, r.Update)
	s.Delete, given.Delete = c.replace(s, s.Delete, given.Delete, r.Delete)
	given.Updates = append(given.Updates, r.Updates...)
	given.Reads = append(given.Reads, r.Reads...)
	given.BeforeDelete = append(given.BeforeDelete, r.BeforeDelete...)
	given.Gone = cmp.Or(r.Gone, given.Gone)
	given.Link = cmp.Or(r.Link, given.Link)
	given.MaskDepth = cmp.Or(r.MaskDepth, given.MaskDepth)
	if r.ChangesCalls() {
		given.WhyCalls = override.Reason(entry.Pos)
	}

	given.ID = cmp.Or(r.ID, given.ID)
	given.NamedBy = cmp.Or(r.NamedBy, given.NamedBy)
	given.AssignedIn = cmp.Or(r.AssignedIn, given.AssignedIn)
	if r.Parent.Text != "" {
		given.Parent = givenParent(s, r.Parent)
	}
}

// replace returns the method that has a role once an override has had its say, and the call that chose it.
func (c *classifier) replace(s *Subject, m *api.Method, before, given *override.Call) (*api.Method, *override.Call) {
	if given == nil {
		return m, before
	}
	where := string(override.Reason(given.Pos))
	if strings.EqualFold(given.Method, override.None) {
		c.skipped.Add("an override turns it off: "+where, m)
		return nil, nil
	}
	named := s.MethodOf(given)
	if named == nil {
		return m, before
	}
	c.skipped.Add("an override uses another in its place: "+where, m)
	s.Others = without(s.Others, named)
	return named, given
}

// givenParent returns what stands for the subject's generic parent. A faulty override changes nothing.
func givenParent(s *Subject, parent override.Word) []route.Segment {
	segments, ok := route.ParseSegments(parent.Text)
	methods := s.Methods()
	if !ok || len(methods) == 0 || s.Given.Parent == nil && !s.Route(methods[0]).HasGenericParent() {
		s.Doc.Overrides.Failf(parent.Pos,
			"parent takes a path such as projects/{project}, for a resource whose id starts with {+parent}")
		return s.Given.Parent
	}
	return segments
}

// MethodOf returns the method that an override names. It returns nil after reporting a fault.
func (s *Subject) MethodOf(given *override.Call) *api.Method {
	doc, id := s.Doc, given.Method
	m := cmp.Or(doc.Method(s.Collection+"."+id), doc.Method(id))
	switch {
	case m == nil:
		doc.Overrides.Failf(given.Pos, "the API has no method %q%s", id, doc.SuggestMethod(id))
	case !doc.HasRoute(m):
		doc.Overrides.Failf(given.Pos, "the path of %s has a segment that is neither plain text nor one parameter", id)
	default:
		return m
	}
	return nil
}
