// Package discovery reads a Google Discovery document into the api form.
package discovery

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	discovery "google.golang.org/api/discovery/v1"

	"github.com/discogen/discogen/gen/internal/api"
)

// Read reads one document. path is only for messages.
func Read(path string, data []byte) (*api.API, error) {
	doc, err := decode(path, data)
	if err != nil {
		return nil, err
	}
	r := &reader{doc: doc, api: &api.API{
		Name:     doc.Name,
		Version:  doc.Version,
		Title:    doc.Title,
		Doc:      doc.Description,
		Link:     doc.DocumentationLink,
		RootURL:  strings.TrimSuffix(doc.RootUrl, "/") + "/",
		BasePath: strings.TrimPrefix(doc.ServicePath, "/"),

		Conventions: "google",
		Auth:        api.GoogleAuth,
	}}
	if doc.Auth != nil && doc.Auth.Oauth2 != nil {
		r.api.Scopes = slices.Sorted(maps.Keys(doc.Auth.Oauth2.Scopes))
	}
	r.readSchemas()
	r.readCollection("", nil, discovery.RestResource{Methods: doc.Methods, Resources: doc.Resources})
	if r.err != nil {
		return nil, fmt.Errorf("%s: %w", path, r.err)
	}
	slices.SortFunc(r.api.Collections, func(a, b *api.Collection) int { return cmp.Compare(a.ID, b.ID) })
	return r.api, nil
}

type reader struct {
	doc *discovery.RestDescription
	api *api.API
	err error // the first fault
}

// pointer is a place in the document. It is spelt out only for an error.
type pointer struct {
	parent     *pointer
	group, key string // "properties", "name"
	depth      int
}

func (p *pointer) child(group, key string) *pointer {
	if p == nil {
		return &pointer{nil, group, key, 1}
	}
	return &pointer{p, group, key, p.depth + 1}
}

func (p *pointer) String() string {
	if p == nil {
		return ""
	}
	key := strings.NewReplacer("~", "~0", "/", "~1").Replace(p.key[:min(len(p.key), api.MaxNameLength)])
	return strings.TrimSuffix(p.parent.String()+"/"+p.group+"/"+key, "/")
}

func (r *reader) failf(at *pointer, format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%s: %s", at, fmt.Sprintf(format, args...))
	}
}

func (r *reader) withinLimits(at *pointer) bool {
	switch {
	case at.depth > api.MaxDepth:
		r.failf(at, "nested deeper than the limit of %d levels", api.MaxDepth)
	case len(at.key) > api.MaxNameLength:
		r.failf(at, "the name is longer than the limit of %d bytes", api.MaxNameLength)
	}
	return r.err == nil
}

func (r *reader) readCollection(id string, at *pointer, resource discovery.RestResource) {
	collection := &api.Collection{ID: id}
	for _, name := range slices.Sorted(maps.Keys(resource.Methods)) {
		method := resource.Methods[name]
		method.Id = cmp.Or(method.Id, r.api.Name+"."+join(id, name))
		method.Deprecated = method.Deprecated || resource.Deprecated
		if at := at.child("methods", name); r.withinLimits(at) {
			collection.Methods = append(collection.Methods, r.readMethod(at, &method))
		}
	}
	r.api.Collections = append(r.api.Collections, collection)
	for _, name := range slices.Sorted(maps.Keys(resource.Resources)) {
		if at := at.child("resources", name); r.withinLimits(at) {
			r.readCollection(join(id, name), at, resource.Resources[name])
		}
	}
}

func join(parent, name string) string {
	if parent == "" {
		return name
	}
	return parent + "." + name
}
