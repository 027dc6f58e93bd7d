package precompile

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"text/template"
	"time"
)

// The template is like that of an SDK's class, with thirty properties.
func BenchmarkLibraryRunsATemplate(b *testing.B) {
	templates := template.Must(template.New("class").Parse(`class {{.Name}}:{{range .Children}}
    @property{{if .Open}}
    @deprecated{{end}}
    def {{.Name}}(self) -> str:{{with .Title}}
        """{{.}}"""{{end}}
{{end}}`))
	data := &node{Name: "Box", Children: slices.Repeat([]node{{Name: "lid", Base: &Base{Title: "It is on top."}}}, 30)}
	set := New(templates)
	var out bytes.Buffer
	var library, ours time.Duration
	timed := func(total *time.Duration, work func() error) error {
		out.Reset()
		defer func(start time.Time) { *total += time.Since(start) }(time.Now())
		return work()
	}
	for b.Loop() {
		if err := errors.Join(
			timed(&library, func() error { return templates.Execute(&out, data) }),
			timed(&ours, func() error { return set.ExecuteTemplate(&out, "class", data) }),
		); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(library)/float64(ours), "x-library")
}
