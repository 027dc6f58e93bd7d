// Package projection is the one canonical form of the model that the baseline stores and the release
// diff compares.
//
// It is derived from the model's Go types and JSON keys, so a new field of the model is stored and
// compared with no change here. Only the exceptions are written down, in exemptions.go.
package projection

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// Record is the projection of one struct. It leaves out every value that is zero or empty.
type Record struct {
	// Key says where the parent holds the record. For an item of a list it is in the singular: "field".
	Key string
	// Source points to the struct.
	Source any
	Attrs  []Attr
	// Children are the items of the struct's lists of structs, and the structs that stand alone.
	Children []Record
}

// Attr is one value of a record. The values of a small nested struct have dotted keys: "done.wire".
// A string is itself, a bool is True, prose is a digest, and anything else is JSON.
type Attr struct{ Key, Value string }

// True is the value of a bool that is set, and of a nested struct that is present but empty.
const True = "true"

// standAlone lists the structs that are too large to be part of their parent's record.
var standAlone = []reflect.Type{
	reflect.TypeFor[*model.Lifecycle](), reflect.TypeFor[*model.IAM](),
	reflect.TypeFor[*model.Call](), reflect.TypeFor[*model.Wait](),
}

// Project returns the record of the struct that source points to.
func (v *View) Project(source any) Record {
	record := Record{Source: source}
	v.add(&record, "", reflect.ValueOf(source).Elem())
	return record
}

// add puts the fields of a struct into a record, with a prefix before each key.
func (v *View) add(record *Record, prefix string, owner reflect.Value) {
	for _, f := range v.fields(owner.Type()) {
		value := owner.FieldByIndex(f.index)
		if isEmpty(value) {
			continue
		}
		switch f.form {
		case asChildren:
			for i := range value.Len() {
				v.addChild(record, prefix+f.key, value.Index(i))
			}
		case asChild:
			v.addChild(record, prefix+f.key, value)
		case asNested:
			v.addNested(record, prefix+f.key, value)
		default:
			text := f.text(value)
			if text != "" {
				record.Attrs = append(record.Attrs, Attr{prefix + f.key, text})
			}
		}
	}
}

func (v *View) addChild(record *Record, key string, value reflect.Value) {
	child := v.Project(reflect.Indirect(value).Addr().Interface())
	child.Key = key
	record.Children = append(record.Children, child)
}

func (v *View) addNested(record *Record, key string, value reflect.Value) {
	size := len(record.Attrs) + len(record.Children)
	v.add(record, key+".", reflect.Indirect(value))
	addedNothing := size == len(record.Attrs)+len(record.Children)
	// That a pointer is set says something, as of a deprecation. A Why with no reasons does not.
	if addedNothing && value.Kind() == reflect.Pointer && value.Type() != reflect.TypeFor[*model.Why]() {
		record.Attrs = append(record.Attrs, Attr{key, True})
	}
}

func isEmpty(value reflect.Value) bool {
	if value.Kind() == reflect.Slice || value.Kind() == reflect.Map {
		return value.Len() == 0
	}
	return value.IsZero()
}

// text writes a value that is not empty. It returns "" for one that is not worth keeping.
func (f *field) text(value reflect.Value) string {
	switch f.form {
	case asProse:
		return strings.TrimPrefix(Digest(value.String()), digestMark)
	case asExamples:
		return strings.TrimPrefix(DigestExamples(value.Interface().([]model.Example)), digestMark)
	case asReason:
		// An override's place tells its removal from a change in a rule. A rule's name tells nothing.
		return model.Reason(value.String()).Override()
	case asString:
		return value.String()
	case asBool:
		return True
	}
	return JSON(value.Interface())
}

// JSON writes a value of the model on one line.
func JSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return fmt.Sprint(value)
	}
	return string(text)
}

// Equal reports whether two records hold the same.
func (r Record) Equal(other Record) bool {
	return r.Key == other.Key && slices.Equal(r.Attrs, other.Attrs) &&
		slices.EqualFunc(r.Children, other.Children, Record.Equal)
}

// String writes what the record holds, for a message: "{kind=const query=force const=true}".
func (r Record) String() string {
	var parts []string
	for _, attr := range r.Attrs {
		parts = append(parts, attr.Key+"="+attr.Value)
	}
	for _, child := range r.Children {
		parts = append(parts, child.Key+"="+child.String())
	}
	return "{" + strings.Join(parts, " ") + "}"
}
