package calls

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/model"
)

// movesOf says how to follow a resource whose id one of its updates may change. It is nil if none can.
func movesOf(w writer, updates []model.Update) *model.Moves {
	if w.id.Moves == nil || len(updates) == 0 {
		return nil
	}
	moves := *w.id.Moves
	if moves.Key != "" {
		moves.List = listShowing(w, moves.Wire, moves.Key)
	}
	return &moves
}

// listShowing returns the call that lists the resource's siblings with those fields, or nil.
func listShowing(w writer, wires ...string) *model.Call {
	list := w.subject.List
	if list == nil {
		return nil
	}
	items := message.Items(list.Response, w.body.Stored)
	if items == nil || slices.ContainsFunc(wires, func(wire string) bool { return items.Schema.FieldAt(wire) == nil }) {
		return nil
	}
	call, err := w.call(list, nil, nil)
	if err != nil {
		return nil
	}
	call.Result, call.Returns = items.Name, true
	addPaging(w.doc, call, list)
	return call
}
