package plan

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/ident"
	"github.com/discogen/discogen/gen/internal/provider/inputs"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Comparer compares the values of one resource.
type Comparer struct {
	Types    shape.Types
	Resource *model.Resource
	// Params are those of the resource as it exists, over the provider's settings.
	Params value.Map
	Same   Same // may be nil
}

// place is where in the inputs a comparison is, and what the enclosing fields imply.
type place struct {
	field       *model.Field
	path        string
	names, wire []string
	// whole is the change of an enclosing object that is added or removed.
	whole     *Change
	sealed    bool // inside a list, map or union, where names and wire stop
	immutable bool
	shuffled  bool // in a list whose items moved, so that a difference is no evidence for replacement
	unread    bool // answers leave the value out
	adopted   bool // the old value is the server's, which a program need not repeat
	added     bool // the old inputs have nothing here
}

type differ struct {
	Comparer
	changes []Change
}

// Diff plans the step from a state to checked inputs.
func (c Comparer) Diff(old State, news value.Map) Plan {
	d := &differ{Comparer: c}
	fields, id := c.Resource.Fields, c.Resource.ID
	root := place{adopted: old.Inputs[inputs.Imported] == true}
	params := ident.Params(fields, id.Format, news)
	sameID := c.namesItself(old.Inputs, news) && news[inputs.AutoNamed] != true
	for f := range shape.Current(fields) {
		at, before, after, live := root.enter(f), old.Inputs[f.Name], news[f.Name], old.Outputs[f.Name]
		switch {
		case f.Role == model.RolePulumiLabels:
			d.defaultLabels(at, old.Inputs, news)
		case f.Output:
		case f.Role == model.RoleDeletionPolicy:
			if inputs.DeletionPolicy(fields, old.Inputs) != inputs.DeletionPolicy(fields, news) {
				d.change(at, before, after)
			}
		case slices.Contains(id.Format.Params(), f.Param):
			if after != nil && !reflect.DeepEqual(before, after) && !d.sameParam(at, params[f.Param]) {
				at.immutable = true
				sameID = !d.change(at, before, after) && sameID
			}
		default:
			d.field(at, before, after, live)
		}
	}
	replaces := slices.ContainsFunc(d.changes, func(change Change) bool { return change.Replace })
	return Plan{Changes: d.changes, DeleteFirst: replaces && sameID}
}

// namesItself reports whether the inputs leave the server no name to pick. Where it would pick one,
// a program may still give its own.
func (c Comparer) namesItself(olds, news value.Map) bool {
	assigned := c.Resource.ID.Assigned
	if assigned == nil {
		return true
	}
	f := shape.Find(c.Resource.Fields, func(f *model.Field) bool {
		return !f.Output && (f.Wire == assigned.Wire || f.Param == assigned.Param)
	})
	return f != nil && news[f.Name] != nil && c.equivalent(f, &f.Type, news[f.Name], olds[f.Name])
}

func (d *differ) sameParam(at place, param any) bool {
	before, after := value.Text(d.Params[at.field.Param]), value.Text(param)
	// An import may have named the project by its number.
	byNumber := at.adopted && at.field.Setting == "project" && ident.IsNumber(before) && !ident.IsNumber(after) && after != ""
	return before == after || byNumber
}

// defaultLabels finds the changes that come from the provider's labels. They never replace a resource.
func (d *differ) defaultLabels(at place, olds, news value.Map) {
	labels := shape.WithRole(d.Resource.Fields, model.RoleLabels)
	if labels == nil || labels.Immutable || value.IsUnknown(news[labels.Name]) {
		return
	}
	wire := []string{labels.Wire}
	update := route(d.Resource.Lifecycle.Updates, wire)
	before, after := inputs.OwnLabels(d.Resource.Fields, olds), inputs.OwnLabels(d.Resource.Fields, news)
	for _, key := range value.Keys(before, after) {
		declared := value.AsMap(olds[labels.Name])[key] != nil || value.AsMap(news[labels.Name])[key] != nil
		if update != nil && !declared && before[key] != after[key] && (after[key] != nil || !at.adopted) {
			d.changes = append(d.changes, Change{
				Path: value.Join(at.path, key), Kind: KindOf(before[key], after[key]), Names: at.names, Wire: wire, Update: update,
			})
		}
	}
}

