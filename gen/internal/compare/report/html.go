package report

import (
	"bufio"
	"errors"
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
	Added, Removed  int
	Data            []byte
	Style           template.CSS
	Script          template.JS
}

var layout = sync.OnceValue(func() *template.Template {
	empty := template.New("report.html.tmpl").Funcs(template.FuncMap{"others": otherMembers, "startsRun": startsRun})
	return template.Must(empty.ParseFS(templates.Files, "diff/report.html.tmpl"))
})

// startsRun divides a list into runs, each of which a browser lays out only while it is in view.
func startsRun(item int) bool { return item > 0 && item%50 == 0 }

// assets joins some files of templates/diff.
func assets(names ...string) (string, error) {
	var joined []byte
	for _, name := range names {
		content, err := templates.Files.ReadFile("diff/" + name)
		if err != nil {
			return "", err
		}
		joined = append(joined, content...)
	}
	return string(joined), nil
}

// otherMembers names the resources and functions that a change affects beside its own.
func otherMembers(change *diff.Change) string {
	var names []string
	for _, member := range change.Members() {
		if name := member.Latest().TypeScript; name != change.Name {
			names = append(names, name)
		}
	}
	return some(names, 6)
}

// HTML writes the report as one page that needs no other file.
func (r *Report) HTML(w io.Writer) error {
	style, styleErr := assets("report.css")
	script, scriptErr := assets("names.js", "items.js", "files.js", "report.js")
	sections := r.sections()
	data, dataErr := newScriptData(sections, r.Files).pack()
	if err := errors.Join(styleErr, scriptErr, dataErr); err != nil {
		return err
	}
	p := page{
		Report: r, Verdict: r.verdict(sections), Sections: sections, Data: data,
		Style: template.CSS(style), Script: template.JS(script),
	}
	modules, causes := map[string]bool{}, map[string]bool{}
	for _, change := range r.Changes {
		modules[change.Module], causes[string(change.Cause)] = true, true
	}
	for _, file := range r.Files {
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
