package project

import "github.com/discogen/discogen/gen/internal/model"

// compact makes a module cheap to keep. Inference leaves each field inside its own working notes, with
// reasons of its own that are mostly those of many others. Together they are over half of a package.
func compact(m *model.Module) {
	reasons := map[model.Why]*model.Why{}
	share := func(why *model.Why) *model.Why {
		if why == nil {
			return nil
		}
		shared := reasons[*why]
		if shared == nil {
			shared = new(*why)
			reasons[*why] = shared
		}
		return shared
	}
	copies := map[*model.Field]*model.Field{}
	detach := func(fields []*model.Field) {
		for i, f := range fields {
			if copies[f] == nil {
				own := new(*f)
				own.Why = share(f.Why)
				copies[f], copies[own] = own, own
			}
			fields[i] = copies[f]
		}
	}
	for _, r := range m.Resources {
		detach(r.Fields)
	}
	for _, f := range m.Functions {
		detach(f.Args)
		detach(f.Results)
	}
	for _, o := range m.Objects {
		detach(o.Fields)
	}
	for _, e := range m.Enums {
		for i := range e.Values {
			e.Values[i].Why = share(e.Values[i].Why)
		}
	}
}
