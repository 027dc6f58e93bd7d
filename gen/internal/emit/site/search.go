package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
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
	case golang != reference.UsualGo(name) || python != reference.UsualPython(name):
		return []string{name, python, golang}
	}
	return name
}

// packageIndex is the part of the search index that belongs to no module.
type packageIndex struct {
	// Each setting is its name and its environment variables.
	Settings [][]any `json:"settings"`
	// Named counts, for a resource, the other modules whose fields can name it.
	Named map[string]int `json:"named"`
}

func indexPackage(index *model.Index, parts []part) packageIndex {
	whole := packageIndex{Settings: [][]any{}, Named: map[string]int{}}
	for _, f := range index.Settings() {
		whole.Settings = append(whole.Settings, []any{indexName(f.Name, f.Python, f.Go, ""), f.Env})
	}
	for _, p := range parts {
		for _, resource := range p.Linked {
			whole.Named[resource]++
		}
	}
	return whole
}

// shardSize is where the search index moves on to another file.
const shardSize = 500_000

func shardsOf(parts []part) [][]json.RawMessage {
	shards, size := [][]json.RawMessage{{}}, 0
	for _, p := range parts {
		if size > 0 && size+len(p.Search) > shardSize {
			shards, size = append(shards, nil), 0
		}
		shards[len(shards)-1] = append(shards[len(shards)-1], p.Search)
		size += len(p.Search)
	}
	return shards
}

func addSearch(out emit.Sink, shards [][]json.RawMessage, whole packageIndex) error {
	for i, shard := range shards {
		if err := addData(out, fmt.Sprintf("search-%d.js", i), fmt.Sprintf("shards[%d]", i), shard); err != nil {
			return err
		}
	}
	return addData(out, "search-package.js", "whole", whole)
}
