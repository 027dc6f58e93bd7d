package infer

import (
	"math"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// tree is the types of one resource or function. Each path has a type of its own, so that it can
// have verdicts of its own, but for a recursive schema, which has one for the whole tree.
type tree struct {
	key, name string
	rules     []yamlfile.Map[override.Field]
	resource  *plan.Resource // nil if the types are only ever outputs
	hasInputs bool
	recursive map[*api.Schema]*typeNode
	size      int
}

func newTree(key, name string, rules []yamlfile.Map[override.Field], resource *plan.Resource) *tree {
	return &tree{key: key, name: name, rules: rules, resource: resource, hasInputs: resource != nil, recursive: map[*api.Schema]*typeNode{}}
}

// place is where a list of fields lies in a tree.
type place struct {
	tree  *tree
	path  string // the dotted wire path; empty at the top
	stem  string // what the names of the types below start with
	depth int
	// former is the former name of a field above, if this is within the copy kept for that name.
	former string
	// output says that a field above is an output, and recursive that this is a recursive type itself.
	output, recursive bool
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
	p.former += "@" + formerName
	return p
}

// recursiveSchemas returns the objects that can hold one of themselves, by Tarjan's algorithm.
func recursiveSchemas(p *plan.Plan) map[*api.Schema]bool {
	recursive, order := map[*api.Schema]bool{}, map[*api.Schema]int{}
	const finished = math.MaxInt
	var stack []*api.Schema
	var visit func(s *api.Schema) int
	visit = func(s *api.Schema) int {
		if s = s.Leaf(); len(s.Fields)+len(s.Variants) == 0 {
			return finished
		}
		if at, seen := order[s]; seen {
			return at
		}
		own, base := len(order), len(stack)
		order[s], stack = own, append(stack, s)
		earliest := finished
		for _, f := range s.Fields {
			earliest = min(earliest, visit(f.Schema))
		}
		for _, v := range s.Variants {
			earliest = min(earliest, visit(v.Schema))
		}
		if earliest < own {
			return earliest
		}
		for _, member := range stack[base:] {
			order[member] = finished
			if earliest == own {
				recursive[member] = true
			}
		}
		stack = stack[:base]
		return finished
	}
	for _, subject := range p.Subjects {
		if subject.Item != nil {
			visit(subject.Item)
		}
		for _, lookup := range subject.Lookups {
			if lookup.Result != nil {
				visit(lookup.Result)
			}
		}
		if subject.Resource != nil {
			for _, param := range subject.Resource.Params {
				visit(param.Field.Schema)
			}
		}
	}
	return recursive
}
