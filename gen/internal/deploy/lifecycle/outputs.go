package lifecycle

import (
	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/inputs"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// outputs makes a resource's outputs of what the server has, what is declared and the outputs before.
func (in *instance) outputs(live, declared, before value.Map) value.Map {
	outputs := in.comparer().Carry(in.Types.Decode(in.fields, live), declared, before)
	for _, name := range readMemo(before).kept {
		if f := typed.WithName(in.fields, name); outputs[name] == nil || f != nil && f.Secret {
			value.Set(outputs, name, before[name])
		}
	}
	in.labels.Split(outputs, declared)
	return in.Types.FillZeros(in.fields, in.withLocal(outputs, declared))
}

// withLocal sets the outputs that do not come from the server.
func (in *instance) withLocal(outputs, declared value.Map) value.Map {
	outputs = value.Merge(outputs)
	params := ident.Properties(in.fields, in.params, in.withServersName(declared))
	for f := range typed.Current(in.fields) {
		switch {
		case f.Role == model.RoleDeletionPolicy:
			outputs[f.Name] = string(inputs.PolicyOf(in.Resource, declared, in.Settings).Effective())
		case f.Output && outputs[f.Name] != nil:
		case params[f.Name] != nil:
			outputs[f.Name] = params[f.Name]
		case f.Wire == "" && !f.Output:
			value.Set(outputs, f.Name, declared[f.Name])
		}
	}
	return outputs
}

// isFlagOrCount reports whether a field that an answer leaves out is most likely just zero.
func isFlagOrCount(f *model.Field) bool {
	return f.Type.Kind == model.KindBoolean || f.Type.Kind == model.KindInteger || f.Type.Kind == model.KindNumber
}
