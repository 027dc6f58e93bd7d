package rest

import (
	"net/url"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// job is what a monitor says of some work, in a shape that no document has described.
type job struct {
	// layers are the answer and the envelopes within it, the outermost first.
	layers   []value.Map
	state    model.State
	location *url.URL // may be nil
}

// The bare names of a job's fields.
var (
	envelopeKeys = strings.Fields("job operation task action data attributes properties status")
	doneKeys     = strings.Fields("done complete completed finished isdone iscomplete iscompleted isfinished")
)

func jobIn(got reply) job {
	j := job{location: got.link(got.header.Get("Location"))}
	for layer := value.AsMap(got.answer); layer != nil; layer = within(layer) {
		j.layers = append(j.layers, layer)
	}
	if got.answer == nil {
		j.state = model.StateDone // it says so by its HTTP status alone
	}
	for i := 0; i < len(j.layers) && j.state == model.StateUnknown; i++ {
		j.state = stateIn(j.layers[i])
	}
	return j
}

// within returns what an envelope holds, or nil.
func within(envelope value.Map) value.Map {
	if keys := value.Keys(envelope); len(keys) == 1 {
		return value.AsMap(envelope[keys[0]])
	}
	return first(envelope, envelopeKeys, func(v any) (value.Map, bool) { return value.AsMap(v), value.AsMap(v) != nil })
}

func stateIn(layer value.Map) model.State {
	status := firstText(layer, model.StatusKeys...)
	done := first(layer, doneKeys, func(v any) (any, bool) { return v, v == true || v == false })
	switch state := model.StateOf(status); {
	case state == model.StateFailed || state == model.StateStopped:
		return state
	case done == false:
		return model.StateOngoing
	case done == true && (!value.IsZero(layer["error"]) || layer["success"] == false):
		return model.StateFailed
	case done == true:
		return model.StateDone
	case slices.Contains([]string{"ok", "success"}, strings.ToLower(status)) && within(layer) != nil:
		return model.StateUnknown // an envelope says that of the poll itself
	default:
		return state
	}
}

// first returns what take makes of the first field, of some bare names, that it takes.
func first[T any](fields value.Map, names []string, take func(any) (T, bool)) (none T) {
	keys := value.Keys(fields)
	for _, name := range names {
		for _, key := range keys {
			if taken, ok := take(fields[key]); ok && model.BareName(key) == name {
				return taken
			}
		}
	}
	return none
}

func firstText(fields value.Map, names ...string) string {
	return first(fields, names, func(v any) (string, bool) { return value.Text(v), value.Text(v) != "" })
}

// problem returns what describes a job's failure.
func (j job) problem() any {
	fields := value.Merge(j.layers...)
	if !value.IsZero(fields["error"]) {
		return fields["error"]
	}
	return fields
}

// yield returns the fields in which a job may name what it has made. One that runs may name what it works from,
// and one that has failed what was in its way.
func (j job) yield() value.Map {
	if j.state != model.StateDone && j.state != model.StateUnknown {
		return nil
	}
	return value.Merge(j.layers...)
}
