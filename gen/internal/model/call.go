package model

import "slices"

// Call is one HTTP request, and how to read its answer.
type Call struct {
	Method string   `json:"method"` // the description's id: "redis.projects.locations.clusters.create"
	Verb   string   `json:"verb"`
	Path   Template `json:"path"` // relative to the module's RootURL
	// RootURL takes the place of the module's, for a method that another server answers.
	// In a module with Locations it is a Template, whose one parameter holds the location. If it starts with a dot,
	// it is relative to the module's.
	RootURL string `json:"rootUrl,omitempty"`
	// NeedsEndpoint says that the call's server is a placeholder, for which the endpoint setting has to stand in.
	NeedsEndpoint bool `json:"needsEndpoint,omitempty"`
	// Header holds the constant headers that the method needs, such as a Content-Type of its own.
	Header map[string]string `json:"header,omitempty"`
	// Args are applied in order. A request has a body if HasBody, even when no argument fills it.
	Args    []Arg `json:"args,omitempty"`
	HasBody bool  `json:"hasBody,omitempty"`
	// Fallbacks fill what the method requires and Args leave out, in each object that the body has for it.
	Fallbacks []Arg `json:"fallbacks,omitempty"`
	// Clearing is nil if the body can have a null anywhere.
	Clearing *Clearing `json:"clearing,omitempty"`
	// Settings are the parameters that the provider's settings fill.
	Settings []SettingArg `json:"settings,omitempty"`
	// Security is nil if the call carries each credential that is set.
	Security *Security `json:"security,omitempty"`
	// Tokens are the headers that take a UUID, which stays the same through retries.
	Tokens []string `json:"tokens,omitempty"`
	// Spellings are for the values of its path, its query and its form.
	Spellings Spellings `json:"spellings,omitzero"`
	// Result is the dotted wire path of what the call is for, in an answer that wraps it. With
	// Paging or Find it is the list.
	Result string `json:"result,omitempty"`
	// Beside lists keys that lie next to Result in the answer and are outputs of the same wire name.
	Beside []string `json:"beside,omitempty"`
	// Returns says that the answer, or the finished operation's Response, holds the resource.
	Returns bool `json:"returns,omitempty"`
	// Absent lists the refusals, other than 404 and 410, that say that the resource does not exist.
	Absent []Refusal `json:"absent,omitempty"`
	// Unreachable is the key under which a list names the places that it could not look in (AIP-217).
	Unreachable string `json:"unreachable,omitempty"`
	// NeverEmpty says that the API's answer always has some field, so that {} comes from elsewhere.
	NeverEmpty bool    `json:"neverEmpty,omitempty"`
	Wait       *Wait   `json:"wait,omitempty"`
	Paging     *Paging `json:"paging,omitempty"`
	// Paged holds the dotted wire paths of the lists that come in pages, in an answer that is used whole.
	Paged []string `json:"paged,omitempty"`
	// Item is the path at which the resource is read. A write that has one follows a 202 answer's Location, and
	// by this tells the resource's URL from an operation's.
	Item Template `json:"item,omitempty"`
	// Ready is set on the read of a resource that may exist before it can be used.
	Ready *Readiness `json:"ready,omitempty"`
	// Hints are for a list whose Paging is not known. Its answers then have to show whether more follow.
	Hints *PageHints `json:"pageHints,omitempty"`
	// Upload is set on a call that can take content.
	Upload *Upload `json:"upload,omitempty"`
}

// Refusal matches an error by its HTTP status and the start of its message.
type Refusal struct {
	Status int    `json:"status"`
	Prefix string `json:"prefix,omitempty"`
}

// Arg puts one value into a request. One whose value is absent is left out.
type Arg struct {
	Kind ArgKind `json:"kind"`
	// Query is the query parameter to set. If it is empty the value goes in the body, at the dotted
	// path Body; if that is empty too, the value is the body.
	Query string `json:"query,omitempty"`
	Body  string `json:"body,omitempty"`
	From  string `json:"from,omitempty"`
	Const any    `json:"const,omitempty"`
}

// Clearing says what an update sends for a value that is removed. What has no entry is left out.
type Clearing struct {
	// Values are by dotted path in the body, in which AnyKey stands for the keys of a map.
	Values map[string]any `json:"values,omitempty"`
}

// AnyKey is the last step of a path that stands for each key of a map.
const AnyKey = "*"

// SettingArg puts a provider setting into a request.
type SettingArg struct {
	In      string `json:"in"` // InHeader, InCookie or InQuery
	Name    string `json:"name"`
	Setting string `json:"setting"`
	// Param is the parameter of an input that goes before the setting, and Default what comes after it.
	Param    string `json:"param,omitempty"`
	Default  string `json:"default,omitempty"`
	Required bool   `json:"required,omitempty"`
}

