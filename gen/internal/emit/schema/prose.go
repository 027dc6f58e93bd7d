package schema

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
	description "github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// typeDoc carries a deprecation too, since a schema has no other place for that of a type.
func typeDoc(doc string, deprecated *model.Deprecation) string {
	return prose(comment.WithDeprecation(doc, deprecated))
}

// wordJoiner shows as nothing, and parts two characters that mean something together.
const wordJoiner = "\u2060"

// notice is a deprecation's message, which Pulumi puts in a Java comment as it is.
func notice(d *model.Deprecation) string {
	if d == nil {
		return ""
	}
	return strings.ReplaceAll(prose(d.Text()), "*/", "*"+wordJoiner+"/")
}

// prose keeps text from being acted on in the SDKs that Pulumi generates.
func prose(text string) string { return withoutControls(withoutJavaEscapes(withoutShortcodes(text))) }

// usage is the section of examples. The escapes in their code have to stay, and do not reach Java.
func (m module) usage(examples []model.Example) string {
	examples = slices.Clone(examples)
	for i := range examples {
		examples[i].Title = prose(examples[i].Title)
	}
	return withoutShortcodes(snippet.SchemaUsage(m.pkg, m.Module, examples))
}

// proseAround is prose for all of a text but its usage.
func proseAround(usage, text string) string {
	before, after, _ := strings.Cut(text, usage)
	return prose(before) + usage + prose(after)
}

var shortcode = regexp.MustCompile(`\{\{(%\s*/?(?:ref|example))`)

// withoutShortcodes is for text that looks like one of Pulumi's shortcodes, such as {{% ref x %}}.
func withoutShortcodes(text string) string {
	if !strings.Contains(text, "{{%") {
		return text
	}
	return shortcode.ReplaceAllString(text, `{{\$1`)
}

// withoutJavaEscapes is for javac, which reads \u even in a comment: C:\users is an error, and *\u002f ends it.
func withoutJavaEscapes(text string) string {
	return strings.ReplaceAll(text, `\u`, `\`+wordJoiner+"u")
}

// withoutControls is for what Go refuses in a comment, and for what ends a line in C#.
func withoutControls(text string) string {
	if description.IsPlain(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\u2028' || r == '\u2029' || r == '\ufeff' {
			return ' '
		}
		return r
	}, text)
}
