package openapi

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
)

// cutEndless gives Any to a list or map that holds itself with no object in between, as the type of
// all JSON does. Only an object has a name by which an SDK could spell the cycle.
func (c *converter) cutEndless() {
	const open, closed = 1, 2
	state := map[*api.Schema]int{}
	var visit func(s *api.Schema, depth int)
	visit = func(s *api.Schema, depth int) {
		if state[s] != 0 {
			return
		}
		state[s] = open
		for _, v := range s.Variants {
			visit(v.Schema, depth)
		}
		if s.Elem != nil {
			reachesOpen := state[s.Elem] == open || slices.ContainsFunc(s.Elem.Variants, func(v api.Variant) bool {
				return state[v.Schema] == open
			})
			if reachesOpen || depth >= api.MaxDepth {
				c.gap(c.nodeOf(s.Elem),
					"lists or maps that nest without end cannot be typed, so the innermost takes any values")
				s.Elem = &api.Schema{}
			}
			visit(s.Elem, depth+1)
		}
		state[s] = closed
	}
	for _, s := range slices.Concat(c.unions, c.containers) {
		visit(s, 0)
	}
}

// nodeOf returns the node of a named schema, and the whole document for any other.
func (c *converter) nodeOf(s *api.Schema) node {
	for _, d := range c.pending {
		if d.name != "" && d.name == s.Name {
			return d.at
		}
	}
	return c.main.top()
}
