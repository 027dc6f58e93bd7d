package calls

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Options returns the inputs of the provider's own that a subject's overrides declare, the later ones on top.
func Options(s *classify.Subject) (options yamlfile.Map[string]) {
	for _, given := range s.Overrides {
		for _, option := range given.Value.Options {
			options = slices.DeleteFunc(options, func(other yamlfile.Entry[string]) bool {
				return other.Key == option.Key
			})
			options = append(options, option)
		}
	}
	return options
}

// withSteps adds the calls that overrides put around a resource's own.
func withSteps(w writer, life model.Lifecycle) model.Lifecycle {
	for _, option := range Options(w.subject) {
		if w.item.Field(option.Key) != nil || w.address.Known(option.Key) != nil {
			w.doc.Overrides.Failf(option.Pos, "the resource has a field %s already", option.Key)
		}
	}
	for _, given := range w.subject.Overrides {
		life.AfterCreate = append(life.AfterCreate, givenSteps(w, given.Value.AfterCreate)...)
		if given.Value.Downtime != nil {
			life.Downtime = givenDowntime(w, given.Value.Downtime)
		}
	}
	life.BeforeDelete = append(life.BeforeDelete, givenSteps(w, w.subject.Given.BeforeDelete)...)
	return life
}

func givenSteps(w writer, given []override.Call) (steps []model.Step) {
	for _, each := range given {
		step := model.Step{When: givenCondition(w, each.When), If: each.If.Text, Unless: givenPaths(w, each.Unless)}
		switch m := w.subject.MethodOf(&each); {
		case m == nil || !isOption(w, each.If):
		case each.Each == nil && each.Item.Text == "":
			step.Call = givenCall(w, &each)
		default:
			step.Call, step.Each = childCall(w, m, &each)
		}
		if step.Call != nil {
			steps = append(steps, step)
		}
	}
	return steps
}

// childCall makes a call on a child of the resource: one that the override names, or each in a list.
func childCall(w writer, m *api.Method, given *override.Call) (call *model.Call, each *model.Each) {
	known := len(w.address.Params)
	onChild := w
	onChild.address = w.address.WithParamsOf(w.subject.Route(m))
	if len(onChild.address.Params) != known+1 {
		w.doc.Overrides.Failf(given.Pos, "%s does not act on a child of the resource", m.ShortID())
		return nil, nil
	}
	param := onChild.address.Last().Var
	if given.Each == nil {
		if call = givenCall(onChild, given); call != nil {
			named := strings.NewReplacer("{"+param+"}", given.Item.Text, "{+"+param+"}", given.Item.Text)
			call.Path = model.Template(named.Replace(string(call.Path)))
		}
		return call, nil
	}
	list := givenCall(w, given.Each.Call())
	if list == nil {
		return nil, nil
	}
	lists := w.doc.Method(list.Method)
	if !message.IsRead(lists) || message.Items(lists.Response, nil) == nil {
		w.doc.Overrides.Failf(given.Each.Pos, "%s lists nothing", lists.ShortID())
		return nil, nil
	}
	items := message.Items(lists.Response, nil)
	list.Result, onChild.item = items.Name, items.Schema.Elem
	addPaging(w.doc, list, lists)
	if !w.doc.CheckField(onChild.item, "name", given.Each.Pos) {
		return nil, nil
	}
	return givenCall(onChild, given), &model.Each{List: list, Param: param, ByPath: w.doc.TakesName(m)}
}

func givenDowntime(w writer, given *override.Downtime) *model.Downtime {
	stop, start, running := givenCall(w, given.Stop), givenCall(w, given.Start), givenCondition(w, given.Running)
	if stop == nil || start == nil || running == nil || !isOption(w, given.AllowedBy) {
		return nil
	}
	return &model.Downtime{
		Fields: givenPaths(w, given.Fields), Running: *running, Stop: stop, Start: start,
		AllowedBy: given.AllowedBy.Text,
	}
}

// isOption reports whether a name is empty, or that of an option. If not, its override is at fault.
func isOption(w writer, name override.Word) bool {
	var names []string
	for _, option := range Options(w.subject) {
		names = append(names, option.Key)
	}
	if name.Text != "" && !slices.Contains(names, name.Text) {
		w.doc.Overrides.Failf(name.Pos, "%q is not among the resource's options%s", name.Text,
			suggest.Nearest(name.Text, names))
		return false
	}
	return true
}
