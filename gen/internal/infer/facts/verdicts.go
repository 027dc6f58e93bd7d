package facts

import (
	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Verdict is a yes or a no with its cause. A no has a cause only if an override gave it.
type Verdict struct {
	Holds bool
	Why   model.Reason
}

// By is a rule's verdict. The empty rule gives a no.
func By(r model.Rule) Verdict { return Verdict{Holds: r != "", Why: r.Reason()} }

// With returns what an override makes of the verdict, which is nothing new if the key is left out.
func (v Verdict) With(given *bool, pos yamlfile.Pos) Verdict {
	if given == nil {
		return v
	}
	return Verdict{Holds: *given, Why: override.Reason(pos)}
}

// Verdicts is how a field behaves at one path of one resource or function.
type Verdicts struct {
	Excluded, Output, Required, Immutable, Secret Verdict
	InputOnly, Etag                               bool
}

// With lays one override over the verdicts.
func (v Verdicts) With(given override.Rule[override.Field]) Verdicts {
	r, pos := &given.Value, given.Pos
	v.Excluded = v.Excluded.With(r.Exclude, pos)
	// An etag is an output. A field that stops being one is an input, unless the override says otherwise.
	if r.Etag != nil && (*r.Etag || v.Etag) {
		v.Output = v.Output.With(r.Etag, pos)
	}
	v.Output = v.Output.With(r.Output, pos)
	v.Required = v.Required.With(r.Required, pos)
	v.Immutable = v.Immutable.With(r.Immutable, pos)
	v.Secret = v.Secret.With(r.Secret, pos)
	if r.InputOnly != nil {
		v.InputOnly = *r.InputOnly
	}
	if r.Etag != nil {
		v.Etag = *r.Etag
	}
	v.Etag = v.Etag && v.Output.Holds
	return v
}

// Resource gives the stages that make a resource's id and calls the verdicts on its fields, overrides included.
type Resource struct {
	doc    *Document
	create *api.Method
	rules  []yamlfile.Map[override.Field]
}

// Resource returns the view of a resource that create makes, and that has those rules for its fields.
func (d *Document) Resource(create *api.Method, rules []yamlfile.Map[override.Field]) Resource {
	return Resource{doc: d, create: create, rules: rules}
}

func (r Resource) verdicts(path string, f *api.Field) Verdicts {
	v := r.doc.Field(f).InResource(r.create, path == f.Name)
	for given := range override.MatchField(r.rules, path) {
		v = v.With(given)
	}
	return v
}

// IsStatedOutput reports whether the document or an override states that only the server sets a top-level
// field. What a rule concludes from a name or a phrase is too weak to change an id or a call.
func (r Resource) IsStatedOutput(f *api.Field) bool {
	if output := r.verdicts(f.Name, f).Output; output.Why.IsOverride() {
		return output.Holds
	}
	return r.doc.Field(f).MarkedOutput
}

// IsEtag reports whether the field at a dotted wire path guards against concurrent changes.
func (r Resource) IsEtag(path string, f *api.Field) bool { return r.verdicts(path, f).Etag }
