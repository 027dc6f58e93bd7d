package report

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/model"
)

// scriptData is what the page's script needs beyond the page. templates/diff describes its lists, which
// are arrays rather than objects because their keys would be half of the bytes.
type scriptData struct {
	Package  string   `json:"package"`
	Prefixes []string `json:"prefixes"`
	Suffixes []string `json:"suffixes"`
	Names    [][]any  `json:"names"`
	// Changes are in the order of the page.
	Changes [][]any `json:"changes"`

	numbers map[*diff.Name]int
}

func newScriptData(sections []section, files []File) *scriptData {
	d := &scriptData{Suffixes: []string{"_output"}, Names: [][]any{}, Changes: [][]any{}, numbers: map[*diff.Name]int{}}
	for _, helper := range slices.Concat(model.ResourceHelpers, model.FunctionHelpers, typeHelpers) {
		if helper.Prefix != "" {
			d.Prefixes = append(d.Prefixes, helper.Prefix)
		} else if !slices.Contains(d.Suffixes, helper.Suffix) {
			d.Suffixes = append(d.Suffixes, helper.Suffix)
		}
	}
	links := map[*diff.Change][][2]int{}
	for i, file := range files {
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

func (d *scriptData) addChange(change *diff.Change, links [][2]int) {
	if pkg, _, _ := strings.Cut(change.Token, ":"); pkg != "pulumi" {
		d.Package = pkg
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
	d.numbers[n], d.Names = number, append(d.Names, []any{n.Kind, n.Spellings(), in})
	for i, outer := range n.In {
		in[i] = d.number(outer)
	}
	for _, held := range n.Holds {
		d.number(held)
	}
	return number
}
