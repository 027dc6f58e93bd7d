package rule

import (
	"cmp"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

func TestADescriptionIsEvidenceOnlyWhenItIsSure(t *testing.T) {
	for _, c := range []struct {
		name, doc string
		want      model.Rule
	}{
		{"size", "Required. How large.", RequiredMark},
		{"size", "How large. This field is required when creating a barn.", RequiredWords},
		{"size", "How large. This field is required if the barn is round.", ""},
		{"size", "Optional. This field is required.", ""},
		{"expression", "A test in Common Expression Language.", RequiredWords},
		{"size", "[Output Only] How large.", OutputMark},
		{"stage", "The current state of the barn.", OutputWords},
		{"stage", "Optional. The current state of the barn.", ""},
		{"createTime", "When.", Bookkeeping},
		{"kind", "Always farm#barn.", Bookkeeping},
		{"kind", "What it is built of.", ""},
		{"fingerprint", "For optimistic locking.", Etag},
		{"fingerprint", "Of the certificate.", ""},
		{"size", "Immutable. How large.", ImmutableMark},
		{"size", "How large. It cannot be changed after creation.", ImmutableWords},
		{"size", "This field can only be set at creation.", ImmutableWords},
		{"locked", "If true, the roof cannot be changed.", ""},
		{"adminPassword", "To log in with.", SecretName},
		{"adminPassword", "To log in with. Better to use Secret Manager.", SecretName},
		{"adminPassword", "Its version in Secret Manager.", ""},
		{"passwordPolicy", "How long one has to be.", ""},
		{"certificate", "Input only. In PEM form.", SecretWords},
		{"size", "Deprecated. How large.", DeprecatedMark},
	} {
		f := &api.Field{Name: c.name, Doc: c.doc, Schema: &api.Schema{Kind: api.String}}
		text := prose.NewReader("", func(doc string) string { return doc }).Read(c.doc)
		words := naming.NewSpeller(nil, nil).Split(c.name)
		got := cmp.Or(WhyRequired(f, text), WhyOutput(f, text), WhyImmutable(text), WhySecret(f, words, text),
			WhyDeprecated(f, text))
		switch google := convention.Named("google"); {
		case IsEtag(f, text, google.EtagFields):
			got = Etag
		case IsBookkeeping(f, text, &google):
			got = Bookkeeping
		}
		if got != c.want {
			t.Errorf("%s, %q: got %q, want %q", c.name, c.doc, got, c.want)
		}
	}
}
