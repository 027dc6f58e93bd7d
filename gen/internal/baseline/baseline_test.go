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

	"github.com/discogen/discogen/gen/internal/diff"
	"github.com/discogen/discogen/gen/internal/diff/difftest"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/source"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line can give another.
	os.Exit(m.Run())
}

func encode(pkg *model.Package) []byte {
	pin := source.Pin{Source: "lib", API: "lib", Version: "v1", Release: "v0.1.0", SHA256: strings.Repeat("a", 64)}
	return Encode(&diff.Release{Package: pkg}, source.NewLock("v0.1.0", []*source.Document{{Pin: pin}}))
}

func decode(data []byte) (*diff.Release, error) {
	b, err := Parse("model.txt", data)
	if err != nil {
		return nil, err
	}
	release, _, err := b.Release()
	return release, err
}

func stored(t rapid.TB, pkg *model.Package) *model.Package {
	t.Helper()
	release, err := decode(encode(pkg))
	if err != nil {
		t.Fatal(err)
	}
	return release.Package
}

// sealed gives lines the start and end of a sound baseline.
func sealed(lines string) []byte {
	lines = formatWord + " 1\n" + lines + "\n"
	return fmt.Appendf(nil, "%s%s %s\n", lines, endWord, checksum(contentLines(lines)))
}

func TestABaselineGivesTheSameChangesAsItsModel(t *testing.T) {
	for _, f := range difftest.Fixtures {
		sample := difftest.NewSample()
		f.Edit(sample)
		a, b := difftest.NewSample().Package, sample.Sorted()
		for _, sides := range [][2]*model.Package{{a, b}, {b, a}} {
			want, got := diff.Compare(sides[0], sides[1]), diff.Compare(stored(t, sides[0]), sides[1])
			if difference := cmp.Diff(want, got, cmpopts.IgnoreFields(diff.Change{}, "Words")); difference != "" {
				t.Errorf("%s (-model +baseline):\n%s", f.Name, difference)
			}
		}
	}
}

func TestRandomModelsSurvive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pkg, places := difftest.Random(t)
		places[0].Pattern, places[0].Default = rapid.String().Draw(t, "pattern"), rapid.String().Draw(t, "default")
		again := stored(t, pkg)
		if changes := diff.Compare(again, pkg); len(changes) > 0 {
			t.Fatalf("%+v", changes)
		}
		if !bytes.Equal(encode(again), encode(pkg)) {
			t.Fatal(cmp.Diff(string(encode(pkg)), string(encode(again))))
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
	if err != nil || len(diff.Compare(release.Package, pkg)) > 0 {
		t.Errorf("it reads differently: %v", err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	sound := string(encode(difftest.NewSample().Package))
	for want, data := range map[string]string{
		"model.txt:1: the baseline is damaged (it is empty)":               "",
		"does not start with":                                              "{}",
		"model.txt:3: the baseline is damaged (it holds a merge conflict)": strings.Replace(sound, "package ", "<<<<<<< HEAD\npackage ", 1),
		"its end is missing":                                               sound[:len(sound)/2],
		"its checksum is wrong":                                            strings.Replace(sound, " immutable", "", 1),
		"has format 2, and this discogen reads up to 1":                    strings.Replace(sound, formatWord+" 1", formatWord+" 2", 1),
		`model.txt:2: the baseline is damaged ("field" does`:               string(sealed("field x")),
		"it names no package":                                              string(sealed("module x")),
		`a module has no "colour"`:                                         string(sealed("module x colour=red")),
		`enum "A" is there twice or out of order`:                          string(sealed("module m\nenum B\nenum A")),
		`type: "" is no kind of type`:                                      string(sealed("module m\nsetting x type=" + `{"kind":"union","variants":[{}]}`)),
		"type: it is no whole union":                                       string(sealed("module m\nsetting x type=union")),
		"a quote is not closed":                                            string(sealed(`module "x`)),
		"nested too deeply":                                                string(sealed("module m\nsetting x type=" + strings.Repeat("list:", 200))),
	} {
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
	accepted, err := read(noneAccepted + "  - {id: 'A:b', reason: Fine.}\r\n  - {ID: 'a:c', Reason: Gone.}\n  - {id: 'a:D', reason: Exact.}\n")
	if err != nil {
		t.Fatal(err)
	}
	changes := []diff.Change{{ID: "a:b"}, {ID: "a:d"}, {ID: "a:D"}}
	unused := Accept(changes, accepted)
	want := []diff.Change{{ID: "a:b", Accepted: true, Reason: "Fine."}, {ID: "a:d"}, {ID: "a:D", Accepted: true, Reason: "Exact."}}
	if !cmp.Equal(changes, want) || len(unused) != 1 || unused[0].Pos.Line != 9 {
		t.Errorf("got %+v, with %+v unused", changes, unused)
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
