package model

import "cmp"

// Field is a property of a resource or object type, an argument or result, or a provider setting.
// Its verdicts are its own: an enclosing field may make it output-only or immutable as well.
type Field struct {
	Name   string `json:"name"` // in the schema, in state and in TypeScript
	Python string `json:"python,omitempty"`
	Go     string `json:"go,omitempty"`
	// Wire is the key in the JSON body; empty for a field that is not in the body.
	Wire string `json:"wire,omitempty"`
	// Alias takes the place of Wire in dotted paths, for an output that shows what answers hold under
	// the key of an input of another type.
	Alias string `json:"alias,omitempty"`
	// Param is the parameter of Templates and ArgParam that the field fills. A field can have a Wire too.
	Param string `json:"param,omitempty"`
	Role  Role   `json:"role,omitempty"`
	Type  Type   `json:"type"`
	Doc   string `json:"doc,omitempty"`
	Lineage
	Beta bool `json:"beta,omitempty"`

	Required  bool `json:"required,omitempty"`  // by the API; see RequiredOfProgram and RequiredInSDK
	Output    bool `json:"output,omitempty"`    // the server sets it; never sent, but for RoleEtag
	Immutable bool `json:"immutable,omitempty"` // a change replaces the resource
	Secret    bool `json:"secret,omitempty"`
	InputOnly bool `json:"inputOnly,omitempty"` // answers leave it out
	// CreateOnly says that no known call changes the field, though the API may have one. A change fails the preview.
	CreateOnly bool `json:"createOnly,omitempty"`
	// AfterCreate says that only an update takes the field, so one follows the create if a program sets it.
	AfterCreate bool `json:"afterCreate,omitempty"`
	// ShownAs is the wire name under which reads show this input in another form, as whole objects for a list of
	// ids. It is set only if a write of the whole resource would clear the input.
	ShownAs string `json:"shownAs,omitempty"`
	// Kept says that the field keeps its last value when a program drops it, where others are cleared.
	Kept bool `json:"kept,omitempty"`
	// ServerDefault says that the server may have a value of its own for the field, and so may still show one
	// once it is cleared.
	ServerDefault bool `json:"serverDefault,omitempty"`
	// Rewritten says that reads may show another value than the one that was sent, or none.
	Rewritten bool `json:"rewritten,omitempty"`
	// ChangesWith lists the dotted wire paths of the inputs whose update changes this output, or is just AnyInput.
	ChangesWith []string `json:"changesWith,omitempty"`
	// Unsent is set on a field with Wire and Param whose value goes in the URL alone.
	Unsent bool `json:"unsent,omitempty"`
	// Always says that a resource's output or a function's result is never absent: where the
	// answer omits it, it is its type's zero value. A field of an object type is sure to be present
	// only if it is RequiredInSDK, since one Pulumi type serves both directions.
	Always bool `json:"always,omitempty"`

	Default any `json:"default,omitempty"`
	// DefaultIf and DefaultUnless are wire names beside the field. The Default is only for a new resource that
	// sets all of the former, and none of the latter.
	DefaultIf     []string `json:"defaultIf,omitempty"`
	DefaultUnless []string `json:"defaultUnless,omitempty"`
	// Setting is the provider setting that fills the field when a program does not.
	Setting string `json:"setting,omitempty"`
	// PrefersZone says that a new resource takes the provider's zone, if it has one, before its Setting.
	PrefersZone bool `json:"prefersZone,omitempty"`
	// Env lists the environment variables that fill a provider setting, in order of preference.
	Env      []string  `json:"env,omitempty"`
	AutoName *AutoName `json:"autoName,omitempty"`
	// Expand turns a value with no slash into the one to send. {value} is the value as given.
	Expand Template `json:"expand,omitempty"`
	// Sample is a value that the description offers as an example.
	Sample any `json:"sample,omitempty"`
	// Pattern is a regular expression that the description says the whole value matches.
	Pattern string `json:"pattern,omitempty"`
	// MustMatch is a regular expression, with its own anchors, that the API is known to demand. Pattern may be a guess.
	MustMatch string `json:"mustMatch,omitempty"`
	// ConflictsWith lists the inputs that cannot be set together with this one, and RequiredUnless those of which
	// one has to be set if this one is not. Each is a dotted path of Steps from the object that has the field.
	ConflictsWith  []string `json:"conflictsWith,omitempty"`
	RequiredUnless []string `json:"requiredUnless,omitempty"`
	// TextIn names the input beside a bytes field that takes its value as plain text.
	TextIn string `json:"textIn,omitempty"`
	// References are the kinds of resource that the field can name.
	References []Reference `json:"references,omitempty"`
	Why        *Why        `json:"why,omitempty"`
}

// FormatBytes is the Type.Format of a string that holds bytes in base64.
const FormatBytes = "byte"

// AnyInput in Field.ChangesWith stands for every update.
const AnyInput = "*"

// Role marks a field that the provider treats specially.
type Role string

// The roles.
const (
	RoleEtag            Role = "etag" // an output whose last value is sent back with changes
	RoleLabels          Role = "labels"
	RoleEffectiveLabels Role = "effectiveLabels"
	RolePulumiLabels    Role = "pulumiLabels"
	RoleDeletionPolicy  Role = "deletionPolicy"
	RoleText            Role = "text"  // the input that another field's TextIn names
	RoleID              Role = "id"    // a lookup's result: the id that the resource would have
	RoleItems           Role = "items" // a list function's result
)

// AutoName says that a name is made from the resource's logical name when a program gives none.
// The name has to match the field's Pattern, if it has one.
type AutoName struct {
	MaxLength int `json:"maxLength,omitempty"` // zero when the description gives none
}

// Step is the field's part in a dotted path, as overrides and reports write one.
func (f *Field) Step() string { return cmp.Or(f.Alias, f.Wire, f.Name) }

// RequiredOfProgram reports whether a program has to set the field, by one of its names: the API
// requires it, and nothing else can supply it. Docs and examples go by this.
func (f *Field) RequiredOfProgram() bool {
	supplied := f.Default != nil || f.Setting != "" || f.AutoName != nil
	return f.Required && !f.Output && !supplied && f.RenamedTo == ""
}

// RequiredInSDK reports whether an SDK's types demand the field. They cannot if a former name will do.
func (f *Field) RequiredInSDK() bool { return f.RequiredOfProgram() && len(f.Formerly) == 0 }

// Why holds the reason for each verdict that a rule or an override gave.
type Why struct {
	Exists     Reason `json:"exists,omitempty"`
	Name       Reason `json:"name,omitempty"`
	Type       Reason `json:"type,omitempty"`
	Required   Reason `json:"required,omitempty"`
	Output     Reason `json:"output,omitempty"`
	Immutable  Reason `json:"immutable,omitempty"`
	Secret     Reason `json:"secret,omitempty"`
	Default    Reason `json:"default,omitempty"`
	Handling   Reason `json:"handling,omitempty"` // how a value is checked, sent or read back
	Deprecated Reason `json:"deprecated,omitempty"`
	Doc        Reason `json:"doc,omitempty"`
	ID         Reason `json:"id,omitempty"`
	Calls      Reason `json:"calls,omitempty"`

	HoldsData      Reason `json:"holdsData,omitempty"`
	DeletionPolicy Reason `json:"deletionPolicy,omitempty"`
}
