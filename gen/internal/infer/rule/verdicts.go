package rule

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/prose"
)

// WhyRequired returns the evidence that a method needs a field, or nothing.
func WhyRequired(f *api.Field, text prose.Text, method string) model.Reason {
	switch {
	case f.Required || slices.Contains(f.RequiredBy, method):
		return RequiredFlag
	case text.Marks.Has(prose.Required) && !text.Marks.Has(prose.Optional):
		return RequiredMark
	case text.Marks.Has(prose.Optional):
	case neededWords.in(text.Doc):
		return RequiredWords
	case f.Name == "expression" && strings.Contains(text.Doc, "Common Expression Language"):
		return RequiredWords // the other fields of an Expr only describe this one
	}
	return ""
}

// neededWords are whole sentences that say, with no condition, that create needs the field.
var neededWords = phrasing{[]string{"equired", "must be set", "must be specified", "must be provided"}, regexp.MustCompile(`^(?:` +
	`(?:This|The) (?:field|property|value|parameter) is required\.|Required field\.|` +
	`(?:This|The|It)(?: \w+){0,2} (?:is required|must be (?:set|specified|provided)) (?:when|on|at|during|for|to) (?:\w+ )?creat\w+(?: or \w+)?(?: (?:a|an|the)(?: \w+){1,3})?\.)`)}

// bookkeeping are the top-level fields that servers fill in, whether or not they are marked.
var bookkeeping = []string{
	"createTime", "creationTime", "creationTimestamp", "deleteTime", "generation", "lastModifiedTime", "metageneration",
	"selfLink", "selfLinkWithId", "timeCreated", "uid", "updateTime", "updated",
}

// reportWords open the description of something that the server reports.
var reportWords = regexp.MustCompile(`^(?:The current (?:\w+ )?(?:state|status) of|(?:SHA-?256 )?[Hh]ash of the|(?:The |A )?[Ss]erver[- ](?:defined|generated|assigned)|A unique [\w -]*Google-generated)`)

// WhyOutput returns the evidence that only the server sets a field, or nothing. top says that the
// field is a Google resource's own.
func WhyOutput(f *api.Field, text prose.Text, top bool) model.Reason {
	switch {
	case IsEtag(f, text):
		return Etag
	case f.ReadOnly:
		return ReadOnlyFlag
	case text.Marks.Has(prose.Output):
		return OutputMark
	case text.Marks.Has(prose.Required):
	case top && slices.Contains(bookkeeping, f.Name) && f.Schema.Enum == nil,
		f.Name == "kind" && namesSchema(f, text),
		top && f.Name == "id" && text.Marks == 0 && !f.Required && f.RequiredBy == nil:
		return Bookkeeping
	case !text.Marks.Has(prose.Optional|prose.InputOnly|prose.Immutable) && reportWords.MatchString(text.Doc):
		return OutputWords
	}
	return ""
}

// namesSchema reports whether a field called kind only says what schema it is in: "storage#bucket".
func namesSchema(f *api.Field, text prose.Text) bool {
	constant, _ := f.Default.(string)
	return strings.Contains(constant, "#") || strings.Contains(text.Doc, "#")
}

// IsEtag reports whether a field is a version stamp, which guards against concurrent changes.
func IsEtag(f *api.Field, text prose.Text) bool {
	if f.Schema.Kind != api.String {
		return false
	}
	isFingerprint := f.Name == "fingerprint" || strings.HasSuffix(f.Name, "Fingerprint")
	return f.Name == "etag" || isFingerprint && (strings.Contains(text.Doc, "optimistic") || f.Name == "labelFingerprint" ||
		f.Name == "fingerprint" && f.Schema.Format == "byte")
}

// fixedWords are the ways of saying, of the field itself, that it cannot change.
var fixedWords = phrasing{[]string{"be changed", "be updated", "be modified", "be edited", "is immutable", "only be ", "be set only", "be specified only", "be provided only"}, regexp.MustCompile(
	`(?i)(?:^|, |\band |\bit |\b(?:this|the) (?:field|property|value|setting|option|name) )(?:` +
		`(?:can ?not|can't|may not) be (?:changed|updated|modified|edited)(?: after| once| later| for an existing|\.|$)|` +
		`(?:can|may) (?:only be (?:set|specified|provided)|be (?:set|specified|provided) only) (?:at|during|on|upon|when) (?:\w+ ){0,3}creat|` +
		`is immutable(?: after| once|\.|,|$))`)}

// WhyImmutable returns the evidence that a field cannot change, or nothing.
func WhyImmutable(text prose.Text) model.Reason {
	switch {
	case text.Marks.Has(prose.Immutable):
		return ImmutableMark
	case fixedWords.in(text.Doc):
		return ImmutableWords
	}
	return ""
}

// WhyDeprecated returns the evidence that a field is deprecated, or nothing.
func WhyDeprecated(f *api.Field, text prose.Text) model.Reason {
	switch {
	case f.Deprecated:
		return DeprecatedFlag
	case text.Marks.Has(prose.Deprecated):
		return DeprecatedMark
	}
	return ""
}
