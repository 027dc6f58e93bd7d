package site

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

func wantIn(t *testing.T, files emit.Files, file string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(string(files[file]), part) {
			t.Errorf("%s lacks %s", file, part)
		}
	}
}

func TestAPageSaysWhatItRestsOnAndWhatOthersCallIt(t *testing.T) {
	const page = "site/lib/book.html"
	s := difftest.NewSample()
	s.Book.Why = &model.Why{Doc: "o.yaml:1"}
	wantIn(t, render(t, emit.Options{}, s.Package), page, "document alone")
	s.Field("author").Why = &model.Why{Handling: "o.yaml:2"}
	wantIn(t, render(t, emit.Options{}, s.Package), page, "with overrides. It has not been reviewed")
	s.Book.Reviewed, s.Book.KnownAs = "<the> catalogue", []string{"other_<tome>"}
	files := render(t, emit.Options{}, s.Package)
	wantIn(t, files, page, "reviewed against &lt;the&gt; catalogue. A review is a reading", "other_&lt;tome&gt;")
	wantIn(t, files, "site/search-0.js", `"other_`)
}

func TestAFieldLinksToWhatItNamesIfThePackageHasIt(t *testing.T) {
	s := difftest.NewSample()
	for _, resource := range []string{"lib.Book", "press.Printer", "shop.Till"} {
		reference := model.Reference{Resource: resource, Takes: []model.Template{model.ByID}}
		s.Field("author").References = append(s.Field("author").References, reference)
	}
	files := render(t, emit.Options{APIs: []string{"press"}}, s.Package)
	wantIn(t, files, "site/lib/book.html", `Takes the <code>id</code> of a resource of type <a href="book.html">`+
		`lib.Book</a>, <a href="../press/printer.html">press.Printer</a> or <code>shop.Till</code>.`)
	wantIn(t, files, "site/press/printer.html", "This package has no such resource")
}
