// Package shape finds the types of a module that differ in name alone.
//
// Each path to a schema has a type of its own, so most types are twins of another: they have the same
// fields and docs, and their fields hold twins in turn. A target writes such a shape once, under the name
// of its home, and makes the other names stand for that one. Which twin is the home can change from one
// release to the next, so no name that a program uses may depend on it.
package shape

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

// Shapes groups the objects and enums of a module.
type Shapes struct {
	module *model.Module
	nodes  []node // the objects, and then the enums
	homes  map[string]string
	twins  map[string][]string
}

// Home returns the type that declares the shape of the named one, which may be that type itself.
// The home of an object with an input form has one too.
func (s *Shapes) Home(name string) string { return cmp.Or(s.homes[name], name) }

// IsHome reports whether a type declares its shape.
func (s *Shapes) IsHome(name string) bool { return s.homes[name] == "" }

// Twins returns the other types that have a home's shape, sorted.
func (s *Shapes) Twins(home string) []string { return s.twins[home] }

// node is an object or an enum.
type node struct {
	name  string
	input bool
	holds []int // the nodes of the types of its fields, in their order
	group int
}

// Of groups a module's types.
func Of(m *model.Module) *Shapes {
	nodes := make([]node, len(m.Objects)+len(m.Enums))
	objects, enums := nodes[:len(m.Objects)], nodes[len(m.Objects):]
	named := make(map[string]int, len(nodes))
	for i, e := range m.Enums {
		enums[i].name, named[e.Name] = e.Name, len(objects)+i
	}
	for i, o := range m.Objects {
		objects[i].name, objects[i].input, named[o.Name] = o.Name, o.Input, i
	}

	groups, places := numbering{}, variantPlaces(m)
	var d description
	for i, e := range m.Enums {
		d.reset(places[e.Name])
		d.enum(e)
		enums[i].group = groups.of(d.text)
	}
	for i, o := range m.Objects {
		d.reset(places[o.Name])
		d.object(m, o)
		objects[i].group = groups.of(d.text)
		for _, name := range d.held {
			objects[i].holds = append(objects[i].holds, named[name])
		}
	}
	refine(nodes, len(groups))
	return chooseHomes(m, nodes)
}

// Split returns a finer grouping, in which two objects are twins only if they also have the same trait.
func (s *Shapes) Split(trait func(*model.Object) string) *Shapes {
	nodes, groups := slices.Clone(s.nodes), numbering{}
	var key []byte
	for i := range nodes {
		key = binary.AppendUvarint(key[:0], uint64(nodes[i].group))
		if i < len(s.module.Objects) {
			key = append(key, trait(s.module.Objects[i])...)
		}
		nodes[i].group = groups.of(key)
	}
	refine(nodes, len(groups))
	return chooseHomes(s.module, nodes)
}

// Shared is Of, worked out once for all the targets that ask.
func Shared(shared *emit.Shared, m *model.Module) *Shapes {
	return emit.Share(shared, m, "shapes", func() *Shapes { return Of(m) })
}

// numbering gives each distinct key a number.
type numbering map[string]int

func (n numbering) of(key []byte) int {
	number, known := n[string(key)]
	if !known {
		number = len(n)
		n[string(key)] = number
	}
	return number
}

// refine splits groups until the members of each hold types of the same groups. Going by rounds, and
// not from the leaves up, lets recursive types be twins too.
func refine(nodes []node, count int) {
	next, groups := make([]int, len(nodes)), make(numbering, count)
	var key []byte
	for {
		for i := range nodes {
			key = binary.AppendUvarint(key[:0], uint64(nodes[i].group))
			for _, held := range nodes[i].holds {
				key = binary.AppendUvarint(key, uint64(nodes[held].group))
			}
			next[i] = groups.of(key)
		}
		for i := range nodes {
			nodes[i].group = next[i]
		}
		if len(groups) == count {
			return
		}
		count = len(groups)
		clear(groups)
	}
}

func chooseHomes(m *model.Module, nodes []node) *Shapes {
	homes := make([]*node, len(nodes)) // by group
	for i := range nodes {
		if n := &nodes[i]; homes[n.group] == nil || n.isBetterHomeThan(homes[n.group]) {
			homes[n.group] = n
		}
	}
	s := &Shapes{module: m, nodes: nodes, homes: make(map[string]string, len(nodes)), twins: map[string][]string{}}
	for i := range nodes {
		if n, home := &nodes[i], homes[nodes[i].group]; n != home {
			s.homes[n.name], s.twins[home.name] = home.name, append(s.twins[home.name], n.name)
		}
	}
	return s
}

// IsBetterHome reports whether an object should declare what it has in common with another.
func IsBetterHome(o, other *model.Object) bool {
	return (&node{name: o.Name, input: o.Input}).isBetterHomeThan(&node{name: other.Name, input: other.Input})
}

// isBetterHomeThan prefers an input, which has all that an output has, and then the shorter name,
// which every twin repeats.
func (n *node) isBetterHomeThan(other *node) bool {
	if n.input != other.input {
		return n.input
	}
	return len(n.name) < len(other.name)
}
