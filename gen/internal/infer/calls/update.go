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

// inferUpdates returns the general updates that can be called, the preferred one first, and then the
// setters. It fails only if the preferred update is the create too.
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
	for _, m := range furtherUpdates(w) {
		if update, err := updateBy(w, m); err == nil && reachesMore(w, update, updates) {
			updates = append(updates, update)
		}
	}
	for _, update := range inferSetters(w) {
		if !slices.ContainsFunc(updates, overlapping(update)) {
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

func generalUpdate(w writer) (model.Update, error) { return updateBy(w, w.subject.Update) }

// updateBy writes the update of a method that takes the resource, or some of its fields.
func updateBy(w writer, m *api.Method) (update model.Update, err error) {
	s := w.subject
	sent := body.PayloadOf(s, m.Request, func(f *api.Field) bool {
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
	slots := message.Slots(m, sent.Beside)
	args := append(w.resourceArgs(sent.At), preconditions(w, slots)...)
	if m.OnCollection && s.Given.Update == nil {
		if w.id.Assigned == nil || sent.Schema.Field(w.id.Assigned.Wire) == nil {
			return update, errors.New("its request does not say which item to change")
		}
		at := strings.TrimPrefix(sent.At+"."+w.id.Assigned.Wire, ".")
		args = append(args, model.Arg{Kind: model.ArgField, Body: at, From: w.id.Assigned.Wire})
	}
	mask, maskArg := findMask(slots)
	switch {
	case s.Given.Update != nil && s.Given.Update.Style.Text != "":
		update.Style = model.UpdateStyle(s.Given.Update.Style.Text)
	case mask != nil:
		update.Style, args = model.Masked, append(args, maskArg)
		shapeMask(w, &update, mask)
	default:
		update.Style = unmaskedStyle(m, &w.doc.Conventions)
	}
	if w.doc.Conventions.IfMatch && w.item.Field("etag") != nil {
		update.IfMatch = "etag"
	}
	applyGivenShape(w, &update)
	update.Call, err = w.call(m, args, sent.Beside)
	return update, err
}

var (
	mergeWords = regexp.MustCompile(`(?i)patch\s+semantics|merge[\s-]*patch|partial(?:ly)?\s|^\s*patches\b|` +
		`only\s+(?:the\s+)?(?:\w+\s+)?(?:fields|properties)\s+(?:that\s+are\s+)?` +
		`(?:specified|provided|present|included)`)
	overwriteWords = regexp.MustCompile(`(?i)(?:full|complete)(?:ly)?\s+(?:overwrit|replace)|` +
		`(?:overwrit|replac)\w+\s+(?:all|every|the\s+(?:whole|entire))|replaces\s+it\b`)
	markdownLink = regexp.MustCompile(`\[[^\]]*\]\([^)]*\)`)
)

// unmaskedStyle says what an update with no mask sends. The changes alone are safe only where the API
// is known to merge them, by convention or by the method's description or media type.
func unmaskedStyle(m *api.Method, conventions *convention.Set) model.UpdateStyle {
	doc := m.Doc
	if !conventions.StandardMethods {
		doc = markdownLink.ReplaceAllString(doc, "") // its text is the title of another method
	}
	switch {
	case m.Verb == "POST" && !conventions.StandardMethods:
		return postStyle(m, doc)
	case m.Verb != "PATCH":
		return model.Replaced
	case overwriteWords.MatchString(doc):
		return model.Overlaid
	case conventions.PatchMerges || mergeWords.MatchString(m.Doc+" "+m.Header["Content-Type"]):
		return model.Merged
	}
	return model.Overlaid
}

var unchangedWords = regexp.MustCompile(`(?i)\b(?:left|remains?|stays?)\s+(?:unchanged|untouched)`)

// postStyle is unmaskedStyle for a POST. A server may keep the fields that a form lacks, so one that is removed
// has to be sent empty.
func postStyle(m *api.Method, doc string) model.UpdateStyle {
	switch {
	case overwriteWords.MatchString(doc):
	case mergeWords.MatchString(doc) || unchangedWords.MatchString(doc):
		return model.Merged
	case m.Header["Content-Type"] == model.FormType:
		return model.Overlaid
	}
	return model.Replaced
}

// preconditions fills each query parameter such as ifMetagenerationMatch with that output, as just read.
func preconditions(w writer, slots []message.Slot) (args []model.Arg) {
	for _, slot := range slots {
		words := w.doc.Speller.Split(slot.Name)
		if !slot.InQuery || len(words) < 3 || words[0] != "if" || words.Last() != "match" {
			continue
		}
		if f := w.item.Field(words[1 : len(words)-1].Camel()); f != nil {
			args = append(args, slot.Arg(model.ArgField, f.Name))
		}
	}
	return args
}
