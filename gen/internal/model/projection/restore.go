package projection

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// UnknownKeyError says that a struct has no stored field with some key.
type UnknownKeyError struct {
	// Owner is the struct's name in a Vocabulary.
	Owner, Key string
}

func (e *UnknownKeyError) Error() string {
	return fmt.Sprintf("a %s has no %q", strings.ToLower(e.Owner), e.Key)
}

// Set is the reverse of Project for one attribute: it sets a field of the struct that target points to.
func Set(target any, attr Attr) error {
	f, value, err := locate(target, attr.Key)
	if err != nil || attr.Value == "" {
		return err
	}
	switch f.form {
	case asString, asReason:
		value.SetString(attr.Value)
	case asProse:
		value.SetString(digestMark + attr.Value)
	case asExamples:
		value.Set(reflect.ValueOf([]model.Example{{Title: digestMark + attr.Value}}))
	case asBool:
		value.SetBool(true)
	case asNested:
		allocate(value)
	case asJSON:
		decoder := json.NewDecoder(strings.NewReader(attr.Value))
		decoder.UseNumber()
		if err := decoder.Decode(value.Addr().Interface()); err != nil {
			return fmt.Errorf("%s: %w", attr.Key, err)
		}
	default:
		return fmt.Errorf("%q needs a line of its own", attr.Key)
	}
	return nil
}

// Add is the reverse of Project for one child: it gives the target an empty one, and returns a
// pointer to it. The pointer is good until the next child with that key is added.
func Add(target any, key string) (any, error) {
	f, value, err := locate(target, key)
	switch {
	case err != nil:
		return nil, err
	case f.form == asChildren:
		value.Set(reflect.Append(value, reflect.Zero(value.Type().Elem())))
		value = value.Index(value.Len() - 1)
	case !f.holdsStructs():
		return nil, fmt.Errorf("%q does not belong here", key)
	}
	return allocate(value).Addr().Interface(), nil
}

// locate finds the field at a dotted key, and makes the structs on the way to it.
func locate(target any, key string) (*field, reflect.Value, error) {
	owner := reflect.ValueOf(target).Elem()
	for {
		first, rest, dotted := strings.Cut(key, ".")
		fields := Stored.fields(owner.Type())
		at := slices.IndexFunc(fields, func(f *field) bool { return f.key == first })
		if at < 0 {
			return nil, reflect.Value{}, &UnknownKeyError{owner.Type().Name(), first}
		}
		value := owner.FieldByIndex(fields[at].index)
		if !dotted {
			return fields[at], value, nil
		}
		if fields[at].form != asNested {
			return nil, reflect.Value{}, fmt.Errorf("%q has no parts", first)
		}
		owner, key = allocate(value), rest
	}
}

// allocate returns the struct that a value is or points to. It makes one if the pointer is nil.
func allocate(value reflect.Value) reflect.Value {
	if value.Kind() == reflect.Pointer && value.IsNil() {
		value.Set(reflect.New(value.Type().Elem()))
	}
	return reflect.Indirect(value)
}
