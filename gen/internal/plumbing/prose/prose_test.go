package prose

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func read(description string) Text {
	return NewReader("https://docs.example.invalid/shop/", func(doc string) string { return doc }).Read(description)
}

func TestMarks(t *testing.T) {
	for description, want := range map[string]Text{
		"Required. Immutable. Kind.":                {"Kind.", Required | Immutable},
		"Output only. [Output Only] Size.":          {"Size.", Output},
		"[Output\nonly] Size.":                      {"Size.", Output},
		"[Required] Size.":                          {"Size.", Required},
		"Size.@OutputOnly":                          {"Size.", Output},
		"[Input Only] Code.":                        {"Code.", InputOnly},
		"Identifier. Path.":                         {"Path.", Identifier},
		"Input only. First user. Required. Always.": {"First user. Required. Always.", InputOnly | Required},
		"Optional. Required if it rains.":           {"Required if it rains.", Optional},
		"Required if it rains.":                     {"Required if it rains.", 0},
		"Optional. Shown on printed output only.":   {"Shown on printed output only.", Optional},
		"Deprecated: use ink.":                      {"Deprecated: use ink.", Deprecated},
		"Deprecated state of the image.":            {"Deprecated state of the image.", 0},
	} {
		if got := read(description); got != want {
			t.Errorf("%q reads as %+v, want %+v", description, got, want)
		}
	}
}

func TestTidying(t *testing.T) {
	for description, want := range map[string]string{
		"One line\nwrapped\r\nthrice\u2028over.":          "One line wrapped thrice over.",
		"First.\n\n\n   Second\nparagraph.":               "First.\n\nSecond paragraph.",
		"Either:\n   \n   - one that\n   wraps\n   - two": "Either:\n\n- one that wraps\n- two",
		"Code:\n```\n  a\n\n  b\n```\nafter\nit":          "Code:\n```\n  a\n\n  b\n```\nafter it",
		"zero\u200bwidth and \u202ereversed\x00":          "zerowidth and reversed",
		"Values: * `A`: one * `B`: two":                   "Values:\n\n* `A`: one\n* `B`: two",
		"Modes: - NO - Never. - ALWAYS - Each time.":      "Modes:\n\n- NO - Never.\n- ALWAYS - Each time.",
		"Steps: 1. Mix. 2. Bake.":                         "Steps:\n\n1. Mix.\n2. Bake.",
		"Cron: `0 * * * *` or 2 * 3 * 4.":                 "Cron: `0 * * * *` or 2 * 3 * 4.",
		"See [it](/guide) and [that](../other) or [x](#y).": "See [it](https://docs.example.invalid/guide) " +
			"and [that](https://docs.example.invalid/other) or [x](#y).",
	} {
		if got := read(description).Doc; got != want {
			t.Errorf("%q reads as\n%q, want\n%q", description, got, want)
		}
	}
}

func TestDeprecationMessage(t *testing.T) {
	for doc, want := range map[string]string{
		"The size. This field is deprecated. Use `bytes` instead. Up to 10.": "This field is deprecated. " +
			"Use `bytes` instead.",
		"Deprecated: use ink.": "use ink.",
		"Deprecated.":          "",
		"The size.":            "",
	} {
		if got := DeprecationMessage(doc); got != want {
			t.Errorf("%q gives %q, want %q", doc, got, want)
		}
	}
}

// words returns the letters and digits of some text.
func words(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

func isSubsequence(part, whole []rune) bool {
	for _, c := range whole {
		if len(part) > 0 && part[0] == c {
			part = part[1:]
		}
	}
	return len(part) == 0
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"Output only. [Required] a\r\n- b\n```\n  c\n\n```\n# d\n| e |", "Values: * `x * y` * z. Modes: - a. - b",
		"Steps: 1. a 2. b [l](/m) [n](../o)",
		"(Deprecated) Use b instead. Immutable. @OutputOnly", "a\u200b\u2028b\u00a0\x00\xff",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, description string) {
		got := read(description)
		if !utf8.ValidString(got.Doc) || Printable(got.Doc) != got.Doc {
			t.Errorf("%q keeps a character that does not print: %q", description, got.Doc)
		}
		windows := strings.ReplaceAll(description, "\n", "\r\n")
		if !strings.Contains(description, "\r") && read(windows) != got {
			t.Errorf("%q reads as %+v, and with CRLF as %+v", description, got, read(windows))
		}
		unwrapped := Unwrap(description)
		if !slices.Equal(words(unwrapped), words(description)) {
			t.Errorf("unwrapping %q changes its words: %q", description, unwrapped)
		}
		if !strings.Contains(unwrapped, "](") { // a resolved link has more words
			// Only a mark is taken out, and each of those has one of these.
			hasMark := slices.ContainsFunc([]string{
				"required", "optional", "only", "immutable", "identifier", "unordered", "default",
			},
				func(word string) bool { return strings.Contains(strings.ToLower(unwrapped), word) })
			kept := words(got.Doc)
			if !isSubsequence(kept, words(description)) || !hasMark && len(kept) != len(words(description)) {
				t.Errorf("reading %q changes its words: %q", description, got.Doc)
			}
		}
		message := DeprecationMessage(got.Doc)
		if !isSubsequence(words(message), words(got.Doc)) || strings.Contains(message, "\n") {
			t.Errorf("%q gives the message %q", got.Doc, message)
		}
	})
}
