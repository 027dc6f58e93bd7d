package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/model"
)

// scriptData is what the page's script needs beyond the page. templates/diff describes its lists, which
// are arrays rather than objects because their keys would be half of the bytes.
type scriptData struct {
	Package string  `json:"package"`
	Helpers [][]any `json:"helpers"`
	Names   [][]any `json:"names"`
	// Changes are in the order of the page.
	Changes   [][]any `json:"changes"`
	Renames   []int   `json:"renames"`
	Additions []int   `json:"additions"`
	Files     [][]any `json:"files"`

	numbers map[*diff.Name]int
}

// functionName is a kind of the script's own, since a function's helpers are not a resource's.
const functionName = diff.ValueName + 1

var (
	typeHelpers = slices.Concat(model.TypeHelpers, model.CollectionHelpers, model.NestedHelpers)
	// Python's SDK has two helpers that can clash with nothing, and so are not among the model's.
	functionHelpers = slices.Concat(model.FunctionHelpers,
		[]model.Helper{{Suffix: "_output"}, {Prefix: "Awaitable", Suffix: "Result"}})
)

func newScriptData(sections []section, files []File) *scriptData {
	d := &scriptData{
		Names: [][]any{}, Changes: [][]any{}, Renames: []int{}, Additions: []int{}, Files: [][]any{},
		numbers: map[*diff.Name]int{},
	}
	d.addHelpers(diff.MemberName, slices.Concat(model.ResourceHelpers, model.CollectionHelpers))
	d.addHelpers(functionName, functionHelpers)
	d.addHelpers(diff.TypeName, typeHelpers)
	links := map[*diff.Change][][2]int{}
	for i, file := range files {
		d.addFile(file)
		for _, link := range file.Links {
			links[link.Change] = append(links[link.Change], [2]int{i, link.Part})
		}
	}
	for _, s := range sections {
		for _, e := range s.Entries {
			for _, change := range e.Changes {
				d.addChange(change, links[change])
			}
		}
	}
	return d
}

// pack returns the data as gzipped JSON.
func (d *scriptData) pack() ([]byte, error) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(zipper).Encode(d), zipper.Close())
	return packed.Bytes(), err
}

func (d *scriptData) addFile(file File) {
	parts := make([]any, len(file.Parts))
	for i, part := range file.Parts {
		parts[i] = part.Text
		if part.Text == "" {
			parts[i] = part.Lines
		}
	}
	d.Files = append(d.Files, []any{file.Path, file.Module, file.Status, file.Added, file.Removed, parts})
}

func (d *scriptData) addHelpers(kind diff.NameKind, helpers []model.Helper) {
	for _, helper := range helpers {
		d.Helpers = append(d.Helpers, []any{kind, helper.Prefix, helper.Suffix})
	}
}

func (d *scriptData) addChange(change *diff.Change, links [][2]int) {
	if pkg, _, _ := strings.Cut(change.Token, ":"); pkg != "pulumi" {
		d.Package = pkg
	}
	if change.Renames() {
		d.Renames = append(d.Renames, len(d.Changes))
	}
	if change.Adds() {
		d.Additions = append(d.Additions, len(d.Changes))
	}
	names, wholes := []int{}, []int{}
	for _, n := range change.Names {
		names = append(names, d.number(n))
		if len(n.Holds) > 0 {
			wholes = append(wholes, d.number(n))
		}
	}
	slices.Sort(names)
	d.Changes = append(d.Changes, []any{change.Module, slices.Compact(names), wholes, append([][2]int{}, links...)})
}

// number returns a name's place in Names, where it also puts what the name is in and what it holds.
func (d *scriptData) number(n *diff.Name) int {
	if number, known := d.numbers[n]; known {
		return number
	}
	number, in := len(d.Names), make([]int, len(n.In))
	described := []any{n.Kind, n.Spellings(), in}
	if n.Function {
		described[0] = functionName
	}
	if len(n.Moved) > 0 {
		described = append(described, slices.Sorted(maps.Keys(n.Moved)))
	}
	d.numbers[n], d.Names = number, append(d.Names, described)
	for i, outer := range n.In {
		in[i] = d.number(outer)
	}
	for _, held := range n.Holds {
		d.number(held)
	}
	return number
}
