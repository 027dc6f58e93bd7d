// Package quick runs plain text templates several times faster than text/template, with the same result.
//
// text/template looks each field up by name every time, and prints through fmt. A plain template
// only prints strings and has fields as the subjects of if, with, range and template, so its fields
// can be looked up once. Any other template, and any that fails, is left to text/template.
package quick

import (
	"bytes"
	"reflect"
	"sync"
	"text/template"
)

// Set is a set of templates. Several goroutines can use it at once.
type Set struct {
	templates *template.Template
	compiled  sync.Map // from use to step, which is nil if the template is not plain
}

type use struct {
	name string
	data reflect.Type
}

// New wraps templates that are completely parsed.
func New(templates *template.Template) *Set { return &Set{templates: templates} }

// Execute appends the output of the named template to out.
func (s *Set) Execute(out *bytes.Buffer, name string, data any) error {
	start := out.Len()
	if run := s.step(use{name, reflect.TypeOf(data)}); run != nil && run(out, reflect.ValueOf(data)) {
		return nil
	}
	out.Truncate(start)
	return s.templates.ExecuteTemplate(out, name, data)
}

func (s *Set) step(u use) step {
	run, known := s.compiled.Load(u)
	if !known {
		run, _ = s.compiled.LoadOrStore(u, compiler{templates: s.templates}.template(u.name, u.data))
	}
	return run.(step)
}
