package infer

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// tree is the types of one resource or function. Each path has a type of its own, so that it can
// have verdicts of its own, but for a shared schema, which has one for the whole tree.
type tree struct {
	key       key
	name      string
	rules     []yamlfile.Map[override.Field]
	resource  *plan.Resource // nil if the types are only ever outputs
	hasInputs bool
	inputs    []*api.Field // of the resource's body
	shared    map[*api.Schema]*typeNode
	// sharedNames are the schemas' names that the keys of shared types have taken.
	sharedNames map[string]bool
	size        int
}

func newTree(key key, name string, rules []yamlfile.Map[override.Field], resource *plan.Resource) *tree {
	return &tree{
		key: key, name: name, rules: rules, resource: resource, hasInputs: resource != nil,
		shared: map[*api.Schema]*typeNode{}, sharedNames: map[string]bool{},
	}
}

// place is where a list of fields lies in a tree.
type place struct {
	tree  *tree
	path  string // the dotted wire path; empty at the top
	stem  string // what the names of the types below start with
	depth int
	// former holds the former name of each field above in whose copy this lies.
	former []string
	// output says that a field above is an output, and shared that this is a shared type itself.
	output, shared bool
	// partlyReached says that updates take some of what lies here, so each field has to be asked.
	partlyReached bool
}

func (t *tree) top() place { return place{tree: t, stem: t.name, partlyReached: t.resource != nil} }

func (p place) isTop() bool { return p.depth == 0 }

func (p place) child(wire string) string {
	if p.path == "" {
		return wire
	}
	return p.path + "." + wire
}

// under is the place as seen by the copy of a field that is kept for a former name.
func (p place) under(formerName string) place {
	p.former = append(slices.Clip(p.former), formerName)
	return p
}
