package override

import (
	"cmp"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// PatchProse applies the whole API's patches to a description.
func (r *Rules) PatchProse(doc string) string {
	for _, file := range r.Files {
		doc = r.patch(doc, file.Docs.Patch)
	}
	return doc
}

// Rewrite applies a rule's changes to one description: replace, then patch, then append.
func (r *Rules) Rewrite(doc string, docs *Docs) string {
	if docs.Replace != nil {
		doc = strings.TrimSpace(prose.Printable(*docs.Replace))
	}
	r.expectPatches(docs.Patch)
	doc = r.patch(doc, docs.Patch)
	if docs.Append != "" {
		doc = strings.TrimSpace(doc + "\n\n" + prose.Printable(docs.Append))
	}
	return doc
}

// LinkTemplate returns the template of each resource's API link, or nothing.
func (r *Rules) LinkTemplate() string {
	link := ""
	for _, file := range r.Files {
		link = cmp.Or(file.Docs.Link.Text, link)
	}
	return link
}

func (r *Rules) expectPatches(patches []Patch) {
	for _, patch := range patches {
		r.open(patch.Pos, "text in the descriptions", cmp.Or(patch.Find, patch.Regexp))
	}
}
