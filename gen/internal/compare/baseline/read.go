package baseline

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/read/source"
)

// Release returns the stored release and the pins of its documents.
func (b *Baseline) Release() (*projection.Release, *source.Lock, error) {
	r := reader{
		release: &projection.Release{
			Package: &model.Package{Format: model.Format},
			Origins: map[string]projection.Origin{}, Held: projection.Vocabulary{},
		},
		lock: source.NewLock("", nil),
	}
	read := r.read
	if b.format == 1 {
		r.release.Held, read = projection.FirstBaseline, (&upgrader{emit: r.read}).upgrade
	}
	for _, l := range b.lines {
		if err := read(l); err != nil {
			return nil, nil, b.damaged(l.number, err)
		}
	}
	// A union's variants are on the lines after its field, so types are checked last.
	for _, f := range r.fields {
		if err := checkType(&f.Type, 0); err != nil {
			return nil, nil, b.damaged(f.line, fmt.Errorf("type: %w", err))
		}
	}
	if r.release.Name == "" {
		return nil, nil, b.damaged(1, errors.New("it names no package"))
	}
	if err := r.lock.Validate(); err != nil {
		return nil, nil, b.damaged(1, err)
	}
	return r.release, r.lock, nil
}

// reader builds a release from lines of the current format.
type reader struct {
	release *projection.Release
	lock    *source.Lock
	scope
	module *model.Module
	// parents holds the latest thing at each depth. It is nil for a line that was skipped.
	parents []any
	// lastNames holds the name of the module's latest resource, function, object and enum.
	lastNames map[string]string
	fields    []fieldAt
}

type fieldAt struct {
	*model.Field
	line int
}

func (r *reader) read(l line) error {
	key, rest := l.split()
	if l.depth > len(r.parents) {
		return fmt.Errorf("%q does not belong here", key)
	}
	r.parents = r.parents[:l.depth]
	if l.depth > 0 {
		return r.readChild(r.parents[l.depth-1], l)
	}
	switch key {
	case holdsKey:
		maps.Copy(r.release.Held, projection.ParseVocabulary(rest))
		return nil
	case packageKey:
		err := r.readInto(r.release.Package, l)
		r.parents = nil // Its modules are not indented below it.
		return err
	case releaseKey:
		var err error
		r.lock.Release, _, err = unquote(rest)
		return err
	case pinKey:
		r.lock.Pins = append(r.lock.Pins, source.Pin{})
		return r.readInto(&r.lock.Pins[len(r.lock.Pins)-1], l)
	case moduleKey:
		r.module, r.lastNames = &model.Module{}, map[string]string{}
		r.release.Modules = append(r.release.Modules, r.module)
		err := r.readInto(r.module, l)
		r.parents = nil // Its members are not indented below it.
		return err
	}
	if r.module == nil {
		return fmt.Errorf("%q does not belong here", key)
	}
	if key == originKey {
		var origin projection.Origin
		err := r.readInto(&origin, l)
		r.release.Origins[r.module.Name] = origin
		return err
	}
	return r.readChild(r.module, l)
}

func (r *reader) readChild(parent any, l line) error {
	key, _ := l.split()
	var child any
	var err error
	if parent != nil {
		child, err = projection.Add(parent, key)
	}
	switch {
	case parent == nil || r.retired(err):
		r.parents = append(r.parents, nil)
		return nil
	case err != nil:
		return err
	}
	return r.readInto(child, l)
}

// retired reports whether an error is about a key that the model had when the baseline was written.
func (r *reader) retired(err error) bool {
	unknown, ok := errors.AsType[*projection.UnknownKeyError](err)
	return ok && slices.Contains(r.release.Held[unknown.Owner], unknown.Key)
}

// readInto sets the fields of a thing from its line.
func (r *reader) readInto(thing any, l line) error {
	r.parents = append(r.parents, thing)
	attrs, err := r.parse(thing, l)
	if err != nil {
		return err
	}
	if f, ok := thing.(*model.Field); ok {
		r.fields = append(r.fields, fieldAt{f, l.number})
		attrs, err = expandType(attrs)
		if err != nil {
			return err
		}
	}
	for _, attr := range attrs {
		if err := projection.Set(thing, attr); err != nil && !r.retired(err) {
			return err
		}
	}
	r.enter(thing)
	for _, attr := range r.implied(thing) {
		if _, written := lookUp(attrs, attr.Key); written {
			continue
		}
		if err := projection.Set(thing, attr); err != nil {
			return err
		}
	}
	return nil
}

// parse returns the attributes of a thing's line, with its name as the last.
func (r *reader) parse(thing any, l line) ([]projection.Attr, error) {
	key, rest := l.split()
	if nameKey(thing) == "" {
		return parseAttrs(rest)
	}
	name, attrs, err := parseNamed(rest)
	if err != nil {
		return nil, err
	}
	if _, isValue := thing.(*model.EnumValue); name == "" && !isValue {
		return nil, fmt.Errorf("a %s has no name", key)
	}
	if l.depth == 0 && slices.Contains(memberKeys, key) {
		if name <= r.lastNames[key] { // A model finds its members by binary search.
			return nil, fmt.Errorf("the %s %q is there twice or out of order", key, name)
		}
		r.lastNames[key] = name
	}
	return append(attrs, projection.Attr{Key: nameKey(thing), Value: name}), nil
}
