package report

import (
	"bufio"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"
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
	Data            *scriptData
	Style           template.CSS
	Script          template.JS
}

var layout = sync.OnceValue(func() *template.Template {
	empty := template.New("report.html.tmpl").Funcs(template.FuncMap{"others": otherMembers})
	return template.Must(empty.ParseFS(templates.Files, "diff/report.html.tmpl"))
})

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
	style, styleErr := templates.Files.ReadFile("diff/report.css")
	names, namesErr := templates.Files.ReadFile("diff/names.js")
	script, scriptErr := templates.Files.ReadFile("diff/report.js")
	if err := errors.Join(styleErr, namesErr, scriptErr); err != nil {
		return err
	}
	sections := r.sections()
	p := page{
		Report: r, Verdict: r.verdict(sections), Sections: sections, Data: newScriptData(sections, r.Files),
		Style: template.CSS(style), Script: template.JS(string(names) + string(script)),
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

var (
	lineClasses = map[byte]string{'@': "hunk", '\\': "hunk", ' ': "same", '-': "removed", '+': "added"}
	// codeText leaves quotes as they are, which is safe outside attributes and far shorter.
	codeText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\x00", "\ufffd")
)

// Diff writes the parts of the file that has that number on the page. A template would take ten times as long.
func (f File) Diff(number int) template.HTML {
	var out strings.Builder
	leftOut := 0
	for i, part := range f.Parts {
		if part.Text == "" {
			leftOut += part.Lines
			if i+1 == len(f.Parts) || f.Parts[i+1].Text != "" {
				fmt.Fprintf(&out, `<span class="gap">%d lines are left out to keep the page small.</span>`, leftOut)
				leftOut = 0
			}
			continue
		}
		if part.linked {
			fmt.Fprintf(&out, `<span id="f%d-%d"></span>`, number, i)
		}
		writeRuns(&out, part.Text)
	}
	return template.HTML(out.String())
}

// writeRuns puts in one element the lines that follow each other with the same mark.
func writeRuns(out *strings.Builder, lines string) {
	class := ""
	for line := range strings.Lines(lines) {
		if next := lineClasses[line[0]]; next != class {
			if class != "" {
				out.WriteString("</span>")
			}
			class = next
			out.WriteString(`<span class="` + class + `">`)
		}
		out.WriteString(codeText.Replace(line))
	}
	out.WriteString("</span>")
}
