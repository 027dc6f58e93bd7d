package diff

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// callsChanged compares the requests behind a resource. New ids bring new paths, and that is told already.
func callsChanged(p resourcePair) {
	if shape(p.old.ID.Format) != shape(p.new.ID.Format) {
		return
	}
	if before, after := p.old.IAM, p.new.IAM; before != nil && after != nil {
		p.call("get-policy", before.Get, after.Get)
		p.call("set-policy", before.Set, after.Set)
	}
	before, after := p.old.Lifecycle, p.new.Lifecycle
	if before == nil || after == nil {
		return
	}
	p.call("create", before.Create, after.Create)
	p.call("read", before.Read, after.Read)
	p.updates(before.Updates, after.Updates)
	p.call("delete", before.Delete, after.Delete)
	switch at := p.about("delete"); {
	case before.Delete != nil && after.Delete == nil:
		at.report(CallChanged, Behaviour, "is no longer deleted in the API, only forgotten")
	case before.Delete == nil && after.Delete != nil:
		at.report(CallChanged, Behaviour, "is now deleted in the API, where it was only forgotten")
	}
}

// updates passes over a call that comes or goes alone, since its fields tell of that.
func (s site) updates(before, after []model.Update) {
	for _, p := range match(pointers(before), pointers(after),
		func(u *model.Update) string { return s.request(u.Call) },
		func(u *model.Update) string { return "fields " + strings.Join(u.Fields, " ") }) {
		if p.old == nil || p.new == nil {
			continue
		}
		step := "update"
		if len(p.old.Fields) > 0 {
			step += "-" + p.old.Fields[0]
		}
		if p.old.Style != p.new.Style && s.request(p.old.Call) == s.request(p.new.Call) {
			s.about(step).report(CallChanged, Behaviour, "is now updated by %s, not by %s", p.new.Style, p.old.Style)
		}
		s.call(step, p.old.Call, p.new.Call)
	}
}

func (s site) call(step string, before, after *model.Call) {
	if before == nil || after == nil {
		return
	}
	var differences []string
	note := func(was, is bool, gained, lost string) {
		switch {
		case is && !was:
			differences = append(differences, gained)
		case was && !is:
			differences = append(differences, lost)
		}
	}
	if before.Verb != after.Verb {
		differences = append(differences, "is now a "+after.Verb+", not a "+before.Verb)
	}
	if s.route(before.Path) != s.route(after.Path) {
		was, is := withoutCommonStart(string(before.Path), string(after.Path))
		differences = append(differences, "now goes to "+is+", not "+was)
	}
	note(before.Has(model.ArgMask), after.Has(model.ArgMask), "now sends a field mask", "no longer sends a field mask")
	note(before.Paging != nil, after.Paging != nil, "now reads every page", "no longer reads pages")
	note(before.Wait != nil, after.Wait != nil, "now waits for an operation", "no longer waits for an operation")
	if before.Wait != nil && after.Wait != nil && s.polling(before.Wait) != s.polling(after.Wait) {
		differences = append(differences, "polls its operation in another way")
	}
	if len(differences) > 0 {
		s.about(step).report(CallChanged, Behaviour, "has a call to %s that %s", step, strings.Join(differences, ", and "))
	}
}

// withoutCommonStart shortens two paths to the last segment that they share and what follows.
func withoutCommonStart(a, b string) (string, string) {
	as, bs := strings.Split(a, "/"), strings.Split(b, "/")
	shared := 0
	for shared < min(len(as), len(bs)) && as[shared] == bs[shared] {
		shared++
	}
	if shared < 3 {
		return a, b
	}
	return "…/" + strings.Join(as[shared-1:], "/"), "…/" + strings.Join(bs[shared-1:], "/")
}

func (c *comparison) request(call *model.Call) string { return call.Verb + " " + c.route(call.Path) }

func (c *comparison) polling(wait *model.Wait) string { return wait.Style + " " + c.route(wait.Poll) }

// route is a path's shape without the API's version, a change of which is told once for the module.
func (c *comparison) route(path model.Template) string {
	return strings.Join(slices.DeleteFunc(strings.Split(shape(path), "/"), func(segment string) bool {
		return segment == c.old.APIVersion || segment == c.new.APIVersion
	}), "/")
}
