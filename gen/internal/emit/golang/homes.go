package golang

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

// homes says which object declares each form of a shape: the best of those that use the form. So no object
// has a form only for the sake of a twin, which would be gone when that twin is.
type homes struct {
	shapes *shape.Shapes
	users  map[shapeForm][]*model.Object // the home comes first
}

type shapeForm struct{ shape, wrappers string }

func newHomes(shapes *shape.Shapes, uses *usage) homes {
	h := homes{shapes, map[shapeForm][]*model.Object{}}
	for _, o := range uses.module.Objects {
		for _, form := range uses.forms(o) {
			key := h.key(form)
			if users := h.users[key]; len(users) > 0 && shape.IsBetterHome(o, users[0]) {
				h.users[key] = slices.Insert(users, 0, o)
			} else {
				h.users[key] = append(users, o)
			}
		}
	}
	return h
}

func (h homes) key(form gotype.Form) shapeForm {
	return shapeForm{h.shapes.Home(form.Name), form.Wrappers}
}

// of returns the form of which an object's form is an alias, or that form itself.
func (h homes) of(form gotype.Form) gotype.Form {
	return gotype.Object(h.users[h.key(form)][0]).Wrap(form.Wrappers)
}

// twins returns the objects that take a form from its home. A resource's forms have none.
func (h homes) twins(form gotype.Form) []*model.Object {
	if users := h.users[h.key(form)]; len(users) > 0 {
		return users[1:]
	}
	return nil
}
