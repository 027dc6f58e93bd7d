package yamlfile

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
)

// Decode fills the struct that into points at, by its json tags. Keys match in any letter case, and
// an unknown one is a problem. A single value stands for a list of one. A struct whose pointer has
// the method SetScalar(string) can be written as a single value too. A field of type Pos gets the
// place of its struct, and a Node tagged "-" the whole of what was written for it.
func Decode(path string, data []byte, into any) Problems {
	root, problems := Parse(path, data)
	if problems != nil {
		return problems
	}
	return DecodeNode(root, into)
}

// DecodeNode is Decode for a part of a file that is already parsed.
func DecodeNode(node Node, into any) Problems {
	var d decoder
	d.value(node, reflect.ValueOf(into).Elem())
	return d.problems
}

type decoder struct{ problems Problems }

func (d *decoder) failf(pos Pos, format string, args ...any) {
	d.problems = append(d.problems, Problem{pos, fmt.Sprintf(format, args...)})
}

func (d *decoder) expect(node Node, kind Kind) bool {
	if node.Kind != kind {
		d.failf(node.Pos, "expected %s, found %s", kind, node.Kind)
	}
	return node.Kind == kind
}

func (d *decoder) value(node Node, into reflect.Value) {
	if target, ok := reflect.TypeAssert[*Node](into.Addr()); ok {
		*target = node
		return
	}
	if node.Kind == Null {
		return
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.value(node, into.Elem())
	case reflect.Struct:
		d.structure(node, into)
	case reflect.Map:
		d.goMap(node, into)
	case reflect.Slice:
		if _, ok := reflect.TypeAssert[interface{ isMap() }](into); ok {
			d.orderedMap(node, into)
		} else {
			d.list(node, into)
		}
	default:
		if d.expect(node, Scalar) {
			d.scalar(node, into)
		}
	}
}

func (d *decoder) scalar(node Node, into reflect.Value) {
	switch into.Kind() {
	case reflect.Bool:
		flag, ok := Bool(node.Text)
		if !ok {
			d.failf(node.Pos, "expected true or false, found %q", node.Text)
		}
		into.SetBool(flag)
	case reflect.Int:
		number, err := strconv.ParseInt(node.Text, 10, 64)
		if err != nil {
			d.failf(node.Pos, "expected a whole number, found %q", node.Text)
		}
		into.SetInt(number)
	default:
		into.SetString(node.Text)
	}
}

// Bool reads the ways in which people write true and false.
func Bool(text string) (flag, ok bool) {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

func (d *decoder) list(node Node, into reflect.Value) {
	into.Set(reflect.MakeSlice(into.Type(), 0, len(node.Items)))
	for _, item := range node.asList() {
		if item.Kind == Null {
			d.failf(item.Pos, "this item of the list is empty")
			continue
		}
		value := reflect.New(into.Type().Elem()).Elem()
		d.value(item, value)
		into.Set(reflect.Append(into, value))
	}
}

func (d *decoder) goMap(node Node, into reflect.Value) {
	if !d.expect(node, Mapping) {
		return
	}
	into.Set(reflect.MakeMap(into.Type()))
	for _, entry := range node.Entries {
		value := reflect.New(into.Type().Elem()).Elem()
		d.value(entry.Value, value)
		into.SetMapIndex(reflect.ValueOf(entry.Key).Convert(into.Type().Key()), value)
	}
}

func (d *decoder) orderedMap(node Node, into reflect.Value) {
	if !d.expect(node, Mapping) {
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), len(node.Entries), len(node.Entries)))
	for i, entry := range node.Entries {
		target := into.Index(i)
		target.FieldByName("Key").SetString(entry.Key)
		target.FieldByName("Pos").Set(reflect.ValueOf(entry.Pos))
		d.value(entry.Value, target.FieldByName("Value"))
	}
}

func (d *decoder) structure(node Node, into reflect.Value) {
	layout := layoutOf(into.Type())
	for _, index := range layout.places {
		into.FieldByIndex(index).Set(reflect.ValueOf(node.Pos))
	}
	for _, index := range layout.wholes {
		into.FieldByIndex(index).Set(reflect.ValueOf(node))
	}
	short, ok := reflect.TypeAssert[interface{ SetScalar(string) }](into.Addr())
	if ok && (node.Kind == Scalar || layout.keys == nil) {
		if d.expect(node, Scalar) {
			short.SetScalar(node.Text)
		}
		return
	}
	if !d.expect(node, Mapping) {
		return
	}
	seen := map[string]Pos{}
	for _, entry := range node.Entries {
		key := strings.ToLower(entry.Key)
		index, known := layout.byKey[key]
		if first, repeated := seen[key]; repeated {
			d.failf(entry.Pos, "%q is already set on line %d", entry.Key, first.Line)
		} else if !known {
			d.failf(entry.Pos, "unknown key %q%s", entry.Key, suggestOrList(entry.Key, layout.keys))
		} else {
			d.value(entry.Value, into.FieldByIndex(index))
		}
		seen[key] = entry.Pos
	}
}

func suggestOrList(key string, keys []string) string {
	if suggestion := suggest.Nearest(key, keys); suggestion != "" {
		return suggestion
	}
	return "; the keys here are " + strings.Join(keys, ", ")
}
