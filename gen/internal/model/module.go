package model

import (
	"cmp"
	"slices"
	"strings"
)

// Module is what one API description yields. It refers to no other module.
type Module struct {
	ModuleInfo
	Resources []*Resource `json:"resources,omitempty"`
	Functions []*Function `json:"functions,omitempty"`
	Objects   []*Object   `json:"objects,omitempty"`
	Enums     []*Enum     `json:"enums,omitempty"`
	Skipped   []Skipped   `json:"skipped,omitempty"`
	Clashes   []Clash     `json:"clashes,omitempty"`
}

// ModuleInfo describes a module as a whole.
type ModuleInfo struct {
	Name       string `json:"name"` // lower case; a valid package name in every language
	API        string `json:"api"`
	APIVersion string `json:"apiVersion"`
	// StableVersion is set when the module comes from a preview; what that version lacks is Beta.
	StableVersion string `json:"stableVersion,omitempty"`
	Title         string `json:"title,omitempty"`
	Doc           string `json:"doc,omitempty"`
	Link          string `json:"link,omitempty"`
	// RootURL ends in a slash. Every Call.Path is relative to it, and the endpoint setting replaces it.
	// It is empty if the description names no server.
	RootURL string `json:"rootUrl"`
	// RepeatedPath starts every Call.Path, so an endpoint that ends in it is used without it.
	RepeatedPath string `json:"repeatedPath,omitempty"`
	// Locations is set if each location has a server of its own.
	Locations *Locations `json:"locations,omitempty"`
	// Scopes are the OAuth scopes that a token needs, for a module with GoogleAuth.
	Scopes []string `json:"scopes,omitempty"`
	// Google says that a Discovery document described the API. It is for readers of model.json.
	Google bool `json:"google,omitempty"`
	// Auth names a way to authenticate that takes more than sending a setting.
	Auth   Auth   `json:"auth,omitempty"`
	Errors Errors `json:"errors,omitzero"`
	// NameSynonyms says that answers may spell a resource's name otherwise than it was sent: as its
	// self-link, or with the project's number in place of its id.
	NameSynonyms bool `json:"nameSynonyms,omitempty"`
	// Credentials are the ways to authenticate to an API with no Auth, in the description's order.
	Credentials []Credential `json:"credentials,omitempty"`
	// Stripped says that the document came with no descriptions, so most marks could not be read.
	Stripped bool     `json:"stripped,omitempty"`
	Settings []*Field `json:"settings,omitempty"` // the provider settings that this module reads
	Lineage
}

// Locations says how a location picks its server, for a call whose RootURL has a parameter.
type Locations struct {
	// Except holds the root URL of each location that does not follow the call's.
	Except map[string]string `json:"except,omitempty"`
	// Region is a regular expression. Of a location that matches it, only the first group goes in the URL.
	Region string `json:"region,omitempty"`
}

// Auth is a way to authenticate.
type Auth string

// GoogleAuth gets OAuth tokens from Google's credentials.
const GoogleAuth Auth = "google"

// Errors says how an API words its failures.
type Errors struct {
	// Key is the one under which each error of the API's own is a JSON object. An answer without it
	// comes from elsewhere, such as a proxy. If it is empty, only a web page is known to.
	Key string `json:"key,omitempty"`
	// Transient lists the reasons that mark a refusal, whatever its status, as one that will pass.
	Transient []string `json:"transient,omitempty"`
	// BusyReasons and BusyPhrases mark a refusal as one that lasts while another operation runs. A phrase
	// may stand anywhere in the message, in any case.
	BusyReasons []string `json:"busyReasons,omitempty"`
	BusyPhrases []string `json:"busyPhrases,omitempty"`
	// UnknownMember is a phrase with {member} in it, by which an IAM policy refuses one that may only be new.
	UnknownMember string `json:"unknownMember,omitempty"`
}

