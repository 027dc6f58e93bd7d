package baseline

import (
	"fmt"

	"github.com/discogen/discogen/gen/internal/diff"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/source"
)

// reader builds a release line by line. Its last fields are what the next line can belong to.
type reader struct {
	release *diff.Release
	lock    *source.Lock

	module *model.Module
	// lastNames holds the name of the module's latest resource, function, object and enum.
	lastNames map[string]string

	resource *model.Resource
	function *model.Function
	enum     *model.Enum
	fields   *[]*model.Field
}

func (r *reader) read(l line) error {
	if l.name == "" && l.start != "value" {
		return fmt.Errorf("a %s has no name", l.start)
	}
	switch l.start {
	case "package":
		r.release.Name = l.name
		return l.fill(packageAttributes(&r.release.Header))
	case "release":
		r.lock.Release = l.name
		return l.fill(nil)
	case "pin":
		r.lock.Pins = append(r.lock.Pins, source.Pin{Source: l.name})
		return l.fill(pinAttributes(&r.lock.Pins[len(r.lock.Pins)-1]))
	case "module":
		m := &model.Module{ModuleInfo: model.ModuleInfo{Name: l.name}}
		*r = reader{release: r.release, lock: r.lock, module: m, lastNames: map[string]string{}}
		var origin diff.Origin
		err := l.fill(moduleAttributes(r.module, &origin))
		r.release.Modules, r.release.Origins[l.name] = append(r.release.Modules, r.module), origin
		return err
	case "resource", "function", "object", "enum":
		if r.module != nil {
			return r.member(l)
		}
	}
	return r.part(l)
}

func (r *reader) member(l line) error {
	if l.name <= r.lastNames[l.start] { // A model finds its members by binary search.
		return fmt.Errorf("the %s %q is there twice or out of order", l.start, l.name)
	}
	r.lastNames[l.start] = l.name
	m := r.module
	*r = reader{release: r.release, lock: r.lock, module: m, lastNames: r.lastNames}
	switch l.start {
	case "resource":
		r.resource = &model.Resource{Name: l.name, Lifecycle: &model.Lifecycle{}}
		m.Resources, r.fields = append(m.Resources, r.resource), &r.resource.Fields
		return l.fill(resourceAttributes(r.release.Name, m.Name, r.resource))
	case "function":
		r.function = &model.Function{Name: l.name}
		m.Functions, r.fields = append(m.Functions, r.function), &r.function.Results
		return l.fill(functionAttributes(r.release.Name, m.Name, r.function))
	case "object":
		object := &model.Object{Name: l.name}
		m.Objects, r.fields = append(m.Objects, object), &object.Fields
		return l.fill(objectAttributes(object))
	}
	r.enum = &model.Enum{Name: l.name}
	m.Enums = append(m.Enums, r.enum)
	return l.fill(enumAttributes(r.enum))
}

// part reads a line that belongs to the module or member before it.
func (r *reader) part(l line) error {
	field := func(list *[]*model.Field) error {
		f := &model.Field{Name: l.name}
		*list = append(*list, f)
		return l.fill(fieldAttributes(f))
	}
	switch {
	case l.start == "setting" && r.module != nil:
		return field(&r.module.Settings)
	case l.start == "field" && r.fields != nil:
		return field(r.fields)
	case l.start == "arg" && r.function != nil:
		return field(&r.function.Args)
	case l.start == "value" && r.enum != nil:
		r.enum.Values = append(r.enum.Values, model.EnumValue{Value: l.name})
		return l.fill(valueAttributes(r.enum.Name, &r.enum.Values[len(r.enum.Values)-1]))
	case l.start == "iam" && r.resource != nil:
		r.resource.Lifecycle, r.resource.IAM = nil, &model.IAM{Kind: model.IAMKind(l.name)}
		return l.fill(iamAttributes(r.resource.IAM))
	case l.start == "call":
		return r.call(l)
	}
	return fmt.Errorf("%q does not belong here", l.start)
}

func (r *reader) call(l line) error {
	var c call
	if err := l.fill(callAttributes(&c)); err != nil {
		return err
	}
	made := &model.Call{Verb: c.verb, Path: c.path}
	if c.mask {
		made.Args = []model.Arg{{Kind: model.ArgMask}}
	}
	if c.pages {
		made.Paging = &model.Paging{}
	}
	if c.wait != "" {
		made.Wait = &model.Wait{Style: c.wait, Poll: c.poll}
	}
	var steps map[string]**model.Call
	switch {
	case r.function != nil:
		steps = map[string]**model.Call{"invoke": &r.function.Call}
	case r.resource == nil:
	case r.resource.IAM != nil:
		steps = map[string]**model.Call{"get-policy": &r.resource.IAM.Get, "set-policy": &r.resource.IAM.Set}
	case l.name == "update":
		r.resource.Lifecycle.Updates = append(r.resource.Lifecycle.Updates, model.Update{Call: made, Style: c.style, Fields: c.fields})
		return nil
	default:
		life := r.resource.Lifecycle
		steps = map[string]**model.Call{"create": &life.Create, "read": &life.Read, "delete": &life.Delete}
	}
	if steps[l.name] == nil {
		return fmt.Errorf("the call %q does not belong here", l.name)
	}
	*steps[l.name] = made
	return nil
}
