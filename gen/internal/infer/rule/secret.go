package rule

import (
	"regexp"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/prose"
)

// credential matches the end of a credential's name, in snake case.
var credential = regexp.MustCompile(`(?:^|_)(?:password|passwd|passphrase|secret|auth_string|` +
	`(?:private|secret|access|api|client|raw|shared|encrypted|license|signing|authentication)_key|` +
	`(?:access|refresh|auth|bearer|api|oauth|security|session|sas|user|service|personal|verification)_token)` +
	`(?:_(?:data|pem|value|json|string|bytes|sha256))?$`)

// reference matches a description of where a secret is kept, which is no secret itself.
var reference = regexp.MustCompile(`(?i)secret ?manager|/secrets/|secret version|resource name of|name of the secret|reference to|parameter name`)

// WhySecret returns the evidence that a field holds a credential, or nothing.
func WhySecret(f *api.Field, words naming.Words, text prose.Text) model.Reason {
	if f.Schema.Kind != api.String || f.Schema.Enum != nil {
		return ""
	}
	if f.Schema.Format == "password" {
		return SecretFormat
	}
	name := words.Snake()
	var reason model.Reason
	switch {
	case mayBeCredential(name) && credential.MatchString(name):
		reason = SecretName
	case words[0] == "sensitive" || text.Marks.Has(prose.InputOnly) && strings.Contains(text.Doc, "PEM"):
		reason = SecretWords
	}
	if reason == "" || strings.HasPrefix(name, "secret_version") || reference.MatchString(firstSentence(text.Doc)) {
		return ""
	}
	return reason
}

// mayBeCredential spares nearly every name the cost of a regular expression.
func mayBeCredential(name string) bool {
	return strings.Contains(name, "pass") || strings.Contains(name, "secret") || strings.Contains(name, "key") ||
		strings.Contains(name, "token") || strings.Contains(name, "auth")
}

// firstSentence leaves out later advice, such as to use Secret Manager instead.
func firstSentence(doc string) string {
	first, _, _ := strings.Cut(doc, ". ")
	return first
}
