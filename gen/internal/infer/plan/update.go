package plan

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
)

func (l *lifecycle) planUpdates() error {
	if l.update != nil {
		if update, err := l.generalUpdate(); err == nil {
			l.Life.Updates = append(l.Life.Updates, update)
		} else if l.update == l.create {
			return err
		} else {
			l.excuseWithOverride(l.update, "cannot update: "+err.Error(), updatesOverride)
			l.unusedUpdate = !slices.ContainsFunc(l.calls.updates, func(given override.Call) bool { return l.method(&given) == l.update })
		}
	}
	for _, m := range l.others {
		if update, ok := l.setter(m); ok {
			l.Life.Updates = append(l.Life.Updates, update)
		}
	}
	return nil
}

// generalUpdate is the call that changes whatever no setter does.
func (l *lifecycle) generalUpdate() (model.Update, error) {
	update := model.Update{Call: &model.Call{}, Style: l.unmaskedStyle(), MaskDepth: l.maskDepth}
	sent := l.payloadOf(l.update.Request, func(f *api.Field) bool {
		return l.Item.Field(f.Name) == nil || f.Name == "name" && l.byName() || l.self.known(f.Name) != nil && f.Deprecated
	})
	if sent.schema == nil || len(sent.schema.Fields) == 0 {
		return update, errors.New("its request has none of the resource's fields")
	}
	if sent.schema != l.Item && sent.schema != l.written.schema {
		for _, f := range sent.schema.Fields {
			if !l.isOutput(f) || isEtag(f.Name) {
				update.Accepts = append(update.Accepts, f.Name)
			}
		}
		if update.Accepts == nil {
			return update, errors.New("its request has only outputs")
		}
	}
	l.carry(update.Call, sent.at)
	for _, s := range slots(l.update, sent.beside) {
		if isMask(s.Field) && update.Style != model.Masked && (l.calls.update == nil || l.calls.update.Style.Text == "") {
			update.Style = model.Masked
			update.Call.Args = append(update.Call.Args, s.arg(model.ArgMask, ""))
		}
	}
	if err := l.fill(update.Call, l.update, sent.beside); err != nil {
		return update, err
	}
	return update, l.finish(update.Call, l.update)
}

var (
	mergeWords = regexp.MustCompile(`(?i)patch\s+semantics|merge[\s-]*patch|partial(?:ly)?\s|^\s*patches\b|` +
		`only\s+(?:the\s+)?(?:\w+\s+)?(?:fields|properties)\s+(?:that\s+are\s+)?(?:specified|provided|present|included)`)
	overwriteWords = regexp.MustCompile(`(?i)(?:full|complete)(?:ly)?\s+(?:overwrit|replace)|` +
		`(?:overwrit|replac)\w+\s+(?:all|every|the\s+(?:whole|entire))|replaces\s+it\b`)
)

// unmaskedStyle says what an update with no mask sends. A part alone is safe only where the API is
// known to merge it. Google's PATCH is defined by its mask (AIP-134), so without one its words have to say so.
func (l *lifecycle) unmaskedStyle() model.UpdateStyle {
	switch doc := l.update.Doc; {
	case l.calls.update != nil && l.calls.update.Style.Text != "":
		return model.UpdateStyle(l.calls.update.Style.Text)
	case l.update.Verb != "PATCH":
		return model.Replaced
	case overwriteWords.MatchString(doc) || l.API.Google && !mergeWords.MatchString(doc):
		return model.Overlaid
	}
	return model.Merged
}

// setter recognises a method such as setLabels, which changes some fields of the resource and no others.
func (l *lifecycle) setter(m *api.Method) (update model.Update, ok bool) {
	words := l.Speller.Split(m.Name)
	if len(words) < 2 || words[0] != "set" && words[0] != "update" || strings.HasSuffix(m.Name, "IamPolicy") ||
		m.Request == l.stored || m.Deprecated || !l.route(m).actsOn(l.self.route) {
		return update, false
	}
	update = model.Update{Call: &model.Call{Args: l.setterArgs(m, words[1:].Camel())}, Style: model.Setter}
	update.Fields = l.changedBy(update.Call)
	if len(update.Fields) == 0 || slices.ContainsFunc(l.Life.Updates, overlaps(update)) || slices.ContainsFunc(m.Query, isMask) {
		return update, false
	}
	var body []*api.Field
	if !fillsWholeBody(update.Call) {
		body = m.BodyFields()
	}
	// Some fields say that create ignores them: "can only be added or modified by the setLabels method".
	update.AfterCreate = strings.Contains(l.Prose.Read(l.Item.Field(update.Fields[0]).Doc).Doc, "only be added or modified by")
	return update, l.fill(update.Call, m, body) == nil && l.finish(update.Call, m) == nil
}

// overlaps returns a test for the updates that change some field which the given one does.
func overlaps(update model.Update) func(model.Update) bool {
	return func(other model.Update) bool {
		return slices.ContainsFunc(other.Fields, func(path string) bool { return slices.Contains(update.Fields, path) })
	}
}

// setterArgs maps the resource's fields to a setter's request. named is the field that its name speaks of.
func (l *lifecycle) setterArgs(m *api.Method, named string) (args []model.Arg) {
	field, body := l.stored.Field(named), m.BodyFields()
	if field != nil && field.Schema == m.Request {
		return []model.Arg{{Kind: model.ArgField, From: named}}
	}
	if field != nil && len(body) == 1 && sameType(body[0].Schema, field.Schema) {
		return []model.Arg{{Kind: model.ArgField, Body: body[0].Name, From: named}}
	}
	foreign := 0
	for _, s := range slots(m, body) {
		own := l.stored.Field(s.Name)
		inAddress := s.Name == "name" || s.Name == "kind" || l.self.known(s.Name) != nil || m.ByName && l.repeatsPath(s)
		if own != nil && !inAddress && !s.Deprecated && (!l.isOutput(own) || isEtag(own.Name) || own.Name == named) && sameType(own.Schema, s.Schema) {
			args = append(args, s.arg(model.ArgField, s.Name))
		} else if !inAddress && s.body != "" && !s.Deprecated {
			foreign++
		}
	}
	// A request that is mostly about something else shares a field's name by chance.
	if foreign > len(args) || m.Request.Field("name") != nil && !m.ByName {
		return nil
	}
	return args
}

// changedBy lists the inputs that a call's arguments carry.
func (l *lifecycle) changedBy(call *model.Call) (paths []string) {
	for _, arg := range call.Args {
		if arg.Kind == model.ArgField && !isEtag(arg.From[strings.LastIndexByte(arg.From, '.')+1:]) {
			paths = append(paths, arg.From)
		}
	}
	return paths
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

// Reach says how much of a field the resource's updates can change.
type Reach int

// The degrees of Reach.
const (
	Unreached Reach = iota
	PartlyReached
	Reached
)

// Reach says how much of the field at a dotted wire path can change in place.
func (r *Resource) Reach(path string) Reach {
	if r.unusedUpdate {
		return Reached
	}
	reach := Unreached
	first, _ := cutSegment(path)
	for _, update := range r.Life.Updates {
		if update.Fields == nil && (update.Accepts == nil || slices.Contains(update.Accepts, first)) {
			return Reached
		}
		for _, field := range update.Fields {
			if strings.HasPrefix(path+".", field+".") {
				return Reached
			}
			if strings.HasPrefix(field, path+".") {
				reach = PartlyReached
			}
		}
	}
	return reach
}
