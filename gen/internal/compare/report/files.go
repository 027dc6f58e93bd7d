package report

import (
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/plumbing/unified"
)

// File is a generated file that differs.
type File struct {
	Path           string
	Module         string
	Status         string // "added", "removed", "changed" or "excerpt"
	Added, Removed int
	// Parts make up the diff.
	Parts []*Part
	// Links holds the changes that show in the file, each once.
	Links []Link
}

// Part is some lines of a unified diff, which the page keeps or leaves out together.
type Part struct {
	Text  string // empty if it is left out
	Lines int
	// worst is the severity of the worst change that shows in it, if any does.
	worst diff.Severity
	// linked says that a change first shows here.
	linked bool
}

// Link says in which of a file's Parts a change first shows.
type Link struct {
	Change *diff.Change
	Part   int
}

// Module is some SDK files of one module in two releases, or with no name those that span the modules.
type Module struct {
	Name          string
	Before, After map[string]string
	// Homes returns the types whose declarations stand for the named one. It may be nil.
	Homes func(typeName string) []string
}

// compare calls found for each file that differs, in the order of their paths.
func (m Module) compare(changes []*diff.Change, found func(File)) {
	paths := slices.AppendSeq(slices.Collect(maps.Keys(m.Before)), maps.Keys(m.After))
	slices.Sort(paths)
	links := newLinker(changes, m.Homes)
	for _, path := range slices.Compact(paths) {
		old, existed := m.Before[path]
		current, exists := m.After[path]
		file := File{Path: path, Module: m.Name, Status: "changed"}
		switch {
		case !existed:
			file.Status = "added"
		case !exists:
			file.Status = "removed"
		case old == current:
			continue
		}
		hunks := unified.Whole(old, current)
		file.count(hunks)
		stretches := cut(hunks, old)
		links.link(path, stretches)
		file.gather(hunks, stretches)
		found(file)
	}
}

// count adds the lines of some hunks to the file's totals.
func (f *File) count(hunks string) {
	f.Added += strings.Count(hunks, "\n+")
	f.Removed += strings.Count(hunks, "\n-")
}

// gather joins into parts the stretches that the page has no reason to tell apart.
func (f *File) gather(hunks string, stretches []stretch) {
	start, end := 0, 0
	for _, s := range stretches {
		last := len(f.Parts) - 1
		if last < 0 || len(s.firstOf) > 0 || s.worst != f.Parts[last].worst || end-start+len(s.text) > partSize {
			f.Parts, start, last = append(f.Parts, &Part{worst: s.worst, linked: len(s.firstOf) > 0}), end, last+1
		}
		end += len(s.text)
		f.Parts[last].Text = hunks[start:end]
		f.Parts[last].Lines += strings.Count(s.text, "\n")
		for _, change := range s.firstOf {
			f.Links = append(f.Links, Link{change, last})
		}
	}
}

// worst returns the severity of the worst change that shows in the file, or zero.
func (f *File) worst() (worst diff.Severity) {
	for _, link := range f.Links {
		worst = max(worst, link.Change.Severity)
	}
	return worst
}
