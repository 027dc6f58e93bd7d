package rule

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

var plainText = &api.Schema{Kind: api.String}

func described(name, doc string, s *api.Schema) (*api.Field, naming.Words, prose.Text) {
	text := prose.NewReader("", func(doc string) string { return doc }).Read(doc)
	return &api.Field{Name: name, Doc: doc, Schema: s}, naming.NewSpeller(nil, nil).Split(name), text
}

func TestCredentialsAreToldFromTheirNamesakes(t *testing.T) {
	for _, c := range []struct {
		name, doc string
		want      model.Rule
	}{
		{"token", "", SecretName},
		{"enrolment_token", "Lets a tractor join the farm.", SecretName},
		{"accessToken", "A token that identifies the farmer.", SecretName},
		{"pageToken", "", ""},
		{"next_sync_token", "", ""},
		{"token", "The token identifying a message.", ""},
		{"clientToken", "Makes the request idempotent.", ""},
		{"token", "What to send. Must be in the format `$session.NAME`.", ""},
		{"tokenUri", "Where to ask for a token.", ""},

		{"keyString", "What to send with each call.", SecretName},
		{"barnActivationKey", "", SecretName},
		{"privateKeyFile", "Its whole text.", SecretName},
		{"privateKeyFile", "The path to the file.", ""},
		{"clientKey", "The private half, whose public half is in the certificate.", SecretName},
		{"clientKey", "The public key of the tractor.", ""},
		{"publishableApiKey", "", ""},
		{"signingKey", "A key in Cloud KMS.", ""},
		{"kmsKeyName", "Encrypts the password.", ""},
		{"accessKeyId", "Goes with the access key.", ""},
		{"sortKey", "The column to sort by.", ""},
		{"key", "The key of the label.", ""},
		{"key", "A 256-bit key.", SecretWords},

		{"secret", "Resource name for the secret.", ""},
		{"gateSecret", "The gate's secret name.", ""},
		{"secretManagerStoredPassword", "", ""},
		{"authCode", "", SecretName},
		{"code", "The authorization code to move the farm with.", SecretWords},
		{"code", "What went wrong.", ""},
		{"pin", "Four digits.", SecretName},
		{"data", "Pairs that may contain sensitive values.", SecretWords},
		{"value", "Opens the gate. Keep it secret.", SecretWords},
		{"connectionString", "An address that includes the password.", SecretWords},
		{"connectionString", "A host and a port.", ""},
		{"description", "Should not contain a password.", ""},
		{"signedUri", "The URI of the picture.", SecretWords},
		{"downloadUrl", "A pre-signed URL for the harvest.", SecretWords},
		{"downloadUrl", "Where the harvest is.", ""},
	} {
		if got := WhySecret(described(c.name, c.doc, plainText)); got != c.want {
			t.Errorf("%s, %q: got %q, want %q", c.name, c.doc, got, c.want)
		}
	}
}

func TestOnlyWhatCanBeTextIsACredential(t *testing.T) {
	texts, anything := &api.Schema{Kind: api.List, Elem: plainText}, &api.Schema{Kind: api.Any}
	for _, c := range []struct {
		name   string
		schema *api.Schema
		want   model.Rule
	}{
		{"apiKeys", texts, SecretName},
		{"recoveryCodes", texts, SecretName},
		{"passwords", &api.Schema{Kind: api.Map, Elem: plainText}, SecretName},
		{"authParams", &api.Schema{Kind: api.Map, Elem: anything}, SecretName},
		{"password", &api.Schema{Kind: api.Union, Variants: []api.Variant{{Schema: plainText}}}, SecretName},
		{"hints", &api.Schema{Kind: api.List, Elem: &api.Schema{Kind: api.String, Format: "password"}}, SecretFormat},
		{"secrets", texts, ""},
		{"sensitiveWords", texts, ""},
		{"sensitiveCount", &api.Schema{Kind: api.String, Format: "int64"}, ""},
		{"password", &api.Schema{Kind: api.Boolean}, ""},
		{"token", &api.Schema{Kind: api.String, Enum: []api.EnumValue{{Value: "NONE"}}}, ""},
	} {
		if got := WhySecret(described(c.name, "", c.schema)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAVagueFieldIsJudgedByWhatHoldsIt(t *testing.T) {
	for _, c := range []struct {
		holder, name, doc string
		once              bool
		want              model.Rule
	}{
		{"password", "rawValue", "", false, SecretHolder},
		{"apiKey", "value", "", false, SecretHolder},
		{"gateAuthenticationKey", "key", "", false, SecretHolder},
		{"clientSecret", "value", "Its version in Secret Manager.", false, ""},
		{"secret", "key", "Which entry to mount.", false, ""},
		{"tagKey", "value", "", false, ""},
		{"key", "value", "", true, SecretOnce},
		{"gate", "key", "", true, SecretOnce},
		{"gate", "key", "It is only returned when the gate is created.", false, SecretOnce},
		{"gate", "key", "Only letters.", false, ""},
		{"gate", "value", "", true, ""},
	} {
		f, words, text := described(c.name, c.doc, plainText)
		got := WhySecretIn(naming.NewSpeller(nil, nil).Split(c.holder), f, words, text, c.once)
		if got != c.want || !MayBeSecretIn(f, words) {
			t.Errorf("%s.%s, %q: got %q, want %q", c.holder, c.name, c.doc, got, c.want)
		}
	}
}
