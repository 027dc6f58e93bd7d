package plan

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
)

// draft is a subject whose methods are chosen, and whose calls are still to be worked out.
type draft struct {
	Subject
	*planner
	plural naming.Words

	shape                        model.Reason // empty if the subject is no resource
	create, read, update, delete *api.Method
	// within is the list in read's answer that holds the resource, when read is its parent's.
	within string
	list   *api.Method
	// others are the collection's remaining methods: setters, custom lookups, IAM and actions.
	others []*api.Method

	tweaks
	// self is the address of one item, once that is known.
	self *address
}

func (d *draft) methodsInUse() []*api.Method {
	methods := append([]*api.Method{d.create, d.read, d.update, d.delete, d.list}, d.others...)
	return slices.DeleteFunc(methods, func(m *api.Method) bool { return m == nil })
}

// route takes one of the subject's paths apart, with the parent that an override gave it.
func (d *draft) route(m *api.Method) route {
	r, _ := parseRoute(d.API, m) // findDrafts has left out the paths that do not parse
	if d.parent != nil && r.isGeneric() {
		r.segments = slices.Concat(d.parent, r.segments[1:])
	}
	return r
}

// complete works out the subject's calls, and reports whether it has any.
func (d *draft) complete() bool {
	d.readTweaks()
	if d.read != nil {
		d.Item = d.storedItem()
	} else if d.list != nil && itemsOf(d.list.Response, nil) != nil {
		d.Item = itemsOf(d.list.Response, nil).Schema.Elem
	}
	if d.shape != "" {
		d.completeResource()
	}
	d.findLookups()
	d.findPolicy()
	d.excuseRest()
	return d.Resource != nil || len(d.Lookups) > 0 || d.Policy != nil
}

func (d *draft) completeResource() {
	item := d.Item
	resource, err := d.planResource()
	if err == nil {
		d.planAdoption(resource)
		resource.unknownWays = d.findUnknownWays(resource)
		d.Resource = resource
		return
	}
	d.Item, d.self = item, nil
	d.excuse("makes no resource: "+err.Error(), d.create, d.update, d.delete)
	if d.calls.create != nil {
		d.Rules.Failf(d.calls.create.Pos, "%s cannot be made a resource: %v", d.Name, err)
	}
}
