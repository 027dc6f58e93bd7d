package schema

import (
	"regexp"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// Fragment returns the resources, functions and types of one module of the package pkg.
func Fragment(pkg *model.Header, m *model.Module) ([]byte, error) {
	return document(func(w *writer) {
		m := module{w, pkg, m}
		w.object("resources", func() {
			for _, r := range m.Resources {
				w.object(r.Token, func() { m.resource(r) })
			}
		})
		w.object("functions", func() {
			for _, f := range m.Functions {
				w.object(f.Token, func() { m.function(f) })
			}
		})
		w.object("types", func() {
			for _, o := range m.Objects {
				w.object(m.token(o.Name), func() { m.objectType(o) })
			}
			for _, e := range m.Enums {
				w.object(m.token(e.Name), func() { m.enum(e) })
			}
		})
	})
}

// module writes the members of one module.
type module struct {
	*writer
	pkg *model.Header
	*model.Module
}

func (m module) token(name string) string { return model.Token(m.pkg.Name, m.Name, name) }

func (m module) resource(r *model.Resource) {
	m.text("description", prose(comment.Resource(r, snippet.SchemaUsage(m.pkg, m.Module, r.Examples))))
	m.text("deprecationMessage", notice(r.Deprecated))
	if len(r.Aliases) > 0 {
		aliases := make([]alias, len(r.Aliases))
		for i, token := range r.Aliases {
			aliases[i].Type = token
		}
		list(m.writer, "aliases", aliases)
	}
	m.properties("inputProperties", r.Inputs(), comment.OfResource, asResourceInput)
	m.names("requiredInputs", r.Fields, sdk.RequiredInSDK)
	m.properties("properties", r.Fields, comment.OfResource, asOutput)
	m.names("required", r.Fields, sdk.Always)
	m.object("stateInputs", func() {
		m.text("type", "object")
		m.properties("properties", r.Fields, comment.OfResource, asInput)
	})
}

func (m module) function(f *model.Function) {
	m.text("description", prose(comment.Function(f, snippet.SchemaUsage(m.pkg, m.Module, f.Examples))))
	m.text("deprecationMessage", notice(f.Deprecated))
	if len(f.Args) > 0 {
		m.object("inputs", func() { m.objectSpec(f.Args, asInput, sdk.RequiredInSDK) })
	}
	m.object("outputs", func() { m.objectSpec(f.Results, asOutput, sdk.Always) })
}

func (m module) objectType(o *model.Object) {
	m.text("description", typeDoc(o.Doc, o.Deprecated))
	m.objectSpec(o.Fields, asNested, sdk.RequiredInSDK)
}

func (m module) enum(e *model.Enum) {
	m.text("description", typeDoc("", e.Deprecated))
	m.text("type", "string")
	values := make([]enumValue, len(e.Values))
	for i, v := range e.Values {
		values[i] = enumValue{v.Name, v.Value, prose(comment.EnumValue(&v)), notice(v.Deprecated)}
	}
	list(m.writer, "enum", values)
}

func (m module) objectSpec(fields []*model.Field, as use, required sdk.Presence) {
	m.text("type", "object")
	owner := comment.OfFunction
	if as == asNested {
		owner = comment.OfObject
	}
	m.properties("properties", fields, owner, as)
	m.names("required", fields, required)
}

// names lists the required fields, if there are any.
func (m module) names(key string, fields []*model.Field, required sdk.Presence) {
	var names []string
	for _, f := range fields {
		if required(f) {
			names = append(names, f.Name)
		}
	}
	if len(names) > 0 {
		m.value(key, names)
	}
}

type alias struct {
	Type string `json:"type"`
}

type enumValue struct {
	Name               string `json:"name"`
	Value              string `json:"value"`
	Description        string `json:"description,omitempty"`
	DeprecationMessage string `json:"deprecationMessage,omitempty"`
}

// typeDoc carries a deprecation too, since a schema has no other place for that of a type.
func typeDoc(doc string, deprecated *model.Deprecation) string {
	return prose(comment.WithDeprecation(doc, deprecated))
}

func notice(d *model.Deprecation) string {
	if d == nil {
		return ""
	}
	return prose(d.Text())
}

var shortcode = regexp.MustCompile(`\{\{(%\s*/?(?:ref|example))`)

// prose keeps Pulumi from acting on text that looks like one of its shortcodes, such as {{% ref x %}}.
func prose(text string) string {
	if !strings.Contains(text, "{{%") {
		return text
	}
	return shortcode.ReplaceAllString(text, `{{\$1`)
}
