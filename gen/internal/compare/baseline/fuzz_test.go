package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/compare/report"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// body returns the lines of a baseline between its format and its checksum.
func body(pkg *model.Package) []string {
	var texts []string
	for _, l := range contentLines(string(encode(pkg))) {
		texts = append(texts, strings.Repeat(" ", l.depth)+l.text)
	}
	return texts[1 : len(texts)-1]
}

var placed = regexp.MustCompile(`^model\.txt(:\d+: the baseline is damaged| has format)`)

// FuzzRead damages a baseline as an edit or a merge would: it puts some text in place of some lines.
// It then seals the result, or nearly every input would end at the checksum.
func FuzzRead(f *testing.F) {
	sample := &projection.Release{Package: difftest.NewSample().Package}
	sound := body(sample.Package)
	for at, line := range sound {
		f.Add(line, uint8(at), uint8(1))
	}
	for _, fixture := range difftest.Fixtures {
		edited := difftest.NewSample()
		fixture.Edit(edited)
		lines := body(edited.Sorted())
		if at := slices.IndexFunc(lines, func(line string) bool { return !slices.Contains(sound, line) }); at >= 0 {
			f.Add(lines[at], uint8(at), uint8(1))
		}
	}
	f.Add(`field x type={"kind":"union"} why={"name":"a.yaml:1"} default=null autoName={"maxLength":3}`,
		uint8(10), uint8(0))
	f.Add("call update verb=PUT style=mask mask wait=status poll=x\niam policy\ncall get-policy", uint8(0), uint8(0))
	f.Add(string(sealed("package p")), uint8(0), uint8(255))

	f.Fuzz(func(t *testing.T, text string, at, dropped uint8) {
		start := min(int(at), len(sound))
		lines := slices.Concat(sound[:start], []string{text}, sound[min(start+int(dropped), len(sound)):])
		asFormat1 := sealedAs(1, "package acme\nmodule lib\nresource Book\n"+text)
		for _, data := range [][]byte{[]byte(text), sealed(strings.Join(lines, "\n")), asFormat1} {
			release, err := decode(data)
			if err != nil {
				if !placed.MatchString(err.Error()) {
					t.Errorf("the error names no place: %v", err)
				}
				continue
			}
			checkStoredAgain(t, release)
			checkReports(t, slices.Concat(diff.Explain(release, sample, sample), diff.Compare(sample, release)))
		}
	})
}

func checkStoredAgain(t *testing.T, release *projection.Release) {
	if changes := diff.Compare(release, release); len(changes) > 0 {
		t.Errorf("it differs from itself: %+v", changes)
	}
	first := encode(release.Package)
	b, err := Parse("model.txt", first)
	if err != nil {
		t.Fatal(err)
	}
	b.Names("lib", "v1")
	again, _, err := b.Release()
	if err != nil {
		t.Fatalf("what was read cannot be stored again: %v", err)
	}
	if second := encode(again.Package); !bytes.Equal(first, second) {
		t.Error(cmp.Diff(string(first), string(second)))
	}
}

func checkReports(t *testing.T, changes []diff.Change) {
	diff.Sort(changes)
	r := &report.Report{Changes: changes, AcceptIn: AcceptedFile}
	var text, script bytes.Buffer
	err := errors.Join(r.Text(&text, report.Options{}), r.JSON(&script),
		r.Markdown(io.Discard, report.Options{}), r.HTML(io.Discard))
	if err != nil {
		t.Fatal(err)
	}
	if !json.Valid(script.Bytes()) {
		t.Errorf("not JSON: %s", &script)
	}
	if strings.ContainsFunc(text.String(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Errorf("the text would control a terminal: %q", &text)
	}
}
