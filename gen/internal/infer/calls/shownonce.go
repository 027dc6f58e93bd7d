package calls

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// shownOnce is what only create's answer holds, such as a key's secret, and how to read that answer so as to keep it.
type shownOnce struct {
	item    *api.Schema // the resource, with those outputs added
	outputs body.Outputs
	// These take the place of the call's Result, Returns and Beside.
	result  string
	returns bool
	beside  []string
}

// maxCredentialDepth is how many objects deep a credential is looked for. It also ends the walk of a recursive schema.
const maxCredentialDepth = 3

func findShownOnce(w writer, create *model.Call) *shownOnce {
	once := &shownOnce{item: w.item, outputs: body.Outputs{}, result: create.Result, returns: create.Returns}
	s, answer := w.subject, w.subject.Create.Response
	if answer == nil || create.Wait != nil && create.Result == "" && !create.Returns {
		return once
	}
	if pair, at := pairedWithCredential(w, answer); pair != nil {
		once.result, once.returns = pair.Name+"."+at, true
		once.keepBeside(s, pair.Schema, at)
		return once
	}
	if result := answer.Field(create.Result); result != nil {
		once.keepBeside(s, answer, result.Name)
		answer = result.Schema
	}
	// An answer that is not the resource, such as a receipt, counts only if a credential would be lost with it.
	isReceipt := !create.Returns && !holdsCredential(s, answer, maxCredentialDepth)
	if answer == w.body.Stored || message.IsOperation(answer) || isReceipt {
		return once
	}
	for _, f := range answer.Fields {
		isWanted := canBeKept(f.Schema) && (create.Returns || isCredential(s, f, maxCredentialDepth))
		isPartOfID := w.address.Known(f.Name) != nil || w.id.Assigned != nil && w.id.Assigned.Wire == f.Name
		if isWanted && !isPartOfID && once.lacks(s, f) {
			once.keep(f)
		}
	}
	once.returns = true
	once.item = once.withNestedCredentials(s, answer, once.item, "", maxCredentialDepth)
	return once
}

// pairedWithCredential finds the part of an answer that holds the resource next to a credential, and says
// where in it. Of several resources in an answer that is the new one: a client's certificate comes with its key.
func pairedWithCredential(w writer, answer *api.Schema) (pair *api.Field, at string) {
	if answer == w.body.Stored || w.resembles(answer) {
		return nil, ""
	}
	for _, f := range answer.Fields {
		if at, _ := message.Holds(f.Schema, w.body.Stored); at != "" && holdsCredential(w.subject, f.Schema, 1) {
			return f, at
		}
	}
	return nil, ""
}

// keepBeside keeps the text and the credentials that lie next to the resource in a wrapper.
func (once *shownOnce) keepBeside(s *classify.Subject, wrapper *api.Schema, at string) {
	for _, f := range wrapper.Fields {
		isWanted := f.Schema.Kind == api.String || f.Name != at && isCredential(s, f, 1)
		if isWanted && once.lacks(s, f) && s.Read.Response.Field(f.Name) == nil {
			once.keep(f)
			once.beside = append(once.beside, f.Name)
		}
	}
}

// lacks reports whether a field of create's answer is about the resource, which does not have it yet.
func (once *shownOnce) lacks(s *classify.Subject, f *api.Field) bool {
	isMetadata := f.Name == "kind" || slices.Contains(s.Doc.Conventions.EnvelopeMetadata, f.Name)
	return !isMetadata && once.item.Field(f.Name) == nil
}

func (once *shownOnce) keep(f *api.Field) {
	once.item, once.outputs[f.Name] = body.WithOutput(once.item, *f), rule.ShownOnce
}

// withNestedCredentials adds to the objects within an item the credentials that only an answer has there.
func (once *shownOnce) withNestedCredentials(
	s *classify.Subject, answer, item *api.Schema, prefix string, depth int,
) *api.Schema {
	if answer == item || depth == 0 {
		return item
	}
	fields := slices.Clone(item.Fields)
	for _, f := range answer.Fields {
		at := slices.IndexFunc(fields, func(own *api.Field) bool { return own.Name == f.Name })
		switch {
		case at >= 0 && f.Schema.Kind == api.Object && fields[at].Schema.Kind == api.Object:
			own := *fields[at]
			own.Schema = once.withNestedCredentials(s, f.Schema, own.Schema, prefix+f.Name+".", depth-1)
			if own.Schema != fields[at].Schema {
				fields[at] = &own
			}
		case at < 0 && prefix != "" && isCredential(s, f, 0):
			output := *f
			output.ReadOnly, once.outputs[prefix+f.Name] = true, rule.ShownOnce
			fields = append(fields, &output)
		}
	}
	if slices.Equal(fields, item.Fields) {
		return item
	}
	return body.WithFields(item, fields)
}

// canBeKept leaves out flags and numbers: a read that lacks one is taken to say that it is zero.
func canBeKept(s *api.Schema) bool {
	return s.Kind != api.Boolean && s.Kind != api.Integer && s.Kind != api.Number
}

// isCredential reports whether a field that only create returns is a credential, or has one within some depth.
func isCredential(s *classify.Subject, f *api.Field, depth int) bool {
	known := s.Doc.Field(f)
	return known.Secret != "" || known.WhySecretIn(s.Noun, true) != "" || holdsCredential(s, f.Schema, depth)
}

func holdsCredential(s *classify.Subject, schema *api.Schema, depth int) bool {
	return depth > 0 &&
		slices.ContainsFunc(schema.Leaf().Fields, func(f *api.Field) bool { return isCredential(s, f, depth-1) })
}
