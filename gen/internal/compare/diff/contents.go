package diff

import "github.com/discogen/discogen/gen/internal/model"

// extent says what a change stands for, of all that lies inside its subject.
type extent int

const (
	nothingInside extent = iota
	allInside
	whatGoes      // the properties, and the types that the new release lacks with all that they hold
	typesThatCome // No program names the properties yet.
)

var extents = map[Kind]extent{
	ModuleRemoved: whatGoes, ResourceRemoved: whatGoes, FunctionRemoved: whatGoes, FormerNameRemoved: whatGoes,
	PropertyRemoved: whatGoes, TypeChanged: whatGoes, VariantRemoved: whatGoes, EnumRemoved: whatGoes,

	NowOutputOnly: allInside, NowSettable: allInside, NowReplaces: allInside, NoLongerReplaces: allInside,
	NowCreateOnly: allInside, NoLongerCreateOnly: allInside, SecretLost: allInside, SecretGained: allInside,

	ModuleAdded: typesThatCome, ResourceAdded: typesThatCome, FunctionAdded: typesThatCome,
	PropertyAdded: typesThatCome, RequiredInputAdded: typesThatCome, VariantAdded: typesThatCome,
	EnumAdded: typesThatCome,
}

// Adds reports whether the change brings a name, and with it all that can be written after that name.
func (c *Change) Adds() bool { return extents[c.Kind] == typesThatCome || c.Kind == TypeChanged }

// inside names what lies inside the subject of a change.
type inside struct {
	*comparison
	extent extent
}

// heldType is a type that has been named, so that the many ways to it share one Name.
type heldType struct {
	name   string
	extent extent
}

// subject returns the name of what a change of that kind is about.
func (s location) subject(kind Kind) *Name {
	if extents[kind] == nothingInside || s.fill == nil {
		return s.named
	}
	whole := *s.named // The other changes to it stand for nothing inside.
	s.fill(inside{s.comparison, extents[kind]}, &whole)
	if kind == TypeChanged {
		s.fill(inside{s.comparison, typesThatCome}, &whole)
	}
	return &whole
}

// only makes a pair of something that is looked at in one release.
func only[T any](in inside, thing *T) pair[T] {
	if in.extent == typesThatCome {
		return pair[T]{new: thing}
	}
	return pair[T]{old: thing}
}

// pick returns the side of a pair that is looked at.
func pick[T any](in inside, p pair[T]) *T {
	if in.extent == typesThatCome {
		return p.latest()
	}
	return p.earliest()
}

func (in inside) module(m *model.Module, holder *Name) {
	for _, r := range m.Resources {
		member := nameResource(only(in, r), holder)
		holder.Holds = append(holder.Holds, member)
		in.fields(r.Fields, member)
	}
	for _, f := range m.Functions {
		member := nameFunction(only(in, f), holder)
		holder.Holds = append(holder.Holds, member)
		in.function(f, member)
	}
}

func (in inside) function(f *model.Function, holder *Name) {
	in.fields(f.Args, holder)
	in.fields(f.Results, holder)
}

func (in inside) fields(fields []*model.Field, holder *Name) {
	for _, f := range fields {
		within := holder
		if in.extent != typesThatCome {
			within = nameField(only(in, f), holder)
			holder.Holds = append(holder.Holds, within)
		}
		in.types(&f.Type, within)
	}
}

func (in inside) types(t *model.Type, holder *Name) {
	t = t.Leaf()
	for i := range t.Variants {
		in.types(&t.Variants[i], holder)
	}
	if named := in.held[heldType{t.Name, in.extent}]; named != nil {
		named.In, holder.Holds = append(named.In, holder), append(holder.Holds, named)
		return
	}
	home, other := in.old, in.new
	if in.extent == typesThatCome {
		home, other = other, home
	}
	// A module that comes or goes is compared with itself.
	if in.extent != allInside && other != home && (other.Object(t.Name) != nil || other.Enum(t.Name) != nil) {
		return
	}
	add := func(named *Name) *Name {
		in.held[heldType{t.Name, in.extent}], holder.Holds = named, append(holder.Holds, named)
		return named
	}
	if o := home.Object(t.Name); o != nil {
		in.fields(o.Fields, add(nameObject(only(in, o), holder)))
	} else if e := home.Enum(t.Name); e != nil {
		in.values(e, add(nameEnum(only(in, e), holder)))
	}
}

func (in inside) values(e *model.Enum, holder *Name) {
	for i := range e.Values {
		value := nameValue(only(in, &e.Values[i]), holder)
		if in.extent == typesThatCome { // Only Go's constant is written without its enum.
			value.New, value.Step = Spelling{Go: value.New.Go}, ""
		}
		holder.Holds = append(holder.Holds, value)
	}
}