func (at place) enter(f *model.Field) place {
	at.field, at.path = f, value.Join(at.path, f.Name)
	if !at.sealed {
		at.names = append(slices.Clip(at.names), f.Name)
		if f.Wire != "" && !f.Unsent {
			at.wire = append(slices.Clip(at.wire), f.Wire)
		}
	}
	at.immutable = at.immutable || f.Immutable && !at.shuffled
	at.unread = at.unread || f.InputOnly || f.Secret || len(at.wire) == 0
	return at
}

func (d *differ) field(at place, before, after, live any) {
	if f := at.field; (f.Always || f.Mandatory()) && shape.IsZero(&f.Type, live) {
		live = nil // the provider may have filled it in
	}
	switch {
	case after == nil && at.adopted:
		return
	case before == nil && at.whole == nil && at.field.Default != nil && live == nil && value.Text(after) == value.Text(at.field.Default):
		return // a default that a later release began to fill in
	case before == nil && after != nil && live != nil:
		before, at.adopted, at.added = live, true, true
	}
	d.value(at, &at.field.Type, before, after, live)
}

func (d *differ) value(at place, t *model.Type, before, after, live any) {
	if reflect.DeepEqual(before, after) {
		return
	}
	if t.Kind == model.KindUnion {
		at.sealed = true
		if variant := d.Types.Variant(t, after); variant == d.Types.Variant(t, before) {
			t = variant
		}
	}
	fits := (before == nil || shape.Fits(t, before)) && (after == nil || shape.Fits(t, after))
	switch {
	case fits && d.Same != nil && d.Same(at.path, before, after):
	case fits && t.Kind == model.KindObject:
		d.object(at, t, before, after, live)
	case fits && t.Kind == model.KindList:
		d.list(at, t, before, after, live)
	case fits && t.Kind == model.KindMap:
		d.entries(at, t, before, after, live)
	case !d.sameScalar(at, t, before, after, live):
		d.change(at, before, after)
	}
}

func (d *differ) object(at place, t *model.Type, before, after, live any) {
	if after == nil && d.clearsWhole(at, t) {
		d.change(at, before, after)
		return
	}
	inner, found := at, len(d.changes)
	if at.whole == nil && (before == nil || after == nil) {
		inner.whole = &Change{Path: at.path, Kind: KindOf(before, after), Names: at.names}
	}
	for f := range shape.Current(d.Types.Fields(t)) {
		if !f.Output {
			d.field(inner.enter(f), value.AsMap(before)[f.Name], value.AsMap(after)[f.Name], value.AsMap(live)[f.Name])
		}
	}
	// An object with nothing in it can still say something, such as which of several options is chosen.
	if (before == nil || after == nil) && len(d.changes) == found && (!at.adopted || !d.replaces(at)) && !routesWithin(d.Resource.Lifecycle.Updates, at.wire) {
		d.change(at, before, after)
	}
}

// clearsWhole reports whether an object can be removed in one piece, rather than leaf by leaf.
func (d *differ) clearsWhole(at place, t *model.Type) bool {
	return at.immutable ||
		!d.Types.Holds(t, func(f *model.Field) bool { return f.Immutable }) && !routesWithin(d.Resource.Lifecycle.Updates, at.wire)
}

