package calls

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/model"
)

var (
	opensWithUpdate = regexp.MustCompile(`(?i)^(?:<\w+>|\W)*(?:update|modif|edit|change)`)
	mentionsUpdate  = regexp.MustCompile(`(?i)updat|modif|replac|overwrit|upsert`)
	mentionsCreate  = regexp.MustCompile(`(?i)creat`)
)

// furtherUpdates returns the methods beside the preferred update that may change the resource at the same path,
// such as a PUT beside a PATCH. The AIPs have the one update take every field.
func furtherUpdates(w writer) (methods []*api.Method) {
	s := w.subject
	if w.doc.Conventions.StandardMethods || s.Update == nil || s.Given.Update != nil {
		return nil
	}
	for _, m := range []*api.Method{s.Other("update"), s.Other("post"), s.Create} {
		if m == nil || m == s.Update || m.Deprecated || isGivenAsSetter(s, m) {
			continue
		}
		onlyCreates := m == s.Create && mentionsCreate.MatchString(m.Doc) && !mentionsUpdate.MatchString(m.Doc)
		updates := m.Verb == "PUT" && !onlyCreates || m.Verb == "POST" && opensWithUpdate.MatchString(m.Doc)
		if updates && s.Route(m).SameAs(s.Route(s.Update)) && s.Route(m).Verb == "" {
			methods = append(methods, m)
		}
	}
	return methods
}

// reachesMore reports whether an update takes an input that none of the earlier ones does.
func reachesMore(w writer, update model.Update, earlier []model.Update) bool {
	before, added := model.Lifecycle{Updates: earlier}, model.Lifecycle{Updates: []model.Update{update}}
	return slices.ContainsFunc(w.item.Fields, func(f *api.Field) bool {
		isPartOfID := w.id.Outputs[f.Name] != "" ||
			slices.ContainsFunc(w.address.Params, func(p *identity.Param) bool { return p.Wire == f.Name })
		isInput := !w.body.Fields.IsStatedOutput(f) && !isPartOfID
		return isInput && added.UpdateFor(f.Name) != nil && before.UpdateFor(f.Name) == nil
	})
}

// hasUnreadUpdate reports whether the reader left out a PUT or PATCH of the resource, as it does a JSON Patch.
func hasUnreadUpdate(s *classify.Subject) bool {
	return slices.ContainsFunc(s.Doc.API.Gaps, func(gap api.Gap) bool {
		if gap.Verb != "PUT" && gap.Verb != "PATCH" {
			return false
		}
		at, ok := route.Parse("", &api.Method{Path: gap.Path})
		return ok && at.SameAs(s.Route(cmp.Or(s.Delete, s.Read)))
	})
}
