package model

// Type is the type of a field's value.
type Type struct {
	Kind Kind `json:"kind"`
	// Name is that of an Object or Enum in the same module.
	Name string `json:"name,omitempty"`
	Elem *Type  `json:"elem,omitempty"` // of a list or map
	// Format is the description's word for what a scalar holds: "int64", "google-duration".
	Format string `json:"format,omitempty"`
	// Quoted is set on a number that travels as a JSON string, as an int64 does.
	Quoted bool `json:"quoted,omitempty"`
	// Unquoted is set on a string of digits that travels as a JSON number.
	Unquoted bool   `json:"unquoted,omitempty"`
	Variants []Type `json:"variants,omitempty"` // of a union, in the description's order
	// Discriminator is the wire name of the field whose value, a variant's Tag, picks that variant.
	Discriminator string `json:"discriminator,omitempty"`
	Tag           string `json:"tag,omitempty"`
}

// Kind is the sort of a Type.
type Kind string

// The kinds of type.
const (
	KindString  Kind = "string"
	KindInteger Kind = "integer"
	KindNumber  Kind = "number"
	KindBoolean Kind = "boolean"
	KindAny     Kind = "any"
	KindList    Kind = "list"
	KindMap     Kind = "map" // string keys, never re-cased
	KindObject  Kind = "object"
	KindEnum    Kind = "enum" // takes any string as an input, and is a plain string as an output
	KindUnion   Kind = "union"
	KindAsset   Kind = "asset" // one of Pulumi's assets or archives; only a field with RoleSource has it
)

// Leaf returns the type that is left when lists and maps are looked through.
func (t *Type) Leaf() *Type {
	for t.Elem != nil {
		t = t.Elem
	}
	return t
}

// Object is a named type with fields, of which it has at least one. Objects can form cycles,
// though not of RequiredInSDK fields alone.
type Object struct {
	Name string `json:"name"`
	// Key identifies the type across releases and renames: its owner's Key and its wire path.
	Key    string `json:"key,omitempty"`
	Schema string `json:"schema,omitempty"` // the description's name for it
	Doc    string `json:"doc,omitempty"`
	Lineage
	Symbols `json:"symbols,omitempty"`
	// Input says that a resource reaches the type, so it needs an input form: for Args, or for State.
	Input  bool     `json:"input,omitempty"`
	Fields []*Field `json:"fields"`
}

// Enum is a named set of strings.
type Enum struct {
	Name string `json:"name"`
	Key  string `json:"key,omitempty"` // as for an Object
	Lineage
	Symbols `json:"symbols,omitempty"`
	Values  []EnumValue `json:"values"` // in the description's order
}

// EnumValue is one constant of an Enum.
type EnumValue struct {
	Value      string       `json:"value"`
	Name       string       `json:"name,omitempty"`   // in the schema and TypeScript: "CheckBox"
	Python     string       `json:"python,omitempty"` // "CHECK_BOX"
	Go         string       `json:"go,omitempty"`     // the whole constant: "WidgetKindCheckBox"
	Doc        string       `json:"doc,omitempty"`
	Deprecated *Deprecation `json:"deprecated,omitempty"`
	Beta       bool         `json:"beta,omitempty"`
	Why        *Why         `json:"why,omitempty"`
}
