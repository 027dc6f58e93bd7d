package lifecycle

import (
	"fmt"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file deals with the inputs that some write cannot carry.

// isAfterCreate reports whether create leaves a change to an update.
func (in *instance) isAfterCreate(change plan.Change) bool {
	if change.Update == nil {
		return false
	}
	f := typed.WithWire(in.fields, change.Wire[0])
	return change.Update.AfterCreate || f != nil && f.AfterCreate
}

// withoutLaterInputs takes out of create's body the fields that only an update takes.
func (c *creation) withoutLaterInputs(body value.Map) value.Map {
	for f := range typed.Current(c.fields) {
		if f.AfterCreate {
			delete(body, f.Wire)
		}
	}
	return body
}

// spareOtherForms refuses a write of the whole resource that would clear a value which the program has never set,
// and which reads show in a form that cannot be sent back.
func (e *edit) spareOtherForms() error {
	for f := range typed.Current(e.fields) {
		isDeclared := e.desired[f.Name] != nil || e.touches([]string{f.Wire})
		if f.ShownAs != "" && e.update.Style == model.Replaced && !isDeclared && !value.IsZero(e.live[f.ShownAs]) {
			return fmt.Errorf("the update writes the whole resource, and would clear %s, which reads show only in "+
				"another form: set it in the program", f.Name)
		}
	}
	return nil
}
