package model

// Resource is something that a Pulumi program can declare.
type Resource struct {
	Token  string `json:"token"`  // "gcp:compute/resizeRequest:ResizeRequest"
	Name   string `json:"name"`   // the class in every language
	Python string `json:"python"` // "resize_request"
	// Key identifies the resource across releases and renames: its collection, "projects.locations.clusters".
	Key string `json:"key"`
	// Aliases are the former tokens whose state this resource takes over.
	Aliases []string `json:"aliases,omitempty"`
	Lineage
	Symbols `json:"symbols,omitempty"`
	Docs
	Beta bool `json:"beta,omitempty"`

	// Fields are all outputs; those that are not Output are inputs too.
	Fields []*Field `json:"fields"`
	ID     Identity `json:"id"`
	// Exactly one of Lifecycle and IAM is set.
	Lifecycle *Lifecycle `json:"lifecycle,omitempty"`
	IAM       *IAM       `json:"iam,omitempty"`
	Why       *Why       `json:"why,omitempty"`
}

// Docs is the prose of a resource or function. Like every Doc it is Markdown as API authors write
// it: unwrapped, with absolute links and no leading marks, and not yet escaped for anything.
type Docs struct {
	Doc string `json:"doc,omitempty"`
	// Notes are discogen's own remarks, such as that deleting only forgets the resource.
	Notes    []string  `json:"notes,omitempty"`
	Link     string    `json:"link,omitempty"` // the API's reference page
	Guides   []Link    `json:"guides,omitempty"`
	Examples []Example `json:"examples,omitempty"`
}

// Link is a titled http or https URL.
type Link struct {
	Title string `json:"title"`
	URL   string `json:"url"`
}

// Identity says how a resource's Pulumi id is made. The id holds every parameter that the read
// needs, so that an import can go by the id alone.
type Identity struct {
	Format Template `json:"format"` // "projects/{project}/locations/{location}/clusters/{cluster_id}"
	// Imports are the forms that import accepts, Format first. A shorter one leaves out parameters
	// that default from the provider.
	Imports []Template `json:"imports"`
	// Assigned is set when the server picks the last parameter.
	Assigned *Assigned `json:"assigned,omitempty"`
}

// Assigned says where a server-picked parameter is found in the created resource. The value there
// is the parameter itself (perhaps a number), or a path or URL that ends in it.
type Assigned struct {
	Param string `json:"param"`
	Wire  string `json:"wire"`
	// Opaque says that the parameter may have slashes of its own.
	Opaque bool `json:"opaque,omitempty"`
}