func (d *differ) list(at place, t *model.Type, before, after, live any) {
	olds, news, lives := value.AsList(before), value.AsList(after), value.AsList(live)
	at.sealed = true
	if len(olds) != len(news) {
		d.change(at, before, after)
		return
	}
	if len(lives) != len(news) {
		lives = make([]any, len(news))
	}
	if pairUp(news, olds, func(item, other any) bool { return d.unchanged(at, t.Elem, other, item) }) != nil {
		if at.adopted {
			return // the order is the server's
		}
		// The server's order is no guide to whether the program's has changed.
		at.shuffled, lives = true, make([]any, len(news))
	}
	for i := range news {
		item := at
		item.path = fmt.Sprintf("%s[%d]", at.path, i)
		if at.shuffled && !d.unchanged(item, t.Elem, olds[i], news[i]) {
			d.change(item, olds[i], news[i])
		} else {
			d.value(item, t.Elem, olds[i], news[i], d.aligned(item, t.Elem, olds[i], lives[i]))
		}
	}
}

// aligned returns the server's item if it is the one that the old input stands for.
func (d *differ) aligned(at place, t *model.Type, before, live any) any {
	if d.agrees(at.field, t, before, live) {
		return live
	}
	return nil
}

func (d *differ) unchanged(at place, t *model.Type, before, after any) bool {
	trial := differ{Comparer: d.Comparer}
	trial.value(at, t, before, after, nil)
	return len(trial.changes) == 0
}

func (d *differ) entries(at place, t *model.Type, before, after, live any) {
	olds, news := value.AsMap(before), value.AsMap(after)
	at.sealed = true
	labels := at.field.Role == model.RoleLabels
	// A map of anything also stands for a message with no fields, whose presence is what it says.
	if (before == nil || after == nil) && (len(olds)+len(news) > 0 || t.Elem.Kind == model.KindAny) {
		d.change(at, before, after)
		return
	}
	for _, key := range value.Keys(olds, news) {
		entry := at
		entry.path = value.Join(at.path, key)
		switch {
		case olds[key] != nil && news[key] != nil:
			d.value(entry, t.Elem, olds[key], news[key], value.AsMap(live)[key])
		case news[key] != nil || olds[key] != nil && (!labels || !at.adopted):
			d.change(entry, olds[key], news[key])
		}
	}
}

func (d *differ) sameScalar(at place, t *model.Type, before, after, live any) bool {
	switch {
	case value.Contains[value.Unknown](after):
		return false
	case before == nil || after == nil:
		// Saying false where nothing was said is sent, since a server's default may be true. It is
		// no reason to replace.
		return shape.IsZero(t, before) && shape.IsZero(t, after) && (at.adopted || d.replaces(at))
	case at.adopted:
		recased := value.Text(after) != "" && strings.EqualFold(value.Text(after), value.Text(before))
		return d.equivalent(at.field, t, after, before) || recased && d.replaces(at)
	}
	return reflect.DeepEqual(after, live) || d.synonyms(at.field, t, before, after)
}

func (d *differ) replaces(at place) bool {
	return at.immutable || len(at.wire) > 0 && route(d.Resource.Lifecycle.Updates, at.wire) == nil
}

// change records a difference, and reports whether it counts as one.
func (d *differ) change(at place, before, after any) bool {
	updates := d.Resource.Lifecycle.Updates
	change := Change{Path: at.path, Kind: KindOf(before, after), Names: at.names, Wire: at.wire, Replace: d.replaces(at)}
	switch {
	case at.field.Role == model.RoleDeletionPolicy:
		change.Replace = false
	case value.IsUnknown(after) && !at.immutable && routesWithin(updates, at.wire):
		change.Replace = false
	case before == nil && at.adopted && at.unread && (change.Replace || len(at.wire) == 0) && !slices.Contains(d.Resource.ID.Format.Params(), at.field.Param):
		return false // nothing shows that the imported resource was made with another value
	case change.Replace:
	case len(at.wire) > 0:
		change.Update = route(updates, at.wire)
	default:
		change.Update = routeParam(updates, at.field.Param)
	}
	if at.whole != nil {
		change.Path, change.Kind, change.Names = at.whole.Path, at.whole.Kind, at.whole.Names
	} else if at.added && after != nil {
		change.Kind = Added
	}
	d.changes = append(d.changes, change)
	return true
}
