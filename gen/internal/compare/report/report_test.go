package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/discogen/discogen/gen/internal/compare/diff"
)

// forms renders a report in every format.
func forms(t *testing.T, r *Report, options Options) (text, markdown, page string) {
	t.Helper()
	var a, b, c bytes.Buffer
	for _, err := range []error{r.Text(&a, options), r.Markdown(&b, options), r.HTML(&c)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return a.String(), b.String(), c.String()
}

func change(severity diff.Severity, kind diff.Kind, path, value, summary string) diff.Change {
	return diff.Change{
		ID: fmt.Sprintf("%s:lib.Book.%s/%s", kind, path, value), Kind: kind, Severity: severity,
		Module: "lib", Name: "Book", Path: path, Value: value, Summary: summary,
	}
}

func TestOneEditIsOneEntry(t *testing.T) {
	r := &Report{Old: "a", New: "b", Version: "0.3.1"}
	for _, path := range []string{"back.kind", "front.kind"} {
		for _, value := range []string{"A", "B"} {
			c := change(diff.Additive, diff.EnumValueAdded, path, value, "gains the value "+value)
			c.Origin = "Cover.kind"
			r.Changes = append(r.Changes, c)
		}
	}
	want := `a → b
4 additive. Next version: 0.3.2 (minor change from 0.3.1).

Additions (4)
  lib.Book.back.kind gains the values A, B, here and in 1 other place
`
	if text, _, _ := forms(t, r, Options{}); text != want {
		t.Error(cmp.Diff(want, text))
	}
}

func TestOnlyAPulumiSchemasTypeSpansModules(t *testing.T) {
	for origin, want := range map[string]int{"acme:meta:Meta.uid": 1, "Meta.uid": 2} {
		a := change(diff.Breaking, diff.PropertyRemoved, "meta.uid", "", "is removed")
		a.Origin = origin
		b := a
		b.Module = "shop"
		entries := group([]*diff.Change{&a, &b})
		if len(entries) != want || !slices.Contains(entries[want-1].Changes, &b) {
			t.Errorf("%s gives %d entries", origin, len(entries))
		}
	}
}

func TestALongReportKeepsItsWorst(t *testing.T) {
	r := &Report{}
	for _, severity := range diff.Severities {
		for i := range 2000 {
			r.Changes = append(r.Changes,
				change(severity, diff.PropertyRemoved, severity.String()+fmt.Sprint(i), "", "is removed"))
		}
	}
	r.Changes[1999].Kind = diff.NowReplaces
	text, markdown, _ := forms(t, r, Options{})
	n := strings.Count(text, " is removed\n")
	if n != 2000+10+10+15 || !strings.Contains(text, "… 1985 not shown: 1985 in lib") {
		t.Errorf("the text lists %d changes", n)
	}
	_, list, _ := strings.Cut(markdown, "### Breaking (2000)\n\n")
	if len(markdown) > 65536 || !strings.HasPrefix(list, "- `lib.Book.breaking1999`") ||
		strings.Count(markdown, "not shown") != 5 {
		t.Errorf("the Markdown has %d bytes, and starts:\n%.300s", len(markdown), markdown)
	}
	text, markdown, _ = forms(t, r, Options{All: true})
	if a, b := strings.Count(text, " is removed"), strings.Count(markdown, " is removed"); a != 10000 || b != 10000 {
		t.Errorf("with All, the text lists %d changes and the Markdown %d", a, b)
	}
}

func TestADocumentsTextStaysText(t *testing.T) {
	const nasty = "``<img src=x> *a* [b](c) @you\n# d \x1b[2J"
	c := change(diff.Breaking, diff.EnumValueRemoved, nasty, nasty, nasty)
	c.Words, c.Details = []diff.Span{{Op: "added", Text: nasty}}, []string{nasty}
	c.Names = []*diff.Name{{Kind: diff.ValueName, Step: "</script>" + nasty}}
	r := &Report{Old: nasty, Changes: []diff.Change{c}, Notes: []string{nasty}, Unused: []Unused{{nasty, nasty}}}
	r.Files = compared(nil, Module{Name: nasty, After: texts(nasty, nasty)})
	text, markdown, page := forms(t, r, Options{})
	if strings.Contains(text, "\x1b") || strings.Contains(text, "\n# d") {
		t.Errorf("text: %q", text)
	}
	var rendered bytes.Buffer
	github := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	if err := github.Convert([]byte(markdown), &rendered); err != nil {
		t.Fatal(err)
	}
	for _, tag := range []string{"<img", "<em>", "<a ", "<h1>d"} {
		if strings.Contains(rendered.String(), tag) || strings.Contains(page, tag) {
			t.Errorf("%s got through:\n%s", tag, &rendered)
		}
	}
}

func TestJSONOfNoChanges(t *testing.T) {
	var out bytes.Buffer
	var got map[string]any
	if err := (&Report{Old: "a", New: "b"}).JSON(&out); err != nil || json.Unmarshal(out.Bytes(), &got) != nil {
		t.Fatal(err, &out)
	}
	difference := cmp.Diff(map[string]any{"bump": "none", "old": "a", "new": "b", "changes": []any{}}, got)
	if difference != "" {
		t.Error(difference)
	}
}
