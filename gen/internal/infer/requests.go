package infer

import (
	"cmp"
	"path"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/demand"
	"github.com/discogen/discogen/gen/internal/model"
)

// completeRequests gives each call what its method asks of any request, whichever step makes it.
func (a assembly) completeRequests(m *model.Module) {
	doc := a.doc
	if !doc.API.Strict {
		return
	}
	settings := ownSettingsOf(doc, a.declared.Module)
	gets := map[string]*api.Method{}
	for method := range doc.API.Methods() {
		if method.Verb == "GET" {
			gets[shapeOf(model.Template(method.Path))] = method
		}
	}
	completed := map[*model.Call]bool{}
	complete := func(calls []model.NamedCall, fields []*model.Field) {
		for _, call := range calls {
			method := doc.Method(call.Method)
			settings.fillPath(method, call.Call, fields)
			if completed[call.Call] { // a lookup shares its resource's read
				continue
			}
			completed[call.Call] = true
			call.Spellings, call.Security = spellingsOf(method, call.Call), settings.security(method)
			call.NeedsEndpoint = method.NeedsEndpoint
			call.Settings, call.Tokens = settings.args(method, calls[0].Call), method.Tokens
			if call.Wait != nil {
				call.Wait.Security = settings.security(cmp.Or(gets[shapeOf(call.Wait.Poll)], method))
			}
		}
	}
	for _, r := range m.Resources {
		complete(r.Calls(), r.Fields)
		if r.Lifecycle != nil && !doc.Conventions.NameSynonyms {
			matchExactly(r.Lifecycle)
		}
	}
	for _, o := range a.declared.Owners {
		if o.Resource != nil {
			r := m.Resource(o.Name)
			demand.Meet(o.Calls.Subject, m, r)
			addWaiting(o.Calls.Subject, m, r)
		}
	}
	for _, f := range m.Functions {
		complete(f.Calls(), f.Args)
	}
}

// matchExactly keeps a list's item from being taken for one whose name ends as its own does. A lookup shares its
// resource's matches.
func matchExactly(life *model.Lifecycle) {
	for i := range life.Find {
		life.Find[i].Exact = true
		life.Find[i].Collection = strings.TrimSuffix(path.Base(string(life.Read.Path)), ".json")
	}
	for _, list := range life.Shared {
		for i := range list.Keys {
			list.Keys[i].Exact = true
		}
	}
}

// shapeOf is a path without the names of its parameters.
func shapeOf(of model.Template) string { return of.Fill(func(model.Piece) string { return "{}" }) }

// ownParams maps the parameters of a method's path to a call's, which has names of its own in the same order.
func ownParams(m *api.Method, call *model.Call) map[string]string {
	named, own := map[string]string{}, call.Path.Params()
	if described := model.Template(m.Path).Params(); len(described) == len(own) {
		for i, name := range described {
			named[name] = own[i]
		}
	}
	return named
}

func spellingsOf(m *api.Method, call *model.Call) model.Spellings {
	inPath := map[string]api.Spelling{}
	for name, own := range ownParams(m, call) {
		if spelling, styled := m.Spellings.Path[name]; styled {
			inPath[own] = spelling
		}
	}
	return model.Spellings{Path: spelt(inPath), Query: spelt(m.Spellings.Query), Form: spelt(m.Spellings.Form)}
}

func spelt(described map[string]api.Spelling) map[string]model.Spelling {
	if len(described) == 0 {
		return nil
	}
	spellings := map[string]model.Spelling{}
	for name, spelling := range described {
		spellings[name] = model.Spelling(spelling)
	}
	return spellings
}
