package golang

import (
	"bytes"
	"errors"
	"flag"
	"go/build/constraint"
	"go/format"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// awkward is prose made of what gofmt, the compiler or vet reads something into.
var awkward = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"\n", "\n", "\n", "\n\n", "\n\n", "\r", "\r\n", "\u2028", "\f", " ", " ", "  ", "\t", "\u00a0", "\x00", "\ufeff",
	"\xff", "\u202e",
	"Word", "Two words", "é", ".", ":", "`", "``", "```", "'", "''", `"`, `\`, "{", "}", "*/", "//", holeMark,
	"#", "# ", "## ", "* ", "- ", "+ ", "• ", "1. ", "2) ", "[a]", "[a]: https://example.com", "[", "]",
	"https://example.com/''",
	"+build x", "go:build x", "go:generate x", "line a.go:1", "export f", "Deprecated: ",
}), 0, 16), func(pieces []string) string { return strings.Join(pieces, "") })

var deprecation = rapid.Ptr(rapid.Map(awkward,
	func(text string) model.Deprecation { return model.Deprecation{Message: text} }), true)

func TestGofmtLeavesAnyCommentAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			deprecated := deprecation.Draw(t, "deprecated")
			member := memberDoc(awkward.Draw(t, "prose"), deprecated)
			d := member.formatted()
			source := append(d.appendTo([]byte("package p\n\n"), ""), "type T struct {\n"...)
			source = append(member.appendTo(source, "\t"), "\tF int\n}\n"...)
			if formatted, err := format.Source(source); err != nil || !bytes.Equal(source, formatted) {
				t.Fatalf("gofmt turns\n%s\ninto\n%s\nerror %v", source, formatted, err)
			}
			for line := range strings.Lines(string(d)) {
				if bare := "//" + strings.TrimSpace(line); constraint.IsGoBuild(bare) || constraint.IsPlusBuild(bare) {
					t.Fatalf("%q is a build constraint", line)
				}
			}
			if deprecated != nil && !strings.Contains("\n\n"+string(d), "\n\nDeprecated:") {
				t.Fatalf("no paragraph of %q says that it is deprecated", d)
			}
		}
	})
}

func TestGofmtLeavesAnyLayoutAlone(t *testing.T) {
	name := rapid.StringMatching(`[A-ZÉ][a-zé]{0,70}`)
	rapid.Check(t, func(t *rapid.T) {
		m := shop()
		box := m.Resources[0]
		m.Doc, box.Doc, m.Objects[0].Doc, m.Functions[0].Doc = awkward.Draw(t, "doc"), awkward.Draw(t, "doc"),
			awkward.Draw(t, "doc"), awkward.Draw(t, "doc")
		box.Name, box.Deprecated = name.Draw(t, "name")+"Box", deprecation.Draw(t, "deprecated")
		for _, f := range box.Fields {
			f.Go, f.Doc = name.Draw(t, "name"), awkward.Draw(t, "doc")
		}
		for i := range m.Enums[0].Values {
			v := &m.Enums[0].Values[i]
			v.Go, v.Value, v.Doc = name.Draw(t, "name"), awkward.Draw(t, "value"), awkward.Draw(t, "doc")
		}
		acmeSDK(t, m)
	})
}

func TestMarkdownBecomesAGoDocComment(t *testing.T) {
	got := newDoc("A box.\r\n\n* one\n    * two\n\n## Import\n\nRun:\n\n```sh\n$ run ''\n```",
		&model.Deprecation{Replacement: "Crate"})
	const want = "A box.\n\n  - one\n  - two\n\n# Import\n\nRun:\n\n\t$ run ''\n\nDeprecated: Use `Crate` instead."
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
