package python

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// The columns at which docstrings start.
const (
	inFunction = 4
	inClass    = 4
	inMethod   = 8
)

const orNone = " | None"

// inputClass is an Args class.
type inputClass struct {
	Name           string
	Fields         []parameter
	ParamDocs      string // a :param entry for each field, each after a line break
	Warnings       []warning
	IrregularNames string // the arguments of the decorator
	Docstring      string
	Deprecated     string
}

type parameter struct {
	Name    string
	Type    string
	Default string // with its equals sign
}

// warning names something deprecated, with the literal of its notice.
type warning struct{ Name, Deprecated string }

// outputClass is an output type, or the result of a function.
type outputClass struct {
	Name, Base, Docstring string
	IrregularNames        string // the arguments of the decorator
	Fields                []property
	Aliases               []alias
}

type property struct {
	Name, Type, PulumiName string
	Value                  string // the expression that reads it, unless the class's decorator supplies that
	Docstring, Deprecated  string
}

// docs words the documentation of each field, unescaped.
func (m *module) docs(fields []*model.Field, owner comment.Owner) []string {
	docs := make([]string, len(fields))
	for i, f := range fields {
		docs[i] = comment.WithDeprecation(comment.Field(m.Module, f, owner), deprecationOf(f, fields))
	}
	return docs
}

func deprecationOf(f *model.Field, siblings []*model.Field) *model.Deprecation {
	return sdk.FieldDeprecation(f, siblings, func(f *model.Field) string { return f.Python })
}

// args describes a class whose RequiredInSDK fields have to be given.
func (a *annotator) args(name string, fields []*model.Field, docs []string) *inputClass {
	class := &inputClass{
		Name:           name,
		Fields:         make([]parameter, len(fields)),
		ParamDocs:      paramDocs(fields, docs, inMethod),
		IrregularNames: irregularNames(fields),
	}
	for i, f := range fields {
		if f.RequiredInSDK() {
			class.Fields[i] = parameter{f.Python, a.inputOf(f, false), ""}
		} else {
			class.Fields[i] = a.optional(f)
		}
		if f.Deprecated != nil {
			class.Warnings = append(class.Warnings, warning{f.Python, deprecation(deprecationOf(f, fields))})
		}
	}
	return class
}

func (a *annotator) optional(f *model.Field) parameter {
	return parameter{f.Python, a.inputOf(f, true), " = None"}
}

func (a *annotator) optionals(fields []*model.Field) []parameter {
	parameters := make([]parameter, len(fields))
	for i, f := range fields {
		parameters[i] = a.optional(f)
	}
	return parameters
}

func paramDocs(fields []*model.Field, docs []string, indent int) string {
	var entries []string
	for i, f := range fields {
		if docs[i] != "" {
			entries = append(entries, "\n", margin[:indent], ":param ", f.Python, ": ", docText(docs[i], indent+4))
		}
	}
	return strings.Join(entries, "")
}

// irregularNames lists the fields whose Pulumi name the SDK cannot work out from their Python name.
func irregularNames(fields []*model.Field) string {
	var names []string
	for _, f := range fields {
		if !isCamelCaseOf(f.Name, f.Python) {
			names = append(names, f.Python+`="`+f.Name+`"`)
		}
	}
	return strings.Join(names, ", ")
}

// isCamelCaseOf mirrors pulumi_name in the SDK.
func isCamelCaseOf(name, snake string) bool {
	camel := make([]byte, 0, 64)
	for i := range len(snake) {
		switch c := snake[i]; {
		case c == '_':
		case i > 0 && snake[i-1] == '_' && 'a' <= c && c <= 'z':
			camel = append(camel, c-'a'+'A')
		default:
			camel = append(camel, c)
		}
	}
	return string(camel) == name
}

// properties describes readable fields. Those that are not sure to be present may be None.
func (a *annotator) properties(fields []*model.Field, docs []string, present sdk.Presence) []property {
	properties := make([]property, len(fields))
	for i, f := range fields {
		p := property{
			Name:       f.Python,
			Type:       a.outputOf(f),
			PulumiName: f.Name,
			Docstring:  docstring(docs[i], inMethod),
			Deprecated: deprecation(deprecationOf(f, fields)),
		}
		if p.Deprecated != "" {
			p.Value = `pulumi.get(self, "` + f.Python + `")`
		}
		if !present(f) {
			p.Type += orNone
		}
		properties[i] = p
	}
	return properties
}
