package override

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/discogen/discogen/overrides"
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
		`a.yaml:1:16: no module can be called "config"`, "a.yaml:2:14: \"javascript:alert(1)\" is no http", "a.yaml:2:46: error parsing regexp",
		`a.yaml:5:11: "../Oak" is no valid name`, `a.yaml:7:21: "intger" is none of string, integer, number, any; did you mean "integer"?`,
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

func FuzzLoad(f *testing.F) {
	for _, name := range []string{"redis.yaml", "secretmanager.yaml", "tpu.yaml"} {
		seed, err := fs.ReadFile(overrides.Files, name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Load(false, []Source{{"fuzz.yaml", data}}); err != nil && !strings.HasPrefix(err.Error(), "fuzz.yaml:") {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
