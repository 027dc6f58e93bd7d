package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/compare/diff"
)

func compared(changes []diff.Change, modules ...Module) []File {
	set := NewFileSet(changes)
	for _, m := range modules {
		set.Add(m)
	}
	return set.Files()
}

func texts(pathsAndTexts ...string) map[string]string {
	files := map[string]string{}
	for pair := range slices.Chunk(pathsAndTexts, 2) {
		files[pair[0]] = pair[1]
	}
	return files
}

func (f *File) kept() (text string) {
	for _, part := range f.Parts {
		text += part.Text
	}
	return text
}

// propertyChange is a change to a property of a member or a type of lib.
func propertyChange(severity diff.Severity, in diff.NameKind, holder, property string) diff.Change {
	outer := &diff.Name{Kind: in, Old: diff.Spelling{TypeScript: holder}}
	name := &diff.Name{Kind: diff.PropertyName, Step: property, In: []*diff.Name{outer}}
	return diff.Change{ID: holder + "." + property, Severity: severity, Module: "lib", Names: []*diff.Name{name}}
}

func TestAFileHasItsWholeCountsAndAsMuchOfItsDiffAsFits(t *testing.T) {
	var got []string
	for _, f := range compared(nil, Module{
		Before: texts("edited", "a\n-- b\nc\n", "gone", "a\n", "same", "a\n"),
		After:  texts("edited", "a\n++ b\nd\nc\n", "huge", strings.Repeat("line\n", fileDiffSize), "same", "a\n"),
	}) {
		kept := f.kept()
		if len(kept) > fileDiffSize/2 && len(kept) <= fileDiffSize && f.Parts[len(f.Parts)-1].Text == "" {
			kept = "a part"
		}
		got = append(got, fmt.Sprintf("%s %s +%d -%d %s", f.Path, f.Status, f.Added, f.Removed, kept))
	}
	want := []string{
		"edited changed +2 -1 @@ -1,3 +1,4 @@\n a\n--- b\n+++ b\n+d\n c\n",
		"gone removed +0 -1 @@ -1,1 +0,0 @@\n-a\n",
		fmt.Sprintf("huge added +%d -0 a part", fileDiffSize),
	}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Error(difference)
	}
}

func TestAChangeIsLinkedToWhereItShows(t *testing.T) {
	const filler = "    a\n    b\n    c\n    d\n    e\n    f\n    g\n    h\n"
	classes := func(first, second string) string {
		return "class CoverArgs:\n" + filler + first + filler + "class SpineArgs:\n" + filler + second
	}
	changes := []diff.Change{
		propertyChange(diff.Breaking, diff.TypeName, "Spine", "width"),
		propertyChange(diff.Breaking, diff.MemberName, "Book", "isbn"),
		propertyChange(diff.Breaking, diff.TypeName, "Jacket", "colour"),
		propertyChange(diff.Behaviour, diff.MemberName, "Book", "title"),
	}
	homes := func(name string) []string { return map[string][]string{"Jacket": {"Cover"}}[name] }
	var got []string
	for _, f := range compared(changes, Module{
		Name: "lib", Homes: homes,
		Before: texts("a/index.ts", "isbn\n", "a/book.py", "isbn\n", "a/book_set.py", "isbn\n",
			"a/types.py", classes("    colour, width\n", "    width: int\n")),
		After: texts("a/index.ts", "\n", "a/book.py", "\n", "a/book_set.py", "\n", "a/types.py", classes("", "")),
	}) {
		got = append(got, f.Path)
		for _, link := range f.Links {
			_, removed, _ := strings.Cut(f.Parts[link.Part].Text, "\n-")
			removed, _, _ = strings.Cut(removed, "\n")
			got = append(got, link.Change.ID+" at "+strings.TrimSpace(removed))
		}
	}
	want := []string{
		"a/book.py", "Book.isbn at isbn",
		"a/types.py", "Jacket.colour at colour, width", "Spine.width at width: int",
		"a/book_set.py", "a/index.ts",
	}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Error(difference)
	}
}

func TestAFullPageKeepsEachChangesPlaceBeforeTheRestOfRemovedFiles(t *testing.T) {
	gone := Module{Name: "gone", Before: map[string]string{}}
	for i := range 2 * pageDiffSize / fileDiffSize {
		gone.Before[fmt.Sprint("gone/", i)] = strings.Repeat(strings.Repeat("x", 999)+"\n", fileDiffSize/1000)
	}
	files := compared([]diff.Change{
		{Kind: diff.ModuleRemoved, Severity: diff.Breaking, Module: "gone"},
		propertyChange(diff.Docs, diff.MemberName, "Book", "isbn"),
	}, gone, Module{Name: "lib", Before: texts("book.py", "isbn\n"), After: texts("book.py", "isbn # ten digits\n")})
	if last := files[len(files)-1]; !strings.Contains(last.kept(), "ten digits") {
		t.Errorf("%s keeps %q", last.Path, last.kept())
	}
}

func TestAFullPageKeepsWhatBreaksInWhateverOrderModulesCome(t *testing.T) {
	noise := strings.Repeat("    "+strings.Repeat("x", 995)+"\n", 2*fileDiffSize/1000)
	modules := []Module{{
		Name:   "lib",
		Before: texts("z/types.py", "class A:\nclass Spine:\n    width\n"),
		After:  texts("z/types.py", "class A:\n"+noise+"class Spine:\n"),
	}}
	for i := range 3 * pageDiffSize / fileDiffSize {
		modules = append(modules, Module{Name: fmt.Sprint(i), After: texts(fmt.Sprint("a/", i), noise)})
	}
	changes := []diff.Change{propertyChange(diff.Breaking, diff.TypeName, "Spine", "width")}
	sizes := func() (each []int, total int) {
		files := compared(changes, modules...)
		if first := files[0]; !strings.Contains(first.kept(), "-    width\n") {
			t.Errorf("the first file is %s, and lacks the breaking change", first.Path)
		}
		for _, f := range files {
			each, total = append(each, len(f.kept())), total+len(f.kept())
		}
		return each, total
	}
	forwards, total := sizes()
	slices.Reverse(modules)
	backwards, _ := sizes()
	if !slices.Equal(forwards, backwards) || slices.Contains(forwards, 0) {
		t.Errorf("the files keep %v, or in another order %v", forwards, backwards)
	}
	if total > pageDiffSize || total < pageDiffSize*9/10 {
		t.Errorf("the page has %d bytes of diffs", total)
	}
}
