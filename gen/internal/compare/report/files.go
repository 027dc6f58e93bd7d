package report

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/unified"
)

// The page has to open quickly, so past these sizes a file has its counts and only part of its diff.
const (
	fileDiffSize = 100 << 10
	pageDiffSize = 8 << 20
)

// File is a generated file that differs.
type File struct {
	Path           string
	Module         string
	Status         string // "added", "removed" or "changed"
	Added, Removed int
	Runs           []Run
	// Cut says that Runs is not the whole diff.
	Cut bool
}

// Run is consecutive lines of a unified diff that start with the same character.
type Run struct {
	Op   string // "hunk", "same", "removed" or "added"
	Text string
}

// CompareFiles returns the files of one module that differ, in the order of their paths.
func CompareFiles(module string, before, after map[string][]byte) []File {
	paths := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(paths)
	var files []File
	for _, path := range slices.Compact(paths) {
		old, existed := before[path]
		current, exists := after[path]
		file := File{Path: path, Module: module, Status: "changed"}
		switch {
		case !existed:
			file.Status = "added"
		case !exists:
			file.Status = "removed"
		case bytes.Equal(old, current):
			continue
		}
		file.read(unified.Whole(string(old), string(current)))
		files = append(files, file)
	}
	return files
}

var lineOps = map[byte]string{'@': "hunk", '\\': "hunk", ' ': "same", '-': "removed", '+': "added"}

// read takes the counts and the runs from a unified diff.
func (f *File) read(hunks string) {
	var run strings.Builder
	op, size := "", 0
	flush := func() {
		if run.Len() > 0 {
			f.Runs = append(f.Runs, Run{op, run.String()})
			run.Reset()
		}
	}
	for line := range strings.Lines(hunks) {
		switch line[0] {
		case '+':
			f.Added++
		case '-':
			f.Removed++
		}
		size += len(line)
		if size > fileDiffSize {
			f.Cut = true
			continue
		}
		if lineOps[line[0]] != op {
			flush()
			op = lineOps[line[0]]
		}
		run.WriteString(line)
	}
	flush()
}

func (f *File) size() (size int) {
	for _, run := range f.Runs {
		size += len(run.Text)
	}
	return size
}

// withinPage drops the diffs that do not fit. Modules with a breaking change keep theirs first, and
// then the smallest are kept, so that a few huge files cannot crowd out the rest.
func withinPage(files []File, breaks map[string]bool) []File {
	type claim struct {
		*File
		turn, size int
	}
	files = slices.Clone(files)
	claims := make([]claim, len(files))
	for i := range files {
		claims[i] = claim{&files[i], 0, files[i].size()}
		if !breaks[files[i].Module] {
			claims[i].turn = 1
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Or(a.turn-b.turn, a.size-b.size) })
	room := pageDiffSize
	for _, c := range claims {
		if c.size > room {
			c.Runs, c.Cut = nil, true
		} else {
			room -= c.size
		}
	}
	return files
}
