package api

import (
	"cmp"
	"slices"
	"strings"
)

// Kind is the sort of a Schema.
type Kind uint8

// The kinds of schema.
const (
	Any Kind = iota
	String
	Integer
	Number
	Boolean
	List
	Map
	Object
	Union
)

// Schema is the shape of a JSON value. Schemas can form cycles through named ones.
type Schema struct {
	Name   string // empty for one written in place
	Kind   Kind
	Doc    string
	Format string      // "int64", "google-datetime", "password"
	Enum   []EnumValue // of a String
	Elem   *Schema     // of a List or Map
	Fields []*Field    // of an Object, sorted by Name

	// NullableElem says that a Map's values may be null.
	NullableElem bool

	Variants []Variant // of a Union
	// Discriminator is the field whose value, a variant's Tag, picks that variant.
	Discriminator string
}

// Variant is one choice of a Union.
type Variant struct {
	Schema *Schema
	Tag    string
}

// EnumValue is one allowed string.
type EnumValue struct {
	Value      string
	Doc        string
	Deprecated bool
	Beta       bool // see AsPreviewOf
}

// Field is a property of an object, or a parameter of a method. Its flags are those that the
// description states as data; marks in prose are still in Doc.
type Field struct {
	Name   string
	Schema *Schema
	Doc    string

	Required bool
	// RequiredBy lists the ids of the methods that need the field, when not all do.
	RequiredBy []string
	ReadOnly   bool
	WriteOnly  bool
	Nullable   bool
	// NullWillDo says that a request requires the field, and takes null for it.
	NullWillDo bool
	Deprecated bool
	Pattern    string
	MaxLength  int
	NonEmpty   bool // it has a least length, or a least number of items or keys
	Default    any  // what the server assumes; it is documented, never sent
	Example    any
	Beta       bool // see AsPreviewOf
}

// Field returns the object's field of that name, or nil. A nil Schema has no fields.
func (s *Schema) Field(name string) *Field {
	if s == nil {
		return nil
	}
	return FindField(s.Fields, name)
}

// FieldAt follows a dotted wire path through objects, lists and maps. It returns nil if it leads to no field.
func (s *Schema) FieldAt(path string) *Field {
	if s == nil {
		return nil
	}
	name, rest, _ := strings.Cut(path, ".")
	f := s.Leaf().Field(name)
	if f == nil || rest == "" {
		return f
	}
	return f.Schema.FieldAt(rest)
}

// FindField returns the field of that name in a list sorted by name, or nil.
func FindField(sorted []*Field, name string) *Field {
	i, found := slices.BinarySearchFunc(sorted, name, func(f *Field, name string) int {
		return cmp.Compare(f.Name, name)
	})
	if !found {
		return nil
	}
	return sorted[i]
}

// Only returns the one value that a string can have, or nil.
func (s *Schema) Only() any {
	if s == nil || len(s.Enum) != 1 {
		return nil
	}
	return s.Enum[0].Value
}

// IsNumeric reports whether the schema is that of an integer or another number.
func (s *Schema) IsNumeric() bool { return s.Kind == Integer || s.Kind == Number }

// Leaf returns the schema that is left when lists and maps are looked through.
func (s *Schema) Leaf() *Schema {
	for s.Elem != nil {
		s = s.Elem
	}
	return s
}
