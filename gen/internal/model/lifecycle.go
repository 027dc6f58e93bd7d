package model

// Lifecycle holds the calls that manage a resource.
type Lifecycle struct {
	Create *Call `json:"create"`
	Read   *Call `json:"read"`
	// Find is set when Read returns a list. The resource is the item that meets every Match.
	Find []Match `json:"find,omitempty"`
	// Link is set for a resource that has no get of its own, and Shared for a parent whose lists hold links.
	Link   *Linkage     `json:"link,omitempty"`
	Shared []SharedList `json:"shared,omitempty"`
	// Extras fetch what Read leaves out.
	Extras []Extra `json:"extras,omitempty"`
	// Gone is met by a resource that still reads but no longer exists, such as a disabled service.
	Gone *Condition `json:"gone,omitempty"`
	// GoneErrors are the refusals of Read that say that a resource which existed no longer does.
	GoneErrors []GoneError `json:"goneErrors,omitempty"`
	// Parent reads what the resource lies in. If that is gone, so is the resource, whatever its own read says.
	Parent      *Call  `json:"parent,omitempty"`
	AfterCreate []Step `json:"afterCreate,omitempty"`
	// Updates are in the order to make them. UpdateFor finds the one for a change.
	Updates []Update `json:"updates,omitempty"`
	// OneUse lists the dotted wire paths of values that the server takes only once. An update sends one
	// only if the program sets it, and it can change.
	OneUse       []string  `json:"oneUse,omitempty"`
	Downtime     *Downtime `json:"downtime,omitempty"`
	BeforeDelete []Step    `json:"beforeDelete,omitempty"`
	// Delete is nil when the API has none: the resource is then only forgotten.
	Delete *Call `json:"delete,omitempty"`

	// TimeoutMinutes limits each step where a program gives no time-out. Zero means an hour.
	TimeoutMinutes int `json:"timeoutMinutes,omitempty"`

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

// AnyValue stands for any text at the end of one of a Condition's Values. No such value is empty.
const AnyValue = "*"

// GoneError matches a refusal by its HTTP status, and by a phrase anywhere in its message.
type GoneError struct {
	Status int    `json:"status"`
	Phrase string `json:"phrase,omitempty"`
	// WithParent says that it counts only if the parent's read is refused too.
	WithParent bool `json:"withParent,omitempty"`
}

// Match holds for a list item whose value at Wire is the parameter's, or a path that ends in it.
type Match struct {
	Wire     string    `json:"wire"`
	Param    string    `json:"param"`
	Synonyms []Synonym `json:"synonyms,omitempty"`
	// Exact says that a value may hold slashes of its own, so that kind/bug is not bug. An item may still show it
	// at the end of a path, just after Collection.
	Exact      bool   `json:"exact,omitempty"`
	Collection string `json:"collection,omitempty"`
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
	// If is the name of an input that has to be true as well.
	If string `json:"if,omitempty"`
	// Unless lists the dotted wire paths of inputs that have to be left out.
	Unless []string `json:"unless,omitempty"`
	// Each is set if the call is made for each item of a list. Its ArgField arguments are then the item's.
	Each *Each `json:"each,omitempty"`
}

// Each is the list that a Step goes through.
type Each struct {
	List *Call `json:"list"`
	// Param is the parameter of the step's call that takes an item's name.
	Param string `json:"param"`
	// ByPath says that the name is a whole path, of which Param takes the last segment.
	ByPath bool `json:"byPath,omitempty"`
}
