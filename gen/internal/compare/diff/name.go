package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// Name is something that a program names. Names form a graph, which may have cycles: a value or a
// property is in a type or a member, a type in each property that has it, and a member in its module.
type Name struct {
	Kind NameKind
	// Old and New are zero for a release that lacks it.
	Old, New Spelling
	// Step is a property's part in a wire path, or an enum's value.
	Step string
	// Others are its former names, and a function's as the start of a type's.
	Others []string
	// Moved holds those of its helpers that a clash has given other identifiers.
	Moved model.Symbols
	// Function tells a member that is a function from a resource.
	Function bool
	// In starts with the way by which it was first reached.
	In []*Name
	// Holds is set only where a change stands for what lies inside, as a removal does.
	Holds []*Name
	// Token is a member's, as in Change.
	Token string
}

// NameKind says what a Name names.
type NameKind int

// The kinds of name.
const (
	ModuleName NameKind = iota
	MemberName          // a resource or a function
	TypeName
	PropertyName
	ItemsName // the property that holds what a list function finds
	ValueName
)

// Spelling is a name in each SDK. A Pulumi schema gives only the first.
type Spelling struct{ TypeScript, Python, Go string }

// Latest is the new spelling, or the old one of something that is gone.
func (n *Name) Latest() Spelling { return cmp.Or(n.New, n.Old) }

// Spellings returns each way to write the name, once.
func (n *Name) Spellings() []string {
	all := append([]string{
		n.Old.TypeScript, n.Old.Python, n.Old.Go, n.New.TypeScript, n.New.Python, n.New.Go, n.Step,
	}, n.Others...)
	all = slices.AppendSeq(all, maps.Values(n.Moved))
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(spelling string) bool { return spelling == "" })
}

// Trail returns the way by which the name was first reached, from its module down to itself.
func (n *Name) Trail() []*Name {
	if len(n.In) == 0 {
		return []*Name{n}
	}
	return append(n.In[0].Trail(), n)
}

// Members returns the resources and functions that a change affects, its own first.
func (c *Change) Members() []*Name {
	var members []*Name
	seen := map[*Name]bool{}
	var climb func([]*Name)
	climb = func(names []*Name) {
		for _, n := range names {
			switch {
			case seen[n]:
			case n.Kind == MemberName:
				seen[n], members = true, append(members, n)
			default:
				seen[n] = true
				climb(n.In)
			}
		}
	}
	climb(c.Names)
	return members
}

// completeAlso adds the members that reach the subject through a type that was compared for another.
func (c *Change) completeAlso() {
	for _, member := range c.Members() {
		if member.Token != "" && member.Token != c.Token && !slices.Contains(c.Also, member.Token) {
			c.Also = append(c.Also, member.Token)
		}
	}
}

func newName[T any](kind NameKind, p pair[T], in *Name, spell func(*T) Spelling) *Name {
	n := &Name{Kind: kind}
	if in != nil {
		n.In = []*Name{in}
	}
	if p.old != nil {
		n.Old = spell(p.old)
	}
	if p.new != nil {
		n.New = spell(p.new)
	}
	return n
}

func (n *Name) with(lineage model.Lineage, helpers model.Symbols) *Name {
	n.Others, n.Moved = slices.Clip(lineage.Formerly), helpers
	return n
}

// alike spells a name that every language writes in the same way. Of a Pulumi schema's token it takes the end.
func alike(name string) Spelling {
	name = name[strings.LastIndexByte(name, ':')+1:]
	return Spelling{name, name, name}
}

func nameModule(p pair[model.Module]) *Name {
	spell := func(m *model.Module) Spelling { return alike(m.Name) }
	return newName(ModuleName, p, nil, spell).with(p.earliest().Lineage, nil)
}

func nameResource(p pair[model.Resource], module *Name) *Name {
	spell := func(r *model.Resource) Spelling { return alike(r.Name) }
	n := newName(MemberName, p, module, spell).with(p.earliest().Lineage, p.earliest().Symbols)
	n.Token = p.latest().Token
	return n
}

func nameFunction(p pair[model.Function], module *Name) *Name {
	spell := func(f *model.Function) Spelling { return Spelling{f.Name, f.Python, f.Go} }
	n := newName(MemberName, p, module, spell).with(p.earliest().Lineage, p.earliest().Symbols)
	n.Function, n.Token = true, p.latest().Token
	for _, f := range []*model.Function{p.old, p.new} {
		if f != nil && f.Name != "" {
			n.Others = append(n.Others, f.Stem()) // Its own helpers go around this too.
		}
	}
	return n
}

func nameField(p pair[model.Field], in *Name) *Name {
	spell := func(f *model.Field) Spelling { return Spelling{f.Name, f.Python, f.Go} }
	n := newName(PropertyName, p, in, spell).with(p.earliest().Lineage, nil)
	n.Step = p.latest().Step()
	if p.latest().Role == model.RoleItems {
		n.Kind = ItemsName
	}
	return n
}

func nameObject(p pair[model.Object], in *Name) *Name {
	spell := func(o *model.Object) Spelling { return alike(o.Name) }
	return newName(TypeName, p, in, spell).with(p.earliest().Lineage, p.earliest().Symbols)
}

func nameEnum(p pair[model.Enum], in *Name) *Name {
	spell := func(e *model.Enum) Spelling { return alike(e.Name) }
	return newName(TypeName, p, in, spell).with(p.earliest().Lineage, p.earliest().Symbols)
}

func nameValue(p pair[model.EnumValue], enum *Name) *Name {
	n := newName(ValueName, p, enum, func(v *model.EnumValue) Spelling { return Spelling{v.Name, v.Python, v.Go} })
	n.Step = p.latest().Value
	return n
}

var renames = []Kind{ModuleRenamed, ResourceRenamed, FunctionRenamed, PropertyRenamed, TypeRenamed, SymbolRenamed}

// Renames reports whether the change gives another name to something that other names are written after.
func (c *Change) Renames() bool { return slices.Contains(renames, c.Kind) }

// nameFollowers adds to each rename the types and constants whose names only follow it, and so are not reported.
func (c *comparison) nameFollowers() {
	renamedBy := map[*Name]*Change{}
	for _, change := range c.changes {
		if change.Renames() && change.Kind != SymbolRenamed {
			for _, n := range change.Names {
				renamedBy[n] = change
			}
		}
	}
	for _, follower := range c.followers {
		for _, n := range slices.Backward(follower.Trail()) {
			if change := renamedBy[n]; change != nil {
				change.Names = append(change.Names, follower)
				break
			}
		}
	}
}
