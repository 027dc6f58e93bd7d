// Package diff tells what changed between two models, and what that does to a Pulumi program.
//
// Things are paired once, by what survives a rename, and small rules then judge each pair. Whatever
// no rule judges is compared through its projection, so no field of the model goes unseen. What
// several symbols share, such as a field that a resource and its lookup function both lose, is one
// Change that names the others in Also.
package diff

import (
	"cmp"
	"fmt"
	"slices"
)

// Change is one difference, as a reviewer would count them.
type Change struct {
	// ID is made of the kind and the old names, so it stays the same until the next release.
	ID       string   `json:"id"`
	Kind     Kind     `json:"kind"`
	Severity Severity `json:"severity"`
	// Token is that of the resource or function: the new one, unless it is gone. For a module it is
	// "gcp:redis", and for the package "gcp".
	Token string `json:"token"`
	// Path is the dotted wire path of a field; lists and maps add nothing to it.
	Path     string `json:"path"`
	Accepted bool   `json:"accepted"`
	// Reason is why the change was accepted.
	Reason string `json:"reason,omitempty"`
	Module string `json:"module,omitempty"`
	// Name is that of the resource or function.
	Name string `json:"name,omitempty"`
	// Value tells apart the changes at one path: an enum value, a lifecycle step, a helper's name.
	Value string `json:"value,omitempty"`
	// Summary completes a sentence about Subject: "is now required".
	Summary string `json:"summary"`
	// Details lists the parts of a change that stands for many.
	Details []string `json:"details,omitempty"`
	// Also lists the tokens of the other resources and functions that change with this one.
	Also    []string `json:"also,omitempty"`
	Symbols Symbols  `json:"symbols,omitzero"`
	Cause   Cause    `json:"cause,omitempty"`
	// Override is the place of the override behind the change, if that is known.
	Override string `json:"override,omitempty"`
	// Fix is an override file that undoes a breaking rename.
	Fix string `json:"fix,omitempty"`
	// Words is the word diff of a change of prose.
	Words []Span `json:"words,omitempty"`
	// Origin is the description's schema and field, "Part.colour". One edit there can show at many paths.
	Origin string `json:"origin,omitempty"`
	// Names are the things that it is a change of, its subject first. A change to the package has none.
	Names []*Name `json:"-"`
}

// Subject names what changed: "redis.Cluster.pscConfigs.network".
func (c *Change) Subject() string { return cmp.Or(dotted(c.Module, c.Name, c.Path), c.Token) }

// Severity says what a change does to an existing program. A greater one is worse.
type Severity int

// The severities.
const (
	Docs Severity = iota + 1
	Additive
	Deprecation
	Behaviour
	Breaking
)

// Severities lists the severities, worst first.
var Severities = []Severity{Breaking, Behaviour, Deprecation, Additive, Docs}

func (s Severity) String() string {
	return [...]string{"none", "docs", "additive", "deprecation", "behaviour", "breaking"}[s]
}

// MarshalText writes the severity's name.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Cause says who made a change. It is empty where the two sides cannot tell.
type Cause string

// The causes.
const (
	ByAPI      Cause = "api"
	ByOverride Cause = "override"
	ByConfig   Cause = "config"
	ByDiscogen Cause = "discogen"
)

// Sort puts the worst changes first, and those of one severity in the order of their subjects.
func Sort(changes []Change) {
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(
			cmp.Compare(b.Severity, a.Severity),
			cmp.Compare(a.Module, b.Module),
			cmp.Compare(a.Name, b.Name),
			cmp.Compare(a.Path, b.Path),
			cmp.Compare(a.ID, b.ID),
		)
	})
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	joined := ""
	for _, part := range parts {
		if joined != "" && part != "" {
			joined += "."
		}
		joined += part
	}
	return joined
}

// Count writes a number with its noun: "1 mark", "2 marks".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
