package plan

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// keepShownOnce makes outputs of what only create's answer holds, such as a key's secret.
func (l *lifecycle) keepShownOnce(call *model.Call) {
	answer := l.create.Response
	if answer == nil || call.Wait != nil && call.Result == "" && !call.Returns {
		return
	}
	if pair, at := l.pairedWithCredential(answer); pair != nil {
		call.Result, call.Returns = pair.Name+"."+at, true
		l.keepBeside(call, pair.Schema, at)
		return
	}
	if result := answer.Field(call.Result); result != nil {
		l.keepBeside(call, answer, result.Name)
		answer = result.Schema
	}
	// An answer that is not the resource, such as a receipt, counts only if a credential would be lost with it.
	if answer == l.stored || operationOf(answer) != nil || !call.Returns && !l.holdsCredential(answer, maxOnceDepth) {
		return
	}
	for _, f := range answer.Fields {
		isWanted := isKeepable(f.Schema) && (call.Returns || l.isCredential(f, maxOnceDepth))
		if isWanted && l.isNews(f) && !l.isInAddress(f) {
			l.addShownOnce(f)
		}
	}
	call.Returns = true
	l.Item = l.withCredentialsOf(answer, l.Item, "", maxOnceDepth)
}

// maxOnceDepth is how many objects deep a credential is looked for. It also ends the walk of a recursive schema.
const maxOnceDepth = 3

// pairedWithCredential finds the part of an answer that holds the resource next to a credential, and says
// where in it. That is the new one, where the answer has others too: a client's certificate comes with its key.
func (l *lifecycle) pairedWithCredential(answer *api.Schema) (pair *api.Field, at string) {
	if answer == l.stored || l.resembles(answer) {
		return nil, ""
	}
	for _, f := range answer.Fields {
		if at, _ := holderOf(f.Schema, l.stored); at != "" && l.holdsCredential(f.Schema, 1) {
			return f, at
		}
	}
	return nil, ""
}

// keepBeside keeps the text and the credentials that lie next to the resource in an envelope.
func (l *lifecycle) keepBeside(call *model.Call, envelope *api.Schema, at string) {
	for _, f := range envelope.Fields {
		isWanted := f.Schema.Kind == api.String || f.Name != at && l.isCredential(f, 1)
		if isWanted && l.isNews(f) && l.read.Response.Field(f.Name) == nil {
			l.addShownOnce(f)
			call.Beside = append(call.Beside, f.Name)
		}
	}
}

// isNews reports whether a field of create's answer is more than the resource has already.
func (l *lifecycle) isNews(f *api.Field) bool {
	isTrimming := f.Name == "kind" || !l.API.Google && slices.Contains(trimmings, f.Name)
	return !isTrimming && l.Item.Field(f.Name) == nil
}

func (l *lifecycle) isInAddress(f *api.Field) bool {
	return l.self.known(f.Name) != nil || l.ID.Assigned != nil && l.ID.Assigned.Wire == f.Name
}

// isKeepable leaves out flags and numbers: a read that lacks one is taken to say that it is zero.
func isKeepable(s *api.Schema) bool {
	return s.Kind != api.Boolean && s.Kind != api.Integer && s.Kind != api.Number
}

func (l *lifecycle) addShownOnce(f *api.Field) {
	l.addOutput(*f)
	l.Outputs[f.Name] = rule.ShownOnce
}

// isCredential reports whether a field that only create returns is a credential, or has one within some depth.
func (l *lifecycle) isCredential(f *api.Field, depth int) bool {
	words, text := l.Speller.Split(f.Name).Or("field"), l.Prose.Read(f.Doc)
	return rule.WhySecret(f, words, text) != "" || rule.WhySecretIn(l.Noun, f, words, text, true) != "" ||
		l.holdsCredential(f.Schema, depth)
}

func (l *lifecycle) holdsCredential(s *api.Schema, depth int) bool {
	isCredential := func(f *api.Field) bool { return l.isCredential(f, depth-1) }
	return depth > 0 && slices.ContainsFunc(s.Leaf().Fields, isCredential)
}

// withCredentialsOf adds to the objects within an item the credentials that only an answer has there.
func (l *lifecycle) withCredentialsOf(answer, item *api.Schema, path string, depth int) *api.Schema {
	if answer == item || depth == 0 {
		return item
	}
	fields := slices.Clone(item.Fields)
	for _, f := range answer.Fields {
		at := slices.IndexFunc(fields, func(own *api.Field) bool { return own.Name == f.Name })
		switch {
		case at >= 0 && f.Schema.Kind == api.Object && fields[at].Schema.Kind == api.Object:
			own := *fields[at]
			own.Schema = l.withCredentialsOf(f.Schema, own.Schema, path+f.Name+".", depth-1)
			if own.Schema != fields[at].Schema {
				fields[at] = &own
			}
		case at < 0 && path != "" && l.isCredential(f, 0):
			output := *f
			output.ReadOnly, l.Outputs[path+f.Name] = true, rule.ShownOnce
			fields = append(fields, &output)
		}
	}
	if slices.Equal(fields, item.Fields) {
		return item
	}
	changed := *item
	changed.Fields = fields
	sortFields(fields)
	return &changed
}
