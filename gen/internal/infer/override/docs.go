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

// maxPatched bounds a description, which each patch could otherwise multiply. Google's longest has 13 kB.
const maxPatched = 1 << 20

func (r *Rules) patch(doc string, patches []Patch) string {
	for i := range patches {
		patch := &patches[i]
		switch growth, matches := patch.growth(doc); {
		case !matches:
		case len(doc)+growth > maxPatched:
			r.Failf(patch.Pos, "this patch could make a description longer than the limit of %d MiB", maxPatched>>20)
		default:
			doc = prose.Printable(patch.apply(doc))
			r.Applied(patch.Pos)
		}
	}
	return doc
}

// growth returns the most bytes that the patch can add to a description.
func (p *Patch) growth(doc string) (bytes int, matches bool) {
	count, groups := 0, 0
	if p.compiled != nil {
		count, groups = len(p.compiled.FindAllStringIndex(doc, -1)), strings.Count(p.Replace, "$")
	} else {
		count = strings.Count(doc, p.Find)
	}
	return count*len(p.Replace) + groups*len(doc), count > 0
}

func (p *Patch) apply(doc string) string {
	if p.compiled != nil {
		return p.compiled.ReplaceAllString(doc, p.Replace)
	}
	return strings.ReplaceAll(doc, p.Find, p.Replace)
}
