// Package precompile speeds up text/template, with the same result. Only emit.Templates uses it.
//
// text/template looks each field up by name every time, and prints through fmt. That is several
// times as slow (docs/performance.md). A plain template only prints
// strings and has fields as the subjects of if, with, range and template, so its fields can be
// looked up once. Any other template, and any that fails, is left to text/template.
package precompile

import (
	"bytes"
	"reflect"
	"sync"
	"text/template"
)

// Set is a set of templates. Several goroutines can use it at once.
type Set struct {
	templates *template.Template
	compiled  sync.Map // from call to step, which is nil if the template is not plain
}

// call is a template with the type of its data.
type call struct {
	name string
	data reflect.Type
}

// New takes templates to which nothing more will be added.
func New(templates *template.Template) *Set { return &Set{templates: templates} }

// ExecuteTemplate appends the output of the named template to out.
func (s *Set) ExecuteTemplate(out *bytes.Buffer, name string, data any) error {
	start := out.Len()
	if run := s.step(call{name, reflect.TypeOf(data)}); run != nil && run(out, reflect.ValueOf(data)) {
		return nil
	}
	out.Truncate(start)
	return s.templates.ExecuteTemplate(out, name, data)
}

func (s *Set) step(c call) step {
	run, known := s.compiled.Load(c)
	if !known {
		run, _ = s.compiled.LoadOrStore(c, compiler{templates: s.templates}.template(c.name, c.data))
	}
	return run.(step)
}
