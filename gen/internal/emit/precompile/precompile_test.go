package precompile

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"
	"text/template"
)

type Base struct{ Title, Hidden string }

type shouted string

func (s shouted) String() string { return string(s) + "!" }

type node struct {
	*Base
	Name     string
	Loud     shouted
	Count    int
	Open     bool
	Words    []string
	Next     *node
	Children []node
	private  string
}

func (node) Hidden() string { return "the method" }

func TestSameResultAsTextTemplate(t *testing.T) {
	leaf := node{Name: "leaf", Words: []string{}}
	full := &node{&Base{"title", "the field"}, "root", "hey", 2, true, []string{"a", ""}, &leaf, []node{leaf, {}}, "x"}
	for source, plain := range map[string]bool{
		`a {{- /* c */ -}} {{.Name}} {{.Title}} {{.Next.Name}}`:            true,
		`{{if .Open}}{{.Name}}{{else if .Words}}words{{else}}none{{end}}`:  true,
		`{{with .Next}}{{.Name}}{{else}}{{.Name}}?{{end}}`:                 true,
		`{{range .Words}}[{{with .}}{{.}}{{end}}]{{else}}{{.Name}}{{end}}`: true,
		`{{range .Children}}{{template "name" .}}{{end}}`:                  true,
		`{{template "name" .Next}}`:                                        true,
		`{{.Count}}`:                                                       false,
		`{{.Loud}}`:                                                        false,
		`{{.Hidden}}`:                                                      false,
		`{{.private}}`:                                                     false,
		`{{.Typo}}`:                                                        false,
		`{{.Name | len}}`:                                                  false,
		`{{$x := .Name}}`:                                                  false,
		`{{if .Count}}some{{end}}`:                                         false,
		`{{range .Name}}x{{end}}`:                                          false,
		`{{range .Words}}{{$.Name}}{{break}}{{end}}`:                       false,
		`{{.Name}}{{with .Next}}{{template "main" .}}{{end}}`:              false,
		`{{template "missing" .}}`:                                         false,
		`{{template "name"}}`:                                              false,
	} {
		templates := template.Must(template.New("main").Parse(source + `{{define "name"}}<{{.Name}}>{{end}}`))
		set := New(templates)
		if got := set.step(call{"main", reflect.TypeOf(full)}) != nil; got != plain {
			t.Errorf("%s: plain is %t", source, got)
		}
		for _, data := range []any{full, *full, &leaf, (*node)(nil), nil} {
			got, want := bytes.NewBufferString("before"), bytes.NewBufferString("before")
			gotErr, wantErr := set.ExecuteTemplate(got, "main", data), templates.Execute(want, data)
			if got.String() != want.String() || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
				t.Errorf("%s on %v: got %q, %v; want %q, %v", source, data, got, gotErr, want, wantErr)
			}
		}
	}
}
