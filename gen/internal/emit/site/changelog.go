package site

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

type changelogView struct {
	frame
	Since    string // the first version that is known
	Releases []releaseView
	Pages    []link // if there are several; the current one has no Href
}

type releaseView struct{ Version, Changes string }

// releases lists entries under their versions. root is the way to the site's top.
func releases(entries []entry, root string) []releaseView {
	var views []releaseView
	for len(entries) > 0 {
		var w writer
		first := entries[0]
		for ; len(entries) > 0 && entries[0].Release == first.Release; entries = entries[1:] {
			e := entries[0]
			w.raw("<li>").mark(diff.Severity(e.Severity).String()).raw(" <span>")
			w.raw(strings.ReplaceAll(e.Text, fromTop, root), "</span></li>\n")
		}
		views = append(views, releaseView{html.EscapeString(first.Version), w.String()})
	}
	return views
}

// spellingOf escapes, since the names of an earlier release come from a file that anyone can edit.
func spellingOf(s diff.Spelling) spelling {
	return spelling{html.EscapeString(s.TypeScript), html.EscapeString(s.Python), html.EscapeString(s.Go)}
}

// subjectOf spells the way to what changed: its module, its resource or function, and the path there.
func subjectOf(n *diff.Name) string {
	var w writer
	var path spelling
	for _, outer := range n.Trail() {
		name := spellingOf(outer.Latest())
		switch outer.Kind {
		case diff.ModuleName:
			w.raw(name.typescript)
		case diff.MemberName:
			w.raw(".").spelled(name)
		case diff.TypeName:
			if outer.In[0].Kind == diff.ModuleName { // a former name, which no property has
				w.raw(".", name.typescript)
			}
		case diff.PropertyName, diff.ItemsName:
			path = path.then(name)
		}
	}
	return w.spelled(path).String()
}

// summaryOf spells the names in the summary of a rename as each language does.
func summaryOf(change *diff.Change) string {
	summary, n := html.EscapeString(change.Summary), change.Names[0]
	before, after := spellingOf(n.Old), spellingOf(n.New)
	return strings.Replace(summary, "renamed from "+before.typescript+" to "+after.typescript,
		"renamed from <code>"+spelled(before)+"</code> to <code>"+spelled(after)+"</code>", 1)
}

func (t *target) addChangelog(out emit.Sink, index *model.Index, parts []part) error {
	if len(t.History) == 0 {
		return nil
	}
	entries := t.removedModules(index, parts)
	for _, p := range parts {
		entries = append(entries, p.Changes...)
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Or(b.Release-a.Release, b.Severity-a.Severity) })

	pages := paginate(entries)
	for i, page := range pages {
		v := changelogView{frame: t.frame("Changelog", ""), Releases: releases(page, "")}
		v.Since = html.EscapeString(t.History[0].Version)
		if len(pages) > 1 {
			for j := range pages {
				v.Pages = append(v.Pages, link{changelogStem(j) + ".html", strconv.Itoa(j + 1)})
			}
			v.Pages[i].Href = ""
		}
		if err := t.addPage(out, changelogStem(i), "changelog", &v); err != nil {
			return err
		}
	}
	return nil
}

func changelogStem(page int) string {
	if page == 0 {
		return "changelog"
	}
	return "changelog-" + strconv.Itoa(page+1)
}

// paginate always returns a page, if an empty one.
func paginate(entries []entry) [][]entry {
	const pageSize, markupSize = 700_000, 80
	pages, size := [][]entry{nil}, 0
	for _, e := range entries {
		if size > pageSize {
			pages, size = append(pages, nil), 0
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], e)
		size += markupSize + len(e.Text)
	}
	return pages
}

// removedModules returns an entry for each module that an earlier release had and this one lacks.
func (t *target) removedModules(index *model.Index, parts []part) []entry {
	alive := map[string]bool{}
	for i, m := range index.Modules {
		for _, name := range append(parts[i].Former, m.Name) {
			alive[name] = true
		}
	}
	var entries []entry
	for i, release := range slices.Backward(t.History) {
		for _, name := range release.Modules {
			if !alive[name] {
				alive[name] = true
				entries = append(entries, entry{
					Release: i + 1, Version: t.versionAfter(i), Severity: int(diff.Breaking),
					Text: "<code>" + html.EscapeString(name) + "</code> is removed",
				})
			}
		}
	}
	return entries
}
