package diff

import (
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// Symbols is what a change is called in each SDK, from the module down. They are the names that
// existing programs use, so the old ones where there are any. A Pulumi schema does not give them.
type Symbols struct {
	Python     string `json:"python"`
	TypeScript string `json:"typescript"`
	Go         string `json:"go"`
}

// isIdentifier reports whether a type's name is an identifier, and not the token that a Pulumi schema gives.
func isIdentifier(name string) bool { return !strings.Contains(name, ":") }

func in(module, python, typescript, golang string) Symbols {
	return Symbols{dotted(module, python), dotted(module, typescript), dotted(module, golang)}
}

func (s Symbols) field(f *model.Field) Symbols {
	if f.Python == "" {
		return Symbols{}
	}
	return Symbols{s.Python + "." + f.Python, s.TypeScript + "." + f.Name, s.Go + "." + f.Go}
}

func resourceSymbols(module string, r *model.Resource) Symbols {
	if r.Python == "" {
		return Symbols{}
	}
	return in(module, r.Name, r.Name, r.Name)
}

func functionSymbols(module string, f *model.Function) Symbols {
	if f.Python == "" {
		return Symbols{}
	}
	return in(module, f.Python, f.Name, f.Go)
}

func argumentSymbols(module string, f *model.Function, arg *model.Field) Symbols {
	if arg.Python == "" {
		return Symbols{}
	}
	return in(module, f.Python+"("+arg.Python+")",
		f.Symbol(f.Stem()+"Args")+"."+arg.Name, f.Symbol(f.Go+"Args")+"."+arg.Go)
}

func resultSymbols(module string, f *model.Function) Symbols {
	result := f.Symbol(f.Stem() + "Result")
	return in(module, result, result, f.Symbol(f.Go+"Result"))
}

func objectSymbols(module string, o *model.Object, input bool) Symbols {
	switch args := o.Symbol(o.Name + "Args"); {
	case !isIdentifier(o.Name):
		return Symbols{}
	case input:
		return Symbols{dotted(module, args), dotted("types.input", module, o.Name), dotted(module, args)}
	}
	return Symbols{dotted(module, "outputs", o.Name), dotted("types.output", module, o.Name), dotted(module, o.Name)}
}

// enumSymbols spells one of an enum's constants, or the enum if value is nil.
func enumSymbols(module string, e *model.Enum, value *model.EnumValue) Symbols {
	switch {
	case !isIdentifier(e.Name):
		return Symbols{}
	case value == nil:
		return in(module, e.Name, e.Name, e.Name)
	}
	return in(module, e.Name+"."+value.Python, e.Name+"."+value.Name, value.Go)
}

// renamedIn finds a name that changes in one language alone.
func (s location) renamedIn(language, before, after string) {
	if before != after {
		s.about(strings.ToLower(language)).report(SymbolRenamed, "is %s in %s, not %s", after, language, before)
	}
}

// helpersRenamed finds helpers, such as WidgetArgs, that gave up their identifiers or got them back.
func (s location) helpersRenamed(before, after model.Symbols) {
	if maps.Equal(before, after) {
		return
	}
	helpers := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(helpers)
	var moves []string
	for _, helper := range slices.Compact(helpers) {
		if was, is := before.Symbol(helper), after.Symbol(helper); was != is {
			moves = append(moves, was+" to "+is)
		}
	}
	s.about("helpers").report(SymbolRenamed, "has helpers renamed: %s", strings.Join(moves, ", "))
}
