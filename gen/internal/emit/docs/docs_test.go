package docs

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

// The golden case reference-docs has whole pages. These are the sentences that it lacks.
func TestRareSentences(t *testing.T) {
	s := difftest.NewSample()
	former := *s.M.Function("getBook")
	former.RenamedTo, former.Name, former.Token = former.Token, "getTome", model.Token("acme", "lib", "getTome")
	s.M.Functions = append(s.M.Functions, &former)
	s.M.RootURL, s.Book.Lifecycle.Create.RootURL = "", "https://uploads.example.invalid/"

	target, err := New(emit.Options{Package: s.Header})
	if err != nil {
		t.Fatal(err)
	}
	files, err := emit.Render(target, s.Package)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ page, want string }{
		{"getTome", "Renamed to [getBook](getBook.md) (`get_book` in Python, `LookupBook` in Go)."},
		{"_index", "Renamed to `getBook` (`get_book` in Python, `LookupBook` in Go)."},
		{"book", "calls to its `endpoint` setting."},
		{"book", "`POST https://uploads.example.invalid/v1/projects/{project}/books`"},
	} {
		if page := string(files["docs/lib/"+c.page+".md"]); !strings.Contains(page, c.want) {
			t.Errorf("%s lacks %s:\n%s", c.page, c.want, page)
		}
	}
}
