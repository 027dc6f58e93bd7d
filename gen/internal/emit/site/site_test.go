package site

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

func render(t *testing.T, options emit.Options, pkg *model.Package) emit.Files {
	t.Helper()
	options.Package = pkg.Header
	target, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	files, err := emit.Render(target, pkg)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// After the notice, a byte order mark would be part of the first selector.
func TestAStyleSheetAsAnEditorSavesIt(t *testing.T) {
	own := fstest.MapFS{"site/site.css": {Data: []byte("\ufeffbody {\r\n}\r\n")}}
	got := string(render(t, emit.Options{Templates: own}, difftest.NewSample().Package)["site/site.css"])
	if want := "/* " + emit.Notice + " */\nbody {\n}\n\n/* What"; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want it to start with %q", got, want)
	}
}

func TestAFormerFunctionNamesItsSuccessorInEachLanguage(t *testing.T) {
	s := difftest.NewSample()
	former := *s.M.Function("getBook")
	former.RenamedTo, former.Name, former.Token = former.Token, "getTome", model.Token("acme", "lib", "getTome")
	s.M.Functions = append(s.M.Functions, &former)
	files := render(t, emit.Options{}, s.Package)
	for _, page := range []string{"site/lib/getTome.html", "site/lib/index.html"} {
		_, notice, _ := strings.Cut(string(files[page]), "Renamed to ")
		notice, _, _ = strings.Cut(notice, "\n")
		want := `<var data-go="LookupBook">getBook</var>`
		if !strings.Contains(notice, want) {
			t.Errorf("%s says %q", page, notice)
		}
	}
}