// Lineage records deprecation and renaming, for anything that has a name.
type Lineage struct {
	Deprecated *Deprecation `json:"deprecated,omitempty"`
	// Formerly lists earlier names, on the thing that is current.
	Formerly []string `json:"formerly,omitempty"`
	// RenamedTo is set on the copy kept under a former name: the current token of a resource or
	// function, or the current name of a module, type or field.
	RenamedTo string `json:"renamedTo,omitempty"`
}

// Deprecation tells users to stop using something.
type Deprecation struct {
	Message     string `json:"message,omitempty"`
	Replacement string `json:"replacement,omitempty"`
}

// Text is the notice that users see. It is never empty.
func (d *Deprecation) Text() string {
	switch {
	case d.Replacement == "":
		return cmp.Or(d.Message, "The API has deprecated this.")
	case d.Message == "":
		return "Use `" + d.Replacement + "` instead."
	}
	return d.Message + " Use `" + d.Replacement + "` instead."
}

// Skipped is a method that serves no resource or function, or a part of the description that
// cannot be expressed.
type Skipped struct {
	Method string `json:"method"` // a method's id, or a JSON pointer
	Reason string `json:"reason"`
	// Override is YAML that a user can paste to put the method to use.
	Override string `json:"override,omitempty"`
}

// Clash records a name that had to give way.
type Clash struct {
	Subject string `json:"subject"` // "Widget.urn"
	Wanted  string `json:"wanted"`
	Got     string `json:"got"`
	Cause   string `json:"cause"`
}

// Object returns the object type of that name, or nil.
func (m *Module) Object(name string) *Object {
	return named(m.Objects, name, func(o *Object) string { return o.Name })
}

// Enum returns the enum of that name, or nil.
func (m *Module) Enum(name string) *Enum {
	return named(m.Enums, name, func(e *Enum) string { return e.Name })
}

// Resource returns the resource of that name, or nil.
func (m *Module) Resource(name string) *Resource {
	return named(m.Resources, name, func(r *Resource) string { return r.Name })
}

// Function returns the function of that name, or nil.
func (m *Module) Function(name string) *Function {
	return named(m.Functions, name, func(f *Function) string { return f.Name })
}

func named[T any](sorted []*T, name string, nameOf func(*T) string) *T {
	i, found := slices.BinarySearchFunc(sorted, name, func(item *T, name string) int {
		return strings.Compare(nameOf(item), name)
	})
	if !found {
		return nil
	}
	return sorted[i]
}

// FieldLists returns the fields of each resource and object, and the arguments and results of each function.
func (m *Module) FieldLists() (lists [][]*Field) {
	for _, r := range m.Resources {
		lists = append(lists, r.Fields)
	}
	for _, f := range m.Functions {
		lists = append(lists, f.Args, f.Results)
	}
	for _, o := range m.Objects {
		lists = append(lists, o.Fields)
	}
	return lists
}

// Calls returns every call that the module's resources and functions make.
func (m *Module) Calls() []*Call {
	var calls []*Call
	for _, r := range m.Resources {
		for _, call := range r.Calls() {
			calls = append(calls, call.Call)
		}
	}
	for _, f := range m.Functions {
		for _, call := range f.Calls() {
			calls = append(calls, call.Call)
		}
	}
	return calls
}

// Outline lists what the module holds.
func (m *Module) Outline() Outline {
	outline := Outline{
		ModuleInfo: m.ModuleInfo,
		HasInputs:  slices.ContainsFunc(m.Objects, func(o *Object) bool { return o.Input }),
		HasObjects: len(m.Objects) > 0,
		HasEnums:   len(m.Enums) > 0,
	}
	for _, r := range m.Resources {
		outline.Resources = append(outline.Resources, Entry{r.Token, r.Name, r.Python, r.Deprecated != nil})
	}
	for _, f := range m.Functions {
		outline.Functions = append(outline.Functions, Entry{f.Token, f.Name, f.Python, f.Deprecated != nil})
	}
	return outline
}
