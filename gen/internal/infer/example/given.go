package example

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// written is an example as an override has it.
type written struct {
	Title  string                   `json:"title"`
	With   yamlfile.Map[writtenUse] `json:"with"`
	Name   string                   `json:"name"`
	Inputs yamlfile.Node            `json:"inputs"`
}

// writtenUse is a resource or a call that an example needs first.
type writtenUse struct {
	Resource string        `json:"resource"`
	Function string        `json:"function"`
	Inputs   yamlfile.Node `json:"inputs"`
}

// logicalName gives each use a variable of its own in every language.
var logicalName = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z][a-z0-9]*)*$`)

// Read checks an override's example of the resource or function of that name. The example is of
// use only if there are no problems.
func Read(m *model.Module, name string, node yamlfile.Node) (model.Example, yamlfile.Problems) {
	var given written
	r := reader{module: m, problems: yamlfile.DecodeNode(node, &given), choices: map[valueOfUnion]choice{}}
	if len(r.problems) > 0 {
		return model.Example{}, r.problems
	}
	for _, entry := range given.With {
		r.use(entry.Key, entry.Pos, entry.Value)
	}
	subject := writtenUse{Resource: name, Inputs: given.Inputs}
	if m.Resource(name) == nil {
		subject.Resource, subject.Function = "", name
	}
	r.use(cmp.Or(given.Name, "example"), node.Pos, subject)

	example := model.Example{Title: strings.Join(strings.Fields(given.Title), " ")}
	for _, u := range r.uses {
		example.Uses = append(example.Uses, u.Use)
	}
	return example, r.problems
}

// reader checks one example.
type reader struct {
	module   *model.Module
	uses     []declared
	problems yamlfile.Problems
	// choices are shared with every attempt, or unions within unions would try a value once for each path to it.
	choices map[valueOfUnion]choice
}

// declared is a use that later ones can refer to. It has no outputs if it is itself at fault.
type declared struct {
	model.Use
	outputs []*model.Field
}

func (r *reader) fault(pos yamlfile.Pos, format string, args ...any) {
	r.problems = append(r.problems, yamlfile.Problem{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

var resourceID = &model.Field{Name: "id", Type: model.Type{Kind: model.KindString}}

func (r *reader) use(name string, pos yamlfile.Pos, given writtenUse) {
	if !logicalName.MatchString(name) {
		r.fault(pos, "the name %q is not lower-case words joined by hyphens", name)
	} else if slices.ContainsFunc(r.uses, func(u declared) bool { return u.Name == name }) {
		r.fault(pos, "the example has two things named %q", name)
	}
	given.Inputs.Pos = cmp.Or(given.Inputs.Pos, pos)
	u := declared{Use: model.Use{Name: name}}
	switch resource, function := r.module.Resource(given.Resource), r.module.Function(given.Function); {
	case (given.Resource == "") == (given.Function == ""):
		r.fault(pos, "%q needs either a resource or a function", name)
	case resource != nil:
		if _, successor := model.SplitToken(resource.RenamedTo); successor != "" {
			resource = r.module.Resource(successor)
		}
		u.Token, u.outputs = resource.Token, append(slices.Clone(resource.Fields), resourceID)
		u.Inputs = r.fields(resource.Name, resource.Fields, given.Inputs)
	case function != nil:
		if _, successor := model.SplitToken(function.RenamedTo); successor != "" {
			function = r.module.Function(successor)
		}
		u.Token, u.outputs = function.Token, function.Results
		u.Inputs = r.fields(function.Name, function.Args, given.Inputs)
	case given.Resource != "":
		names := each(r.module.Resources, func(r *model.Resource) string { return r.Name })
		hint := suggest.Nearest(given.Resource, names)
		r.fault(pos, "module %s has no resource %q%s", r.module.Name, given.Resource, hint)
	default:
		names := each(r.module.Functions, func(f *model.Function) string { return f.Name })
		hint := suggest.Nearest(given.Function, names)
		r.fault(pos, "module %s has no function %q%s", r.module.Name, given.Function, hint)
	}
	r.uses = append(r.uses, u)
}

// reference checks ${name.output}, and returns it with the output's current name.
func (r *reader) reference(ref string, pos yamlfile.Pos) string {
	name, output, _ := strings.Cut(ref, ".")
	at := slices.IndexFunc(r.uses, func(u declared) bool { return u.Name == name })
	if at < 0 {
		names := each(r.uses, func(u declared) string { return u.Name })
		hint := cmp.Or(suggest.Nearest(name, names), "; write $${ for a plain ${")
		r.fault(pos, "${%s} refers to nothing above it in the example%s", ref, hint)
		return ref
	}
	outputs := r.uses[at].outputs
	switch f := find(outputs, output); {
	case outputs == nil:
	case f == nil:
		r.fault(pos, "%s has no output %q%s", name, output, suggestField(output, outputs))
	case f.Type.Kind != model.KindString && f.Type.Kind != model.KindEnum:
		r.fault(pos, "${%s} is not a string, and only strings can be referred to", ref)
	default:
		return name + "." + f.Name
	}
	return ref
}

// find takes a field's name in the SDK or on the wire, so that an example outlives a rename.
func find(fields []*model.Field, name string) *model.Field {
	if f := fieldNamed(fields, name); f != nil {
		return cmp.Or(fieldNamed(fields, f.RenamedTo), f)
	}
	at := slices.IndexFunc(fields, func(f *model.Field) bool { return f.Wire == name && f.RenamedTo == "" })
	if name != "" && at >= 0 {
		return fields[at]
	}
	return nil
}

func suggestField(name string, fields []*model.Field) string {
	return suggest.Nearest(name, each(fields, func(f *model.Field) string { return f.Name }))
}

func each[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}
