package infer

import (
	"cmp"
	"encoding/json"
	"net/url"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/prose"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// described is the parts that resources and functions have in common.
type described struct {
	*model.Docs
	*model.Lineage
	*model.Why
}

// describe documents a resource or function from the method behind it.
func (b *builder) describe(d described, o *owner, m *api.Method, doc string) {
	d.Docs.Doc, d.Link = doc, b.link(o)
	d.Lineage.Deprecated = b.module.Deprecated
	if m.Deprecated {
		d.Lineage.Deprecated = &model.Deprecation{Message: prose.DeprecationMessage(b.Prose.Read(m.Doc).Doc)}
		d.Why.Deprecated = rule.DeprecatedFlag
	}
}

// link is the API's reference page for a subject: by the overrides' template, else the API's home page.
func (b *builder) link(o *owner) string {
	link := strings.NewReplacer(
		"{api}", url.PathEscape(b.module.API), "{version}", url.PathEscape(b.module.APIVersion), "{collection}", url.PathEscape(o.Collection),
	).Replace(b.Rules.LinkTemplate())
	if prose.IsWebLink(link) && o.Collection != "" {
		return link
	}
	return b.module.Link
}

func (d described) deprecate(given *override.Deprecation, pos yamlfile.Pos) {
	if given != nil {
		d.Lineage.Deprecated, d.Why.Deprecated = deprecation(given), override.Reason(pos)
	}
}

func (b *builder) redescribe(d described, docs *override.Docs) {
	if docs == nil {
		return
	}
	d.Docs.Doc, d.Link, d.Why.Doc = b.Rules.Rewrite(d.Docs.Doc, docs), cmp.Or(docs.Link.Text, d.Link), override.Reason(docs.Pos)
	for _, guide := range docs.Guides {
		if prose.IsWebLink(guide.URL) {
			d.Guides = append(d.Guides, model.Link{Title: strings.Join(strings.Fields(prose.Printable(guide.Title)), " "), URL: guide.URL})
		}
	}
}

// withServerDefault documents what the server assumes for a field. It is never sent, so that the
// server stays free to change it.
func withServerDefault(doc string, value any) string {
	if value == nil {
		return doc
	}
	encoded, _ := json.Marshal(value) // it was read from JSON
	return appendParagraph(doc, "The API's default is "+codeSpan(string(encoded))+".")
}

func codeSpan(text string) string {
	return "`" + strings.NewReplacer("`", "'", "\n", " ").Replace(prose.Printable(text)) + "`"
}

func appendParagraph(doc, paragraph string) string {
	if doc == "" {
		return paragraph
	}
	return doc + "\n\n" + paragraph
}
