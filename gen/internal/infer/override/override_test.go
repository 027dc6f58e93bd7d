package override

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

func TestPathPatterns(t *testing.T) {
	for _, c := range []struct {
		pattern, path string
		want          bool
	}{
		{"a.b", "a.b", true}, {"a.b", "a.B", false}, {"*", "a", true}, {"*", "a.b", false}, {"*.b", "a.b", true},
		{"**.b", "b", true}, {"**.b", "a.x.b", true}, {"**.b", "a.xb", false}, {"**.*Gb", "disk.sizeGb", true},
		{"a.**", "a.b.c", true}, {"a.**.d", "a.d", true}, {"source*", "sourceImage.key", false}, {"[a]*", "[a]b", true},
	} {
		if got := matchPath(c.pattern, c.path); got != c.want {
			t.Errorf("%s against %s is %v", c.pattern, c.path, got)
		}
	}
}

func TestFaultsThatNeedNoAPI(t *testing.T) {
	_, err := Load(false, []Source{{"a.yaml", []byte(`module: {name: config}
docs: {link: "javascript:alert(1)", patch: [{regexp: "("}]}
resources:
  Tree:
    name: ../Oak
    fields:
      girth: {type: intger, immutible: true}
`)}, {"b.yaml", []byte("version: 2\nlater: true\n")}})
	lines := strings.Split(err.Error(), "\n")
	want := []string{
		`a.yaml:1:16: no module can be called "config"`, "a.yaml:2:14: \"javascript:alert(1)\" is not an http",
		"a.yaml:2:46: error parsing regexp",
		`a.yaml:5:11: "../Oak" is not a valid name`,
		`a.yaml:7:21: "intger" is none of string, integer, number, any; did you mean "integer"?`,
		`a.yaml:7:29: unknown key "immutible"; did you mean "immutable"?`, "b.yaml:1:1: the file has format version 2",
	}
	if len(lines) != len(want) {
		t.Fatalf("got\n%s", err)
	}
	for i, line := range lines {
		if !strings.HasPrefix(line, want[i]) {
			t.Errorf("got %s\nwant %s", line, want[i])
		}
	}
}

