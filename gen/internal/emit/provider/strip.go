package provider

import "github.com/discogen/discogen/gen/internal/model"

// strip copies a module without what only SDKs, docs and reports need. It names what to leave out,
// so a field that the model gains reaches the provider.
func strip(m *model.Module) *model.Module {
	stripped := new(*m)
	stripped.Skipped, stripped.Clashes = nil, nil
	stripped.Title, stripped.Doc, stripped.Link = "", "", ""
	stripped.Deprecated, stripped.Settings = nil, stripFields(m.Settings)
	stripped.Resources = model.Copies(m.Resources, func(r *model.Resource) {
		r.Python, r.Key, r.Docs, r.Symbols, r.Deprecated, r.Why = "", "", model.Docs{}, nil, nil, nil
		r.Fields = stripFields(r.Fields)
	})
	stripped.Functions = model.Copies(m.Functions, func(f *model.Function) {
		f.Python, f.Go, f.Key, f.Docs, f.Symbols, f.Deprecated, f.Why = "", "", "", model.Docs{}, nil, nil, nil
		f.Args, f.Results = stripFields(f.Args), stripFields(f.Results)
	})
	stripped.Objects = model.Copies(m.Objects, func(o *model.Object) {
		o.Key, o.Schema, o.Doc, o.Lineage, o.Symbols, o.Input = "", "", "", model.Lineage{}, nil, false
		o.Fields = stripFields(o.Fields)
	})
	stripped.Enums = model.Copies(m.Enums, func(e *model.Enum) {
		values := make([]model.EnumValue, len(e.Values))
		for i, v := range e.Values {
			values[i].Value, values[i].Name = v.Value, v.Name // a parameterized package's schema is made from these
		}
		*e = model.Enum{Name: e.Name, Values: values}
	})
	return stripped
}

func stripFields(fields []*model.Field) []*model.Field {
	return model.Copies(fields, func(f *model.Field) {
		f.Python, f.Go, f.Doc, f.Beta, f.Sample, f.Deprecated, f.Why = "", "", "", false, nil, nil, nil
	})
}
