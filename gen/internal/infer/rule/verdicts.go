package rule

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// WhyRequired returns the evidence that every method which takes a field needs it, or nothing.
func WhyRequired(f *api.Field, text prose.Text) model.Rule {
	switch {
	case f.Required:
		return RequiredFlag
	case text.Marks.Has(prose.Required) && !text.Marks.Has(prose.Optional):
		return RequiredMark
	case text.Marks.Has(prose.Optional):
	case requiredWords.in(text.Doc):
		return RequiredWords
	case f.Name == "expression" && strings.Contains(text.Doc, "Common Expression Language"):
		return RequiredWords // the other fields of an Expr only describe this one
	}
	return ""
}

// requiredWords are whole sentences that say, with no condition, that create needs the field.
var requiredWords = phrasing{
	cues: []string{"equired", "must be set", "must be specified", "must be provided"},
	pattern: regexp.MustCompile(`^(?:(?:This|The) (?:field|property|value|parameter) is required\.|Required field\.|` +
		`(?:This|The|It)(?: \w+){0,2} (?:is required|must be (?:set|specified|provided)) ` +
		`(?:when|on|at|during|for|to) (?:\w+ )?creat\w+(?: or \w+)?(?: (?:a|an|the)(?: \w+){1,3})?\.)`),
}

// outputWords open the description of something that the server reports.
var outputWords = regexp.MustCompile(`^(?:The current (?:\w+ )?(?:state|status) of|(?:SHA-?256 )?[Hh]ash of the|` +
	`(?:The |A )?[Ss]erver[- ](?:defined|generated|assigned)|A unique [\w -]*Google-generated)`)

// WhyOutput returns the evidence that only the server sets a field, wherever it lies, or nothing.
func WhyOutput(f *api.Field, text prose.Text) model.Rule {
	switch {
	case f.ReadOnly:
		return ReadOnlyFlag
	case text.Marks.Has(prose.Output):
		return OutputMark
	case text.Marks.Has(prose.Required):
	case f.Name == "kind" && namesSchema(f, text):
		return Bookkeeping
	case !text.Marks.Has(prose.Optional|prose.InputOnly|prose.Immutable) && outputWords.MatchString(text.Doc):
		return OutputWords
	}
	return ""
}

// namesSchema reports whether a field called kind only says what schema it is in: "storage#bucket".
func namesSchema(f *api.Field, text prose.Text) bool {
	constant, _ := f.Default.(string)
	return strings.Contains(constant, "#") || strings.Contains(text.Doc, "#")
}

// IsBookkeeping reports whether the conventions leave a field to the server when it is at the top of a resource.
func IsBookkeeping(f *api.Field, text prose.Text, conventions *convention.Set) bool {
	if f.Name == "id" && conventions.IdentifiedByName && text.Marks == 0 && !f.Required && f.RequiredBy == nil {
		return true
	}
	return slices.Contains(conventions.OutputFields, f.Name) && f.Schema.Enum == nil && !text.Marks.Has(prose.Required)
}

// IsEtag reports whether a field is a version stamp, which guards against concurrent changes: one that
// the conventions name, or a fingerprint that is not shown to be a certificate's or the like.
func IsEtag(f *api.Field, text prose.Text, conventional []string) bool {
	isFingerprint := f.Name == "fingerprint" || strings.HasSuffix(f.Name, "Fingerprint")
	isForLocking := isFingerprint && strings.Contains(text.Doc, "optimistic") ||
		f.Name == "fingerprint" && f.Schema.Format == "byte"
	return f.Schema.Kind == api.String && (isForLocking || slices.Contains(conventional, f.Name))
}

// immutableWords are the ways of saying, of the field itself, that it cannot change.
var immutableWords = phrasing{
	cues: []string{
		"be changed", "be updated", "be modified", "be edited", "is immutable",
		"only be ", "be set only", "be specified only", "be provided only",
	},
	pattern: regexp.MustCompile(`(?i)(?:^|, |\band |\bit |\b` +
		`(?:this|the) (?:field|property|value|setting|option|name) )` +
		`(?:(?:can ?not|can't|may not) be (?:changed|updated|modified|edited)` +
		`(?: after| once| later| for an existing|\.|$)|` +
		`(?:can|may) (?:only be (?:set|specified|provided)|be (?:set|specified|provided) only) ` +
		`(?:at|during|on|upon|when) (?:\w+ ){0,3}creat|` +
		`is immutable(?: after| once|\.|,|$))`),
}

// WhyImmutable returns the evidence that a field cannot change, or nothing.
func WhyImmutable(text prose.Text) model.Rule {
	switch {
	case text.Marks.Has(prose.Immutable):
		return ImmutableMark
	case immutableWords.in(text.Doc):
		return ImmutableWords
	}
	return ""
}

// WhyDeprecated returns the evidence that a field is deprecated, or nothing.
func WhyDeprecated(f *api.Field, text prose.Text) model.Rule {
	switch {
	case f.Deprecated:
		return DeprecatedFlag
	case text.Marks.Has(prose.Deprecated):
		return DeprecatedMark
	}
	return ""
}
