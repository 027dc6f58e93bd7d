package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/naming"
)

// nameDrafts names each subject after its noun. Of those that share one, the foremost takes it
// bare, and the others are prefixed with the segments in which they differ from it. One that the last
// release named in this way keeps that name, and so a newcomer cannot take it.
func (p *planner) nameDrafts(drafts []*draft) {
	groups := map[string][]*draft{}
	for _, d := range drafts {
		groups[d.Noun.Snake()] = append(groups[d.Noun.Snake()], d)
	}
	for _, group := range groups {
		slices.SortFunc(group, foremost)
		bare := group[0]
		for _, d := range group {
			if prefix, released := d.releasedPrefix(); released && len(prefix) == 0 {
				bare = d
				break
			}
		}
		for _, d := range group {
			prefix, released := d.releasedPrefix()
			if !released && d != bare {
				prefix = d.prefix(bare)
			}
			d.name(prefix)
		}
	}
}

// releasedPrefix returns what stood before the noun in the last release, if that was made of the subject's own parents.
func (d *draft) releasedPrefix() (prefix naming.Words, released bool) {
	name := cmp.Or(d.Released[d.Key], strings.TrimPrefix(d.Released[d.Key+"#get"], "get"), strings.TrimSuffix(d.Released[d.Key+"#policy"], "IamPolicy"))
	rest, released := strings.CutSuffix(name, d.Noun.Pascal())
	for _, segment := range d.parents() {
		words := d.Speller.Singular(d.Speller.Split(segment))
		if after, found := strings.CutPrefix(rest, words.Pascal()); found {
			rest, prefix = after, append(prefix, words...)
		}
	}
	if name == "" || !released || rest != "" {
		return nil, false
	}
	return prefix, true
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
	if len(differing) == 0 {
		return naming.Words{"global"}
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
