package python

import (
	"cmp"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// resourceFile is the file of a resource, or of the provider, which has no State.
type resourceFile struct {
	Preamble        preamble
	Name, Token     string
	Docstring       string
	Summary         string // the start of a constructor's docstring
	Deprecated      string
	Str             string // the builtin, as the class has to spell it
	IrregularNames  string // the arguments of the decorator
	Args            *inputClass
	Keywords, State []parameter // of the constructor, and of get
	Properties      []property
	Secrets         string   // a dict from Python's names to Pulumi's, or nothing
	Aliases         []string // literals
}

func (m *module) resourceFile(r *model.Resource) *resourceFile {
	a := m.annotator(r.Fields, 0)
	file := a.constructor(r.Name, r.Symbol(r.Name+"Args"), r.Inputs(), comment.OfResource)
	file.Preamble = m.preamble(enums|inputs|outputs, file.Args.Name, r.Name)
	file.Token = r.Token
	usage := snippet.Usage(m.header, m.Module, r.Examples, snippet.Python)
	file.Docstring = docstring(comment.WithDeprecation(comment.Resource(r, usage), r.Deprecated), inClass)
	file.Summary = docText(cmp.Or(comment.Summary(r.Name, &r.Docs, r.Beta), "Declares a "+r.Name+"."), inMethod)
	file.Deprecated = deprecation(r.Deprecated)
	file.State, file.IrregularNames = a.optionals(r.Fields), irregularNames(r.Fields)
	file.Properties = a.resourceProperties(r.Fields, comment.OfResource)
	file.Secrets = secrets(r.Fields)
	for _, alias := range r.Aliases {
		file.Aliases = append(file.Aliases, quote(alias))
	}
	return file
}

// constructor fills in what a resource and the provider have in common.
func (a *annotator) constructor(name, argsName string, fields []*model.Field, owner comment.Owner) *resourceFile {
	args := a.args(argsName, fields, a.docs(fields, owner))
	args.Docstring = docstring("The inputs of "+name+".", inClass)
	return &resourceFile{Name: name, Str: a.str(), Args: args, Keywords: a.optionals(fields)}
}

func (a *annotator) resourceProperties(fields []*model.Field, owner comment.Owner) []property {
	properties := a.properties(fields, a.docs(fields, owner), sdk.Always)
	for i := range properties {
		properties[i].Type = "pulumi.Output[" + properties[i].Type + "]"
	}
	return properties
}

func secrets(fields []*model.Field) string {
	var entries []string
	for _, f := range fields {
		if f.Secret {
			entries = append(entries, `"`+f.Python+`": "`+f.Name+`"`)
		}
	}
	if entries == nil {
		return ""
	}
	return "{" + strings.Join(entries, ", ") + "}"
}
