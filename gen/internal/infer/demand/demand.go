// Package demand fits a resource's writes to what their schemas demand: each has all that is required, and
// null only where that is allowed.
package demand

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/model"
)

// Meet sets the Fallbacks and the Clearing of a resource's calls.
func Meet(s *classify.Subject, m *model.Module, r *model.Resource) {
	for _, call := range r.Calls() {
		w := write{module: m, resource: r, call: call.Call, method: s.Doc.Method(call.Method)}
		for _, update := range r.Lifecycle.Updates {
			if update.Call == call.Call {
				w.style = update.Style
			}
		}
		call.Fallbacks = w.fallbacks()
		if w.style == model.Replaced && !s.Doc.Conventions.OneSchema {
			call.Fallbacks = append(w.carried(), call.Fallbacks...)
			w.markShownAs(s.Doc.Speller)
		}
		if (w.style == model.Merged || w.style == model.Overlaid) && !takesAnyNull(s, w.method) {
			call.Clearing = w.clearing()
		}
	}
}

// write is one call of a resource.
type write struct {
	module   *model.Module
	resource *model.Resource
	call     *model.Call
	method   *api.Method
	style    model.UpdateStyle // empty unless it is an update
}

// place is a field of a request, at a dotted path.
type place struct {
	*api.Field
	path   string
	inList bool
	within []*api.Schema
}

// maxPlaces bounds a walk, since schemas that share parts have more paths than any request could use.
const maxPlaces = 5000

// places yields the fields of a request that a client may set, the outermost first.
func (w write) places() iter.Seq[place] {
	return func(yield func(place) bool) {
		var queue []place
		enter := func(s *api.Schema, from place) {
			for s.Kind == api.List {
				s, from.inList = s.Elem, true
			}
			if slices.Contains(from.within, s) || len(queue) > maxPlaces {
				return
			}
			within := append(slices.Clip(from.within), s)
			for _, f := range s.Fields {
				if !f.ReadOnly && f.Name != "" && !strings.Contains(f.Name, ".") {
					queue = append(queue, place{f, strings.TrimPrefix(from.path+"."+f.Name, "."), from.inList, within})
				}
			}
		}
		if w.method.Request != nil {
			enter(w.method.Request, place{})
		}
		for i := 0; i < len(queue) && yield(queue[i]); i++ {
			enter(queue[i].Schema, queue[i])
		}
	}
}

// wireOf returns the path within the resource of a place in the request, or nothing.
func (w write) wireOf(p place) string {
	for _, arg := range w.call.Args {
		wire, isWithin := strings.CutPrefix(p.path, strings.TrimPrefix(arg.Body+".", "."))
		if arg.Kind == model.ArgResource && isWithin {
			return wire
		}
	}
	return ""
}

func (w write) fallbacks() (args []model.Arg) {
	for p := range w.places() {
		if !p.Required {
			continue
		}
		wire := w.wireOf(p)
		if wire != "" && !p.inList && w.needsRepeating(wire) {
			args = append(args, model.Arg{Kind: model.ArgField, Body: p.path, From: wire})
		}
		switch {
		case p.Nullable:
			args = append(args, model.Arg{Kind: model.ArgNull, Body: p.path})
		case p.Schema.Only() != nil && !strings.Contains(wire, "."):
			args = append(args, model.Arg{Kind: model.ArgConst, Body: p.path, Const: p.Schema.Only()})
		}
	}
	return args
}

// needsRepeating reports whether an update would leave out a value that the server has: an output such as the id,
// or in a partial update an input that stays as it is.
func (w write) needsRepeating(wire string) bool {
	fields, isWhole := w.fieldsOn(wire)
	isUnsent := slices.ContainsFunc(fields, func(f *model.Field) bool { return f.Output || f.Unsent })
	return w.style != "" && isUnsent || isWhole && (w.style == model.Merged || w.style == model.Masked)
}

// fieldsOn returns the resource's fields along a dotted wire path, and reports whether they reach its end.
func (w write) fieldsOn(wire string) (passed []*model.Field, isWhole bool) {
	fields := w.resource.Fields
	for name := range strings.SplitSeq(wire, ".") {
		at := slices.IndexFunc(fields, func(f *model.Field) bool { return f.Wire == name && f.Alias == "" })
		if at < 0 {
			return passed, false
		}
		f := fields[at]
		passed, fields = append(passed, f), nil
		if f.Type.Kind == model.KindObject {
			fields = w.module.Object(f.Type.Name).Fields
		}
	}
	return passed, true
}

var mergePatch = regexp.MustCompile(`(?i)merge[\s-]*patch|rfc\s*73[89]6`)

// takesAnyNull reports whether null removes any value, whatever its schema says: the update is a merge patch
// (RFC 7396), by its own account or as the AIPs have it, or an override gives it a style.
func takesAnyNull(s *classify.Subject, m *api.Method) bool {
	return s.Given.Update != nil && s.Given.Update.Style.Text != "" ||
		s.Doc.Conventions.StandardMethods || mergePatch.MatchString(m.Doc+" "+m.Header["Content-Type"])
}

// clearing says how to remove each value: by null if that is allowed, else by the default, else by an empty value.
func (w write) clearing() *model.Clearing {
	values := map[string]any{}
	for p := range w.places() {
		if p.inList {
			continue // a list is written whole
		}
		s, isFree := p.Schema, p.Schema.Kind == api.Any || p.Schema.Kind == api.Union
		if isFree || s.Kind == api.Map && (s.Elem.Kind == api.Any || s.NullableElem || w.call.SendsForm()) {
			values[p.path+"."+model.AnyKey] = nil
		}
		switch {
		case p.Nullable || s.Kind == api.Any:
			values[p.path] = nil
		case p.Default != nil:
			values[p.path] = p.Default
		case p.NonEmpty:
		case s.Kind == api.String && s.Enum == nil && isFreeText(p.Field):
			values[p.path] = ""
		case s.Kind == api.Boolean:
			values[p.path] = false
		case w.call.SendsForm(): // which has no way to write an empty list or map
		case s.Kind == api.List:
			values[p.path] = []any{}
		case s.Kind == api.Map:
			values[p.path] = map[string]any{}
		}
	}
	return &model.Clearing{Values: values}
}

// isFreeText reports whether a string may be empty. No date or UUID is, but servers take an empty URL for none.
func isFreeText(f *api.Field) bool {
	fits, err := regexp.MatchString(f.Pattern, "")
	return err == nil && fits && slices.Contains([]string{"", "password", "uri", "url"}, f.Schema.Format)
}
