package baseline

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/read/source"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line can give another.
	os.Exit(m.Run())
}

func encode(pkg *model.Package) []byte {
	pin := source.Pin{Source: "lib", API: "lib", Version: "v1", Release: "v0.1.0", SHA256: strings.Repeat("a", 64)}
	return Encode(whole(pkg), source.NewLock("v0.1.0", []*source.Document{{Pin: pin}}))
}

func decode(data []byte) (*projection.Release, error) {
	b, err := Parse("model.txt", data)
	if err != nil {
		return nil, err
	}
	release, _, err := b.Release()
	return release, err
}

func stored(t rapid.TB, pkg *model.Package) *projection.Release {
	t.Helper()
	release, err := decode(encode(pkg))
	if err != nil {
		t.Fatal(err)
	}
	return release
}

func whole(pkg *model.Package) *projection.Release { return &projection.Release{Package: pkg} }

// sealed gives lines the start and end of a sound baseline.
func sealed(lines string) []byte { return sealedAs(format, lines) }

func sealedAs(format int, lines string) []byte {
	lines = fmt.Sprintf("%s %d\n%s\n", formatKey, format, lines)
	if format == 1 {
		lines = strings.ReplaceAll(lines, "\n ", "\n")
	}
	return fmt.Appendf(nil, "%s%s %s\n", lines, endKey, checksum(contentLines(lines)))
}

func TestABaselineGivesTheSameChangesAsItsModel(t *testing.T) {
	for _, f := range difftest.Fixtures {
		sample := difftest.NewSample()
		f.Edit(sample)
		a, b := difftest.NewSample().Package, sample.Sorted()
		for _, sides := range [][2]*model.Package{{a, b}, {b, a}} {
			want := diff.Compare(whole(sides[0]), whole(sides[1]))
			got := diff.Compare(stored(t, sides[0]), whole(sides[1]))
			if difference := cmp.Diff(want, got, cmpopts.IgnoreFields(diff.Change{}, "Words")); difference != "" {
				t.Errorf("%s (-model +baseline):\n%s", f.Name, difference)
			}
		}
	}
}

func TestEveryComparedFieldSurvives(t *testing.T) {
	for _, m := range difftest.Mutations() {
		if !survives(t, m) {
			t.Errorf("a change to %s shows between two models, but not between their baselines", m.Name)
		}
	}
}

func survives(t *testing.T, m *difftest.Mutation) bool {
	for before, after := range m.Pairs() {
		again, err := decode(encode(after))
		if err != nil || len(diff.Compare(whole(before), whole(after))) == 0 {
			continue // The mutation means nothing in this place.
		}
		return len(diff.Compare(stored(t, before), again)) > 0 && len(diff.Compare(again, whole(after))) == 0
	}
	return true // The tests of package diff say what to do about a field that is never compared.
}

// The model may gain and lose fields between two releases of discogen.
func TestABaselineWithAnotherVocabulary(t *testing.T) {
	sample := difftest.NewSample()
	lines := strings.NewReplacer(
		" maskDepth ", " ", "holds Lifecycle ", "holds Lifecycle polish shine ",
		"\n lifecycle\n", "\n lifecycle shine.degree=3\n  polish verb=POST\n   arg kind=const\n",
	).Replace(strings.Join(body(sample.Package), "\n"))
	release, err := decode(sealed(lines))
	if err != nil || !strings.Contains(lines, "shine.degree") {
		t.Fatal(err)
	}
	update := &sample.Book.Lifecycle.Updates[0]
	update.MaskDepth = 1
	changes := diff.Compare(release, whole(sample.Package))
	if len(changes) > 0 || release.Held.Covers(sample.Package) {
		t.Errorf("a field that it never held gives %+v", changes)
	}
	update.AfterCreate = true
	if changes := diff.Compare(release, whole(sample.Package)); len(changes) != 1 {
		t.Errorf("a field that it held gives %+v", changes)
	}
}

func TestRandomModelsSurvive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pkg, places := difftest.Random(t)
		places[0].Pattern, places[0].Default = rapid.String().Draw(t, "pattern"), rapid.String().Draw(t, "default")
		again := stored(t, pkg)
		if changes := diff.Compare(again, whole(pkg)); len(changes) > 0 {
			t.Fatalf("%+v", changes)
		}
		if !bytes.Equal(encode(again.Package), encode(pkg)) {
			t.Fatal(cmp.Diff(string(encode(pkg)), string(encode(again.Package))))
		}
	})
}

