package lifecycle

import (
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// memoKey is the hidden output in which one step leaves notes for later ones.
const memoKey = "__memo"

type memo struct {
	// kept names the outputs that only create answers with, or answers with in full.
	kept []string
	// drifted names the inputs whose outputs an update read after they had drifted. Those outputs
	// are no baseline for a refresh.
	drifted []string
	// unfinished says that create failed or was cancelled after the server had accepted it.
	unfinished bool
	// stepsLeft says that the calls that follow a create have yet to be made. It outlasts a refresh.
	stepsLeft bool
	// operation is the name of that create's operation, if it was still running.
	operation string
	// nameNotChecked says that the provider could not see whether the name was free, so only the
	// operation's success makes the resource ours.
	nameNotChecked bool
	// unconfirmed says that nothing has shown the create to have made anything. A resource of that name
	// is ours only if it is as declared.
	unconfirmed bool
	// candidate is the last part of an id that a write may have given the resource, and that no read has confirmed.
	candidate string
}

// Unnamed reports whether a state's id is only that of the operation that is making the resource,
// whose own id the server had not yet given. Read replaces it.
func Unnamed(state plan.State) bool {
	return state.ID != "" && state.ID == readMemo(state.Outputs).operation
}

func readMemo(outputs value.Map) memo {
	stored := value.AsMap(outputs[memoKey])
	return memo{
		kept:           value.Texts(stored["kept"]),
		drifted:        value.Texts(stored["drifted"]),
		unfinished:     stored["unfinished"] == true,
		stepsLeft:      stored["stepsLeft"] == true,
		operation:      value.Text(stored["operation"]),
		nameNotChecked: stored["nameNotChecked"] == true,
		unconfirmed:    stored["unconfirmed"] == true,
		candidate:      value.Text(stored["candidate"]),
	}
}

func (m memo) write(outputs value.Map) value.Map {
	stored := value.Map{
		"kept": value.List(m.kept), "drifted": value.List(m.drifted), "unfinished": m.unfinished,
		"operation": m.operation, "nameNotChecked": m.nameNotChecked, "unconfirmed": m.unconfirmed,
		"stepsLeft": m.stepsLeft, "candidate": m.candidate,
	}
	for key, v := range stored {
		if value.IsZero(v) {
			delete(stored, key)
		}
	}
	delete(outputs, memoKey)
	if len(stored) > 0 {
		outputs[memoKey] = stored
	}
	return outputs
}
