package override

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Resource overrides a resource, or a collection that has only lookups or IAM. With create and
// read, under a name that nothing has yet, it declares a resource.
type Resource struct {
	Named
	Exclude  *bool               `json:"exclude,omitempty" jsonschema_description:"Leave out the resource, with its lookups and IAM resources."`
	Fields   yamlfile.Map[Field] `json:"fields,omitempty" jsonschema_description:"Rules by dotted wire path, or a pattern with * and **."`
	Examples []yamlfile.Node     `json:"examples,omitempty" jsonschema_description:"Programs to show before the minimal one: title, with, name and inputs."`

	HoldsData *bool `json:"holdsData,omitempty" jsonschema_description:"Deleting it loses data, so it is replaced only if a program sets deletionPolicy to DELETE."`

	Create       *Call      `json:"create,omitempty" jsonschema_description:"The method that creates it."`
	Read         *Call      `json:"read,omitempty" jsonschema_description:"The method that reads it, or a list that holds it."`
	Update       *Call      `json:"update,omitempty" jsonschema_description:"The method that changes whatever no other does, or none."`
	Delete       *Call      `json:"delete,omitempty" jsonschema_description:"The method that deletes it, or none."`
	Updates      []Call     `json:"updates,omitempty" jsonschema_description:"Methods that change particular fields."`
	Reads        []Call     `json:"reads,omitempty" jsonschema_description:"Methods that read what the main read leaves out."`
	BeforeDelete []Call     `json:"beforeDelete,omitempty" jsonschema_description:"Methods to call before deleting."`
	Gone         *Condition `json:"gone,omitempty" jsonschema_description:"The state in which a resource that still reads counts as deleted."`
	MaskDepth    int        `json:"maskDepth,omitempty" jsonschema_description:"The most segments that a path in the update mask may have."`
	ID           Word       `json:"id,omitzero" jsonschema_description:"The id format, which has to hold each parameter of the inferred one."`
	Parent       Word       `json:"parent,omitzero" jsonschema_description:"What stands for a generic parent, such as projects/{project}."`
	NamedBy      Word       `json:"namedBy,omitzero" jsonschema_description:"The field that holds the last part of the id, which programs set."`
	AssignedIn   Word       `json:"assignedIn,omitzero" jsonschema_description:"The field that holds the last part of the id, which the server sets."`
}

// ChangesCalls reports whether the rule has a say in any of the resource's calls.
func (r *Resource) ChangesCalls() bool { return len(r.calls()) > 0 || r.MaskDepth > 0 }

// calls returns every call that the rule has.
func (r *Resource) calls() []*Call {
	calls := slices.DeleteFunc([]*Call{r.Create, r.Read, r.Update, r.Delete}, func(c *Call) bool { return c == nil })
	for _, list := range [][]Call{r.Updates, r.Reads, r.BeforeDelete} {
		for i := range list {
			calls = append(calls, &list[i])
		}
	}
	return calls
}

// None stands for no method, or no provider setting.
const None = "none"

// Call names a method, and says what to send where inference cannot tell.
type Call struct {
	Pos         yamlfile.Pos      `json:"-"`
	Method      string            `json:"method" jsonschema_description:"The method's id, with or without the API's name."`
	Args        yamlfile.Map[Arg] `json:"args,omitempty" jsonschema_description:"What to send, by query parameter or dotted path in the body; a dot alone is the whole body."`
	Result      Word              `json:"result,omitzero" jsonschema_description:"The dotted path of what the call is for, in its answer."`
	Into        Word              `json:"into,omitzero" jsonschema_description:"For reads: the output that gets the result. It is added if the resource lacks it. For updates: the output that shows the change."`
	When        *Condition        `json:"when,omitempty" jsonschema_description:"For reads and beforeDelete: call only in this state."`
	AfterCreate bool              `json:"afterCreate,omitempty" jsonschema_description:"For updates: create ignores these fields, so call this after it too."`
	Style       Word              `json:"style,omitzero" jsonschema_description:"For update: merge sends the changes alone, replace the whole resource, and overlay the whole resource with null for a removed field."`
}

// SetScalar implements yamlfile's short form: the method.
func (c *Call) SetScalar(text string) { c.Method = text }

// Arg is one value of a request.
type Arg struct {
	Field    string        `json:"field,omitempty" jsonschema_description:"The dotted wire path of one of the resource's fields; a dot alone is the whole resource."`
	Template string        `json:"template,omitempty" jsonschema_description:"Text with the parameters of the id, such as projects/{project}."`
	Value    yamlfile.Node `json:"value,omitzero" jsonschema_description:"A constant."`
}

// SetScalar implements yamlfile's short form: the field.
func (a *Arg) SetScalar(text string) { a.Field = text }

// Condition is met when a field has one of some values.
type Condition struct {
	Pos   yamlfile.Pos `json:"-"`
	Field string       `json:"field" jsonschema_description:"A dotted wire path."`
	Is    []string     `json:"is" jsonschema_description:"The values that meet the condition."`
}
