// Package guard_test takes a provider's repository through releases with `discogen diff`.
package guard_test

import (
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

const (
	config       = "version: 1\npackage: {name: acme, version: 1.4.0}\nsources: [./api.json]\noverrides: [overrides]\n"
	baselineFile = "golden/baseline/model.txt"
	acceptedFile = "golden/baseline/accepted.yaml"
)

type repository struct {
	*testing.T
	dir string
}

func document(t *testing.T, name string) string {
	return harness.Read(t, harness.Repo("golden", "cases", "release-diff", name))
}

// released returns a repository whose baseline is the old document.
func released(t *testing.T) repository {
	t.Parallel()
	r := repository{t, t.TempDir()}
	r.write("discogen.yaml", config)
	r.write("api.json", document(t, "old.json"))
	r.override("")
	r.diff(2, nil, "there is no baseline in golden/baseline")
	r.diff(0, []string{"--update"}, "golden/baseline/model.txt now holds 1.4.0")
	return r
}

func (r repository) write(path, content string) {
	harness.Write(r, filepath.Join(r.dir, path), content)
}
func (r repository) read(path string) string { return harness.Read(r, filepath.Join(r.dir, path)) }

func (r repository) override(rules string) {
	r.write("overrides/a.yaml", "version: 1\napi: lendinglib\n"+rules)
}

// run checks a command's exit status, and that it prints each of the wanted texts.
func (r repository) run(status int, args []string, want ...string) string {
	r.Helper()
	output, err := harness.Try(r.dir, nil, harness.Discogen(r), args...)
	got := 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else if err != nil {
		r.Fatal(err)
	}
	if got != status {
		r.Fatalf("%v exits with %d, not %d:\n%s", args, got, status, output)
	}
	for _, text := range want {
		if !strings.Contains(output, text) {
			r.Errorf("%v does not print %q:\n%s", args, text, output)
		}
	}
	return output
}

func (r repository) diff(status int, args []string, want ...string) string {
	r.Helper()
	return r.run(status, append([]string{"diff"}, args...), want...)
}

// unpack returns the data of an HTML report, which holds its files.
func (r repository) unpack(page string) string {
	r.Helper()
	_, packed, _ := strings.Cut(page, `<script id="data" type="application/json">"`)
	packed, _, _ = strings.Cut(packed, `"`)
	unzipper, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err != nil {
		r.Fatal(err)
	}
	data, err := io.ReadAll(unzipper)
	if err != nil {
		r.Fatal(err)
	}
	return string(data)
}

func TestARelease(t *testing.T) {
	r := released(t)
	r.diff(0, nil, "baseline 1.4.0 → working tree\nNo changes.")

	r.write("api.json", document(t, "new.json"))
	report := r.diff(1, nil, "7 breaking, 1 deprecation, 6 additive, 1 docs. Next version: 2.0.0",
		"Book.isbn is removed [API]")
	ids := regexp.MustCompile(`(?m)^ +(id: .*)`).FindAllStringSubmatch(report, -1)
	for i, id := range ids {
		r.write(acceptedFile, r.read(acceptedFile)+"  - "+id[1]+"\n    reason: The API did it.\n")
		if i == len(ids)-2 {
			r.diff(1, nil, "7 breaking (6 accepted)")
		}
	}
	r.write(acceptedFile, r.read(acceptedFile)+"  - {id: 'resource-removed:lendinglib.Shelf', reason: Long ago.}\n")
	r.diff(0, nil, "7 breaking (7 accepted)", "Next version: 2.0.0",
		"unused entry: no change has the id resource-removed:lendinglib.Shelf")

	r.write("discogen.yaml", strings.Replace(config, "1.4.0", "1.5.0", 1))
	r.diff(0, []string{"--update", "--format", "markdown"},
		"Accepted: The API did it.", "gives the version 1.5.0, but these changes call for 2.0.0")
	if report := r.diff(0, nil); report != "baseline 1.5.0 → working tree\nNo changes.\n" {
		t.Errorf("after the release:\n%s", report)
	}
}

func TestThePrintedOverrideUndoesARename(t *testing.T) {
	for _, c := range [][2]string{
		{"module: {name: library, formerly: []}", "library is renamed from lendinglib to library"},
		{"resources: {Book: {name: Volume, formerly: []}}", "Volume is renamed from Book to Volume (with getVolume)"},
		{"resources: {Book: {fields: {parts.colour: {name: hue, formerly: []}}}}",
			"Book.parts.colour is renamed from colour to hue"},
		{"resources: {Book: {fields: {bookId: {name: code, formerly: []}}}}", "is renamed from bookId to code"},
		{"resources: {Book: {fields: {cover: {typeName: Binding}}}}",
			"has its type renamed from BookCover to Binding"},
		{"resources: {Book: {fields: {cover: {values: {HARD: {name: Stiff}}}}}}",
			"has the constant for HARD renamed from Hard to Stiff"},
		{"functions: {getCard: {name: findCard, formerly: []}}", "findCard is renamed from getCard to findCard"},
	} {
		rules, want := c[0], c[1]
		t.Run(want, func(t *testing.T) {
			r := released(t)
			r.override(rules)
			report := r.diff(1, nil, "\n1 breaking", want, "[override")
			_, fix, _ := strings.Cut(report, "keeps the old name:\n")
			fix, _, _ = strings.Cut(fix, "\n\n")
			r.write("overrides/b.yaml", regexp.MustCompile(`(?m)^ {8}`).ReplaceAllString(fix, ""))
			r.diff(0, nil, "No changes.")
		})
	}
}

func TestARenameThatKeepsItsOldNameIsADeprecation(t *testing.T) {
	for _, rules := range []string{
		"module: {name: library}", "resources: {Book: {name: Volume}}", "functions: {getCard: {name: findCard}}",
		"resources: {Book: {fields: {title: {name: heading}}}}",
		"resources: {Book: {fields: {parts: {name: sections}}}}",
	} {
		t.Run(rules, func(t *testing.T) {
			r := released(t)
			r.override(rules)
			r.diff(0, []string{"--update"}, "\n1 deprecation. Next version: 1.5.0", "the old name still works")
			r.diff(0, nil, "No changes.")
			r.override(strings.Replace(rules, "}", ", formerly: []}", 1))
			r.diff(1, nil, "\n1 breaking. ", "id: former-name-removed:")
		})
	}
}

func TestOverrides(t *testing.T) {
	r := released(t)
	r.override("resources:\n  Book:\n    fields:\n      isbn: {secret: true}\n      fax: {exclude: true}\n")
	r.diff(1, nil, "Book.isbn is now secret [override overrides/a.yaml:6]", "Book.fax is removed [override]")
	page := r.diff(1, []string{"--format", "html"}, "compared without them: lendinglib")
	if data := r.unpack(page); !strings.Contains(data, "python/pulumi_acme/lendinglib/book.py") {
		t.Errorf("the page lacks book.py:\n%s", data)
	}
	r.diff(0, []string{"--update"})

	r.write("api.json", document(t, "new.json"))
	r.diff(1, nil, "has an override at overrides/a.yaml:6:7 that no longer applies", "Book.shelf now replaces")

	r.write("api.json", document(t, "old.json"))
	r.override("")
	r.diff(0, nil, "Book.isbn is no longer secret: its value will show in state and logs [override overrides/a.yaml:6]")
}

func TestAReleasedNameWinsAClash(t *testing.T) {
	r := released(t)
	withFields := func(fields string) {
		r.write("api.json", strings.Replace(document(t, "old.json"), `"author":`, fields+`"author":`, 1))
	}
	const list = `"notes": {"type": "array", "items": {"$ref": "Stats"}},`
	withFields(list)
	r.diff(0, []string{"--update"})

	// With no baseline, the type of note would be BookNote and that of the list would give way.
	withFields(list + `"note": {"$ref": "Unused"},`)
	r.diff(0, nil, "\n1 additive. ")
	r.run(0, []string{"generate", "--emit", "schema"})
	r.diff(0, []string{"out"}, "No changes.")
	r.write("discogen.yaml", config+"baseline: elsewhere\n")
	r.diff(1, []string{"out"}, "Book.notes has its type renamed from BookNote to ")
}

func TestAReleasedNameWinsOverAShorterPath(t *testing.T) {
	r := released(t)
	r.write("api.json", strings.NewReplacer(
		"locations/{locationsId}/cards", "books", "locations/[^/]+/cards", "books",
		"cardsId", "booksId", "cardId", "bookId",
		"locations.cards", "books").Replace(document(t, "old.json")))
	report := r.diff(1, nil, "lendinglib.Card")
	if strings.Contains(report, "lendinglib.Book ") || strings.Contains(report, "lendinglib.Book.") {
		t.Error(report)
	}
}

func TestABadBaselineStaysUntouched(t *testing.T) {
	r := released(t)
	sound := r.read(baselineFile)
	for want, content := range map[string]string{
		"model.txt:12: the baseline is damaged":              strings.Join(strings.SplitAfter(sound, "\n")[:12], ""),
		"format 3, and this discogen reads up to 2: upgrade": strings.Replace(sound, "baseline 2", "baseline 3", 1),
	} {
		r.write(baselineFile, content)
		r.diff(2, nil, want)
		r.diff(2, []string{"--update"}, want)
		r.run(2, []string{"generate"}, want)
		if r.read(baselineFile) != content {
			t.Errorf("the baseline that gave %q was changed", want)
		}
	}
}

func TestAGitRef(t *testing.T) {
	r := released(t)
	git := func(args ...string) string {
		return harness.Run(t, r.dir, nil, "git",
			append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.invalid"}, args...)...)
	}
	r.write("sub/discogen.yaml",
		strings.NewReplacer("./api", "../api", "[overrides]", "[../overrides]").Replace(config))
	r.write("go.mod", "module example.com/acme\n")
	git("init")
	git("add", ".")
	git("commit", "-m", "Release")
	r.diff(0, []string{"git:HEAD"}, "No changes.")

	r.write("api.json", document(t, "new.json"))
	r.diff(1, []string{"git:HEAD", "--config", "sub/discogen.yaml"}, "\n7 breaking", "[-Back cover text.-]")
	if status := git("status", "--short"); status != " M api.json\n" {
		t.Errorf("the repository is now:\n%s", status)
	}
	r.write("api.json", "{")
	git("commit", "-am", "Damage")
	r.write("api.json", document(t, "old.json"))
	r.diff(2, []string{"git:HEAD", "--config", "sub/discogen.yaml"}, "git:HEAD:api.json:1:1")
	r.diff(2, []string{"git:nowhere"}, "git:nowhere: git: fatal: Not a valid object name nowhere")
}

func TestAStoredSideAsAnEditorSavesIt(t *testing.T) {
	r := released(t)
	r.run(0, []string{"generate", "--emit", "schema"})
	for _, name := range []string{"out/model.json", "out/schema.json", baselineFile, acceptedFile} {
		r.write(name, "\ufeff"+strings.ReplaceAll(r.read(name), "\n", "\r\n"))
	}
	for _, args := range [][]string{nil, {"out/model.json"}, {"out/schema.json"}} {
		r.diff(0, args, "No changes.")
	}
}

func TestAModelWhoseExamplesNoLongerFit(t *testing.T) {
	r := released(t)
	r.run(0, []string{"generate", "--emit", "schema"})
	r.write("out/model.json", strings.ReplaceAll(r.read("out/model.json"), `"name":"title"`, `"name":"heading"`))
	r.diff(1, []string{"out"}, "is renamed from heading to title")
	r.diff(2, []string{"out", "--format", "html"}, "the SDKs of lendinglib 1.4.0 cannot be rendered")
}

func TestBadArguments(t *testing.T) {
	r := released(t)
	r.write("broken/model.json", `{"format": 1, "modules": [`)
	r.diff(2, []string{"broken"}, "broken/model.json:1:26: the JSON ends early")
	r.diff(2, []string{"./overrides"}, "the folder ./overrides holds no model.json")
	r.diff(2, []string{"./none.json"}, "none.json: no such file")
	r.diff(2, []string{"@soon"}, `"soon" is not a release`)
	r.diff(2, []string{"--format", "pdf"}, "the formats are text, markdown, json, html")
	r.diff(2, []string{"./api.json", "--update"}, "takes neither OLD nor NEW")
}
