package report

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/plumbing/unified"
)

// excerpted leaves out the things that are subjects of their own.
var excerpted = projection.Compared.WithoutProse().Without(
	"Module.Resources", "Module.Functions", "Module.Objects", "Module.Enums", "ModuleInfo.Settings",
	"Resource.Fields", "Function.Args", "Function.Results", "Object.Fields", "Enum.Values")

// AddExcerpt shows from the model what the provider will do differently, and any other change that no SDK
// shows. The module's files have to be added first.
func (s *FileSet) AddExcerpt(before, after *model.Module) {
	file := File{Path: "model.json (" + after.Name + ")", Module: after.Name, Status: "excerpt"}
	parts := map[string]int{} // by their text, since a subject may have several changes
	for _, change := range s.changes[after.Name] {
		if len(change.Names) == 0 || change.Severity != diff.Behaviour && s.isLinked(change) {
			continue
		}
		text := excerpt(before, after, change)
		if text == "" {
			continue
		}
		if _, known := parts[text]; !known { // The worst change comes first.
			parts[text] = len(file.Parts)
			file.Parts = append(file.Parts,
				&Part{Text: text, Lines: strings.Count(text, "\n"), worst: change.Severity, linked: true})
			file.count(text)
		}
		file.Links = append(file.Links, Link{change, parts[text]})
	}
	if len(file.Parts) > 0 {
		s.add(file)
	}
}

// excerpt returns the hunks of a change's subject, each headed by that subject.
func excerpt(before, after *model.Module, change *diff.Change) string {
	old := describe(before, change.Names[0], func(n *diff.Name) string { return n.Old.TypeScript })
	current := describe(after, change.Names[0], func(n *diff.Name) string { return n.New.TypeScript })
	var hunks strings.Builder
	for line := range strings.Lines(unified.Whole(old, current)) {
		if line[0] == '@' {
			line = "@@ " + change.Subject() + " @@\n"
		}
		hunks.WriteString(line)
	}
	return hunks.String()
}

// describe returns what one release's model says of a name, and nothing if the release lacks it.
func describe(m *model.Module, n *diff.Name, spell func(*diff.Name) string) string {
	var out strings.Builder
	write := func(key string, source any) { writeRecord(&out, key, excerpted.Project(source), "") }
	switch name := spell(n); n.Kind {
	case diff.ModuleName:
		write("module", m)
	case diff.MemberName:
		if f := m.Function(name); f != nil {
			write("function", f)
		} else if r := m.Resource(name); r != nil {
			write("resource", r)
		}
	case diff.TypeName:
		if o := m.Object(name); o != nil {
			write("object", o)
		} else if e := m.Enum(name); e != nil {
			write("enum", e)
		}
	case diff.PropertyName, diff.ItemsName:
		for _, f := range fieldsIn(m, spell(n.In[0])) {
			if f.Name == name {
				write("field", f)
			}
		}
	case diff.ValueName:
		if e := m.Enum(spell(n.In[0])); e != nil {
			if at := slices.IndexFunc(e.Values, func(v model.EnumValue) bool { return v.Name == name }); at >= 0 {
				write("value", &e.Values[at])
			}
		}
	}
	return out.String()
}

// fieldsIn returns the fields of a member or a type.
func fieldsIn(m *model.Module, name string) []*model.Field {
	if f := m.Function(name); f != nil {
		return slices.Concat(f.Args, f.Results)
	}
	if r := m.Resource(name); r != nil {
		return r.Fields
	}
	if o := m.Object(name); o != nil {
		return o.Fields
	}
	return nil
}

// writeRecord gives a record a line, with those of its children below it.
func writeRecord(out *strings.Builder, key string, record projection.Record, indent string) {
	out.WriteString(indent + key)
	for _, attr := range record.Attrs {
		out.WriteString(" " + attr.Key + "=" + attr.Value)
	}
	out.WriteByte('\n')
	for _, child := range record.Children {
		writeRecord(out, child.Key, child, indent+"  ")
	}
}
