package value

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
)

// Secret wraps a value that state has to encrypt. Secrets are unwrapped as a request comes in and
// wrapped again as its response goes out, so the code between never meets one.
type Secret struct{ Value any }

// IsSecret reports whether v itself is a secret.
func IsSecret(v any) bool {
	_, secret := v.(Secret)
	return secret
}

// Reveal copies a tree with every secret unwrapped.
func Reveal(v any) any {
	return Leaves(v, func(leaf any) any {
		if secret, ok := leaf.(Secret); ok {
			return Reveal(secret.Value)
		}
		return leaf
	})
}

// Conceal wraps a value that is present.
func Conceal(v any) any {
	if v == nil || IsUnknown(v) {
		return v
	}
	return Secret{Reveal(v)}
}

// Secrets holds the text of secret values, to find them again in outputs and in messages.
type Secrets []string

// telling is the length from which a secret inside other text is taken to be no coincidence.
const telling = 4

// SecretsIn collects the secrets of some trees.
func SecretsIn(trees ...any) Secrets {
	var found Secrets
	collect := func(leaf any) any {
		if _, flag := leaf.(bool); !flag && Text(leaf) != "" {
			found = append(found, Text(leaf))
		}
		return leaf
	}
	Leaves(trees, func(leaf any) any {
		if secret, ok := leaf.(Secret); ok {
			Leaves(Reveal(secret), collect)
		}
		return nil
	})
	return found
}

// Conceal wraps each string in v that repeats a secret. The models are those by which ConcealLike has
// concealed v. What it left plain in a list with a secret can equal a short one only by chance.
func (s Secrets) Conceal(v any, models ...any) any {
	switch v := v.(type) {
	case Map:
		concealed := make(Map, len(v))
		for key, item := range v {
			concealed[key] = s.Conceal(item, under(models, key)...)
		}
		return concealed
	case []any:
		if Contains[Secret](models) {
			s = slices.DeleteFunc(slices.Clone(s), func(secret string) bool { return len(secret) < telling })
		}
	}
	return Leaves(v, func(leaf any) any {
		text, ok := leaf.(string)
		if ok && slices.ContainsFunc(s, func(secret string) bool {
			return text == secret || len(secret) >= telling && strings.Contains(text, secret)
		}) {
			return Secret{text}
		}
		return leaf
	})
}

// Redact takes the secrets out of a message, in each spelling that a server is likely to echo.
func (s Secrets) Redact(message string) string {
	var spellings []string
	for _, secret := range s {
		spellings = append(spellings, spellingsOf(secret)...)
		// A credential is sent without the newline that ended its file.
		if trimmed := strings.TrimSpace(secret); trimmed != secret && trimmed != "" {
			spellings = append(spellings, spellingsOf(trimmed)...)
		}
	}
	// The longest goes first, or a secret that starts another would leave that one's end showing.
	slices.SortFunc(spellings, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	pairs := make([]string, 0, 2*len(spellings))
	for _, spelling := range spellings {
		pairs = append(pairs, spelling, "[secret]")
	}
	return strings.NewReplacer(pairs...).Replace(message)
}

var backslashes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

func spellingsOf(secret string) []string {
	if len(secret) < telling {
		return []string{`"` + secret + `"`, "'" + secret + "'"}
	}
	quoted, _ := json.Marshal(secret)
	return []string{
		secret, backslashes.Replace(secret), string(quoted[1 : len(quoted)-1]),
		base64.StdEncoding.EncodeToString([]byte(secret)),
		url.QueryEscape(secret), url.PathEscape(secret), Escape(secret), strings.ReplaceAll(Escape(secret), "%2F", "/"),
	}
}
