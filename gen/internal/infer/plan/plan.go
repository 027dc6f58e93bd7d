// Package plan finds what an API's methods add up to: its resources, lookups and IAM policies, how
// each is addressed, and the calls behind it. What their fields mean is left to package infer.
package plan

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/prose"
)

// Plan is what an API's methods add up to.
type Plan struct {
	Subjects []*Subject // sorted by Key
	// Excuses say, by method id, why a method would serve nothing if no subject has a use for it.
	Excuses map[string]model.Skipped
}

// Subject is one kind of thing in an API: a collection, or a part of one with methods of its own,
// as getSettings and addRule make. It has at least one of a resource, lookups and a policy.
type Subject struct {
	Key        string // "projects.locations.clusters", "firewallPolicies.rule"
	Collection string // the ID of the collection that has its methods
	// Name and Plural are as inferred, before any override: "FolderExclusion", "FolderExclusions".
	Name, Plural string
	Noun         naming.Words // what one is called, with no prefix: "exclusion"
	Overrides    []override.Rule[override.Resource]
	// Item is the schema of one of them, for creating and reading alike. It may be nil.
	Item *api.Schema

	Resource *Resource
	Lookups  []*Lookup
	Policy   *Policy
}

// Resource is how a subject is managed.
type Resource struct {
	Shape  model.Reason // the rule that found it
	Create *api.Method
	Params []*Param
	ID     model.Identity // without Imports, which depend on the fields' defaults
	Life   model.Lifecycle
	// Outputs are the fields of the Item that the calls leave to the server, whatever their marks say.
	Outputs map[string]model.Reason
	// OptionalName says that a program may give the name or leave it to the server, and NameExpand makes a short one whole.
	OptionalName    bool
	NameExpand      model.Template
	Notes           []string
	WhyID, WhyCalls model.Reason
	// unusedUpdate says that the API has an update which inference cannot call. Nothing then shows
	// that a field is immutable, and refusing a change does less harm than replacing the resource.
	unusedUpdate bool
	unknownWays  unknownWays
}

// Param is an input that goes somewhere else than the resource's body, or there as well.
type Param struct {
	Var   string     // its name in templates: "cluster_id"
	Field *api.Field // its name as an input, its type and its description
	// Wire is the field of the body that is the same input, and Unsent says to leave it out of the body.
	Wire     string
	Unsent   bool
	Expand   model.Template
	Required bool
	// Fixed is the reason that a change replaces the resource; it is empty for a mere option of create.
	Fixed model.Reason
	// Generated says that the parameter is the resource's own name, which can be made up.
	Generated bool
}

// Lookup is a function to be.
type Lookup struct {
	Method *api.Method
	Kind   model.FunctionKind
	// Verb and Suffix go around the subject's name: get, Image, FromFamily.
	Verb, Suffix string
	// Standard is set for the subject's own get or list.
	Standard bool
	Params   []*Param
	Call     *model.Call
	Find     []model.Match
	ID       model.Template
	// Result is the schema of the answer, or of a list's items. It is nil if that is the subject's Item.
	Result *api.Schema
}

// Policy is how a subject's IAM policy is read and written.
type Policy struct {
	Method   *api.Method // the one that sets it
	Params   []*Param
	Of       model.Template
	Get, Set *model.Call
	// SetAll is Set for a whole policy, audit settings included.
	SetAll        *model.Call
	HasConditions bool
	// Root says that the owner is at the top of the resource hierarchy.
	Root bool
}

// Tools is what planning shares with the rest of inference.
type Tools struct {
	API     *api.API
	Rules   *override.Rules
	Speller *naming.Speller
	Prose   *prose.Reader
	// Released holds the last release's names, by key.
	Released map[string]string
}

type planner struct {
	Tools
	excuses map[string]model.Skipped
	methods map[string]*api.Method // by ID and by short ID
	pollers map[*api.Schema][]*api.Method
}

// Make plans an API.
func Make(tools Tools) *Plan {
	p := &planner{Tools: tools, excuses: map[string]model.Skipped{}, methods: map[string]*api.Method{}}
	for m := range p.API.Methods() {
		p.methods[m.ShortID()], p.methods[m.ID] = m, m
	}
	p.findPollers()
	var drafts []*draft
	for _, collection := range p.API.Collections {
		drafts = append(drafts, p.findDrafts(collection)...)
	}
	drafts = p.dropGenericTwins(joinNamesakes(drafts))
	p.nameDrafts(drafts)
	for _, d := range drafts {
		d.Overrides = p.Rules.Resource(d.Key, d.Name)
	}
	drafts = append(drafts, p.declaredDrafts()...)

	plan := &Plan{Excuses: p.excuses}
	for _, d := range drafts {
		if d.complete() {
			plan.Subjects = append(plan.Subjects, &d.Subject)
		}
	}
	slices.SortFunc(plan.Subjects, func(a, b *Subject) int { return cmp.Compare(a.Key, b.Key) })
	return plan
}

// excuse records why methods serve nothing. The first reason given for a method stays.
func (p *planner) excuse(reason string, methods ...*api.Method) {
	for _, m := range methods {
		if m != nil && p.excuses[m.ID].Reason == "" {
			p.excuses[m.ID] = model.Skipped{Method: m.ID, Reason: reason}
		}
	}
}

// isOutput reports whether the description says that only the server sets a field.
func (p *planner) isOutput(f *api.Field) bool {
	return f.ReadOnly || p.Prose.Read(f.Doc).Marks.Has(prose.Output)
}

// isRequired reports whether the description says that a method needs a field or parameter.
func (p *planner) isRequired(f *api.Field, m *api.Method) bool {
	return rule.WhyRequired(f, p.Prose.Read(f.Doc), m.ID) != ""
}
