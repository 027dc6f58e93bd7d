// Package secrets pins which fields of Google's APIs the general rules take for credentials.
package secrets

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// verdicts is model-labelled. A field is named for its resource, function or schema, and one after ! is no secret.
var verdicts = map[string]string{
	"apigee:v1":              "GoogleCloudApigeeV1Credential.consumerKey !listApiProducts.startKey",
	"apikeys:v2":             "Key.keyString getKeyString.keyString !Key.uid",
	"bigqueryconnection:v1":  "ConnectorConfigurationSecret.plaintext CloudSqlCredential.password",
	"ces:v1":                 "WhatsAppCredentials.pin !BearerTokenConfig.token",
	"cloudbuild:v1":          "!WebhookConfig.secret !BitbucketServerTriggerConfig.projectKey",
	"composer:v1":            "UserWorkloadsSecret.data !UserWorkloadsConfigMap.data",
	"container:v1":           "MasterAuth.clientKey !UserManagedKeysConfig.serviceAccountSigningKeys",
	"datastream:v1":          "Secret.rawValue MysqlProfile.password !MysqlProfile.secretManagerStoredPassword",
	"dlp:v2":                 "GooglePrivacyDlpV2UnwrappedCryptoKey.key !GooglePrivacyDlpV2Tag.key",
	"eventarc:v1":            "Channel.activationToken ChannelConnection.activationToken !Channel.cryptoKeyName",
	"firebaseappcheck:v1":    "DebugToken.token !DebugToken.displayName",
	"iam:v1":                 "Key.privateKeyData GoogleIamAdminV1WorkforcePoolProviderOidcClientSecretValue.plainText",
	"managedidentities:v1":   "Ldapssettings.certificatePfx Ldapssettings.certificatePassword",
	"networkconnectivity:v1": "ServiceConnectionToken.token ServiceConnectionMap.token",
	"networksecurity:v1":     "SACRealmPairingKey.key",
	"oslogin:v1":             "!SshPublicKey.key",
	"run:v2":                 "!Job.startExecutionToken !GoogleCloudRunV2SecretKeySelector.secret",
	"secretmanager:v1":       "SecretPayload.data",
	"sqladmin:v1":            "SslCert.certPrivateKey User.password !SslCert.cert",
	"storage:v1":             "HmacKey.secret !getObject.restoreToken",
	"vmwareengine:v1":        "HcxActivationKey.activationKey",
}

type holder struct {
	Name, Schema          string
	Fields, Args, Results []struct {
		Name   string
		Secret bool
	}
}

func TestTheRulesFindCredentials(t *testing.T) {
	for source, fields := range verdicts {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			secret := secretsOf(t, source)
			for field := range strings.FieldsSeq(fields) {
				field, plain := strings.CutPrefix(field, "!")
				if len(secret[field]) == 0 || slices.Contains(secret[field], plain) {
					t.Errorf("%s is secret: %v, want %v", field, secret[field], !plain)
				}
			}
		})
	}
}

// secretsOf says of each field whether it is secret, in each place where it is used.
func secretsOf(t *testing.T, source string) map[string][]bool {
	out := harness.Generate(t, source, "--emit", "schema", "--no-builtin-overrides")
	var model struct {
		Modules []struct{ Resources, Functions, Objects []holder }
	}
	if err := json.Unmarshal([]byte(harness.Read(t, filepath.Join(out, "model.json"))), &model); err != nil {
		t.Fatal(err)
	}
	secret, m := map[string][]bool{}, model.Modules[0]
	for _, h := range slices.Concat(m.Resources, m.Functions, m.Objects) {
		for _, f := range slices.Concat(h.Fields, h.Args, h.Results) {
			for _, name := range []string{h.Name + "." + f.Name, h.Schema + "." + f.Name} {
				secret[name] = append(secret[name], f.Secret)
			}
		}
	}
	return secret
}
