package typed

import (
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Preserve puts back in a body the fields that the model lacks, from the answer that it was made
// from. A write of the whole resource would otherwise clear them (AIP-134).
func (s Types) Preserve(fields []*model.Field, body, live value.Map) {
	for wire, v := range live {
		if f := WithWire(fields, wire); f == nil {
			body[wire] = v
		} else if body[wire] != nil && !readElsewhere(fields, f) {
			body[wire] = s.preserve(&f.Type, body[wire], v)
		}
	}
}

func (s Types) preserve(t *model.Type, sent, live any) any {
	object, list := value.AsMap(sent), value.AsList(sent)
	switch {
	case t.Kind == model.KindObject && object != nil:
		s.Preserve(s.Fields(t), object, value.AsMap(live))
	case t.Kind == model.KindMap:
		for key, entry := range object {
			object[key] = s.preserve(t.Elem, entry, value.AsMap(live)[key])
		}
	case t.Kind == model.KindList:
		// Only an item that is unchanged is sure to be the one that the server has.
		items := slices.Clone(value.AsList(live))
		for i, item := range list {
			if at := slices.IndexFunc(items, func(other any) bool { return s.isResent(t.Elem, item, other) }); at >= 0 {
				list[i] = s.preserve(t.Elem, item, items[at])
				items = slices.Delete(items, at, at+1)
			}
		}
	}
	return sent
}

// isResent reports whether sent is a value from an answer as a request would carry it back.
func (s Types) isResent(t *model.Type, sent, live any) bool {
	holder := []*model.Field{{Name: "v", Wire: "v", Type: *t}}
	answer := value.Map{"v": live}
	resent, body := s.Encode(holder, s.Decode(holder, answer), nil), value.Map{"v": value.Clone(sent)}
	KeepDigits(resent, answer)
	KeepDigits(body, answer)
	return reflect.DeepEqual(body, resent)
}
