package site

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// moduleIndex is one module in the search index. match.js describes its pages and lists, which are
// arrays rather than objects because their keys would be half of the bytes.
type moduleIndex struct {
	Name  string  `json:"name"`
	Title string  `json:"title"`
	Pages [][]any `json:"pages"`
	Lists [][]any `json:"lists"`
	// at holds the place of each list in Lists.
	at map[*reference.Fields]int
}

func (m *module) searchIndex() *moduleIndex {
	index := &moduleIndex{
		Name: m.Book.Module.Name, Title: m.Book.Module.Title, Pages: [][]any{}, Lists: [][]any{},
		at: map[*reference.Fields]int{},
	}
	for _, page := range m.Pages {
		index.addPage(page, m.ownerOf(page))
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

func (x *moduleIndex) addPage(page *reference.Page, owner int) {
	var name any = page.Name
	kind, repeats := "resource", false
	if f := page.Function; f != nil {
		kind, name = "function", indexName(f.Name, f.Python, f.Go, "")
		repeats = f.Resource != "" || f.Kind == model.GetIAMPolicy
	} else if page.Resource.IAM != nil {
		kind, repeats = "iam", true
	}
	entry := []any{page.Sheets[0].Stem, name, kind}
	if owner >= 0 {
		entry = append(entry, append([]string{}, page.KnownAs...), owner)
	} else if page.KnownAs != nil && page.RenamedTo == "" {
		entry = append(entry, page.KnownAs)
	}
	x.Pages = append(x.Pages, entry)
	// The properties of a lookup or an IAM resource would only repeat those of others.
	if page.RenamedTo != "" || repeats {
		return
	}
	x.addList(&page.Inputs, -1, len(x.Pages)-1, "i", fieldNames(page.Inputs.List))
	x.addList(&page.Outputs, -1, len(x.Pages)-1, "o", fieldNames(page.Outputs.List))
	for _, t := range page.Types {
		x.addType(t)
	}
}

func (x *moduleIndex) addList(fields *reference.Fields, entry ...any) {
	x.at[fields] = len(x.Lists)
	x.Lists = append(x.Lists, entry)
}

func (x *moduleIndex) addType(t *reference.Type) {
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
		return
	}
	kind, python := "i", classOf(t)[snippet.Python]
	switch python {
	case t.Name:
		kind, python = "e", ""
	case "outputs." + t.Name:
		kind, python = "o", ""
	case t.Name + "Args":
		python = ""
	}
	// A type is named for what holds it, so the index has only what differs from that.
	anchor := t.Name
	if rest, found := strings.CutPrefix(anchor, t.Holder.In.Anchor); found && rest == capitalised(t.Holder.Name) {
		anchor = ""
	} else if found {
		anchor = "+" + rest
	}
	entry := []any{parent, slices.Index(t.Holder.In.List, t.Holder.Field), kind, content, anchor, sheet, python}
	for len(entry) > 4 && (entry[len(entry)-1] == "" || entry[len(entry)-1] == 0) {
		entry = entry[:len(entry)-1]
	}
	x.addList(&t.Fields, entry...)
}

func contentOf(t *reference.Type) []any {
	if t.Enum == nil {
		return fieldNames(t.Fields.List)
	}
	values := make([]any, len(t.Enum.Values))
	for i, v := range t.Enum.Values {
		var usual strings.Builder
		for word := range strings.SplitSeq(strings.ToLower(v.Value), "_") {
			usual.WriteString(capitalised(word))
		}
		values[i] = v.Value
		if v.Name != usual.String() {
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
	case golang != capitalised(name) || python != snakeCase(name):
		return []string{name, python, golang}
	}
	return name
}

// capitalised and snakeCase give the usual spellings, by rules plain enough for match.js to repeat.
func capitalised(word string) string {
	if word == "" || word[0] < 'a' || word[0] > 'z' {
		return word
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

func snakeCase(name string) string {
	var snake strings.Builder
	for _, r := range name {
		if 'A' <= r && r <= 'Z' {
			snake.WriteByte('_')
			r = unicode.ToLower(r)
		}
		snake.WriteRune(r)
	}
	return snake.String()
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

// addSearch writes the index in shards, and the file that tells the scripts how many there are.
func (t *target) addSearch(out emit.Sink, index *model.Index, parts []part) error {
	shards, size := [][]json.RawMessage{{}}, 0
	for _, p := range parts {
		if size > 0 && size+len(p.Search) > shardSize {
			shards, size = append(shards, nil), 0
		}
		shards[len(shards)-1] = append(shards[len(shards)-1], p.Search)
		size += len(p.Search)
	}
	for i, shard := range shards {
		if err := addData(out, fmt.Sprintf("search-%d.js", i), fmt.Sprintf("shards[%d]", i), shard); err != nil {
			return err
		}
	}
	if err := addData(out, "search-package.js", "whole", indexPackage(index, parts)); err != nil {
		return err
	}
	return addData(out, "about.js", "about", struct {
		Package string `json:"package"`
		Version string `json:"version"`
		Shards  int    `json:"shards"`
	}{t.Options.Package.Name, t.Options.Package.Version, len(shards)})
}
