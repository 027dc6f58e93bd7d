package typescript

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

// form is the use of a value, which decides how its type is written.
type form int

const (
	asInput    form = iota // pulumi.Input at every level
	asArgument             // what a program passes, but plain
	asOutput
)

// typeWriter writes the types of one file, and notes what it has to import for them.
type typeWriter struct {
	module string
	// inTypes is set for a file of object types, which names those that it declares without a prefix.
	inTypes                *shape.Shapes
	inputs, outputs, enums bool
}

// bare writes a type, without the pulumi.Input that an input has around the whole.
func (w *typeWriter) bare(to *strings.Builder, t *model.Type, as form) {
	switch t.Kind {
	case model.KindInteger:
		to.WriteString("number")
	case model.KindAsset:
		to.WriteString("pulumi.asset.Asset | pulumi.asset.Archive")
	case model.KindList:
		if isChoice(t.Elem, as) {
			to.WriteString("(")
			w.value(to, t.Elem, as, "")
			to.WriteString(")[]")
		} else {
			w.value(to, t.Elem, as, "")
			to.WriteString("[]")
		}
	case model.KindMap:
		to.WriteString("{ [key: string]: ")
		w.value(to, t.Elem, as, "")
		to.WriteString(" }")
	case model.KindObject:
		w.object(to, t.Name, as)
	case model.KindEnum:
		w.enum(to, t.Name, as)
	case model.KindUnion:
		w.union(to, t, as)
	default:
		to.WriteString(string(t.Kind))
	}
}

// value writes the type of a field or an element. For an input, that is a pulumi.Input, with the
// further choice in or.
func (w *typeWriter) value(to *strings.Builder, t *model.Type, as form, or string) {
	if as != asInput || t.Kind == model.KindAny {
		w.bare(to, t, as)
		return
	}
	to.WriteString("pulumi.Input<")
	w.bare(to, t, as)
	write(to, or, ">")
}

// isChoice reports whether value writes a bare A | B, which needs brackets before [].
func isChoice(t *model.Type, as form) bool {
	return t.Kind == model.KindUnion && as != asInput || t.Kind == model.KindEnum && as == asArgument
}

func (w *typeWriter) object(to *strings.Builder, name string, as form) {
	switch {
	case w.inTypes != nil:
		if !w.inTypes.IsHome(name) {
			write(to, w.module, ".")
		}
	case as == asOutput:
		w.outputs = true
		write(to, "outputs.", w.module, ".")
	default:
		w.inputs = true
		write(to, "inputs.", w.module, ".")
	}
	to.WriteString(name)
}

func (w *typeWriter) enum(to *strings.Builder, name string, as form) {
	if as == asOutput {
		to.WriteString("string")
		return
	}
	// A bare string would swallow the constants, and editors would stop offering them.
	w.enums = true
	write(to, "enums.", name, " | (string & {})")
}

func (w *typeWriter) union(to *strings.Builder, t *model.Type, as form) {
	var variants []string
	for i := range t.Variants {
		var variant strings.Builder
		w.bare(&variant, &t.Variants[i], as)
		if !slices.Contains(variants, variant.String()) {
			variants = append(variants, variant.String())
		}
	}
	to.WriteString(strings.Join(variants, " | "))
}

// imports returns the import lines for the types written so far. up leads to the SDK's folder types.
func (w *typeWriter) imports(up string) string {
	var lines strings.Builder
	for _, each := range []struct {
		used          bool
		alias, folder string
	}{{w.enums, "enums", "enums"}, {w.inputs, "inputs", "input"}, {w.outputs, "outputs", "output"}} {
		if each.used {
			write(&lines, "import type * as ", each.alias, ` from "`, up, each.folder, "/", w.module, "\";\n")
		}
	}
	return lines.String()
}

// head opens the file of a resource or function. It is called last, when the imports are known.
func (w *typeWriter) head() string {
	return notice + "\n" + importPulumi + w.imports("../types/") + importUtilities
}

const (
	importPulumi    = "import * as pulumi from \"@pulumi/pulumi\";\n"
	importUtilities = "import * as utilities from \"../utilities\";\n"
)
