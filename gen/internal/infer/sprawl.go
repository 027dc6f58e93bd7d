package infer

import (
	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
)

// An item sprawls if a type for each path would make more than this many. Its large parts are those over largePart.
const (
	sprawl    = 5_000
	largePart = 20
)

// shareSprawling marks the large named parts of items that sprawl. Like a recursive schema, each
// then has one type for a whole resource. Some descriptions reach one schema by a million paths.
func shareSprawling(p *plan.Plan, shared map[*api.Schema]bool) {
	sizes, visited := map[*api.Schema]int{}, map[*api.Schema]bool{}
	var size func(s *api.Schema) int
	size = func(s *api.Schema) int {
		if _, known := sizes[s]; !known {
			sizes[s] = 0 // for a cycle
			total := min(len(s.Fields)+len(s.Enum), 1)
			for _, part := range partsOf(s) {
				total = min(total+size(part), sprawl+1)
			}
			sizes[s] = total
		}
		return sizes[s]
	}
	var share func(s *api.Schema)
	share = func(s *api.Schema) {
		if visited[s] || size(s) <= largePart {
			return
		}
		visited[s], shared[s] = true, shared[s] || s.Kind == api.Object && s.Name != ""
		for _, part := range partsOf(s) {
			share(part)
		}
	}
	for _, subject := range p.Subjects {
		items := []*api.Schema{subject.Item}
		for _, lookup := range subject.Lookups {
			items = append(items, lookup.Result)
		}
		for _, item := range items {
			if item != nil && size(item) > sprawl {
				share(item)
			}
		}
	}
}

func partsOf(s *api.Schema) (parts []*api.Schema) {
	if s.Elem != nil {
		parts = append(parts, s.Elem)
	}
	for _, f := range s.Fields {
		parts = append(parts, f.Schema)
	}
	for _, v := range s.Variants {
		parts = append(parts, v.Schema)
	}
	return parts
}
