// Package facts is where the stages of inference ask what is known of a field.
// A field is read once: the document's data, then the rules for its name and
// description. The overrides of the resource that it lies in go on top, the built-in ones first.
package facts

import (
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Document is an API with its conventions and overrides. It never changes the API, and is for one goroutine.
type Document struct {
	API         *api.API
	Conventions convention.Set
	Overrides   *override.Rules
	Speller     *naming.Speller
	Prose       *prose.Reader

	methods map[string]*api.Method // by ID and by short ID
	routes  map[*api.Method]route.Route
	pollers map[*api.Schema][]*api.Method
	fields  map[*api.Field]*Field
}

// Read indexes an API. Its fields are read when they are first asked for.
func Read(a *api.API, set *override.Set) *Document {
	rules := set.For(a.Name, a.Version)
	d := &Document{
		API:         a,
		Conventions: rules.Conventions(convention.Named(a.Conventions)),
		Overrides:   rules,
		Speller:     newSpeller(rules),
		Prose:       prose.NewReader(a.Link, rules.PatchProse),
		methods:     map[string]*api.Method{},
		routes:      map[*api.Method]route.Route{},
		pollers:     map[*api.Schema][]*api.Method{},
		fields:      map[*api.Field]*Field{},
	}
	for m := range a.Methods() {
		d.methods[m.ShortID()], d.methods[m.ID] = m, m
		r, ok := route.Parse(a.BasePath, m)
		if !ok {
			continue
		}
		d.routes[m] = r
		if m.Verb == "GET" && r.EndsInParam() && r.Verb == "" && message.IsOperation(m.Response) {
			d.pollers[m.Response] = append(d.pollers[m.Response], m)
		}
	}
	return d
}

func newSpeller(rules *override.Rules) *naming.Speller {
	var acronyms []string
	singulars := map[string]string{}
	for _, file := range rules.Files {
		for _, acronym := range file.Acronyms {
			acronyms = append(acronyms, acronym.Text)
		}
		for _, plural := range file.Plurals {
			singulars[strings.ToLower(plural.Key)] = strings.ToLower(plural.Value)
		}
	}
	return naming.NewSpeller(acronyms, singulars)
}

// Method returns the method of that id, with or without the API's name, or nil.
func (d *Document) Method(id string) *api.Method { return d.methods[id] }

// SuggestMethod returns a hint at the method that a wrong id was meant to name, or nothing.
func (d *Document) SuggestMethod(id string) string {
	return suggest.Nearest(id, slices.Collect(maps.Keys(d.methods)))
}

// HasRoute reports whether a method's path can be taken apart. No other method can be called.
func (d *Document) HasRoute(m *api.Method) bool {
	_, ok := d.routes[m]
	return ok
}

// Route returns a method's path, taken apart.
func (d *Document) Route(m *api.Method) route.Route { return d.routes[m] }

// Pollers returns the methods that read one operation of that schema.
func (d *Document) Pollers(operation *api.Schema) []*api.Method { return d.pollers[operation] }

// TakesName reports whether a method goes by whole resource names, "projects/p/topics/t".
func (d *Document) TakesName(m *api.Method) bool { return m.ByName || d.Conventions.ResourceNames }

// Needs reports whether the document says that a method needs a field or parameter.
func (d *Document) Needs(m *api.Method, f *api.Field) bool { return d.Field(f).WhyRequired(m) != "" }

// CheckField reports whether a schema has a field at a dotted wire path. If not, the override that
// gave the path is at fault.
func (d *Document) CheckField(s *api.Schema, path string, pos yamlfile.Pos) bool {
	if s.FieldAt(path) != nil {
		return true
	}
	parent := ""
	if dot := strings.LastIndexByte(path, '.'); dot >= 0 && s.FieldAt(path[:dot]) != nil {
		s, parent = s.FieldAt(path[:dot]).Schema.Leaf(), path[:dot+1]
	}
	var candidates []string
	if s != nil {
		for _, f := range s.Fields {
			candidates = append(candidates, parent+f.Name)
		}
	}
	d.Overrides.Failf(pos, "there is no field %q%s", path, suggest.Nearest(path, candidates))
	return false
}
