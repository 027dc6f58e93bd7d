package baseline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// maxNesting is the most lists, maps and unions around one type.
const maxNesting = 100

// fieldType writes a type as "list:object:Part", or as JSON if it holds a union.
func fieldType(t *model.Type) attribute {
	whole := encoded("type", t)
	get := func() string {
		if t.Leaf().Kind == model.KindUnion {
			return whole.get()
		}
		var parts []string
		for inner := t; inner != nil; inner = inner.Elem {
			parts = append(parts, string(inner.Kind))
		}
		return strings.TrimSuffix(strings.Join(append(parts, t.Leaf().Name), ":"), ":")
	}
	set := func(text string) error {
		if !strings.HasPrefix(text, "{") {
			*t = parseType(text, 0)
		} else if err := whole.set(text); err != nil {
			return err
		}
		return checkType(t, 0)
	}
	return attribute{key: "type", get: get, set: set, implied: func() string { return string(model.KindString) }}
}

// parseType stops just past maxNesting, for checkType to refuse.
func parseType(text string, depth int) model.Type {
	kind, rest, _ := strings.Cut(text, ":")
	if t := (model.Type{Kind: model.Kind(kind)}); holdsElem(t.Kind) && depth <= maxNesting {
		t.Elem = new(parseType(rest, depth+1))
		return t
	}
	return model.Type{Kind: model.Kind(kind), Name: rest}
}

var kinds = []model.Kind{
	model.KindString, model.KindInteger, model.KindNumber, model.KindBoolean, model.KindAny,
	model.KindList, model.KindMap, model.KindObject, model.KindEnum, model.KindUnion,
}

func holdsElem(kind model.Kind) bool { return kind == model.KindList || kind == model.KindMap }

// checkType makes sure that a type has the parts that its kind calls for, and no others.
func checkType(t *model.Type, depth int) error {
	named := t.Kind == model.KindObject || t.Kind == model.KindEnum
	switch {
	case depth > maxNesting:
		return errors.New("it is nested too deeply")
	case !slices.Contains(kinds, t.Kind):
		return fmt.Errorf("%q is no kind of type", t.Kind)
	case holdsElem(t.Kind) != (t.Elem != nil), (t.Kind == model.KindUnion) != (len(t.Variants) > 0), named != (t.Name != ""):
		return fmt.Errorf("it is no whole %s", t.Kind)
	case t.Elem != nil:
		return checkType(t.Elem, depth+1)
	}
	for i := range t.Variants {
		if err := checkType(&t.Variants[i], depth+1); err != nil {
			return err
		}
	}
	return nil
}
