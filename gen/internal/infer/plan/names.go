package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/naming"
)

// nameDrafts names each subject after its noun. Of those that share one, the foremost takes it
// bare, and the others are prefixed with the segments in which they differ from it.
func (p *planner) nameDrafts(drafts []*draft) {
	groups := map[string][]*draft{}
	for _, d := range drafts {
		groups[d.Noun.Snake()] = append(groups[d.Noun.Snake()], d)
	}
	for _, group := range groups {
		slices.SortFunc(group, foremost)
		group[0].name(nil)
		for _, d := range group[1:] {
			d.name(d.prefix(group[0]))
		}
	}
}

func (d *draft) parents() []string {
	segments := strings.Split(d.Key, ".")
	return segments[:len(segments)-1]
}

func foremost(a, b *draft) int {
	first := func(holds func(*draft) bool) int {
		switch {
		case holds(a) == holds(b):
			return 0
		case holds(a):
			return -1
		}
		return 1
	}
	return cmp.Or(
		first(func(d *draft) bool { return d.shape != "" }),
		first(func(d *draft) bool { return strings.HasPrefix(d.Key, "projects.") }),
		cmp.Compare(len(a.parents()), len(b.parents())),
		first(func(d *draft) bool { return slices.Contains(d.parents(), "locations") }),
		cmp.Compare(a.Key, b.Key),
	)
}

func (d *draft) prefix(bare *draft) naming.Words {
	differing := slices.DeleteFunc(d.parents(), func(segment string) bool { return slices.Contains(bare.parents(), segment) })
	if len(differing) == 0 {
		differing = d.parents()
	}
	var prefix naming.Words
	for _, segment := range differing {
		prefix = append(prefix, d.Speller.Singular(d.Speller.Split(segment))...)
	}
	return prefix
}

func (d *draft) name(prefix naming.Words) {
	if d.Key == "" {
		return // the API's own methods are named for themselves
	}
	plural := slices.Concat(d.Noun[:max(0, len(d.Noun)-len(d.plural))], d.plural)
	d.Name = slices.Concat(prefix, d.Noun).Or("resource").Pascal()
	d.Plural = slices.Concat(prefix, plural).Or("resources").Pascal()
}
