package typescript

import (
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// functionExport is what a module's index says of a function.
type functionExport struct {
	Name, OutputName, File   string
	Args, OutputArgs, Result string
	HasArgs                  bool
	Notice                   string // a comment, if the function is deprecated
}

type functionFile struct {
	functionExport
	Head, Shape, Doc, OutputDoc                   string
	ArgsMembers, OutputArgsMembers, ResultMembers string
	InheritedArgs                                 string // the part of Args from which OutputArgs is derived
	Promise                                       string // the global, as the module has to spell it
	ArgsOptional                                  bool
}

func (t *target) functionFile(m *model.Module, f *model.Function) *functionFile {
	w := typeWriter{module: m.Name}
	args := newMembers(m, f.Args, comment.OfFunction)
	var about descriptor
	about.set("token", literal(f.Token))
	about.list("args", args.names())
	about.warning(f.Name, f.Deprecated)

	usage := snippet.Usage(&t.Options.Package, m, f.Examples, snippet.TypeScript)
	redeclared := args.where(holdsInputs)
	file := &functionFile{
		functionExport: functionExport{
			Name: f.Name, OutputName: f.OutputName(), File: fileStem(f.Name),
			Args: f.Symbol(f.Stem() + "Args"), OutputArgs: f.Symbol(f.Stem() + "OutputArgs"),
			Result:  f.Symbol(f.Stem() + "Result"),
			HasArgs: len(args) > 0, Notice: docComment("", "", f.Deprecated),
		},
		Shape:             about.String(),
		Doc:               docComment("", comment.Function(f, ""), f.Deprecated),
		OutputDoc:         docComment("", comment.Function(f, usage), f.Deprecated), // the examples call that form
		ArgsMembers:       w.declare(args, "", asArgument, sdk.RequiredInSDK),
		OutputArgsMembers: w.declare(redeclared, "", asInput, sdk.RequiredInSDK),
		ResultMembers:     w.declare(newMembers(m, f.Results, comment.OfFunction), "readonly ", asOutput, sdk.Always),
		ArgsOptional:      len(args.where(sdk.RequiredInSDK)) == 0,
	}
	file.Head, file.InheritedArgs, file.Promise = w.head(), without(file.Args, redeclared), "Promise"
	if m.Resource("Promise") != nil { // the build joins a module's declarations in one scope
		file.Promise = "globalThis.Promise"
	}
	return file
}

// holdsInputs reports whether a field's items can be Outputs too, so that wrapping its plain type is not enough.
func holdsInputs(f *model.Field) bool { return f.Type.Elem != nil || f.Type.Kind == model.KindUnion }
