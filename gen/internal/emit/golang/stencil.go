package golang

import (
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"sync"

	"github.com/dave/jennifer/jen"
)

// A stencil is jennifer code with holes in it. It is rendered and formatted once, and then copied
// with names in its holes: to render and format every copy takes far longer
// (docs/performance.md). The result is gofmt's own as long as the layout does not depend on a name's
// length. Aligned columns do, so file.rows writes those.
type stencil func() *rendered

// A hole stands for an identifier, a part of one, or a word in a comment.
type hole byte

const (
	self     hole = iota // what the stencil declares, or the receiver of its methods
	plain                // the type of a resolved value
	input                // an Input interface
	output               // an Output type
	literal              // what a program writes to make an input
	elem                 // the Input or Output inside a pointer, list or map
	member               // a field or method
	argsType             // a struct of arguments
	value                // an expression, such as a quoted token
	lines                // whole lines, which the caller of around writes
	holeCount
)

// names holds what goes into the holes.
type names [holeCount]string

// holeMark is a letter, so a hole passes for an identifier.
const holeMark = "ǂ"

func (h hole) String() string     { return holeMark + string('a'+rune(h)) + holeMark }
func (h hole) id() *jen.Statement { return jen.Id(h.String()) }

// rendered is a stencil's text. holes[i] lies between text[i] and text[i+1].
type rendered struct {
	text    []string
	holes   []hole
	imports []string
}

// declarations makes a stencil of top-level declarations, with a blank line after each.
func declarations(build func() []jen.Code) stencil {
	return sync.OnceValue(func() *rendered {
		var code jen.Statement
		for _, declaration := range build() {
			code.Add(declaration).Line().Line()
		}
		text, imports := render(&code)
		return cutAtHoles(text+"\n\n", imports)
	})
}

// statement makes a stencil of one statement in the body of a function.
func statement(build func() *jen.Statement) stencil {
	return sync.OnceValue(func() *rendered {
		text, imports := render(build())
		return cutAtHoles("\t"+strings.ReplaceAll(text, "\n", "\n\t")+"\n", imports)
	})
}

// render panics on code that is not Go. Stencils are constants, so no input can cause that.
func render(code *jen.Statement) (text string, imports []string) {
	importer := jen.NewFile("stencil")
	var out strings.Builder
	if err := code.RenderWithFile(&out, importer); err != nil {
		panic(err)
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), "", importer.GoString(), parser.ImportsOnly)
	if err != nil {
		panic(err)
	}
	for _, spec := range parsed.Imports {
		imports = append(imports, strings.Trim(spec.Path.Value, `"`))
	}
	return strings.TrimSpace(out.String()), imports
}

func cutAtHoles(text string, imports []string) *rendered {
	r := &rendered{imports: imports}
	text = strings.ReplaceAll(text, "\t"+lines.String()+"\n", lines.String())
	for i, piece := range strings.Split(text, holeMark) {
		if i%2 == 0 {
			r.text = append(r.text, piece)
		} else {
			r.holes = append(r.holes, hole(piece[0]-'a'))
		}
	}
	return r
}

// source is formatted Go code, with the paths that it has to import.
type source struct {
	body    []byte
	imports []string
}

// add appends a stencil with names in its holes.
func (s *source) add(what stencil, n *names) { s.around(what, n, nil) }

// around is add for a stencil with a hole for lines, which writeLines fills.
func (s *source) around(what stencil, n *names, writeLines func()) {
	r := what()
	s.addImports(r.imports)
	for i, h := range r.holes {
		s.body = append(append(s.body, r.text[i]...), n[h]...)
		if h == lines {
			writeLines()
		}
	}
	s.body = append(s.body, r.text[len(r.holes)]...)
}

func (s *source) addImports(paths []string) {
	for _, path := range paths {
		if !slices.Contains(s.imports, path) {
			s.imports = append(s.imports, path)
		}
	}
}

func (s *source) reset() { s.body, s.imports = s.body[:0], s.imports[:0] }