func TestNoProseIsStored(t *testing.T) {
	data := string(encode(difftest.NewSample().Package))
	for _, prose := range []string{"shelf", "wrote", "Nobody", "Basic"} {
		if strings.Contains(data, prose) {
			t.Errorf("the baseline holds %q", prose)
		}
	}
}

func TestABaselineAsAnEditorSavesIt(t *testing.T) {
	pkg := difftest.NewSample().Package
	release, err := decode([]byte("\ufeff" + strings.ReplaceAll(string(encode(pkg)), "\n", " \r\n") + "\r\n"))
	if err != nil || len(diff.Compare(release, whole(pkg))) > 0 {
		t.Errorf("it reads differently: %v", err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	sound := string(encode(difftest.NewSample().Package))
	edit := func(before, after string) string { return strings.Replace(sound, before, after, 1) }
	of := func(format int, lines string) string { return string(sealedAs(format, lines)) }
	for _, c := range [][2]string{
		{"", "model.txt:1: the baseline is damaged (it is empty)"},
		{"{}", "does not start with"},
		{edit("holds ", "<<<<<<< HEAD\nholds "), "model.txt:3: the baseline is damaged (it holds a merge conflict)"},
		{sound[:len(sound)/2], "its end is missing"},
		{edit(" immutable", ""), "its checksum is wrong"},
		{edit("\n  read ", "\n read "), "its checksum is wrong"},
		{edit(formatKey+" 2", formatKey+" 3"), "has format 3, and this discogen reads up to 2"},
		{of(2, "field x"), `model.txt:2: the baseline is damaged ("field" does not belong here`},
		{of(2, "module m\nresource R\n  read"), `model.txt:4: the baseline is damaged ("read" does not belong here`},
		{of(2, "module m\nresource R field"), `"field" needs a line of its own`},
		{of(2, "module m\nresource R key.x"), `"key" has no parts`},
		{of(2, "module m\nresource R aliases=7"), "aliases: json: cannot unmarshal"},
		{of(2, "module x"), "it names no package"},
		{of(2, "module x colour=red"), `a module has no "colour"`},
		{of(2, "module m\nenum B\nenum A"), `enum "A" is there twice or out of order`},
		{of(2, "module m\nsetting x type=union"),
			"model.txt:3: the baseline is damaged (type: it is not a complete union"},
		{of(2, `module "x`), "a quote is not closed"},
		{of(2, "module m\nsetting x type="+strings.Repeat("list:", 200)), "nested too deeply"},
		{of(1, "field x"), `model.txt:2: the baseline is damaged ("field" does not belong here`},
		{of(1, "module x colour=red"), `a module has no "colour"`},
		{of(1, "module m\nsetting x type="+`{"kind":"union","variants":[{}]}`), `type: "" is not a kind of type`},
		{of(1, "module m\nresource R\ncall polish"),
			`model.txt:4: the baseline is damaged (a lifecycle has no "polish"`},
	} {
		data, want := c[0], c[1]
		if _, err := decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNames(t *testing.T) {
	sample := difftest.NewSample()
	sample.M.Resources = append(sample.M.Resources[:1], new(*sample.Book))
	sample.M.Resources[1].Name, sample.M.Resources[1].RenamedTo = "Tome", sample.Book.Token
	sample.M.Functions, sample.M.Objects, sample.M.Enums = nil, sample.M.Objects[:1], nil
	b, err := Parse("", encode(sample.Package))
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"projects.books": "Book", "books/parts": "BookPart"}
	for _, version := range []string{"v1", "v2"} {
		if got := b.Names("lib", version); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", version, got, want)
		}
	}
	if got := b.Names("shop", "v1"); got != nil {
		t.Errorf("another API has %v", got)
	}
}

func TestAccepted(t *testing.T) {
	read := func(content string) ([]Acceptance, error) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, AcceptedFile), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		return ReadAccepted(dir)
	}
	accepted, err := read(noneAccepted +
		"  - {id: 'A:b', reason: Fine.}\r\n  - {ID: 'a:c', Reason: Gone.}\n  - {id: 'a:D', reason: Exact.}\n")
	if err != nil {
		t.Fatal(err)
	}
	if len(accepted) != 3 || accepted[1].ID != "a:c" || accepted[1].Reason != "Gone." || accepted[1].Pos.Line != 9 {
		t.Errorf("got %+v", accepted)
	}
	for content, want := range map[string]string{
		"accepted:\n  - id: a:b\n":    "accepted.yaml:2:5: an accepted change needs both an id and a reason",
		"version: 2\nwaivers: []\n":   "upgrade discogen",
		"version: 1\naccepted_: []\n": `did you mean "accepted"`,
	} {
		if _, err := read(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
