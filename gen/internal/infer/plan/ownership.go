package plan

import (
	"errors"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
)

// The rules here keep a resource from deleting what its create did not make. Google's conventions
// pair the two methods already.

const onlyTakenOver = "deletes something that the API cannot create, so the resource only takes it over"

// deletesParent reports whether the delete's path stops short of the item's.
func (d *draft) deletesParent() bool {
	return !d.API.Google && d.delete != nil && d.read != nil &&
		len(d.route(d.delete).segments) < len(d.route(d.read).segments)
}

// actsOnItem reports whether a custom verb works on an item that exists, where undo deletes that item.
func (d *draft) actsOnItem(create, undo *api.Method) bool {
	return !d.API.Google && undo == d.delete && d.route(create).actsOn(d.route(d.read))
}

// updateMakesSingleton reports whether the update can bring into being the one thing at its path, such
// as a branch's protection. What has an id, or belongs to nothing, is a thing like the caller's account.
func (d *draft) updateMakesSingleton() bool {
	if d.API.Google || d.update.Creates {
		return true
	}
	item := d.storedItem()
	hasID := item.Field("id") != nil || item.Field("uuid") != nil
	return d.update.Verb == "PUT" && !hasID && len(d.route(d.read).segments) > 1
}

// createsBelow reports whether create is a POST to the path that is deleted, which has items of its own.
func (d *draft) createsBelow(c *api.Collection) bool {
	if d.API.Google || d.shape != rule.CreateAndGet || d.delete == nil || d.create.Verb != "POST" {
		return false
	}
	at := d.route(d.create)
	return at.sameAs(d.route(d.delete)) && slices.ContainsFunc(c.Methods, func(m *api.Method) bool {
		below := d.route(m)
		return m.Verb == "GET" && below.endsInParam() && len(below.segments) > len(at.segments)
	})
}

// createsUnderItem reports whether create is a POST to a collection, so that an id in its path is
// that of a parent, even one of the same kind: /folders/{id}/folders.
func (d *draft) createsUnderItem() bool {
	isStandard := d.calls.create == nil && (d.shape == rule.CreateAndGet || d.shape == rule.CreateAndList)
	return !d.API.Google && isStandard && d.create.Verb == "POST" && !d.route(d.create).endsInParam()
}

// checkOwnership refuses a create that makes nothing, or a delete of more than it makes, unless an
// override asks for it. This comes after naming, so that the verdict renames no other subject.
func (d *draft) checkOwnership() error {
	switch {
	case d.API.Google:
	case d.calls.create == nil && d.shape != rule.Adopted && d.create.NoCreate != "":
		d.excuseWithOverride(d.create, d.create.NoCreate, "create: %s\n    delete: none")
		d.excuseUncreated()
		return errors.New("nothing creates it")
	case d.calls.delete == nil && d.shape == rule.CreateAndList && d.deletesByFilter():
		return errors.New("its delete takes every item that matches a filter")
	}
	return nil
}

func (d *draft) excuseUncreated() {
	const reason = "changes something that nothing creates; as create, it would take one over"
	d.excuseWithOverride(d.update, reason, "create: %s\n    delete: none")
	d.excuse("deletes something that nothing creates", d.delete)
}

// deletesByFilter reports whether the delete picks items only by optional parameters that identify none.
func (d *draft) deletesByFilter() bool {
	if d.delete == nil || d.route(d.delete).endsInParam() {
		return false
	}
	keys := d.keysOf(d.delete)
	return len(keys) > 0 && !slices.ContainsFunc(keys, func(k key) bool {
		query := api.FindField(d.delete.Query, k.arg)
		return query == nil || query.Required || slices.Contains(identifiers, d.Speller.Split(k.arg).Last())
	})
}
