package site

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/model"
)

// moduleIndex is one module in the search index. entries.js describes its pages, lists and types, which are
// arrays rather than objects because their keys would be half of the bytes.
type moduleIndex struct {
	Name  string  `json:"name"`
	Title string  `json:"title"`
	Pages [][]any `json:"pages"`
	Lists [][]any `json:"lists"`
	Types [][]any `json:"types"`
	// at holds the place of each list in Lists.
	at map[*reference.Fields]int
}

func (m *module) searchIndex() *moduleIndex {
	index := &moduleIndex{
		Name: m.Book.Module.Name, Title: m.Book.Module.Title, Pages: [][]any{}, Lists: [][]any{}, Types: [][]any{},
		at: map[*reference.Fields]int{},
	}
	for _, page := range m.Pages {
		index.Pages = append(index.Pages, m.indexPage(page))
	}
	for _, page := range m.Layout {
		index.addLists(page, slices.Index(m.Pages, page))
	}
	return index
}

// ownerOf returns the place of the resource that a page reads or guards, or -1.
func (m *module) ownerOf(page *reference.Page) int {
	for _, other := range m.Related(page) {
		if other.Resource != nil && other.Resource.IAM == nil {
			return slices.Index(m.Pages, other)
		}
	}
	return -1
}

func (m *module) indexPage(page *reference.Page) []any {
	var name any = page.Name
	kind := "resource"
	if f := page.Function; f != nil {
		kind, name = "function", indexName(f.Name, f.Python, f.Go, "")
	} else if page.Resource.IAM != nil {
		kind = "iam"
	}
	if page.RenamedTo != "" {
		successor := m.Page(page.RenamedTo)
		return []any{successor.Sheets[0].Stem, name, kind, []string{}, slices.Index(m.Pages, successor), true}
	}
	entry := []any{page.Sheets[0].Stem, name, kind}
	if owner := m.ownerOf(page); owner >= 0 {
		return append(entry, append([]string{}, page.KnownAs...), owner)
	} else if page.KnownAs != nil {
		return append(entry, page.KnownAs)
	}
	return entry
}

// addLists takes a page's place in Pages.
func (x *moduleIndex) addLists(page *reference.Page, at int) {
	if page.RenamedTo != "" {
		return
	}
	if !page.IsDerived() {
		x.addList(&page.Inputs, -1, at, "i", fieldNames(page.Inputs.List))
		x.addList(&page.Outputs, -1, at, "o", fieldNames(page.Outputs.List))
	}
	for _, t := range page.Types {
		if !x.addType(t) {
			x.addTypeName(t, at)
		}
	}
}

// addTypeName lets a search find a type, though not its properties.
func (x *moduleIndex) addTypeName(t *reference.Type, page int) {
	c, described := classOfType(t), cmp.Or(t.Original, t)
	entry := []any{page, t.Name, cmp.Or(c.side, "e"), described.Sheet.Stem, described.Name}
	if c.unusual != "" {
		entry = append(entry, c.unusual)
	}
	x.Types = append(x.Types, entry)
}

func (x *moduleIndex) addList(fields *reference.Fields, entry ...any) {
	x.at[fields] = len(x.Lists)
	x.Lists = append(x.Lists, entry)
}

// addType adds a type with its properties, if what holds it and what describes it are in the index.
func (x *moduleIndex) addType(t *reference.Type) (added bool) {
	parent, held := x.at[t.Holder.In]
	var content any
	sheet := 0
	if t.Original != nil {
		original, listed := x.at[&t.Original.Fields]
		content, held = original, held && listed
	} else {
		content, sheet = contentOf(t), slices.Index(t.Sheet.Page.Sheets, t.Sheet)
	}
	if !held {
		return false
	}
	c := classOfType(t)
	// A type is named for what holds it, so the index has only what differs from that.
	anchor := t.Name
	if rest, found := strings.CutPrefix(anchor, t.Holder.In.Anchor); found && rest == reference.UsualGo(t.Holder.Name) {
		anchor = ""
	} else if found {
		anchor = "+" + rest
	}
	holder := slices.Index(t.Holder.In.List, t.Holder.Field)
	entry := []any{parent, holder, cmp.Or(c.side, "e"), content, anchor, sheet, c.unusual}
	for len(entry) > 4 && (entry[len(entry)-1] == "" || entry[len(entry)-1] == 0) {
		entry = entry[:len(entry)-1]
	}
	x.addList(&t.Fields, entry...)
	return true
}

func contentOf(t *reference.Type) []any {
	if t.Enum == nil {
		return fieldNames(t.Fields.List)
	}
	values := make([]any, len(t.Enum.Values))
	for i, v := range t.Enum.Values {
		values[i] = v.Value
		if v.Name != reference.UsualConstant(v.Value) {
			values[i] = []string{v.Value, v.Name}
		}
	}
	return values
}

func fieldNames(fields []*model.Field) []any {
	names := make([]any, len(fields))
	for i, f := range fields {
		names[i] = indexName(f.Name, f.Python, f.Go, f.Wire)
	}
	return names
}

// indexName is the name alone if its other spellings are the usual ones, and otherwise all of them.
func indexName(name, python, golang, wire string) any {
	switch {
	case wire != "" && wire != name && wire != python:
		return []string{name, python, golang, wire}
	case golang != reference.UsualGo(name) || python != model.UsualPython(name):
		return []string{name, python, golang}
	}
	return name
}
