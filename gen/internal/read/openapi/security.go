package openapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

func withNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func schemeNames(requirements openapi3.SecurityRequirements) (names []string) {
	for _, requirement := range requirements {
		names = withNew(names, sortedKeys(requirement)...)
	}
	return names
}

// schemes are a document's security schemes.
type schemes struct {
	order       []string
	credentials map[string][]api.Credential // any of which meets the scheme
	// usual applies to an operation with no security of its own.
	usual openapi3.SecurityRequirements
	// areAssigned says that there are some, and that the document or some operation asks for one.
	areAssigned bool
}

func schemesOf(doc *openapi3.T) schemes {
	s := schemes{credentials: map[string][]api.Credential{}, usual: doc.Security}
	declared, usual := declaredSchemes(doc), schemeNames(doc.Security)
	asked := [][]string{usual}
	for _, item := range doc.Paths.Map() {
		for _, op := range item.Operations() {
			asked = append(asked, schemeNames(*cmp.Or(op.Security, &s.usual)))
		}
	}
	// Names that differ only in style are slips for one scheme.
	askers := map[string][]int{}
	for i, names := range asked {
		for _, name := range names {
			askers[model.BareName(name)] = append(askers[model.BareName(name)], i)
		}
	}
	s.areAssigned = len(askers) > 0 && len(declared) > 0
	alike := map[api.Credential][]scheme{}
	for _, name := range withNew(slices.Clone(usual), sortedKeys(declared)...) {
		if declared[name] == nil {
			continue
		}
		s.order, s.credentials[name] = append(s.order, name), credentialsOf(declared[name].Value)
		for _, credential := range s.credentials[name] {
			alike[credential] = append(alike[credential], scheme{name, slices.Compact(askers[model.BareName(name)])})
		}
	}
	for credential, group := range alike {
		s.tellApart(credential, group)
	}
	return s
}

// scheme is a security scheme with the operations that ask for it, by number. The document itself is number 0.
type scheme struct {
	name   string
	askers []int
}

// tellApart gives schemes that go in one place in a request credentials of their own, unless just the same
// operations ask for them. The main one is that which the document asks for, or else that which most operations do.
func (s schemes) tellApart(shared api.Credential, group []scheme) {
	main := slices.MaxFunc(group, func(a, b scheme) int { return cmp.Compare(len(a.askers), len(b.askers)) })
	if slices.Contains(group[0].askers, 0) {
		main = group[0]
	}
	differs := func(each scheme) bool { return each.askers != nil && !slices.Equal(each.askers, main.askers) }
	if !slices.ContainsFunc(group, differs) {
		return
	}
	for _, each := range group {
		own := shared
		own.Scheme, own.Further = main.name, differs(each)
		if own.Further {
			isTwin := func(other scheme) bool { return slices.Equal(other.askers, each.askers) }
			own.Scheme = group[slices.IndexFunc(group, isTwin)].name
		}
		s.credentials[each.name][slices.Index(s.credentials[each.name], shared)] = own
	}
}

// securityOf returns the credentials that an operation names, in its security or as parameters. It returns
// nil if the document leaves that open.
func (s schemes) securityOf(op *openapi3.Operation, parameters openapi3.Parameters) *api.Security {
	requirements := *cmp.Or(op.Security, &s.usual)
	if !s.areAssigned && (op.Security == nil || schemeNames(requirements) != nil) {
		return nil
	}
	security := &api.Security{}
	for _, requirement := range requirements {
		for _, name := range sortedKeys(requirement) {
			if hasClient(s.credentials[name]) && !hasClient(security.Credentials) {
				security.Scopes = requirement[name]
			}
			security.Credentials = withNew(security.Credentials, s.credentials[name]...)
		}
	}
	// A parameter names only a place, so it stands for the main credential there unless another is named.
	for _, p := range parameters {
		for _, name := range s.order {
			for _, credential := range s.credentials[name] {
				isNamed := slices.ContainsFunc(security.Credentials, func(named api.Credential) bool {
					return named.Kind == credential.Kind && named.Name == credential.Name
				})
				fits := carries(p.Value, credential) && (credential.Kind == p.Value.In || len(requirements) == 0)
				if fits && !isNamed && !credential.Further {
					security.Credentials = append(security.Credentials, credential)
				}
			}
		}
	}
	return security
}

func hasClient(credentials []api.Credential) bool {
	return slices.ContainsFunc(credentials, func(each api.Credential) bool { return each.Kind == "client" })
}

// carries reports whether a parameter is where a credential goes.
func carries(p *openapi3.Parameter, credential api.Credential) bool {
	if slices.Contains([]string{"bearer", "basic", "client"}, credential.Kind) {
		return p.In == openapi3.ParameterInHeader && strings.EqualFold(p.Name, "Authorization")
	}
	return credential.Kind == p.In && strings.EqualFold(credential.Name, p.Name)
}
