package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// callsChanged compares the requests behind a resource, and all else that says how it is managed.
func callsChanged(p resourcePair, a *aligner) {
	calls := callComparison{p.location, a}
	was, is := a.resource(p.old, oldSide), a.resource(p.new, newSide)
	if before, after := was.IAM, is.IAM; before != nil && after != nil {
		calls.compare("get-policy", before.Get, after.Get)
		calls.compare("set-policy", before.Set, after.Set)
		p.reportRemainder(LifecycleChanged, before, after)
		was.IAM, is.IAM = nil, nil
	}
	if before, after := was.Lifecycle, is.Lifecycle; before != nil && after != nil {
		calls.compare("create", before.Create, after.Create)
		calls.compare("read", before.Read, after.Read)
		calls.updates(before.Updates, after.Updates)
		calls.delete(before.Delete, after.Delete)
		p.reportRemainder(LifecycleChanged, before, after)
		was.Lifecycle, is.Lifecycle = nil, nil
	}
	p.reportRemainder(LifecycleChanged, was, is)
}

func functionCallChanged(at location, before, after *model.Function, a *aligner) {
	step := "read"
	if before.Kind == model.List {
		step = "list"
	}
	callComparison{at, a}.compare(step, before.Call, after.Call)
	at.reportRemainder(CallChanged, a.function(before, oldSide), a.function(after, newSide))
}

// callComparison compares the calls of one resource or function.
type callComparison struct {
	location
	align *aligner
}

func (c callComparison) delete(before, after *model.Call) {
	switch at := c.about("delete"); {
	case before != nil && after == nil:
		at.report(CallChanged, "is no longer deleted in the API, only forgotten")
	case before == nil && after != nil:
		at.report(CallChanged, "is now deleted in the API, where it was only forgotten")
	default:
		c.compare("delete", before, after)
	}
}

func (c callComparison) updates(before, after []model.Update) {
	if len(before) == 0 || len(after) == 0 { // That is for updateChanged to report.
		return
	}
	request := func(u *model.Update) string {
		if u.Call == nil {
			return ""
		}
		return u.Call.Verb + " " + c.inNewVersion(withoutParamNames(u.Call.Path))
	}
	fields := func(u *model.Update) string { return "fields " + strings.Join(u.Fields, " ") }
	both := func(u *model.Update) string { return request(u) + " " + fields(u) }
	newUpdates := pointers(after)
	pairs := match(pointers(before), newUpdates, both, request, fields)
	for _, p := range pairs {
		c.update(p)
	}
	if reordered(pairs, newUpdates) {
		c.about("updates").report(CallChanged, "makes its update calls in another order")
	}
}

func (c callComparison) update(p pair[model.Update]) {
	step, fields := "update", p.earliest().Fields
	if len(fields) > 0 {
		step += "-" + fields[0]
	}
	switch {
	case p.old != nil && p.new != nil:
		c.compare(step, p.old.Call, p.new.Call, c.differences(c.align.update(p.old), c.align.update(p.new))...)
	case len(fields) > 0 && len(c.align.wirePaths(fields)) == 0: // The changes to its properties say as much.
	case p.old == nil:
		c.about(step).report(CallChanged, "has a new call to %s", step)
	default:
		c.about(step).report(CallChanged, "no longer has a call to %s", step)
	}
}

// compare reports one change for all that differs in a call, and in what goes with it.
func (c callComparison) compare(step string, before, after *model.Call, more ...difference) {
	if before == nil || after == nil {
		return
	}
	before, after = c.align.call(before, oldSide), c.align.call(after, newSide)
	phrases := c.takeCommonDifferences(before, after)
	for _, d := range slices.Concat(c.differences(before, after), more) {
		phrases = append(phrases, d.summary)
	}
	if len(phrases) > 0 {
		c.about(step).report(CallChanged, "has a call to %s that %s", step, strings.Join(phrases, ", and "))
	}
}

// takeCommonDifferences puts the most common differences into words, and removes them from the calls.
func (c callComparison) takeCommonDifferences(before, after *model.Call) (phrases []string) {
	if before.Verb != after.Verb {
		phrases = append(phrases, "is now a "+after.Verb+", not a "+before.Verb)
	}
	if before.Path != after.Path {
		was, is := withoutCommonStart(string(before.Path), string(after.Path))
		phrases = append(phrases, "now goes to "+is+", not "+was)
	}
	before.Verb, before.Path = after.Verb, after.Path
	// A new root URL for the whole module is a change of its own.
	wasRoot, isRoot := cmp.Or(before.RootURL, c.new.RootURL), cmp.Or(after.RootURL, c.new.RootURL)
	if wasRoot != isRoot && c.remainder.Has("Call.RootURL") {
		phrases = append(phrases, "now goes to the server "+isRoot+", not "+wasRoot)
	}
	before.RootURL, after.RootURL = "", ""

	toggled := func(was, is bool, phrase string) bool {
		switch {
		case is && !was:
			phrases = append(phrases, "now "+phrase)
		case was && !is:
			phrases = append(phrases, "no longer "+phrase)
		}
		return was != is
	}
	if toggled(before.Has(model.ArgMask), after.Has(model.ArgMask), "sends a field mask") {
		isMask := func(arg model.Arg) bool { return arg.Kind == model.ArgMask }
		before.Args, after.Args = slices.DeleteFunc(before.Args, isMask), slices.DeleteFunc(after.Args, isMask)
	}
	if toggled(before.Paging != nil, after.Paging != nil, "reads every page") {
		before.Paging, after.Paging = nil, nil
	}
	if toggled(before.Wait != nil, after.Wait != nil, "waits for an operation") {
		before.Wait, after.Wait = nil, nil
	}
	return phrases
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
