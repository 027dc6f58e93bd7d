package identity

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
)

// withOwnerOfCreate deals with what is made under its owner, and lives under the owner's name: POST /orgs/{org}/repos
// and GET /repos/{owner}/{repo}. In the address that it returns, create's parameter is the one before the last.
// It reports false if the paths are not of that kind.
func withOwnerOfCreate(s *classify.Subject, a Address) (Address, bool) {
	segments, create := a.Route.Segments, s.Route(s.Create)
	n := len(segments)
	if s.Doc.Conventions.StandardMethods || n < 2 || !segments[n-1].IsParam || !segments[n-2].IsParam {
		return a, false
	}
	owner, inPath := a.Var(segments[n-2].Text), a.ParamsOf(create)
	var unbound []int
	for i, segment := range create.Segments {
		if segment.IsParam && inPath[i] == nil {
			unbound = append(unbound, i)
		}
	}
	isArgument := slices.ContainsFunc(slices.Concat(s.Create.Query, s.Create.BodyFields()), func(f *api.Field) bool {
		return a.Known(f.Name) == owner
	})
	if len(unbound) != 1 || isArgument || slices.Contains(inPath, owner) || create.EndsInParam() {
		return a, false
	}
	field := segmentField(&s.Doc.Conventions, create.Segments[unbound[0]], segmentName(s.Doc, create, unbound[0]))
	isID := func(f *api.Field) bool {
		return f.Schema.IsNumeric() || slices.Contains(idWords, s.Doc.Speller.Split(f.Name).Or("param").Last())
	}
	if isID(field) != isID(owner.Field) { // an owner's id is not its name
		return a, false
	}
	return a.replacing(a.renamed(*owner, field)), true
}

// WithFieldsOf returns the address in which each parameter is the input that it is in an earlier form of the address.
func (a Address) WithFieldsOf(earlier []*Param) Address {
	for _, was := range earlier {
		param := *a.Params[was.index]
		param.Field = was.Field
		a = a.replacing(param)
	}
	return a
}
