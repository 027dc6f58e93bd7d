package shape

import "github.com/discogen/discogen/gen/internal/model"

// Repeats finds the types that a schema need not describe, and maps each to a twin that it does. A resource
// describes each of its shapes once, so that its page in a registry stands alone. A function describes only new ones.
func (s *Shapes) Repeats() map[string]string {
	m := s.module
	r := repeats{
		module: m, shapes: s,
		reached: map[string]bool{}, described: map[string]string{}, found: map[string]string{},
	}
	for _, resource := range m.Resources {
		r.describedHere = map[string]string{}
		r.fields(resource.Inputs())
		r.fields(resource.Fields)
	}
	r.describedHere = r.described
	for _, f := range m.Functions {
		r.fields(f.Args)
		r.fields(f.Results)
	}
	return r.found
}

type repeats struct {
	module  *model.Module
	shapes  *Shapes
	reached map[string]bool
	// described and describedHere give, by its home, the first type of each shape: in the module, and in the resource.
	described, describedHere map[string]string
	found                    map[string]string
}

func (r *repeats) fields(fields []*model.Field) {
	for _, f := range fields {
		if f.RenamedTo == "" {
			r.reach(f.Type.Leaf())
		}
	}
}

func (r *repeats) reach(t *model.Type) {
	for i := range t.Variants {
		r.reach(t.Variants[i].Leaf())
	}
	if t.Name == "" || r.reached[t.Name] {
		return
	}
	r.reached[t.Name] = true
	home := r.shapes.Home(t.Name)
	if earlier := r.describedHere[home]; earlier != "" {
		r.found[t.Name] = earlier
	} else {
		r.describedHere[home] = t.Name
	}
	if r.described[home] == "" {
		r.described[home] = t.Name
	}
	if t.Kind == model.KindObject {
		r.fields(r.module.Object(t.Name).Fields)
	}
}
