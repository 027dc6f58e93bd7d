package calls

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/model"
)

// inferUpdates returns the general update, if the resource has one that can be called, and then its
// setters. It fails only if that update is the create too.
func inferUpdates(w writer) (updates []model.Update, skipped classify.Skipped, err error) {
	s := w.subject
	if s.Update != nil {
		switch update, err := generalUpdate(w); {
		case err == nil:
			updates = append(updates, update)
		case s.Update == s.Create:
			return nil, nil, err
		default:
			skipped.Suggest(s, s.Update, "cannot update: "+err.Error(), classify.UpdatesOverride)
		}
	}
	for _, m := range s.Others {
		if update, ok := setter(w, m); ok && !slices.ContainsFunc(updates, overlapping(update)) {
			updates = append(updates, update)
		}
	}
	return updates, skipped, nil
}

// generalUpdateOf returns the update that changes whatever no setter does, or nil.
func generalUpdateOf(life *model.Lifecycle) *model.Update {
	if len(life.Updates) == 0 || life.Updates[0].Fields != nil {
		return nil
	}
	return &life.Updates[0]
}

func generalUpdate(w writer) (update model.Update, err error) {
	s := w.subject
	sent := body.PayloadOf(s, s.Update.Request, func(f *api.Field) bool {
		repeatsID := f.Name == "name" && s.NameIsPath() || f.Deprecated && w.address.Known(f.Name) != nil
		return w.item.Field(f.Name) == nil || repeatsID
	})
	if sent.Schema == nil || len(sent.Schema.Fields) == 0 {
		return update, errors.New("its request has none of the resource's fields")
	}
	if sent.Schema != w.item && sent.Schema != w.body.Written.Schema {
		for _, f := range sent.Schema.Fields {
			if !w.body.Fields.IsStatedOutput(f) || w.body.Fields.IsEtag(f.Name, f) {
				update.Accepts = append(update.Accepts, f.Name)
			}
		}
		if update.Accepts == nil {
			return update, errors.New("its request has only outputs")
		}
	}
	args, slots := w.resourceArgs(sent.At), message.Slots(s.Update, sent.Beside)
	switch mask := slices.IndexFunc(slots, func(slot message.Slot) bool { return message.IsMask(slot.Field) }); {
	case s.Given.Update != nil && s.Given.Update.Style.Text != "":
		update.Style = model.UpdateStyle(s.Given.Update.Style.Text)
	case mask >= 0:
		update.Style, args = model.Masked, append(args, slots[mask].Arg(model.ArgMask, ""))
	default:
		update.Style = unmaskedStyle(s.Update, &w.doc.Conventions)
	}
	update.MaskDepth = s.Given.MaskDepth
	update.Call, err = w.call(s.Update, args, sent.Beside)
	return update, err
}

var (
	mergeWords = regexp.MustCompile(`(?i)patch\s+semantics|merge[\s-]*patch|partial(?:ly)?\s|^\s*patches\b|` +
		`only\s+(?:the\s+)?(?:\w+\s+)?(?:fields|properties)\s+(?:that\s+are\s+)?` +
		`(?:specified|provided|present|included)`)
	overwriteWords = regexp.MustCompile(`(?i)(?:full|complete)(?:ly)?\s+(?:overwrit|replace)|` +
		`(?:overwrit|replac)\w+\s+(?:all|every|the\s+(?:whole|entire))|replaces\s+it\b`)
)

// unmaskedStyle says what an update with no mask sends. The changes alone are safe only where the API
// is known to merge them, by convention or by the method's description or media type.
func unmaskedStyle(m *api.Method, conventions *convention.Set) model.UpdateStyle {
	switch {
	case m.Verb != "PATCH":
		return model.Replaced
	case overwriteWords.MatchString(m.Doc):
		return model.Overlaid
	case conventions.PatchMerges || mergeWords.MatchString(m.Doc+" "+m.Header["Content-Type"]):
		return model.Merged
	}
	return model.Overlaid
}

// setter recognises a method such as setLabels, which changes some fields of the resource and no others.
func setter(w writer, m *api.Method) (update model.Update, ok bool) {
	words := w.doc.Speller.Split(m.Name)
	if len(words) < 2 || words[0] != "set" && words[0] != "update" || strings.HasSuffix(m.Name, "IamPolicy") {
		return update, false
	}
	takesWhole := m.Request == w.body.Stored || slices.ContainsFunc(m.Query, message.IsMask)
	if takesWhole || m.Deprecated || !w.subject.Route(m).ActsOn(w.address.Route) {
		return update, false
	}
	args := setterArgs(w, m, words[1:].Camel())
	changed := changedBy(w, args)
	if len(changed) == 0 {
		return update, false
	}
	var inBody []*api.Field
	if !fillsWholeBody(args) {
		inBody = m.BodyFields()
	}
	call, err := w.call(m, args, inBody)
	doc := w.doc.Field(w.item.Field(changed[0])).Text.Doc
	createIgnores := slices.ContainsFunc(w.doc.Conventions.SetterOnlyPhrases, func(phrase string) bool {
		return strings.Contains(doc, phrase)
	})
	return model.Update{Call: call, Style: model.Setter, Fields: changed, AfterCreate: createIgnores}, err == nil
}

// setterArgs maps the resource's fields to a setter's request. named is the field that the setter is named for.
func setterArgs(w writer, m *api.Method, named string) (args []model.Arg) {
	stored, inBody := w.body.Stored, m.BodyFields()
	switch field := stored.Field(named); {
	case field != nil && field.Schema == m.Request:
		return []model.Arg{{Kind: model.ArgField, From: named}}
	case field != nil && len(inBody) == 1 && sameType(inBody[0].Schema, field.Schema):
		return []model.Arg{{Kind: model.ArgField, Body: inBody[0].Name, From: named}}
	}
	canSend := func(f *api.Field) bool {
		return f.Name == named || !w.body.Fields.IsStatedOutput(f) || w.body.Fields.IsEtag(f.Name, f)
	}
	foreign := 0
	for _, slot := range message.Slots(m, inBody) {
		isPartOfID := slot.Name == "name" || w.address.Known(slot.Name) != nil ||
			w.doc.TakesName(m) && w.repeatsPath(slot)
		switch own := stored.Field(slot.Name); {
		case isPartOfID || slot.Name == "kind" || slot.Deprecated:
		case own != nil && canSend(own) && sameType(own.Schema, slot.Schema):
			args = append(args, slot.Arg(model.ArgField, slot.Name))
		case !slot.InQuery:
			foreign++
		}
	}
	// A request that is mostly about something else shares a field's name by chance.
	if foreign > len(args) || m.Request.Field("name") != nil && !w.doc.TakesName(m) {
		return nil
	}
	return args
}

// changedBy lists the dotted wire paths of the inputs that some arguments carry.
func changedBy(w writer, args []model.Arg) (paths []string) {
	for _, arg := range args {
		if arg.Kind == model.ArgField && !w.body.Fields.IsEtag(arg.From, w.item.FieldAt(arg.From)) {
			paths = append(paths, arg.From)
		}
	}
	return paths
}

// overlapping returns a test for the updates that change some field which the given one does.
func overlapping(update model.Update) func(model.Update) bool {
	return func(other model.Update) bool {
		return slices.ContainsFunc(other.Fields, func(path string) bool { return slices.Contains(update.Fields, path) })
	}
}

func sameType(a, b *api.Schema) bool {
	switch {
	case a.Kind != b.Kind:
		return false
	case a.Elem != nil:
		return sameType(a.Elem, b.Elem)
	}
	return a.Kind != api.Object || a == b
}