// The places of a parameter.
const (
	InHeader = "header"
	InCookie = "cookie"
	InQuery  = "query"
	InPath   = "path"
)

// ArgKind says where an argument's value comes from.
type ArgKind string

// The kinds of argument.
const (
	ArgResource  ArgKind = "resource"  // the resource's body
	ArgField     ArgKind = "field"     // the value at the wire path From: the new input, or an output as last read
	ArgParam     ArgKind = "param"     // the parameter From, in its field's type
	ArgTemplate  ArgKind = "template"  // the Template From, filled in
	ArgConst     ArgKind = "const"     // Const
	ArgNull      ArgKind = "null"      // null, as one of Call.Fallbacks
	ArgMask      ArgKind = "mask"      // the changed wire paths, joined by commas; on create, those that are set
	ArgMaskPaths ArgKind = "maskPaths" // as ArgMask, but as a list
	ArgAdded     ArgKind = "added"     // the items that the list at the wire path From gains
	ArgRemoved   ArgKind = "removed"   // the items that it loses, or their Update.ItemKey
	ArgRequestID ArgKind = "requestId" // a UUID that stays the same through retries
	ArgPageToken ArgKind = "pageToken" // the last answer's Paging.Next
)

// Paging says how to reach the next page.
type Paging struct {
	// Next is the dotted wire path of the token, or of a URL that has it. It is absent, null or empty on the last page.
	Next string `json:"next,omitempty"`
	// Count, in place of Next, says that the token steps ByPages or ByItems from First, or ByLastID, until a
	// page is empty.
	Count string `json:"count,omitempty"`
	First int    `json:"first,omitempty"`
}

// PageHints is what a description shows of a list's pages, short of how to follow them.
type PageHints struct {
	// Starts are the query parameters that say where a page starts, and Sizes those that limit it.
	Starts []string `json:"starts,omitempty"`
	Sizes  []string `json:"sizes,omitempty"`
	// Filters are those of Starts that may as well narrow the list, as after may. They pick no single page.
	Filters []string `json:"filters,omitempty"`
	// Step is the one of Starts whose next value a page's items give, and By says how.
	Step string `json:"step,omitempty"`
	By   string `json:"by,omitempty"` // ByPages, ByItems or ByLastID
	// First is the number of the first page or item. Pages that seem to count from 0 may yet count from 1.
	First int `json:"first,omitempty"`
	// UsualSize is how many items a full page has if no size is given, or zero if that is not known.
	UsualSize int `json:"usualSize,omitempty"`
	// SignalsMore says that a page is described as saying when more follow, so one that does not is the last.
	SignalsMore bool `json:"signalsMore,omitempty"`
}

// Counts reports whether a parameter takes the number of a page or an item.
func (h *PageHints) Counts(param string) bool { return param == h.Step && h.By != ByLastID }

// The ways to step through a list.
const (
	ByPages  = "pages"
	ByItems  = "items"
	ByLastID = "id"
)

// Wait says how to follow the operation that a call starts. Its paths are wire paths in the operation.
type Wait struct {
	Style string `json:"style"`        // "longrunning" or "status"
	At    string `json:"at,omitempty"` // where the operation lies in the call's answer, if it is wrapped
	// Poll is the path to GET, with the call's parameters and {operation} or {+operation}: the value
	// at Name, of which {operation} takes only the last segment. If it is empty, the description
	// offers no way to poll and only the resource itself can be watched.
	Poll   Template `json:"poll,omitempty"`
	PollAt string   `json:"pollAt,omitempty"` // as At, for the answer to Poll
	// Security is that of Poll.
	Security *Security `json:"security,omitempty"`
	Name     string    `json:"name"`
	Done     Condition `json:"done"`
	// Failed, if set, is met by an operation that is Done and has failed.
	Failed *Condition `json:"failed,omitempty"`
	// Error is where a failure is described; the operation failed if something is there.
	Error string `json:"error,omitempty"`
	// Response is where the finished operation holds the call's result.
	Response string `json:"response,omitempty"`
	// Target is where the operation names the resource that it works on, by path, URL or id.
	Target string `json:"target,omitempty"`
}

// Condition is met when the value at a dotted wire path, written as text, is one of Values.
type Condition struct {
	Wire   string   `json:"wire"`
	Values []string `json:"values"`
}

// Has reports whether the call takes an argument of that kind.
func (c *Call) Has(kind ArgKind) bool {
	return slices.ContainsFunc(c.Args, func(arg Arg) bool { return arg.Kind == kind })
}
