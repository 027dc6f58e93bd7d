package rule

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// WhySecret returns the evidence in a field's own name and description that it holds a credential, or nothing.
func WhySecret(f *api.Field, words naming.Words, text prose.Text) model.Rule {
	if !canHoldCredential(f.Schema) {
		return ""
	}
	if f.Schema.Leaf().Format == "password" {
		return SecretFormat
	}
	name, opening := itemName(f, words), firstSentence(text.Doc)
	var reason model.Rule
	switch {
	case namesCredential(name) || namesToken(name) && !markerWords.MatchString(opening):
		reason = SecretName
	case !isText(f.Schema.Leaf()):
	case words[0] == "sensitive" && f.Schema.Elem == nil,
		text.Marks.Has(prose.InputOnly) && strings.Contains(text.Doc, "PEM"),
		isVague(name) && (describesCredential.MatchString(opening) || warnsOfCredential.in(text.Doc)):
		reason = SecretWords
	case isAddress(name) && (words[0] == "signed" || describesSignedURL.in(opening)):
		return SecretWords // whoever has such an address may use it
	}
	if reason == "" || isReference(name, text.Doc) {
		return ""
	}
	return reason
}

// WhySecretIn returns the evidence that a field with a vague name is the credential that its holder is
// named for, as password.value is. The holder's name is in the singular. once says that only create
// returns the field.
func WhySecretIn(holder naming.Words, f *api.Field, words naming.Words, text prose.Text, once bool) model.Rule {
	name, outer := itemName(f, words), holder.Snake()
	if !isText(f.Schema.Leaf()) {
		return ""
	}
	isContent := slices.Contains(contentNames, name) || name == holder.Last()
	var reason model.Rule
	switch {
	case isContent && (namesCredential(outer) || namesToken(outer)):
		reason = SecretHolder
	case !once && !saysOnce.in(text.Doc):
	case isKeyLike(name) || isContent && isKeyLike(outer):
		reason = SecretOnce
	}
	if reason == "" || isReference(name, text.Doc) {
		return ""
	}
	return reason
}

// MayBeSecretIn spares most fields the work of naming their holder for WhySecretIn.
func MayBeSecretIn(f *api.Field, words naming.Words) bool { return isVague(itemName(f, words)) }

// canHoldCredential reports whether a value, or an item of it, can be free text.
func canHoldCredential(s *api.Schema) bool {
	leaf := s.Leaf()
	return isText(leaf) || leaf.Kind == api.Any ||
		slices.ContainsFunc(leaf.Variants, func(v api.Variant) bool { return isText(v.Schema) })
}

func isText(s *api.Schema) bool {
	return s.Kind == api.String && s.Enum == nil && !slices.Contains(measures, s.Format)
}

// measures are the formats of strings that are no text.
var measures = []string{
	"int64", "uint64", "date", "date-time", "google-datetime", "google-duration", "google-fieldmask",
}

func firstSentence(doc string) string {
	first, _, _ := strings.Cut(doc, ". ")
	return first
}

// isReference reports whether a field only says where a credential is, or is the public half of one.
func isReference(name, doc string) bool {
	opening := firstSentence(doc) // a later one may only advise Secret Manager
	switch {
	case strings.HasPrefix(name, "secret_version"), strings.HasPrefix(name, "secret_manager"):
		return true
	case reference.MatchString(opening), namesVariable.MatchString(doc):
		return true
	}
	return strings.HasSuffix(name, "key") && openKey.MatchString(name+" "+opening) &&
		!strings.Contains(opening, "private")
}

var (
	reference = regexp.MustCompile(`(?i)secret ?manager|/secrets/|secret version|secret name|reference to|` +
		`parameter name|resource name (?:of|for)|name of the secret|` +
		`^(?:the |an? )?(?:\w+ )?(?:name|id|path|uri) (?:of|to|for) (?:an?|the)\b`)
	namesVariable = regexp.MustCompile(`(?i)must be (?:in|of) the form(?:at)? .?\$`)
	openKey       = regexp.MustCompile(`(?i)public[ _]|publishable|\bKMS\b|cryptoKey|customer.managed`)

	// markerWords describe a token that stands for a thing or a position, and grants nothing.
	markerWords = regexp.MustCompile(`(?i)\btoken (?:that |which )?(?:can be used to )?` +
		`(?:identif|indicat|signif|delimit)|^(?:an?|the) (?:\w+ )?identifier|` +
		`as a suffix|idempoten|pagina|(?:next|previous) page`)

	describesCredential = regexp.MustCompile(`(?i)^(?:(?:the|an?|your) )?(?:[\w/-]+ ){0,3}` +
		`(?:password|passphrase|(?:private|secret|api|access|shared|(?:\d+-)?bit) key|key material|` +
		`secret (?:data|value)|auth(?:orization)? code|(?:key|token|secret) itself)\b` +
		`(?:[.,:]|$| (?:for|to|in|used|that|which|as)\b)|` +
		`(?:plain ?text|raw value) of the (?:\w+ )?secret|secret as plain ?text|` +
		`\b(?:contains?|containing|includes?|including) (?:the |an? |its )?(?:\w+ )?` +
		`(?:password|private key|credentials|sensitive values)`)

	warnsOfCredential = phrasing{[]string{"secret", "secure", "private", "password"}, regexp.MustCompile(
		`(?i)\b(?:keep|store|treat) (?:it|this|them)(?: \w+)? ` +
			`(?:secret|private|secure(?:ly)?|(?:as|like) a (?:password|secret))\b|` +
			`must be (?:kept secret|stored securely)`)}

	describesSignedURL = phrasing{[]string{"igned U", "igned u"}, regexp.MustCompile(
		`(?i)^(?:[\w-]+ ){0,4}(?:pre-?)?signed ur[il]`)}

	saysOnce = phrasing{[]string{"nly", "once"}, regexp.MustCompile(
		`(?i)(?:only (?:be )?(?:returned|shown|displayed|populated|available|visible|present)|` +
			`(?:returned|shown|displayed|populated|available|visible|present) only) (?:once|(?:\w+ ){1,5}creat)|` +
			`(?:returned|shown|displayed) (?:just )?once\b`)}
)
