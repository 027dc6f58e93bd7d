package calls

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// whole stands for the whole body or the whole resource in an override's arguments.
const whole = "."

// withOverrides lays the overrides' arguments over the inferred calls, and adds the calls that only they
// know of. A further read may add an output, so it returns the item too.
func withOverrides(w writer, life model.Lifecycle) (model.Lifecycle, *api.Schema) {
	s, given := w.subject, &w.subject.Given
	life.Create = amended(w, life.Create, s.Create, given.Create)
	life.Read = amended(w, life.Read, s.Read, given.Read)
	life.Delete = amended(w, life.Delete, s.Delete, given.Delete)
	if update := generalUpdateOf(&life); update != nil {
		update.Call = amended(w, update.Call, s.Update, given.Update)
	}
	for _, read := range given.Reads {
		if extra, item, ok := givenRead(w, &read); ok {
			life.Extras, w.item = append(life.Extras, extra), item
		}
	}
	for _, call := range given.Updates {
		if update, ok := givenSetter(w, &call); ok {
			// It takes the place of any earlier setter of the same fields.
			life.Updates = append(slices.DeleteFunc(life.Updates, overlapping(update)), update)
		}
	}
	life.Gone = cmp.Or(givenCondition(w, given.Gone), life.Gone)
	if len(life.Updates) > 0 {
		life.OneUse = oneUsePaths(w)
	}
	return withGone(w, withSteps(w, life)), w.item
}

// isGiven reports whether an override fills a slot of the subject's create, read, update or delete.
func isGiven(s *classify.Subject, m *api.Method, slot message.Slot) bool {
	for _, given := range []*override.Call{s.Given.Create, s.Given.Read, s.Given.Update, s.Given.Delete} {
		if given != nil && s.MethodOf(given) == m {
			return slices.ContainsFunc(given.Args, func(arg yamlfile.Entry[override.Arg]) bool {
				return arg.Key == slot.Name || slot.IsFilledBy(model.Arg{Body: arg.Key})
			})
		}
	}
	return false
}

// isGivenAsSetter reports whether an override lists a method under updates.
func isGivenAsSetter(s *classify.Subject, m *api.Method) bool {
	return slices.ContainsFunc(s.Given.Updates, func(given override.Call) bool { return s.MethodOf(&given) == m })
}

// amended returns an inferred call with what an override says of it. Either may be nil.
func amended(w writer, inferred *model.Call, m *api.Method, given *override.Call) *model.Call {
	if inferred == nil || given == nil {
		return inferred
	}
	call := *inferred
	call.Args = withGivenArgs(w, m, call.Args, given)
	if result := givenResult(w, m, given); result != "" {
		call.Result, call.Returns = result, true
	}
	return &call
}

// withGivenArgs adds an override's arguments. Each takes the place of an earlier one for the same slot.
func withGivenArgs(w writer, m *api.Method, args []model.Arg, given *override.Call) []model.Arg {
	args = slices.Clone(args)
	for _, entry := range given.Args {
		arg, ok := givenArg(w, m, entry)
		if !ok {
			continue
		}
		isReplaced := func(earlier model.Arg) bool {
			isMoved := earlier.Kind == model.ArgResource && arg.Kind == model.ArgResource
			return isMoved || earlier.Query == arg.Query && earlier.Body == arg.Body
		}
		args = append(slices.DeleteFunc(args, isReplaced), arg)
	}
	return args
}

// givenArg reads one argument of an override. It is not ok after reporting a fault.
func givenArg(w writer, m *api.Method, entry yamlfile.Entry[override.Arg]) (arg model.Arg, ok bool) {
	switch target := entry.Key; {
	case api.FindField(m.Query, target) != nil:
		arg.Query = target
	case target == whole && m.Request != nil:
	case w.doc.CheckField(m.Request, target, entry.Pos):
		arg.Body = target
	default:
		return arg, false
	}
	switch given := entry.Value; {
	case given.Field == whole:
		arg.Kind = model.ArgResource
	case given.Field != "" && w.item.FieldAt(given.Field) == nil && w.address.Known(given.Field) != nil:
		arg.Kind, arg.From = model.ArgParam, w.address.Known(given.Field).Var
	case given.Field != "":
		arg.Kind, arg.From = model.ArgField, given.Field
		return arg, w.doc.CheckField(w.item, given.Field, entry.Pos)
	case given.Template != "":
		arg.Kind, arg.From = model.ArgTemplate, given.Template
		return arg, checkParams(w, model.Template(given.Template), entry.Pos)
	default:
		arg.Kind, arg.Const = model.ArgConst, given.Value.Plain()
	}
	return arg, true
}

// givenResult returns where an override says that a method's answer holds its result, or nothing.
func givenResult(w writer, m *api.Method, given *override.Call) string {
	if result := given.Result; result.Text != "" && w.doc.CheckField(m.Response, result.Text, result.Pos) {
		return result.Text
	}
	return ""
}

