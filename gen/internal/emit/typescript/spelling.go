package typescript

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// form is how a value is held, which decides how its type is spelt.
type form int

const (
	asInput    form = iota // pulumi.Input at every level
	asArgument             // what a program passes, but plain
	asOutput
)

// speller writes the types of one file, and notes what it has to import for them.
type speller struct {
	module string
	// inTypes is set for a file of object types, which names its own without a prefix.
	inTypes                bool
	inputs, outputs, enums bool
}

// spell writes a type, without the pulumi.Input that an input has around the whole.
func (s *speller) spell(to *strings.Builder, t *model.Type, as form) {
	switch t.Kind {
	case model.KindInteger:
		to.WriteString("number")
	case model.KindList:
		if isChoice(t.Elem, as) {
			to.WriteString("(")
			s.held(to, t.Elem, as, "")
			to.WriteString(")[]")
		} else {
			s.held(to, t.Elem, as, "")
			to.WriteString("[]")
		}
	case model.KindMap:
		to.WriteString("{ [key: string]: ")
		s.held(to, t.Elem, as, "")
		to.WriteString(" }")
	case model.KindObject:
		s.object(to, t.Name, as)
	case model.KindEnum:
		s.enum(to, t.Name, as)
	case model.KindUnion:
		s.union(to, t, as)
	default:
		to.WriteString(string(t.Kind))
	}
}

// held writes the type of a field's or an element's value. or goes inside a pulumi.Input.
func (s *speller) held(to *strings.Builder, t *model.Type, as form, or string) {
	if as != asInput || t.Kind == model.KindAny {
		s.spell(to, t, as)
		return
	}
	to.WriteString("pulumi.Input<")
	s.spell(to, t, as)
	write(to, or, ">")
}

// isChoice reports whether held writes a bare A | B, which needs brackets before [].
func isChoice(t *model.Type, as form) bool {
	return t.Kind == model.KindUnion && as != asInput || t.Kind == model.KindEnum && as == asArgument
}

func (s *speller) object(to *strings.Builder, name string, as form) {
	switch {
	case s.inTypes:
	case as == asOutput:
		s.outputs = true
		write(to, "outputs.", s.module, ".")
	default:
		s.inputs = true
		write(to, "inputs.", s.module, ".")
	}
	to.WriteString(name)
}

func (s *speller) enum(to *strings.Builder, name string, as form) {
	if as == asOutput {
		to.WriteString("string")
		return
	}
	// A bare string would swallow the constants, and editors would stop offering them.
	s.enums = true
	write(to, "enums.", name, " | (string & {})")
}

func (s *speller) union(to *strings.Builder, t *model.Type, as form) {
	var variants []string
	for i := range t.Variants {
		var variant strings.Builder
		if s.spell(&variant, &t.Variants[i], as); !slices.Contains(variants, variant.String()) {
			variants = append(variants, variant.String())
		}
	}
	to.WriteString(strings.Join(variants, " | "))
}

// imports returns the import lines for what was spelt. up leads to the SDK's folder types.
func (s *speller) imports(up string) string {
	var lines strings.Builder
	for _, each := range []struct {
		used          bool
		alias, folder string
	}{{s.enums, "enums", "enums"}, {s.inputs, "inputs", "input"}, {s.outputs, "outputs", "output"}} {
		if each.used {
			write(&lines, "import type * as ", each.alias, ` from "`, up, each.folder, "/", s.module, "\";\n")
		}
	}
	return lines.String()
}

// head opens the file of a resource or function. It is called last, when the imports are known.
func (s *speller) head() string {
	return notice + "\n" + importPulumi + s.imports("../types/") + importUtilities
}

const (
	importPulumi    = "import * as pulumi from \"@pulumi/pulumi\";\n"
	importUtilities = "import * as utilities from \"../utilities\";\n"
)
