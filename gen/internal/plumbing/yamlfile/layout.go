package yamlfile

import (
	"reflect"
	"strings"
	"sync"
)

// layout says what Decode puts in each field of a struct. It gives fields by their indexes.
type layout struct {
	keys           []string
	byKey          map[string][]int // in lower case
	places, wholes [][]int          // the fields that get the struct's Pos, and its Node
}

// layouts holds the layout of each type, which takes far longer to find than to fill.
var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{byKey: map[string][]int{}}
	for _, field := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Type == reflect.TypeFor[Pos]():
			l.places = append(l.places, field.Index)
		case field.Type == reflect.TypeFor[Node]() && key == "-":
			l.wholes = append(l.wholes, field.Index)
		case key != "" && key != "-":
			l.keys, l.byKey[strings.ToLower(key)] = append(l.keys, key), field.Index
		}
	}
	layouts.Store(t, l)
	return l
}
