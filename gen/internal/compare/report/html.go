package report

import (
	"bufio"
	"html/template"
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/templates"
)

type page struct {
	*Report
	Verdict         string
	Sections        []section
	Modules, Causes []string
	Files           []File
	Added, Removed  int
	Style           template.CSS
	Script          template.JS
}

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.Files, "diff/report.html.tmpl"))
})

// HTML writes the report as one page that needs no other file.
func (r *Report) HTML(w io.Writer) error {
	style, err := templates.Files.ReadFile("diff/report.css")
	if err != nil {
		return err
	}
	script, err := templates.Files.ReadFile("diff/report.js")
	if err != nil {
		return err
	}
	sections := r.sections()
	p := page{
		Report: r, Verdict: r.verdict(sections), Sections: sections,
		Style: template.CSS(style), Script: template.JS(script),
	}
	breaks, causes := map[string]bool{}, map[string]bool{}
	for _, change := range r.Changes {
		breaks[change.Module] = breaks[change.Module] || change.Severity == diff.Breaking
		causes[string(change.Cause)] = true
	}
	p.Files = withinPage(r.Files, breaks)
	modules := maps.Clone(breaks)
	for _, file := range p.Files {
		modules[file.Module] = true
		p.Added, p.Removed = p.Added+file.Added, p.Removed+file.Removed
	}
	delete(modules, "")
	delete(causes, "")
	p.Modules, p.Causes = slices.Sorted(maps.Keys(modules)), slices.Sorted(maps.Keys(causes))

	buffered := bufio.NewWriter(w)
	if err := layout().Execute(buffered, p); err != nil {
		return err
	}
	return buffered.Flush()
}