// Lifecycle holds the calls that manage a resource.
type Lifecycle struct {
	Create *Call `json:"create"`
	Read   *Call `json:"read"`
	// Find is set when Read returns a list. The resource is the item that meets every Match.
	Find []Match `json:"find,omitempty"`
	// Extras fetch what Read leaves out.
	Extras []Extra `json:"extras,omitempty"`
	// Gone is met by a resource that still reads but no longer exists, such as a disabled service.
	Gone *Condition `json:"gone,omitempty"`
	// Updates are in the order to make them. UpdateFor finds the one for a change.
	Updates      []Update `json:"updates,omitempty"`
	BeforeDelete []Step   `json:"beforeDelete,omitempty"`
	// Delete is nil when the API has none: the resource is then only forgotten.
	Delete *Call `json:"delete,omitempty"`

	// CreateIsUpdate says that Create only sets fields, and so does no harm twice.
	CreateIsUpdate bool `json:"createIsUpdate,omitempty"`
	// CreateOverwrites says that Create would change a resource that has the name already, and not refuse.
	CreateOverwrites bool `json:"createOverwrites,omitempty"`
	// Adopts says that the resource is there before any program declares it, so create takes it over.
	// Any other resource must not exist yet.
	Adopts bool `json:"adopts,omitempty"`
	// AdoptsByUpdate says that taking the resource over is making the first of Updates, with Create as its call.
	AdoptsByUpdate bool `json:"adoptsByUpdate,omitempty"`
	// HoldsData says that deleting the resource loses something that its inputs cannot make again.
	// It is replaced only where a program has asked for the policy Delete.
	HoldsData bool `json:"holdsData,omitempty"`
	// DeletionPolicy applies where a program gives none. Empty means Delete.
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// DeletionPolicy says what becomes of a resource that leaves the stack.
type DeletionPolicy string

// The deletion policies.
const (
	Delete  DeletionPolicy = "DELETE"
	Prevent DeletionPolicy = "PREVENT" // the step fails
	Abandon DeletionPolicy = "ABANDON" // the resource stays on the server
)

// DeletionPolicies lists them all.
var DeletionPolicies = []DeletionPolicy{Delete, Prevent, Abandon}

// Match holds for a list item whose value at Wire is the parameter's, or a path that ends in it.
type Match struct {
	Wire  string `json:"wire"`
	Param string `json:"param"`
}

// Extra is a further read. The value at its Call.Result goes to the wire path Into.
type Extra struct {
	Step
	Into string `json:"into"`
}

// Step is a call that is made only if the resource, as last read, meets When.
type Step struct {
	Call *Call      `json:"call"`
	When *Condition `json:"when,omitempty"`
}

// Update is one way to change a resource in place.
type Update struct {
	Call   *Call       `json:"call"`
	Style  UpdateStyle `json:"style"`
	Fields []string    `json:"fields,omitempty"` // dotted wire paths
	// MaskDepth is the most segments that a mask path may have; zero is no limit.
	MaskDepth int `json:"maskDepth,omitempty"`
	// Accepts lists the top-level wire names that the request takes, when that is not all inputs.
	Accepts []string `json:"accepts,omitempty"`
	// AfterCreate says that create ignores the Fields, so the call is made after it too if one is set.
	AfterCreate bool `json:"afterCreate,omitempty"`
	// SendsUnknown says that a write of the whole resource carries back the keys that the model lacks.
	// Some servers would clear those otherwise (AIP-134), and others refuse a key that only answers have.
	SendsUnknown bool `json:"sendsUnknown,omitempty"`
	// ShownIn is the wire name of the output that shows the change, where reads leave the one field as it was.
	ShownIn string `json:"shownIn,omitempty"`
}

// UpdateStyle says what an update's ArgResource holds.
type UpdateStyle string

// The update styles.
const (
	Masked   UpdateStyle = "mask"    // new values, with an ArgMask that names what changed
	Merged   UpdateStyle = "merge"   // a JSON merge patch: null removes
	Replaced UpdateStyle = "replace" // the whole resource
	// Overlaid is for a PATCH that may merge or may overwrite: the whole resource, with null for a removed field.
	Overlaid UpdateStyle = "overlay"
	Setter   UpdateStyle = "setter" // no ArgResource: its ArgField arguments carry the values
)

// IAM describes a resource that edits the policy of another. Its id is the owner's, followed for a
// binding or member by the role, the member and the condition's title, with a space before each.
type IAM struct {
	Kind IAMKind `json:"kind"`
	// Owner is the token of the resource that the policy guards; empty if that is no resource.
	Owner string   `json:"owner,omitempty"`
	Of    Template `json:"of"`  // the owner's id format
	Get   *Call    `json:"get"` // asks for policy version 3 where the API lets it
	Set   *Call    `json:"set"` // its ArgResource is the policy
	// Root says that the owner inherits no access from above, so a policy that is emptied could lock everyone out.
	Root bool `json:"root,omitempty"`
}

// IAMKind says how much of a policy an IAM resource owns.
type IAMKind string

// The kinds of IAM resource, with their inputs beside the owner's parameters. Each has the output etag.
const (
	IAMPolicy  IAMKind = "policy"  // policyData, the policy as JSON text
	IAMBinding IAMKind = "binding" // role, members, condition
	IAMMember  IAMKind = "member"  // role, member, condition
)

// Inputs returns the fields that a program can set.
func (r *Resource) Inputs() []*Field {
	inputs := make([]*Field, 0, len(r.Fields))
	for _, f := range r.Fields {
		if !f.Output {
			inputs = append(inputs, f)
		}
	}
	return inputs
}

// Calls returns every call behind the resource, in the order of its life.
func (r *Resource) Calls() []NamedCall {
	if r.IAM != nil {
		return []NamedCall{{"read", r.IAM.Get}, {"write", r.IAM.Set}}
	}
	life := r.Lifecycle
	calls := []NamedCall{{"create", life.Create}, {"read", life.Read}}
	for _, extra := range life.Extras {
		calls = append(calls, NamedCall{"read", extra.Call})
	}
	for _, update := range life.Updates {
		calls = append(calls, NamedCall{"update", update.Call})
	}
	for _, step := range life.BeforeDelete {
		calls = append(calls, NamedCall{"before delete", step.Call})
	}
	if life.Delete != nil {
		calls = append(calls, NamedCall{"delete", life.Delete})
	}
	return calls
}

// NamedCall is a call with the lifecycle step that makes it.
type NamedCall struct {
	Step string
	*Call
}
