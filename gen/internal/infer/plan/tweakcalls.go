package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// whole stands for the whole body or the whole resource in an override's arguments.
const whole = "."

// applyCallTweaks lays the overrides' arguments over the inferred calls, and adds the calls that only they know of.
func (l *lifecycle) applyCallTweaks() {
	l.amend(l.Life.Create, l.create, l.calls.create)
	l.amend(l.Life.Read, l.read, l.calls.read)
	l.amend(l.Life.Delete, l.delete, l.calls.delete)
	if len(l.Life.Updates) > 0 && l.Life.Updates[0].Fields == nil {
		l.amend(l.Life.Updates[0].Call, l.update, l.calls.update)
	}
	for _, given := range l.calls.reads {
		l.addRead(given)
	}
	for _, given := range l.calls.updates {
		l.addUpdate(given)
	}
	for _, given := range l.calls.beforeDelete {
		if call := l.declaredCall(&given); call != nil {
			l.Life.BeforeDelete = append(l.Life.BeforeDelete, model.Step{Call: call, When: l.condition(given.When)})
		}
	}
	l.Life.Gone = cmp.Or(l.condition(l.gone), l.Life.Gone)
	l.applyID()
}

// overrides reports whether an override fills a slot of one of the four main calls.
func (l *lifecycle) overrides(m *api.Method, s slot) bool {
	for _, given := range []*override.Call{l.calls.create, l.calls.read, l.calls.update, l.calls.delete} {
		if given != nil && l.method(given) == m {
			return slices.ContainsFunc(given.Args, func(arg yamlfile.Entry[override.Arg]) bool {
				first, _ := cutSegment(arg.Key)
				return arg.Key == s.Name || first == s.body
			})
		}
	}
	return false
}

func (l *lifecycle) amend(call *model.Call, m *api.Method, given *override.Call) {
	if call == nil || given == nil {
		return
	}
	for _, entry := range given.Args {
		if arg, ok := l.declaredArg(m, entry); ok {
			call.Args = slices.DeleteFunc(call.Args, func(inferred model.Arg) bool {
				return inferred.Query == arg.Query && inferred.Body == arg.Body || inferred.Kind == model.ArgResource && arg.Kind == model.ArgResource
			})
			call.Args = append(call.Args, arg)
		}
	}
	if result := given.Result; result.Text != "" && l.checkField(m.Response, result.Text, result.Pos) {
		call.Result, call.Returns = result.Text, true
	}
}

func (l *lifecycle) declaredArg(m *api.Method, entry yamlfile.Entry[override.Arg]) (arg model.Arg, ok bool) {
	switch target := entry.Key; {
	case api.FindField(m.Query, target) != nil:
		arg.Query = target
	case target == whole && m.Request != nil:
	case l.checkField(m.Request, target, entry.Pos):
		arg.Body = target
	default:
		return arg, false
	}
	switch given := entry.Value; {
	case given.Field == whole:
		arg.Kind = model.ArgResource
	case given.Field != "":
		arg.Kind, arg.From = model.ArgField, given.Field
		if param := l.self.known(given.Field); param != nil && fieldAt(l.Item, given.Field) == nil {
			arg.Kind, arg.From = model.ArgParam, param.Var
			return arg, true
		}
		return arg, l.checkField(l.Item, given.Field, entry.Pos)
	case given.Template != "":
		arg.Kind, arg.From = model.ArgTemplate, given.Template
		return arg, l.checkParams(model.Template(given.Template), entry.Pos)
	default:
		arg.Kind, arg.Const = model.ArgConst, given.Value.Plain()
	}
	return arg, true
}

func (l *lifecycle) checkParams(template model.Template, pos yamlfile.Pos) bool {
	for _, name := range template.Params() {
		if l.self.param(name) == nil {
			l.Rules.Failf(pos, "{%s} is no parameter of %s", name, l.self.route.id())
			return false
		}
	}
	return true
}

// declaredCall makes a call of which an override says everything. It returns nil after reporting a fault.
func (l *lifecycle) declaredCall(given *override.Call) *model.Call {
	m := l.method(given)
	if m == nil {
		return nil
	}
	call := &model.Call{}
	l.amend(call, m, given)
	result := call.Result
	var body []*api.Field
	if !fillsWholeBody(call) {
		// The override has said what the body needs; one request often serves many kinds of change.
		body = slices.DeleteFunc(slices.Clone(m.BodyFields()), func(f *api.Field) bool { return !isPlumbing(f) })
	}
	if err := cmp.Or(l.fill(call, m, body), l.finish(call, m)); err != nil {
		l.Rules.Failf(given.Pos, "%v", err)
		return nil
	}
	call.Result = cmp.Or(result, call.Result)
	return call
}

func (l *lifecycle) addUpdate(given override.Call) {
	call := l.declaredCall(&given)
	if call == nil {
		return
	}
	update := model.Update{Call: call, Style: model.Setter, Fields: l.changedBy(call), AfterCreate: given.AfterCreate}
	if len(update.Fields) == 0 {
		l.Rules.Failf(given.Pos, "an update needs args that name at least one field")
		return
	}
	if shown := given.Into; shown.Text != "" {
		if len(update.Fields) > 1 || strings.Contains(shown.Text, ".") {
			l.Rules.Failf(shown.Pos, "into takes one of the resource's own outputs, for an update of one field")
		} else if l.checkField(l.Item, shown.Text, shown.Pos) {
			update.ShownIn = shown.Text
		}
	}
	// It takes the place of any inferred setter of the same fields.
	l.Life.Updates = slices.DeleteFunc(l.Life.Updates, overlaps(update))
	l.Life.Updates = append(l.Life.Updates, update)
}

func (l *lifecycle) addRead(given override.Call) {
	call := l.declaredCall(&given)
	if call == nil {
		return
	}
	into := cmp.Or(given.Into.Text, call.Result[strings.LastIndexByte(call.Result, '.')+1:])
	if into == "" {
		l.Rules.Failf(given.Pos, "a read needs result, into, or both")
		return
	}
	if fieldAt(l.Item, into) == nil {
		response := l.method(&given).Response
		if strings.Contains(into, ".") || response == nil {
			l.checkField(l.Item, into, given.Pos)
			return
		}
		field := *cmp.Or(fieldAt(response, call.Result), &api.Field{Schema: response})
		field.Name = into
		l.addOutput(field)
	}
	l.Life.Extras = append(l.Life.Extras, model.Extra{Step: model.Step{Call: call, When: l.condition(given.When)}, Into: into})
}

func (l *lifecycle) condition(given *override.Condition) *model.Condition {
	if given == nil || !l.checkField(l.Item, given.Field, given.Pos) {
		return nil
	}
	return &model.Condition{Wire: given.Field, Values: given.Is}
}

// applyID takes an override's id format, if every call can still be made from it.
func (l *lifecycle) applyID() {
	if l.id.Text == "" {
		return
	}
	format := model.Template(l.id.Text)
	if _, ok := parseSegments(l.id.Text); !ok {
		l.Rules.Failf(l.id.Pos, "each segment of an id is plain text or one {parameter}")
		return
	}
	for _, name := range l.ID.Format.Params() {
		if !slices.Contains(format.Params(), name) {
			l.Rules.Failf(l.id.Pos, "the id lacks {%s}, which the calls need: the inferred one is %s", name, l.ID.Format)
			return
		}
	}
	if l.checkParams(format, l.id.Pos) {
		l.ID.Format, l.WhyID = format, override.Reason(l.id.Pos)
	}
}
