package infer

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
)

// placeSettings are the provider's settings that fill a parameter of the same name.
var placeSettings = []string{"project", "region", "zone"}

func googleSettings() []*model.Field {
	return []*model.Field{
		{Name: "accessToken", Secret: true, Env: []string{"GOOGLE_OAUTH_ACCESS_TOKEN"},
			Doc: "An OAuth 2.0 access token, used in place of any other credentials. It is not renewed."},
		{Name: "billingProject", Env: []string{"GOOGLE_BILLING_PROJECT"},
			Doc: "The project that pays for the calls and whose quota they use."},
		{Name: "credentials", Secret: true, Env: []string{"GOOGLE_CREDENTIALS", "GOOGLE_CLOUD_KEYFILE_JSON", "GCLOUD_KEYFILE_JSON"},
			Doc: "The path or the content of a key file. Without it or a token, the application default credentials are used."},
		{Name: "defaultLabels", Type: stringMap(),
			Doc: "Labels for every resource that has them. A resource's own take precedence."},
		{Name: "impersonateServiceAccount", Env: []string{"GOOGLE_IMPERSONATE_SERVICE_ACCOUNT"},
			Doc: "The email address of a service account to act as."},
		{Name: "project", Env: []string{"GOOGLE_PROJECT", "GOOGLE_CLOUD_PROJECT", "GCLOUD_PROJECT", "CLOUDSDK_CORE_PROJECT"},
			Doc: "The project of each resource that names none."},
		{Name: "region", Env: []string{"GOOGLE_REGION", "GCLOUD_REGION", "CLOUDSDK_COMPUTE_REGION"},
			Doc: "The region of each regional resource that names none."},
		{Name: "zone", Env: []string{"GOOGLE_ZONE", "GCLOUD_ZONE", "CLOUDSDK_COMPUTE_ZONE"},
			Doc: "The zone of each zonal resource that names none."},
	}
}

// settings returns the provider settings that the module reads, and how its requests carry those that are credentials.
func (b *builder) settings() ([]*model.Field, []model.Credential) {
	settings := []*model.Field{
		{Name: "deletionPolicy", Doc: "The deletion policy of each resource that gives none, such as DELETE for a stack " +
			"that is to be thrown away. It leaves alone a resource whose default is ABANDON."},
		{Name: "endpoint", Doc: "A URL that takes the place of each API's root URL, such as that of an emulator."},
	}
	if b.API.Google {
		settings = append(settings, googleSettings()...)
	}
	secrets, credentials := b.credentials()
	settings = append(settings, secrets...)
	for _, setting := range settings {
		setting.Python, setting.Go = naming.Python(b.Speller.Split(setting.Name)), naming.Go(setting.Name)
		if setting.Type.Kind == "" {
			setting.Type = stringType
		}
	}
	sortFields(settings)
	return settings, credentials
}

// credentials makes secret settings of the ways to authenticate that a description lists. Unless
// the package is named for the module, each starts with the module's name: one API's token must
// never go to another.
func (b *builder) credentials() (settings []*model.Field, credentials []model.Credential) {
	module, listed := b.moduleName.current, b.API.Credentials
	names := naming.NewTable(len(listed))
	add := func(words naming.Words, doc string) string {
		wanted := words.Camel()
		if module != strings.ReplaceAll(b.Package, "-", "") {
			wanted = module + words.Pascal()
		}
		name, _ := names.Claim(doc, wanted, "")
		env := strings.ToUpper(module + "_" + words.Snake() + strings.TrimPrefix(name, wanted))
		settings = append(settings, &model.Field{Name: name, Secret: true, Env: []string{env}, Doc: doc})
		return name
	}
	isKey := func(c api.Credential) bool { return c.Name != "" }
	for i, given := range listed {
		credential := model.Credential{Kind: model.CredentialKind(given.Kind), Name: given.Name}
		switch credential.Kind {
		case model.Bearer:
			credential.Setting = add(naming.Words{"token"}, "The bearer token to send with each request.")
		case model.Basic:
			credential.Setting = add(naming.Words{"username"}, "The user's name, for HTTP basic authentication.")
			credential.Password = add(naming.Words{"password"}, "The password, for HTTP basic authentication.")
		default:
			words := naming.Words{"api", "key"}
			if i > slices.IndexFunc(listed, isKey) {
				words = append(words, slices.DeleteFunc(slices.Clone(b.Speller.Split(given.Name)), func(word string) bool {
					return word == "x" || word == "api" || word == "key"
				})...)
			}
			where := strings.Replace(given.Kind, "query", "query parameter", 1)
			credential.Setting = add(words, "The key to send in the "+where+" "+codeSpan(given.Name)+".")
		}
		credentials = append(credentials, credential)
	}
	return settings, credentials
}

const cloudPlatformScope = "https://www.googleapis.com/auth/cloud-platform"

// scopesOf returns the scopes to ask for: the one that covers all of Google Cloud if the API takes it, else all of the API's.
func scopesOf(a *api.API) []string {
	if slices.Contains(a.Scopes, cloudPlatformScope) {
		return []string{cloudPlatformScope}
	}
	return a.Scopes
}
