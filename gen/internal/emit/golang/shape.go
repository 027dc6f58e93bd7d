package golang

import (
	"strconv"
	"strings"
	"sync"

	"github.com/dave/jennifer/jen"
)

// A shape is code with holes in it. Formatting is nearly all of what jennifer costs, so each shape
// is rendered and formatted once, and then copied with names in its holes. This gives gofmt's own
// result as long as the layout does not hang on a name's length, as aligned columns do: see rows.
type shape func() *pattern

// A hole is a place in a shape. It can be an identifier, a part of one, or a word in a comment.
type hole byte

const (
	self     hole = iota // what the shape declares, or the receiver of its methods
	plain                // the type of a resolved value
	input                // an Input interface
	output               // an Output type
	literal              // what a program writes to make an input
	elem                 // the Input or Output inside a pointer, list or map
	member               // a field or method
	argsType             // a struct of arguments
	value                // an expression, such as a quoted token
	lines                // whole lines, which the caller of file.around writes
	holeCount
)

// names holds what goes into the holes.
type names [holeCount]string

// holeMark is a letter, so a hole passes for an identifier.
const holeMark = "ǂ"

func (h hole) String() string     { return holeMark + string('a'+rune(h)) + holeMark }
func (h hole) id() *jen.Statement { return jen.Id(h.String()) }

// pattern is a rendered shape. holes[i] lies between text[i] and text[i+1].
type pattern struct {
	text    []string
	holes   []hole
	imports importSet
}

// declarations makes a shape of top-level declarations, with a blank line after each.
func declarations(build func() []jen.Code) shape {
	return sync.OnceValue(func() *pattern {
		var code jen.Statement
		for _, declaration := range build() {
			code.Add(declaration).Line().Line()
		}
		source, imports := render(&code)
		return cut(source+"\n\n", imports)
	})
}

// statement makes a shape of one statement in the body of a function.
func statement(build func() *jen.Statement) shape {
	return sync.OnceValue(func() *pattern {
		source, imports := render(build())
		return cut("\t"+strings.ReplaceAll(source, "\n", "\n\t")+"\n", imports)
	})
}

func render(code *jen.Statement) (source string, imports importSet) {
	context := jen.NewFile("shape")
	var rendered strings.Builder
	if err := code.RenderWithFile(&rendered, context); err != nil {
		panic(err) // shapes are constants, so no input can cause this
	}
	head := context.GoString()
	for i, path := range importPaths {
		if strings.Contains(head, strconv.Quote(path)) {
			imports |= 1 << i
		}
	}
	return strings.TrimSpace(rendered.String()), imports
}

func cut(source string, imports importSet) *pattern {
	p := &pattern{imports: imports}
	source = strings.ReplaceAll(source, "\t"+lines.String()+"\n", lines.String())
	for i, piece := range strings.Split(source, holeMark) {
		if i%2 == 0 {
			p.text = append(p.text, piece)
		} else {
			p.holes = append(p.holes, hole(piece[0]-'a'))
		}
	}
	return p
}

// add appends a shape with names in its holes.
func (f *file) add(s shape, n *names) { f.around(s, n, nil) }

// around is add for a shape with a hole for lines, which writeLines fills.
func (f *file) around(s shape, n *names, writeLines func()) {
	p := s()
	f.imports |= p.imports
	for i, h := range p.holes {
		f.body = append(append(f.body, p.text[i]...), n[h]...)
		if h == lines {
			writeLines()
		}
	}
	f.body = append(f.body, p.text[len(p.holes)]...)
}
