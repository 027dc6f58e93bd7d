package classify

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/route"
)

// twins are collections whose paths differ only in parameters, as /sites and /{account}/sites do. Only
// one of them has the key that their paths give, and the others have one such as sites2. Their names do
// not follow those keys: the first is named as if it were alone, and the others after it.
type twins []*Subject

// nameWithTwins names all subjects, twins or not.
func nameWithTwins(doc *facts.Document, subjects []*Subject, released map[string]string) {
	sets, isLater := findTwins(doc, subjects, released), map[*Subject]bool{}
	for _, set := range sets {
		for _, s := range set[1:] {
			isLater[s] = true
		}
	}
	nameSubjects(slices.DeleteFunc(slices.Clone(subjects), func(s *Subject) bool { return isLater[s] }), released)
	for _, set := range sets {
		set.nameRest()
	}
}

// findTwins gives twins the nouns of their paths, and puts each set in order.
func findTwins(doc *facts.Document, subjects []*Subject, released map[string]string) (sets []twins) {
	byKey, byPlain := map[string]*Subject{}, map[string]twins{}
	for _, s := range subjects {
		byKey[s.Key] = s
	}
	for _, collection := range doc.API.Collections {
		s, holder := byKey[collection.ID], byKey[collection.Plain]
		if collection.Plain == "" || s == nil || keepsNameOfKey(s, collection.Plain, holder, released) {
			continue
		}
		plain := *collection
		plain.ID, s.plainKey = collection.Plain, collection.Plain
		s.Noun, s.PluralNoun = nounsOf(doc, &plain, s.Read)
		if byPlain[plain.ID] == nil && holder != nil {
			byPlain[plain.ID] = twins{holder}
		}
		byPlain[plain.ID] = append(byPlain[plain.ID], s)
	}
	for _, set := range byPlain {
		slices.SortStableFunc(set, func(a, b *Subject) int { return twinRank(a, released) - twinRank(b, released) })
		sets = append(sets, set)
	}
	return sets
}

// keepsNameOfKey reports whether a twin is named for its key after all. That is so if the project already
// calls it so, or if the key spells out its path and it has no better claim than the holder of the plain one.
func keepsNameOfKey(s *Subject, plain string, holder *Subject, released map[string]string) bool {
	if holder != nil && qualified.MatchString(releasedName(holder, released)) {
		return false
	}
	isNumbered := strings.HasPrefix(s.Key, plain)
	outranks := s.IsResource() && (holder == nil || !holder.IsResource())
	hasNoun := func(name string) bool {
		return strings.Contains(name, s.Noun.Pascal()) || strings.Contains(name, s.PluralNoun.Pascal())
	}
	isInUse := hasNoun(releasedName(s, released)) || s.Doc.Overrides.HasKey(hasNoun)
	return isInUse || !isNumbered && !outranks
}

func releasedName(s *Subject, released map[string]string) string {
	return cmp.Or(released[s.Key], strings.TrimPrefix(released[s.Key+"#get"], "get"),
		strings.TrimPrefix(released[s.Key+"#list"], "list"))
}

// twinRank puts first the one that was released as the first, and then a resource.
func twinRank(s *Subject, released map[string]string) int {
	switch name := releasedName(s, released); {
	case name != "" && !qualified.MatchString(name):
		return 0
	case s.IsResource():
		return 1
	}
	return 2
}

// qualified matches the names that nameRest gives.
var qualified = regexp.MustCompile(`^Global[A-Z]|.By[A-Z]`)

// nameRest names the twins after the first: SiteByAccount for one with a parameter more, and else GlobalSite.
func (set twins) nameRest() {
	first := set[0]
	for _, s := range set[1:] {
		s.Name, s.PluralName = "Global"+first.Name, "Global"+first.PluralName
		if by := s.Doc.Speller.Split(extraParam(s, first)).Pascal(); by != "" {
			s.Name, s.PluralName = first.Name+"By"+by, first.PluralName+"By"+by
		}
	}
}

// extraParam returns the first parameter above a subject that stands where its twin's path has none.
func extraParam(s, twin *Subject) string {
	own, other := segmentsAbove(s), segmentsAbove(twin)
	for i, segment := range own {
		if i == len(other) || segment.IsParam != other[i].IsParam {
			if segment.IsParam {
				return segment.Text
			}
			break
		}
	}
	return ""
}

// segmentsAbove is a subject's path, without the parameters of an item at its end.
func segmentsAbove(s *Subject) []route.Segment {
	segments := s.Route(cmp.Or(s.Read, s.List, s.Methods()[0])).Segments
	for len(segments) > 0 && segments[len(segments)-1].IsParam {
		segments = segments[:len(segments)-1]
	}
	return segments
}
