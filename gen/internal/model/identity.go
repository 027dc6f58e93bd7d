package model

import (
	"slices"
	"strings"
)

// Identity says how a resource's Pulumi id is made. The id holds every parameter that the read
// needs, so that an import can go by the id alone.
type Identity struct {
	Format Template `json:"format"` // "projects/{project}/locations/{location}/clusters/{cluster_id}"
	// Imports are the forms that import accepts, Format first. A shorter one leaves out parameters
	// that default from the provider.
	Imports []Template `json:"imports"`
	// Assigned is set when the server picks the last parameter.
	Assigned *Assigned `json:"assigned,omitempty"`
	// Moves is set when an update may change the last parameter.
	Moves *Moves `json:"moves,omitempty"`
}

// Assigned says where a server-picked parameter is found in the created resource. The value there
// is the parameter itself (perhaps a number), or a path or URL that ends in it.
type Assigned struct {
	Param string `json:"param"`
	Wire  string `json:"wire"` // a dotted path
	// In is the dotted path of the value in a create's answer that is not the resource, WholeAnswer or
	// NotInAnswer. It looks through a list of one item.
	In string `json:"in,omitempty"`
	// Undescribed says that nothing is known of create's answer, which so has to show that it is about the resource.
	Undescribed bool `json:"undescribed,omitempty"`
	// Opaque says that the parameter may have slashes of its own.
	Opaque bool `json:"opaque,omitempty"`
}

// What Assigned.In can be, other than a path.
const (
	WholeAnswer = "." // the answer is the id and nothing else
	NotInAnswer = "-" // any id in it is that of something else, such as a job
)

// URLKeys are the bare names of the fields in which an answer or a job may give the URL of what it made.
var URLKeys = strings.Fields("resourcelocation resourceurl resourceuri targetlink resulturl location href url uri self")

// remarks are the last words of the fields that a server may put beside any id.
var remarks = strings.Fields("at code created date error errors href id kind link links location message messages " +
	"meta metadata msg object ok self success time timestamp type uri url uuid version warning warnings")

// IsAboutResource reports whether an object with those keys is the resource or a bare holder of its id, and not
// something with an id of its own. A state counts for nothing, but in a 202 answer it is the mark of a job.
func IsAboutResource(keys []string, isOwn func(key string) bool, accepted bool) bool {
	balance := 0
	for _, key := range keys {
		words := wordsOf(key)
		isRemark := len(words) == 0 || slices.Contains(remarks, words[len(words)-1])
		switch isState := slices.Contains(StatusKeys, BareName(key)); {
		case isRemark, isState && (!accepted || isOwn(key)):
		case isOwn(key):
			balance++
		default:
			balance--
		}
	}
	return balance >= 0
}

// Moves says how to follow a resource whose id an update changes.
type Moves struct {
	Param string `json:"param"`
	Wire  string `json:"wire"` // where the resource shows the parameter, whoever picks it
	// Key is the field that tells the resource from all others under any id, if it has one.
	Key string `json:"key,omitempty"`
	// List, if set, shows the resource under its new id, as the item that has its Key.
	List *Call `json:"list,omitempty"`
}

// IsRenamedBy reports whether an input that is part of the id changes in place.
func (id Identity) IsRenamedBy(f *Field) bool {
	return id.Moves != nil && id.Moves.Param == f.Param && !f.Immutable
}
