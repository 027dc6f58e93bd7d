package typed

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

func isNumeric(t *model.Type) bool { return t.Kind == model.KindInteger || t.Kind == model.KindNumber }

// OnWire returns a scalar, or a list of them, with its numbers as a request carries them.
func OnWire(t *model.Type, v any) any {
	t = t.Leaf()
	return value.Leaves(v, func(leaf any) any {
		_, isNumber := leaf.(float64)
		switch {
		case t.Quoted && isNumber:
			return value.Text(leaf)
		case t.Unquoted && value.IsDigits(leaf), !t.Quoted && isNumeric(t) && value.IsLargeInteger(leaf):
			return json.Number(value.Text(leaf))
		}
		return leaf
	})
}

// NumberFault says what is wrong with an input that is meant for an integer, or returns nothing.
// stored holds the inputs of the last run: a rounded number there has done its harm, and may stay.
func NumberFault(t *model.Type, v any, stored value.Map) string {
	_, isString := v.(string)
	switch {
	case t.Unquoted && isString && !value.IsDigits(v):
		return "has to be the digits of an integer"
	case (t.Kind == model.KindInteger || t.Quoted) && value.IsRounded(v) && !holdsNumber(stored, v):
		return "is a number of 2^53 or more, which loses digits on its way through Pulumi: pass it as a string, " +
			"or run `pulumi refresh` if it is another resource's output"
	}
	return ""
}

func holdsNumber(tree, rounded any) (holds bool) {
	value.Leaves(tree, func(leaf any) any {
		holds = holds || value.EqualButRounded(leaf, rounded)
		return nil
	})
	return holds
}

// KeepDigits puts back in a body the numbers of live, the answer that it was made from, as the server
// wrote them. A property has lost a long fraction's end, and in an untyped value the difference
// between a large integer and a string.
func KeepDigits(body, live value.Map) {
	for key, sent := range body {
		body[key] = keepDigits(sent, live[key])
	}
}

func keepDigits(sent, live any) any {
	switch sent := sent.(type) {
	case value.Map:
		KeepDigits(sent, value.AsMap(live))
	case []any:
		keepDigitsOfItems(sent, value.AsList(live))
	default:
		if exact, isNumber := live.(json.Number); isNumber && standsFor(sent, exact) {
			return exact
		}
	}
	return sent
}

// keepDigitsOfItems pairs items by their place or, if some have come or gone, by their content.
func keepDigitsOfItems(sent, live []any) {
	unpaired := slices.Clone(live)
	for i, item := range sent {
		if len(sent) == len(live) && cameFrom(item, live[i]) {
			sent[i] = keepDigits(item, live[i])
		} else if at := slices.IndexFunc(unpaired, func(other any) bool { return cameFrom(item, other) }); at >= 0 {
			sent[i] = keepDigits(item, unpaired[at])
			unpaired = slices.Delete(unpaired, at, at+1)
		} else if len(sent) == len(live) {
			sent[i] = keepDigits(item, live[i])
		}
	}
}

// cameFrom reports whether live has all that sent does.
func cameFrom(sent, live any) bool {
	switch sent := sent.(type) {
	case value.Map:
		for key, member := range sent {
			if !cameFrom(member, value.AsMap(live)[key]) {
				return false
			}
		}
		return value.AsMap(live) != nil
	case []any:
		return slices.EqualFunc(sent, value.AsList(live), cameFrom)
	}
	exact, isNumber := live.(json.Number)
	return isNumber && standsFor(sent, exact) || reflect.DeepEqual(sent, live)
}

// standsFor reports whether a property's value is all that Pulumi can hold of a number.
func standsFor(sent any, exact json.Number) bool {
	rounded, _ := exact.Float64()
	return sent == rounded || sent == value.Number(exact) || sent == value.Integer(exact)
}