// givenCall makes a call of which an override says everything. It returns nil after reporting a fault.
func givenCall(w writer, given *override.Call) *model.Call {
	m := w.subject.MethodOf(given)
	if m == nil {
		return nil
	}
	w, given = withGivenPath(w, m, given)
	args, result := withGivenArgs(w, m, nil, given), givenResult(w, m, given)
	// The override has said what the body needs, since one request often serves many kinds of change.
	var options []*api.Field
	for _, f := range m.BodyFields() {
		if message.IsCallOption(f) && !fillsWholeBody(args) {
			options = append(options, f)
		}
	}
	call, err := w.call(m, args, options)
	if err != nil {
		w.doc.Overrides.Failf(given.Pos, "%v", err)
		return nil
	}
	call.Result = cmp.Or(result, call.Result)
	return call
}

// withGivenPath applies the arguments that fill a method's path with a parameter of the id, as a method of
// another collection may need. It returns the call without them.
func withGivenPath(w writer, m *api.Method, given *override.Call) (writer, *override.Call) {
	rest := *given
	rest.Args = nil
	for _, entry := range given.Args {
		if param := w.address.Known(entry.Value.Field); param != nil && strings.Contains(m.Path, "{"+entry.Key+"}") {
			w.address = w.address.WithSpelling(entry.Key, param)
		} else {
			rest.Args = append(rest.Args, entry)
		}
	}
	return w, &rest
}

func givenSetter(w writer, given *override.Call) (update model.Update, ok bool) {
	call := givenCall(w, given)
	if call == nil {
		return update, false
	}
	update = model.Update{Call: call, Style: model.Setter, AfterCreate: given.AfterCreate}
	update.Fields = changedBy(w, call.Args)
	if given.For != nil {
		update.Together, update.Fields = []model.PathGroup{{Paths: update.Fields}}, givenPaths(w, given.For)
	}
	switch into := given.Into; {
	case len(update.Fields) == 0:
		w.doc.Overrides.Failf(given.Pos, "an update needs args that name at least one field")
		return update, false
	case into.Text == "":
	case len(update.Fields) > 1 || strings.Contains(into.Text, "."):
		w.doc.Overrides.Failf(into.Pos, "into takes one of the resource's own outputs, for an update of one field")
	case w.doc.CheckField(w.item, into.Text, into.Pos):
		update.ShownIn = into.Text
	}
	return update, true
}

// givenRead makes a further read. It returns the item too, with the output that gets the result.
func givenRead(w writer, given *override.Call) (extra model.Extra, item *api.Schema, ok bool) {
	call := givenCall(w, given)
	if call == nil {
		return extra, nil, false
	}
	into := cmp.Or(given.Into.Text, call.Result[strings.LastIndexByte(call.Result, '.')+1:])
	switch answer := w.subject.MethodOf(given).Response; {
	case into == "":
		w.doc.Overrides.Failf(given.Pos, "a read needs result, into, or both")
		return extra, nil, false
	case answer != nil && !strings.Contains(into, "."):
		output := *cmp.Or(answer.FieldAt(call.Result), &api.Field{Schema: answer})
		output.Name = into
		w.item = body.WithOutput(w.item, output)
	case !w.doc.CheckField(w.item, into, given.Pos):
		return extra, nil, false
	}
	return model.Extra{Step: model.Step{Call: call, When: givenCondition(w, given.When)}, Into: into}, w.item, true
}

func givenCondition(w writer, given *override.Condition) *model.Condition {
	if given == nil || !w.doc.CheckField(w.item, given.Field, given.Pos) || !canBeMet(w, given) {
		return nil
	}
	return &model.Condition{Wire: given.Field, Values: given.Is}
}

// givenID returns an override's id format if every call can still be made from it, and else nothing.
func givenID(w writer) model.Template {
	given := w.subject.Given.ID
	if given.Text == "" {
		return ""
	}
	if _, ok := route.ParseSegments(given.Text); !ok {
		w.doc.Overrides.Failf(given.Pos, "each segment of an id is plain text or one {parameter}")
		return ""
	}
	format := model.Template(given.Text)
	for _, name := range w.id.Format.Params() {
		if !slices.Contains(format.Params(), name) {
			w.doc.Overrides.Failf(given.Pos,
				"the id lacks {%s}, which the calls need: the inferred one is %s", name, w.id.Format)
			return ""
		}
	}
	if !checkParams(w, format, given.Pos) {
		return ""
	}
	return format
}

// checkParams reports whether a template has only the resource's parameters. If not, its override is at fault.
func checkParams(w writer, template model.Template, pos yamlfile.Pos) bool {
	for _, name := range template.Params() {
		if w.address.Var(name) == nil {
			w.doc.Overrides.Failf(pos, "{%s} is not a parameter of %s", name, w.address.Route.ID())
			return false
		}
	}
	return true
}
