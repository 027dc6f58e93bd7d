package python

import (
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// functionFile holds a function in both its forms.
type functionFile struct {
	Preamble                   preamble
	Name, OutputName, Token    string
	Docstring, OutputDocstring string
	Deprecated                 string
	Args                       []argument
	Result                     *outputClass
	Awaitable                  string
}

type argument struct {
	Name, PulumiName     string
	PlainType, InputType string
	Deprecated           string
}

func (m *module) functionFile(f *model.Function) *functionFile {
	a := m.annotator(f.Results, 0)
	a.declare(f.Python)
	result := &outputClass{
		Name:           f.Symbol(f.Stem() + "Result"),
		Base:           "OutputType",
		Docstring:      docstring("The result of "+f.Python+".", inClass),
		IrregularNames: irregularNames(f.Results),
		Fields:         a.properties(f.Results, m.docs(f.Results, comment.OfFunction), sdk.Always),
	}
	deprecated := sdk.FunctionDeprecation(f, m.Module, func(f *model.Function) string { return f.Python })
	usage := snippet.Usage(m.header, m.Module, f.Examples, snippet.Python)
	params := paramDocs(f.Args, m.docs(f.Args, comment.OfFunction), inFunction)
	docstringWith := func(examples string) string {
		doc := docText(comment.WithDeprecation(comment.Function(f, examples), deprecated), inFunction)
		return `"""` + doc + "\n" + params + "\n    :param opts: Options for the call.\n    " + `"""`
	}
	file := &functionFile{
		Name:            f.Python,
		OutputName:      f.OutputPython(),
		Token:           f.Token,
		Docstring:       docstringWith(""),
		OutputDocstring: docstringWith(usage), // the examples call that form
		Deprecated:      deprecation(deprecated),
		Result:          result,
		Awaitable:       "Awaitable" + result.Name,
	}
	file.Preamble = m.preamble(enums|outputs, result.Name, file.Awaitable, file.Name, file.OutputName)

	for _, arg := range f.Args {
		file.Args = append(file.Args, argument{
			Name:       arg.Python,
			PulumiName: arg.Name,
			PlainType:  a.plain(&arg.Type),
			InputType:  a.inputOf(arg, true),
			Deprecated: deprecation(deprecationOf(arg, f.Args)),
		})
	}
	return file
}
