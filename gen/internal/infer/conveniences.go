package infer

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
)

var stringType = model.Type{Kind: model.KindString}

func stringMap() model.Type {
	return model.Type{Kind: model.KindMap, Elem: &model.Type{Kind: model.KindString}}
}

// ownDraft is a field that discogen adds.
func ownDraft(f model.Field) *draft {
	return &draft{Field: &f, history: history{current: f.Name}, path: f.Name, why: model.Why{Exists: rule.Convenience}}
}

const labelsNote = "Only the labels set here are managed: those that others put on the resource stay. `effectiveLabels` has them all."

// withConveniences adds what Pulumi's users expect of a Google resource beyond its API.
func (b *builder) withConveniences(drafts []*draft) []*draft {
	if !b.module.Google {
		return drafts
	}
	drafts = append(drafts, ownDraft(model.Field{
		Name: "deletionPolicy", Role: model.RoleDeletionPolicy, Type: stringType,
		Doc: "What happens when Pulumi deletes the resource. `DELETE`, the default, deletes it. `PREVENT` makes the deletion fail. " +
			"`ABANDON` drops it from the stack and leaves it as it is.",
	}))
	at := slices.IndexFunc(drafts, func(d *draft) bool {
		return d.Wire == "labels" && !d.Output && !d.excluded && d.source.Schema.Kind == api.Map && d.source.Schema.Elem.Kind == api.String
	})
	if at < 0 {
		return drafts
	}
	drafts[at].Role = model.RoleLabels
	drafts[at].Doc = appendParagraph(drafts[at].Doc, labelsNote)
	return append(drafts,
		ownDraft(model.Field{
			Name: "effectiveLabels", Role: model.RoleEffectiveLabels, Type: stringMap(), Output: true,
			Doc: "Every label on the resource, whoever set it.",
		}),
		ownDraft(model.Field{
			Name: "pulumiLabels", Role: model.RolePulumiLabels, Type: stringMap(), Output: true,
			Doc: "The labels that Pulumi manages: the resource's own, over the provider's `defaultLabels`.",
		}))
}

func appendParagraph(doc, paragraph string) string {
	if doc == "" {
		return paragraph
	}
	return doc + "\n\n" + paragraph
}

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
	settings := []*model.Field{{Name: "endpoint", Doc: "A URL that takes the place of each API's root URL, such as that of an emulator."}}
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

const cloudPlatformScope = "https://www.googleapis.com/auth/cloud-platform"

// scopesOf returns the scopes to ask for: the one that covers all of Google Cloud if the API takes it, else all of the API's.
func scopesOf(a *api.API) []string {
	if slices.Contains(a.Scopes, cloudPlatformScope) {
		return []string{cloudPlatformScope}
	}
	return a.Scopes
}
