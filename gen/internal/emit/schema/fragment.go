package schema

import (
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

func fragment(shared *emit.Shared, pkg *model.Header, m *model.Module) ([]byte, error) {
	return document(func(w *writer) {
		m := module{writer: w, pkg: pkg, Module: m}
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
			var repeats map[string]string
			if m.isLarge() {
				repeats = shape.Shared(shared, m.Module).Repeats()
			}
			for _, o := range m.Objects {
				w.object(m.token(o.Name), func() { m.objectType(o, repeats[o.Name]) })
			}
			constants := newConstants(m.Module)
			for _, e := range m.Enums {
				w.object(m.token(e.Name), func() { m.enum(e, repeats[e.Name], constants) })
			}
		})
	})
}

// manyTypes is the size from which a module's schema does not repeat descriptions. A schema has no aliases, so
// each twin has to list its properties, and with their descriptions that of a large package is too large for GitHub.
const manyTypes = 200

func (m module) isLarge() bool { return len(m.Objects)+len(m.Enums) >= manyTypes }

// module writes the members of one module.
type module struct {
	*writer
	pkg *model.Header
	*model.Module
	class class // of the properties that are being written
	// undescribed says that the properties which are being written have their descriptions elsewhere.
	undescribed bool
}

func (m module) token(name string) string { return model.Token(m.pkg.Name, m.Name, typeName(name)) }

func (m module) resource(r *model.Resource) {
	m.class = resourceClass(r.Name, r.Fields)
	usage := m.usage(r.Examples)
	m.text("description", proseAround(usage, comment.Resource(r, usage)))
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
	m.object("stateInputs", func() { m.state(r) })
	if r.Listing != nil {
		_, args := r.Listing.Request(m.Module, r)
		m.object("listInputs", func() { m.objectSpec(args, asInput, sdk.RequiredInSDK) })
	}
}

func (m module) state(r *model.Resource) {
	m.undescribed = m.isLarge()
	m.text("type", "object")
	m.properties("properties", r.Fields, comment.OfResource, asInput)
}

func (m module) function(f *model.Function) {
	usage := m.usage(f.Examples)
	m.text("description", proseAround(usage, comment.Function(f, usage)))
	m.text("deprecationMessage", notice(f.Deprecated))
	m.class = functionClass(f)
	if len(f.Args) > 0 {
		m.object("inputs", func() { m.objectSpec(f.Args, asInput, sdk.RequiredInSDK) })
	}
	m.object("outputs", func() { m.objectSpec(f.Results, asOutput, sdk.Always) })
}

// describeType refers to sameAs, if that is set: a twin of the type, which has all of its descriptions.
func (m module) describeType(doc string, deprecated *model.Deprecation, sameAs string) {
	if sameAs != "" {
		doc = "See `" + typeName(sameAs) + "`."
	}
	m.text("description", typeDoc(doc, deprecated))
}

func (m module) objectType(o *model.Object, sameAs string) {
	m.class, m.undescribed = objectClass(o), sameAs != ""
	m.describeType(o.Doc, o.Deprecated, sameAs)
	m.objectSpec(o.Fields, asNested, sdk.RequiredInSDK)
}

func (m module) enum(e *model.Enum, sameAs string, constants *constants) {
	m.describeType("", e.Deprecated, sameAs)
	m.text("type", "string")
	values := make([]enumValue, len(e.Values))
	for i, v := range e.Values {
		values[i] = enumValue{constants.claim(e, v.Name), v.Value, "", notice(v.Deprecated)}
		if sameAs == "" {
			values[i].Description = prose(comment.EnumValue(&v))
		}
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
