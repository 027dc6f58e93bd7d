// Package api holds what a description says, in one form for Discovery and OpenAPI. It records
// statements and draws no conclusions: those are the business of package infer.
package api

import (
	"iter"
	"strings"
)

// API is one version of one service.
type API struct {
	Name    string // "redis"
	Version string // "v1"
	Title   string
	Doc     string
	Link    string // the documentation's home; relative links in prose resolve against it
	RootURL string // ends in a slash
	// BasePath starts every method's Path and is no part of any resource's id: "compute/v1/".
	BasePath string
	Scopes   []string
	// Conventions names the set that the reader takes the API to follow: "google", "rest".
	Conventions string
	// Auth names a way to authenticate that takes more than sending a setting: GoogleAuth, or nothing.
	Auth string
	// Credentials are the ways to authenticate to any other API, in the description's order.
	Credentials []Credential
	// Strict says that the schemas state all that a request needs, and where it may have null.
	Strict bool
	// RepeatedPath ends the server's URL as the description gives it, and starts every method's Path too.
	// RootURL leaves it out.
	RepeatedPath string
	// Collections are sorted by ID, and include those that only hold others.
	Collections []*Collection
	// Schemas are the named ones. Everything that refers to one points at the same Schema.
	Schemas map[string]*Schema
	// Gaps are the parts of the description that this form cannot express.
	Gaps []Gap
	// Warnings are faults in the description that did not stop it being read.
	Warnings []string
}

// GoogleAuth says that an API takes OAuth tokens that are made from Google's credentials.
const GoogleAuth = "google"

// Credential is one way to authenticate.
type Credential struct {
	Kind string // "bearer", "basic", "client", or where a key goes: "header", "query" or "cookie"
	// Name is that of the header, query parameter or cookie, or a client's token URL.
	Name string
	// Scheme tells apart credentials of one Kind and Name that different methods take. Each of them but the
	// main one is Further.
	Scheme  string
	Further bool
}

// Security is the credentials that a method takes, with the scopes that a client has to ask for.
type Security struct {
	Credentials []Credential
	Scopes      []string
}

// Setting is a parameter whose value is the same for every resource: a header, a cookie, or an API version.
type Setting struct {
	In string // "header", "cookie", "query" or "path"
	Field
}

// Gap is a part of a description that was left out.
type Gap struct {
	Pointer string // a JSON pointer
	Reason  string
	// Verb and Path are set if the part is a whole operation. The path is relative to the API's BasePath.
	Verb, Path string
}

// Collection is a group of methods on one kind of thing.
type Collection struct {
	ID string // dotted: "projects.locations.clusters"; empty for the API's own methods
	// Plain is the ID that its path gives, if a collection whose path differs only in parameters has that one.
	Plain string
	// Singular is the name of one item, when the description gives it.
	Singular string
	Methods  []*Method // sorted by Name
}

// Method returns the first of the named methods that the collection has, or nil.
func (c *Collection) Method(names ...string) *Method {
	for _, name := range names {
		for _, m := range c.Methods {
			if m.Name == name {
				return m
			}
		}
	}
	return nil
}

// Methods yields every method of the API.
func (a *API) Methods() iter.Seq[*Method] {
	return func(yield func(*Method) bool) {
		for _, c := range a.Collections {
			for _, m := range c.Methods {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// Method is one HTTP call.
type Method struct {
	ID string // unique in the API: "redis.projects.locations.clusters.create"
	// Name is create, insert, get, list, patch, update or delete for the standard methods.
	Name string
	Verb string // "POST"
	// Path is relative to RootURL and spelt out: a parameter is one segment, {clustersId}, unless
	// it may hold slashes, {+objectsId}. A resource name such as {+parent} is already expanded.
	Path string
	// RootURL takes the place of the API's, for a method that another server answers. If it starts with a dot, it
	// is relative to the API's.
	RootURL string
	// NeedsEndpoint says that the method's server is a placeholder for the user's own.
	NeedsEndpoint bool
	// Header holds the constant headers that the method needs, such as a Content-Type of its own.
	Header map[string]string
	// PathParams are those parameters of Path that the description documents one by one, sorted by Name.
	PathParams []*Field
	// ByName says that the method takes a whole resource name, "projects/p/topics/t", as one parameter.
	ByName bool
	// OnCollection says that the method writes to the path of a collection, though each item has a path of its own.
	OnCollection bool
	Query        []*Field // sorted by Name
	Request      *Schema  // nil if it takes no body
	Response     *Schema  // nil if it returns none
	Spellings    Spellings
	Doc          string
	Deprecated   bool
	// Security is nil if the description does not tell one method's credentials from another's.
	Security *Security
	// Settings lists a parameter of the query or the path as well as Query or PathParams does.
	Settings []Setting
	// Tokens are the headers that take a new random value with each call, as Idempotency-Key does.
	Tokens []string
	// Scopes are the OAuth scopes of which a token needs one.
	Scopes []string
	// Creates says that the description speaks of the method as making something, in words or by a 201.
	Creates bool
	// NoCreate is the reason that a method which stands where a create would, and may be named so, is none.
	NoCreate string
	// Accepts says that the method is described as answering 202 Accepted.
	Accepts bool
	// Locates says that a successful answer is described as having a Location header.
	Locates bool
	// Links says that answers are described as having a Link header.
	Links bool
	// Media says that the method can move file content, which JSON cannot carry.
	Media bool
	// Upload is set if the method takes content together with its body.
	Upload *Upload
	Beta   bool // see AsPreviewOf
}

// Spellings say how a method's values are written outside JSON, by name. They leave out plain scalars.
type Spellings struct {
	Path, Query, Form map[string]Spelling
}

// Spelling is OpenAPI's style, explode and allowReserved.
type Spelling struct {
	Style    string
	Explode  bool
	Key      string // the name to send, where that is not the field's
	Reserved bool
}

// Upload is how a method takes content, by Google's media upload.
type Upload struct {
	Prefix string // goes before the method's Path: "upload/"
	// Multipart says that one request can carry it all, and Resumable that a session takes it in chunks.
	Multipart, Resumable bool
	MaxSize              int64    // in bytes; zero is no limit
	Accept               []string // media ranges: "image/*"; empty is any
}

// ShortID is the method's id without its first part, the API's name: "projects.topics.create".
func (m *Method) ShortID() string {
	if _, short, ok := strings.Cut(m.ID, "."); ok {
		return short
	}
	return m.ID
}

// BodyFields returns the fields of the method's request; there are none if it takes no body.
func (m *Method) BodyFields() []*Field {
	if m.Request == nil {
		return nil
	}
	return m.Request.Fields
}