func TestARuleHasToMatchInOnlyOneModule(t *testing.T) {
	set, err := Load(false, []Source{
		{"all.yaml", []byte("resources:\n  Tree: {}\n  Crat: {}\n")},
		{"other.yaml", []byte("api: orchrd\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	orchard, shop := set.For("orchard", "v1"), set.For("shop", "v1")
	orchard.Resource("trees", "Tree")
	orchard.Resource("crates", "Crate")
	shop.Resource("tills", "Till")
	got := set.Check([]Usage{shop.Usage(), orchard.Usage()}, false).Error()
	want := `all.yaml:3:3: "Crat" matches no resource; did you mean "Crate"?` + "\n" +
		`other.yaml:1:6: no source is the API "orchrd"; did you mean "orchard"?`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBuiltinRulesThatMatchNothingAreSilentForUsers(t *testing.T) {
	set, err := Load(true, nil)
	if err != nil {
		t.Fatal(err)
	}
	usages := []Usage{set.For("redis", "v1").Usage()}
	if silent, strict := set.Check(usages, false), set.Check(usages, true); len(silent) > 0 || len(strict) == 0 {
		t.Errorf("users see %d problems and our tests %d", len(silent), len(strict))
	}
	if got := set.DefaultVersion("iam"); got != "v1" {
		t.Errorf("iam defaults to %q", got)
	}
}

func TestRulesThatCouldNeverWorkAreRefused(t *testing.T) {
	for _, row := range [][2]string{
		{
			"api: shop:v1\ndefaultVersion: v1",
			"a.yaml:1:6: a file that sets defaultVersion has to be about every version",
		},
		{"module: {formerly: [till, config]}", `a.yaml:1:27: no module can be called "config"`},
		{
			"resources: {Till: {fields: {a: {name: resourceNAME}}}}",
			`a.yaml:1:39: no field can be called "resourceNAME"`,
		},
		{"resources: {Till: {fields: {a: {formerly: iD}}}}", `a.yaml:1:43: no field can be called "iD"`},
		{"resources: {Till: {gone: {field: state}}}", "a.yaml:1:27: a condition needs the values"},
		{"resources: {Till: {maskDepth: -1}}", "a.yaml:1:13: maskDepth cannot be negative"},
	} {
		source, want := row[0], row[1]
		if _, err := Load(false, []Source{{"a.yaml", []byte(source)}}); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %s", source, err, want)
		}
	}
}

func TestPatchesCannotGrowADescriptionWithoutEnd(t *testing.T) {
	for _, patch := range []string{"{find: a, replace: aaaa}", "{regexp: '.+', replace: '$0$0$0$0'}"} {
		set, err := Load(false, []Source{{"a.yaml", []byte("docs:\n patch:\n" + strings.Repeat(" - "+patch+"\n", 10))}})
		if err != nil {
			t.Fatal(err)
		}
		rules := set.For("shop", "v1")
		doc, problems := rules.PatchProse("aa"), set.Check([]Usage{rules.Usage()}, false)
		if len(doc) > maxPatched || !strings.Contains(problems.Error(), "longer than the limit of 1 MiB") {
			t.Errorf("%s gives %d bytes, and the problems %v", patch, len(doc), problems)
		}
	}
}

// exercise tries every rule on a made-up API, and returns all that is found wrong.
func exercise(data []byte) yamlfile.Problems {
	set, err := Load(false, []Source{{"fuzz.yaml", data}})
	problems, _ := errors.AsType[yamlfile.Problems](err)
	rules := set.For("shop", "v1")
	rules.PatchProse("A till.")
	for _, rule := range rules.Resource("tills", "Till") {
		if rule.Value.Docs != nil {
			rules.Rewrite("A till.", rule.Value.Docs)
		}
		rules.Value(rules.Field([]yamlfile.Map[Field]{rule.Value.Fields}, "drawer.size"), "BIG")
	}
	rules.Function("getTill")
	rules.Declarations(nil)
	rules.Conventions(convention.Set{})
	return append(problems, set.Check([]Usage{rules.Usage()}, false)...)
}

func TestAFaultyPatchIsOneFaultWithAPlace(t *testing.T) {
	for source, want := range map[string]string{
		"docs:\n  patch:\n    -":      "fuzz.yaml:3:6: this item of the list is empty",
		"docs: {patch: {replace: a}}": "fuzz.yaml:1:16: a patch needs either find or regexp",
	} {
		if got := exercise([]byte(source)).Error(); got != want {
			t.Errorf("%q gives\n%s\nwant %s", source, got, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		"version: 1\napi: sh*:v1\nmodule: {name: a, formerly: [b]}\nacronyms: PaaS\nplurals: {geese: goose}\n",
		"docs:\n  link: https://a.invalid/{api}\n  patch:\n    - {find: till, replace: x}\n    - {regexp: " +
			"'(l+)', replace: '${1}'}\n",
		"resources:\n  T*:\n    docs: |\n      Text\n    fields:\n      \"**.size\": &f {type: integer, " +
			"default: 1.5, values: {BIG: {deprecated: no}}}\n      a: {<<: *f, pattern: ^a$}\n",
		"resources:\n  New:\n    create: a.b\n    read: {method: c, args: {.: {value: [1]}, d: e}}\n    " +
			"gone: {field: s, is: [X]}\n    maskDepth: 2\n",
		"functions: {getTill: {name: b, docs: {guides: {title: t, url: 'http://a.invalid'}}, examples: " +
			"[{inputs: {a: 1}}]}}\n",
		"---\npaging: {query: p, count: pages, first: 0} # note\nwait: {poll: a, done: {field: s, is: x}, " +
			"failed: {field: s, is: y}}\n...\n",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		problems := exercise(data)
		for _, p := range problems {
			if p.Pos.File != "fuzz.yaml" || p.Pos.Line < 1 || p.Pos.Column < 1 || p.Pos.Line > len(data)+1 ||
				p.Message == "" {
				t.Errorf("the problem has no place in the file: %v", p)
			}
		}
		// The same file as Windows saves it has the same faults in the same places.
		if utf8.Valid(data) && !bytes.ContainsAny(data, "\r\ufeff") {
			saved := "\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n")
			if again := exercise([]byte(saved)); !slices.Equal(again, problems) {
				t.Errorf("got\n%v\nand with a BOM and CRLF\n%v", problems, again)
			}
		}
	})
}
