package lifecycle

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file keeps an edit from sending back, as it was read, what the server would not take in that form.

// withholdUsedValues takes out of a body the values that the server would refuse a second time.
func (e *edit) withholdUsedValues(body value.Map) {
	if len(e.life.OneUse) == 0 {
		return
	}
	declared := e.encode(e.desired)
	for _, dotted := range e.life.OneUse {
		path := value.Path(dotted)
		f := e.Types.FieldAt(e.fields, path)
		if value.Get(declared, path) == nil || f != nil && (f.Immutable || f.CreateOnly) {
			removeAt(body, path)
		}
	}
}

// removeAt deletes what lies at a wire path, in each item of any list on the way.
func removeAt(v any, path []string) {
	for _, item := range value.AsList(v) {
		removeAt(item, path)
	}
	if object := value.AsMap(v); len(path) == 1 {
		delete(object, path[0])
	} else if object != nil {
		removeAt(object[path[0]], path[1:])
	}
}

// undoRewrites sends the rewritten fields of an object as declared, if one of them changes. Together they may
// stand for the server's copy of something, and a mixture would stand for nothing.
func (e *edit) undoRewrites(body value.Map) {
	desired := sync.OnceValue(func() value.Map { return e.encode(e.desired) })
	for _, change := range e.changes {
		changed := e.Types.FieldAt(e.fields, change.Wire)
		if len(change.Wire) < 2 || changed == nil || !changed.Rewritten {
			continue
		}
		around := change.Wire[:len(change.Wire)-1]
		sent, declared := value.AsMap(value.Get(body, around)), value.AsMap(value.Get(desired(), around))
		for f := range typed.Current(e.Types.Fields(&e.Types.FieldAt(e.fields, around).Type)) {
			if f.Rewritten && sent != nil {
				delete(sent, f.Wire)
				value.Set(sent, f.Wire, declared[f.Wire])
			}
		}
	}
}

// hiddenValue is a credential that the server has or may have, and that the program does not give.
type hiddenValue struct {
	path  []string // its wire path
	shown any
}

var starred = regexp.MustCompile(`\*{4}`)

// spareHiddenValues keeps an edit from overwriting a credential with what reads show of it. A mask can go round
// it, and nothing else can.
func (e *edit) spareHiddenValues() error {
	for _, hidden := range e.hiddenIn(e.fields, nil, e.live, e.encode(e.current)) {
		dotted := strings.Join(hidden.path, ".")
		holdsIt := func(path string) bool { return strings.HasPrefix(dotted, path+".") }
		switch style := e.update.Style; {
		case e.touches(hidden.path), style == model.Merged:
		case style == model.Masked:
			e.byLeaves = e.byLeaves || slices.ContainsFunc(e.maskPaths(), holdsIt)
		case style == model.Setter && !slices.ContainsFunc(e.update.Fields, holdsIt):
		case starred.MatchString(fmt.Sprint(hidden.shown)) && !slices.Contains(e.life.OneUse, dotted):
			return fmt.Errorf("the update has to send %s too, which reads do not show: set it in the program", dotted)
		}
	}
	return e.spareOtherForms()
}

func (e *edit) hiddenIn(fields []*model.Field, at []string, live, declared value.Map) (found []hiddenValue) {
	for f := range typed.Current(fields) {
		path, shown := append(slices.Clip(at), f.Wire), live[f.Wire]
		switch {
		case f.Output || f.Wire == "":
		case f.Secret && declared[f.Wire] == nil && (!value.IsZero(shown) || declared == nil):
			found = append(found, hiddenValue{path, shown})
		case f.Type.Kind == model.KindObject && len(value.AsMap(shown)) > 0:
			inner := e.hiddenIn(e.Types.Fields(&f.Type), path, value.AsMap(shown), value.AsMap(declared[f.Wire]))
			found = append(found, inner...)
		}
	}
	return found
}
