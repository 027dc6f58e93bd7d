package plan

import (
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/inputs"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Comparer compares the values of one resource.
type Comparer struct {
	Types    typed.Types
	Resource *model.Resource
	// Params are those of the resource as it exists, over the provider's settings.
	Params value.Map
	// Settings are the provider's.
	Settings value.Map
	Same     Same // may be nil
	// FollowsRewrites makes Refresh take the server's value of a Rewritten field too.
	FollowsRewrites bool
}

// position is where in the inputs a comparison is, and what the enclosing fields imply.
type position struct {
	field       *model.Field
	path        string
	names, wire []string
	// whole is the change of an enclosing object that is added or removed.
	whole      *Change
	sealed     bool // inside a list, map or union, where names and wire stop
	immutable  bool
	createOnly bool
	shuffled   bool // in a list whose items moved, so that a difference is no evidence for replacement
	unread     bool // answers leave the value out
	adopted    bool // the old value is the server's, which a program need not repeat
	entry      bool // the value is that of a map's key, which is not left out but taken away
	added      bool // the old inputs have nothing here
}

type differ struct {
	Comparer
	changes  []Change
	dropped  []string
	imported bool // this is the first program after an import
	outputs  value.Map
}

// Diff plans the step from a state to checked inputs.
func (c Comparer) Diff(old State, desired value.Map) Plan {
	d := &differ{Comparer: c, imported: value.IsImported(old.Inputs), outputs: old.Outputs}
	fields, id := c.Resource.Fields, c.Resource.ID
	root := position{adopted: d.imported}
	params := ident.Params(fields, id.Format, desired)
	sameID := c.namesItself(old.Inputs, desired) && desired[inputs.AutoNamed] != true
	for f := range typed.Current(fields) {
		at, before, after, live := root.enter(f), old.Inputs[f.Name], desired[f.Name], old.Outputs[f.Name]
		switch {
		case f.Role == model.RolePulumiLabels:
			d.defaultLabels(at, old.Inputs, desired)
		case f.Output:
		case f.Role == model.RoleDeletionPolicy:
			if c.policy(old.Inputs) != c.policy(desired) {
				d.change(at, before, after)
			}
		case id.IsRenamedBy(f):
			if after != nil && !d.sameParam(at, params[f.Param]) && !reflect.DeepEqual(before, after) {
				sameID = !d.change(at, before, after) && sameID
			}
		case slices.Contains(id.Format.Params(), f.Param):
			if after != nil && !reflect.DeepEqual(before, after) && !d.sameParam(at, params[f.Param]) {
				at.immutable = true
				sameID = (!d.change(at, before, after) || d.mayBeRespelt(f, params[f.Param])) && sameID
			}
		default:
			d.field(at, before, after, live)
		}
	}
	return Plan{Changes: d.changes, Dropped: d.dropped, DeleteFirst: sameID}
}

func (c Comparer) policy(props value.Map) model.DeletionPolicy {
	return inputs.PolicyOf(c.Resource, props, c.Settings).Effective()
}

// namesItself reports whether the inputs leave the server no name to pick. Where it would pick one,
// a program may still give its own.
func (c Comparer) namesItself(prior, desired value.Map) bool {
	assigned := c.Resource.ID.Assigned
	if assigned == nil {
		return true
	}
	if strings.Contains(assigned.Wire, ".") {
		name := func(props value.Map) string {
			return value.Text(value.At(c.Types.Encode(c.Resource.Fields, props, c.Params), assigned.Wire))
		}
		return name(desired) != "" && name(desired) == name(prior)
	}
	f := typed.Find(c.Resource.Fields, func(f *model.Field) bool {
		return !f.Output && (f.Wire == assigned.Wire || f.Param == assigned.Param)
	})
	return f != nil && desired[f.Name] != nil && c.equivalent(f, &f.Type, desired[f.Name], prior[f.Name])
}

func (d *differ) sameParam(at position, param any) bool {
	before, after := value.Text(d.Params[at.field.Param]), value.Text(param)
	// An import may have named the project by its number.
	return before == after || at.adopted && numbersProject(at.field, before, after)
}

// numbersProject is ident.NumbersProject for a field that is a project, or a path with one in it.
func numbersProject(f *model.Field, numbered, named string) bool {
	if f.Setting == "project" {
		numbered, named = "projects/"+numbered, "projects/"+named
	}
	return ident.NumbersProject(numbered, named)
}

// mayBeRespelt reports whether a changed project could be the same one, by number and by id, with a
// create that would not notice. Made first, the new resource would then be deleted as the old one.
func (d *differ) mayBeRespelt(f *model.Field, param any) bool {
	before, after := value.Text(d.Params[f.Param]), value.Text(param)
	isProject := f.Setting == "project" && ident.IsNumber(before) != ident.IsNumber(after)
	isInPath := ident.NumbersProject(before, after) || ident.NumbersProject(after, before)
	return d.Resource.Lifecycle.CreateIsUpdate && (isProject || isInPath)
}

func (at position) enter(f *model.Field) position {
	at.field, at.path, at.entry = f, value.Join(at.path, f.Name), false
	if !at.sealed {
		at.names = append(slices.Clip(at.names), f.Name)
		if f.Wire != "" && !f.Unsent {
			at.wire = append(slices.Clip(at.wire), f.Wire)
		}
	}
	at.createOnly = at.createOnly || f.CreateOnly
	at.immutable = at.immutable || f.Immutable && !at.shuffled && !at.createOnly
	at.unread = at.unread || f.InputOnly || f.Secret || f.Rewritten || len(at.wire) == 0
	return at
}

func (c Comparer) updateFor(wire []string) *model.Update {
	return c.Resource.Lifecycle.UpdateFor(strings.Join(wire, "."))
}

// cannotUpdate reports whether a value cannot be changed in place.
func (d *differ) cannotUpdate(at position) bool {
	return at.immutable || at.createOnly || len(at.wire) > 0 && d.updateFor(at.wire) == nil
}

// isShown reports whether the output that shows an update's effect has the value already.
func (d *differ) isShown(at position, wanted any) bool {
	wire := d.updateFor(at.wire).ShownIn
	return wire != "" && reflect.DeepEqual(d.outputs[typed.WithWire(d.Resource.Fields, wire).Name], wanted)
}

// change records a difference, and reports whether it counts as one.
func (d *differ) change(at position, before, after any) bool {
	change := Change{Path: at.path, Kind: KindOf(before, after), Names: at.names, Wire: at.wire}
	change.Unknown = value.Contains[value.Unknown](after)
	unseen := before == nil && at.adopted && at.unread &&
		!slices.Contains(d.Resource.ID.Format.Params(), at.field.Param)
	switch {
	case at.field.Role == model.RoleDeletionPolicy:
	case unseen && (d.cannotUpdate(at) || len(at.wire) == 0 || d.isShown(at, after)):
		return false // nothing shows that the imported resource was made with another value
	case after == nil && !at.entry && d.cannotUpdate(at):
		// The program has stopped saying what the value is, and does not ask for another.
		if !value.IsZero(before) {
			d.dropped = append(d.dropped, at.path)
		}
		return false
	case at.immutable && d.imported && before == nil && len(at.wire) > 0 && !change.Unknown:
		change.NoUpdateMethod = true // reads may hide the field, so its absence is no evidence for a replacement
	case at.immutable:
		change.Replace = true
	case at.createOnly:
		change.NoUpdateMethod = !change.Unknown
	case len(at.wire) > 0:
		change.Update = d.updateFor(at.wire)
		change.NoUpdateMethod = change.Update == nil && !change.Unknown
	default:
		change.Update = d.Resource.Lifecycle.UpdateForParam(at.field.Param)
	}
	if at.whole != nil {
		change.Path, change.Kind, change.Names = at.whole.Path, at.whole.Kind, at.whole.Names
	} else if at.added && after != nil {
		change.Kind = Added
	}
	d.changes = append(d.changes, change)
	return true
}
