package typescript

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestDocCommentKeepsProseInert(t *testing.T) {
	for doc, want := range map[string]string{
		"":                           "",
		"Plain.":                     "/** Plain. */\n",
		"a/*/b */ c **// d":          `/** a/*\/b *\/ c **\// d */` + "\n",
		"ends in *":                  "/** ends in * */\n",
		"/starts":                    "/** /starts */\n",
		"a\n\n/b":                    "/**\n * a\n *\n * /b\n */\n",
		"a\r\nb\rc\u2028d\u2029e":    "/**\n * a\n * b\n * c\n * d\n * e\n */\n",
		"@deprecated, or @internal":  `/** \@deprecated, or \@internal */` + "\n",
		"//@ts-ignore *@a\u00a0@b":   "/** //\\@ts-ignore *\\@a\u00a0\\@b */\n",
		`me@example.com "@pulumi/x"`: `/** me@example.com "@pulumi/x" */` + "\n",
		"C:\\new ${x} `y`":           "/** C:\\new ${x} `y` */\n",
	} {
		if got := docComment("", doc, nil); got != want {
			t.Errorf("docComment(%q)\n got %q\nwant %q", doc, got, want)
		}
	}
}

func TestDocCommentMarksDeprecation(t *testing.T) {
	deprecated := &model.Deprecation{Message: "Gone */ @see"}
	for doc, want := range map[string]string{
		"":     `  /** @deprecated Gone *\/ \@see */` + "\n",
		"Old.": "  /**\n   * Old.\n   *\n   * @deprecated Gone *\\/ \\@see\n   */\n",
	} {
		if got := docComment("  ", doc, deprecated); got != want {
			t.Errorf("docComment(%q)\n got %q\nwant %q", doc, got, want)
		}
	}
}

func TestLiteral(t *testing.T) {
	for want, value := range map[string]string{
		`"a\"b\\c\n<${d}>"`: "a\"b\\c\n<${d}>",
		`"\u2028\u0007"`:    "\u2028\a",
	} {
		if got := literal(value); got != want {
			t.Errorf("literal(%#v) = %s, want %s", value, got, want)
		}
	}
}
