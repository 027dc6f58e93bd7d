package typescript

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// resourceExport is what a module's index says of a resource.
type resourceExport struct {
	Name, Args, State, File string
	Token                   string // quoted
	Notice                  string // a comment, if the resource is deprecated
}

type resourceFile struct {
	resourceExport
	Class                                 string // Name, unless a class cannot be declared by it
	Aliased                               bool   // Class is not Name
	Head, Shape, Doc                      string
	Properties, StateMembers, ArgsMembers string
	StateBase                             string // the part of Args that State inherits
	ArgsOptional                          bool
}

func (t *target) resourceFile(m *model.Module, r *model.Resource) *resourceFile {
	w := typeWriter{module: m.Name}
	all := newMembers(m, r.Fields, comment.OfResource)
	inputs := all.where(settable)
	required := inputs.where(sdk.RequiredInSDK)
	var about descriptor
	about.fields(all)
	about.list("aliases", r.Aliases)
	about.warning(r.Name, r.Deprecated)

	usage := snippet.Usage(&t.Options.Package, m, r.Examples, snippet.TypeScript)
	file := &resourceFile{
		resourceExport: resourceExport{
			Name: r.Name, Args: r.Symbol(r.Name + "Args"), State: r.Symbol(r.Name + "State"),
			File: fileStem(r.Name), Token: literal(r.Token), Notice: docComment("", "", r.Deprecated),
		},
		Class:        className(r.Name),
		Shape:        about.String(),
		Doc:          docComment("", comment.Resource(r, usage), r.Deprecated),
		Properties:   w.properties(all),
		StateMembers: w.declare(all.where(differsInState).undescribed(), "", asInput, sdk.Never),
		ArgsMembers:  w.declare(inputs, "", asInput, sdk.RequiredInSDK),
		ArgsOptional: len(required) == 0,
	}
	file.Head, file.Aliased = w.head(), file.Class != r.Name
	file.StateBase = without(file.Args, required)
	return file
}

// differsInState reports whether a field is not one of the optional inputs, which State inherits from Args.
func differsInState(f *model.Field) bool { return f.Output || f.RequiredInSDK() }

// without writes an interface less some of its members.
func without(name string, omitted members) string {
	if len(omitted) == 0 {
		return name
	}
	// A resource's class may be called Omit.
	return "globalThis.Omit<" + name + `, "` + strings.Join(omitted.names(), `" | "`) + `">`
}

// className avoids the one global that the compiled file needs for itself. The class is still
// exported as Object.
func className(name string) string {
	if name == "Object" {
		return "Object_"
	}
	return name
}
