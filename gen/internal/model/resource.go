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
	// Listing is nil if nothing lists the resource.
	Listing *Listing `json:"listing,omitempty"`
	Why     *Why     `json:"why,omitempty"`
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
	// Reviewed names what a resource's behaviour was checked against. If it is empty, nobody has checked it.
	Reviewed string `json:"reviewed,omitempty"`
	// KnownAs lists what other tools call a resource.
	KnownAs []string `json:"knownAs,omitempty"`
}

// Link is a titled http or https URL.
type Link struct {
	Title string `json:"title"`
	URL   string `json:"url"`
}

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
	calls := append([]NamedCall{{"create", life.Create}}, stepCalls("after create", life.AfterCreate)...)
	calls = append(calls, NamedCall{"read", life.Read})
	for _, extra := range life.Extras {
		calls = append(calls, NamedCall{"read", extra.Call})
	}
	if life.Parent != nil {
		calls = append(calls, NamedCall{"if a read is refused", life.Parent})
	}
	if down := life.Downtime; down != nil {
		calls = append(calls, NamedCall{"stop for an update", down.Stop}, NamedCall{"start again", down.Start})
	}
	for _, update := range life.Updates {
		calls = append(calls, NamedCall{"update", update.Call})
	}
	if moves := r.ID.Moves; moves != nil && moves.List != nil {
		calls = append(calls, NamedCall{"if an update moves it", moves.List})
	}
	calls = append(calls, stepCalls("before delete", life.BeforeDelete)...)
	if life.Delete != nil {
		calls = append(calls, NamedCall{"delete", life.Delete})
	}
	return calls
}

func stepCalls(name string, steps []Step) (calls []NamedCall) {
	for _, step := range steps {
		if step.Each != nil {
			calls = append(calls, NamedCall{name, step.Each.List})
		}
		calls = append(calls, NamedCall{name, step.Call})
	}
	return calls
}

// NamedCall is a call with the lifecycle step that makes it.
type NamedCall struct {
	Step string
	*Call
}
