package rule

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// The names here are in snake case.

// credential matches the end of a credential's name: what it is, then perhaps the form that it has.
var credential = regexp.MustCompile(`(?:^|_)(?:` +
	`password|passwd|pwd|passphrase|passcode|password_hash|psk|cak|secret|credentials|auth_string|auth_params?|` +
	`(?:auth|authorization|recovery|backup)_code|oauth_(?:\w+_)?(?:code|ticket)|kubeconfig|pfx|pkcs12|` +
	`(?:private|secret|access|api|client|raw|shared|encrypted|wrapped|license|signing|signer|authentication|` +
	`activation|pairing|consumer|account|master|admin|webhook|hmac|ssl|tls)_key|key_material|` +
	`(?:certificate_key|key_?store|keystash|wallet)_file|` +
	`(?:access|refresh|auth|bearer|api|oauth|security|session|sas|user|service|personal|verification)_token` +
	`)(?:_(?:data|pem|value|json|string|bytes|base64|content|file|sha256))?$`)

// credentialCues spare nearly every name the cost of the regular expression.
var credentialCues = []string{
	"pass", "pwd", "psk", "cak", "secret", "credentials", "auth", "_code", "key", "token",
	"kube", "pfx", "pkcs", "wallet",
}

func namesCredential(name string) bool {
	if name == "pin" || name == "jwt" || name == "key_string" {
		return true
	}
	return slices.ContainsFunc(credentialCues, func(cue string) bool { return strings.Contains(name, cue) }) &&
		credential.MatchString(name)
}

// markers are the words that, before "token", make it a position in a list or a tag for a request.
var markers = []string{
	"allow", "attribution", "consistency", "context", "continuation", "cursor", "deduplication", "deny", "end",
	"idempotency", "next", "page", "pagination", "partition", "prev", "previous", "query", "recommendation", "restore",
	"resume", "start", "stop", "sync", "trace", "version", "wait",
}

// namesToken reports whether a name is that of a token which may grant access. Most do.
func namesToken(name string) bool {
	before, found := strings.CutSuffix(name, "_token")
	return name == "token" || found && !slices.Contains(markers, before[strings.LastIndexByte(before, '_')+1:])
}

// contentNames say only that a field is the content of what holds it.
var contentNames = []string{
	"content", "data", "key_value", "plain_text", "plaintext", "raw", "raw_value", "string", "text", "value",
}

// isKeyLike reports whether a name is a credential's in some APIs, and something harmless in others.
func isKeyLike(name string) bool {
	last := name[strings.LastIndexByte(name, '_')+1:]
	return slices.Contains([]string{"code", "credential", "key", "password", "secret", "token"}, last)
}

// isVague reports whether a name leaves it to the description, or to the holder, to say if it is a credential's.
func isVague(name string) bool {
	return isKeyLike(name) || slices.Contains(contentNames, name) || name == "connection_string"
}

func isAddress(name string) bool {
	return strings.HasSuffix(name, "url") || strings.HasSuffix(name, "uri")
}

// itemName is a field's name or, for a collection, that of one item. A list of secrets only names them.
func itemName(f *api.Field, words naming.Words) string {
	name := words.Snake()
	if last := words.Last(); f.Schema.Elem == nil || last == "secrets" || last == "credentials" {
		return name
	}
	return strings.TrimSuffix(name, "s")
}
