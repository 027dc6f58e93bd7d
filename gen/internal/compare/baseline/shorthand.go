package baseline

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/read/source"
)

// Three shorthands keep the lines short: a name has no key, a value that follows from the name is
// left out, and a field's type is one word. They belong to the format, so they must never change.

// nameKey returns the key of the attribute that is written as the line's name, or "" if there is none.
func nameKey(thing any) string {
	switch thing.(type) {
	case *model.Package, *model.Module, *model.Resource, *model.Function, *model.Object, *model.Enum, *model.Field:
		return "name"
	case *model.EnumValue:
		return "value"
	case *source.Pin:
		return "source"
	}
	return ""
}

// scope holds the names that the values on a line can follow from, beside the line's own.
type scope struct{ pkg, module, enum string }

// enter notes the name of a thing, for the lines after it.
func (s *scope) enter(thing any) {
	switch thing := thing.(type) {
	case *model.Package:
		s.pkg = thing.Name
	case *model.Module:
		s.module = thing.Name
	case *model.Enum:
		s.enum = thing.Name
	}
}

// implied returns the values that a line has if it does not give others. The spellings are not those
// of package naming, because a change there has to show in the diff.
func (s *scope) implied(thing any) []projection.Attr {
	attr := func(key, value string) projection.Attr { return projection.Attr{Key: key, Value: value} }
	token := func(name string) projection.Attr { return attr("token", model.Token(s.pkg, s.module, name)) }
	switch t := thing.(type) {
	case *model.Resource:
		return []projection.Attr{token(t.Name), attr("python", snake(t.Name))}
	case *model.Function:
		return []projection.Attr{token(t.Name), attr("python", snake(t.Name)), attr("go", capital(t.Name))}
	case *model.Field:
		return []projection.Attr{
			attr("wire", t.Name), attr("python", snake(t.Name)), attr("go", capital(t.Name)),
			attr("type.kind", "string"),
		}
	case *model.EnumValue:
		name := pascal(t.Value)
		return []projection.Attr{attr("name", name), attr("python", t.Value), attr("go", s.enum+cmp.Or(t.Name, name))}
	}
	return nil
}

func capital(name string) string {
	return strings.ToUpper(name[:min(1, len(name))]) + name[min(1, len(name)):]
}

func snake(name string) string {
	var out []byte
	for i, c := range []byte(name) {
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
			if i > 0 {
				out = append(out, '_')
			}
		}
		out = append(out, c)
	}
	return string(out)
}

func pascal(value string) string {
	words := strings.Split(strings.ToLower(value), "_")
	for i, word := range words {
		words[i] = capital(word)
	}
	return strings.Join(words, "")
}

// shortenType puts "type=list:object:Part" in place of the attributes that give a type's kinds and name.
func shortenType(attrs []projection.Attr) []projection.Attr {
	var words []string
	attrs = slices.DeleteFunc(attrs, func(attr projection.Attr) bool {
		key := strings.ReplaceAll(attr.Key, ".elem", "")
		if key != "type.kind" && key != "type.name" {
			return false
		}
		words = append(words, attr.Value)
		return true
	})
	if len(words) == 0 {
		return attrs
	}
	return slices.Insert(attrs, 0, projection.Attr{Key: "type", Value: strings.Join(words, ":")})
}

// expandType is the reverse of shortenType.
func expandType(attrs []projection.Attr) ([]projection.Attr, error) {
	rest, found := lookUp(attrs, "type")
	if !found {
		return attrs, nil
	}
	prefix := "type."
	for range maxNesting + 1 {
		var kind string
		kind, rest, _ = strings.Cut(rest, ":")
		attrs = append(attrs, projection.Attr{Key: prefix + "kind", Value: kind})
		if !holdsElem(model.Kind(kind)) {
			return append(attrs, projection.Attr{Key: prefix + "name", Value: rest}), nil
		}
		prefix += "elem."
	}
	return nil, errors.New("type: it is nested too deeply")
}
