package override

import (
	"fmt"
	"regexp"
	"testing"
)

// Some of these patterns are first tried on single words, and some must not be.
func TestAPatchReplacesWhatItsRegularExpressionMatches(t *testing.T) {
	patterns := []string{
		`\bthe[A-Z]`, `^a`, `a$`, `(?m)^b`, `\Ba`, `\B`, `(?i)THE`, `a\nb`, `x*`,
		`a b`, `a.b`, `(?s)a.b`, `a\sb`, `a[^x]b`, `a\Wb`, `a[ -/]b`, `x|a\x20{2}b`,
	}
	docs := []string{"", "a b", "a  b", "b a", "b a b", "a\nb", "see theDisk", "bathe theDisk", "ba ab"}
	for _, pattern := range patterns {
		file := fmt.Appendf(nil, "docs: {patch: {regexp: '%s', replace: _}}", pattern)
		set, err := Load(false, []Source{{"a.yaml", file}})
		if err != nil {
			t.Fatal(err)
		}
		rules := set.For("shop", "v1")
		for _, doc := range docs {
			if got, want := rules.PatchProse(doc), regexp.MustCompile(pattern).ReplaceAllString(doc, "_"); got != want {
				t.Errorf("%s makes %q of %q, want %q", pattern, got, doc, want)
			}
		}
	}
}
