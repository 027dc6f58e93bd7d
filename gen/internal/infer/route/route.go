// Package route takes a method's path apart, and compares paths whatever their parameters are called.
package route

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// Route is a method's path, taken apart. Its methods never change it.
type Route struct {
	Prefix   string // up to the version, which is no part of an id: "compute/v1/"
	Segments []Segment
	Verb     string // a custom verb: ":enable"
	Ending   string // "/" or ".json", which is no part of an id either
}

// Segment is literal text, or a parameter.
type Segment struct {
	Text    string // the text, or the parameter's name
	IsParam bool
	Slashes bool       // the parameter may hold slashes
	Field   *api.Field // the parameter's description, if it has one of its own
}

// GenericParent is the parameter that stands for a parent of any kind.
const GenericParent = "parent"

// Parse takes a method's path apart. It fails if a segment mixes text and parameters.
func Parse(basePath string, m *api.Method) (r Route, ok bool) {
	rest := m.Path
	if strings.HasPrefix(rest, basePath) && !strings.Contains(basePath, "{") {
		rest, r.Prefix = rest[len(basePath):], basePath
	}
	for _, ending := range []string{"/", ".json"} {
		if cut, ends := strings.CutSuffix(rest, ending); ends {
			rest, r.Ending = cut, ending
		}
	}
	if colon := strings.LastIndexByte(rest, ':'); colon > strings.LastIndexAny(rest, "/}") {
		rest, r.Verb = rest[:colon], rest[colon:]
	}
	r.Segments, ok = ParseSegments(rest)
	if !ok {
		return r, false
	}
	for i := range r.Segments {
		r.Segments[i].Field = api.FindField(m.PathParams, r.Segments[i].Text)
	}
	r = r.withVersionInPrefix()
	if m.ByName {
		r = r.withGenericParent()
	}
	return r, true
}

// ParseSegments splits a path at its slashes. It fails if a segment mixes text and parameters.
func ParseSegments(path string) (segments []Segment, ok bool) {
	for text := range strings.SplitSeq(path, "/") {
		s := Segment{Text: text}
		if len(text) > 2 && text[0] == '{' && text[len(text)-1] == '}' {
			s.IsParam = true
			s.Text, s.Slashes = strings.CutPrefix(text[1:len(text)-1], "+")
		}
		if strings.ContainsAny(s.Text, "{}?#") || s.Text == "." || s.Text == ".." {
			return nil, false
		}
		segments = append(segments, s)
	}
	return segments, true
}

var versionSegment = regexp.MustCompile(`^(?:v\d[\w.]*|alpha|beta)$`)

func (r Route) withVersionInPrefix() Route {
	for i, s := range r.Segments {
		if s.IsParam {
			break
		}
		if versionSegment.MatchString(s.Text) {
			r.Prefix += string(Template(r.Segments[:i+1])) + "/"
			r.Segments = r.Segments[i+1:]
			break
		}
	}
	return r
}

// withGenericParent makes one parameter of those that a path starts with: {v2Id}/{v2Id1}/exclusions.
func (r Route) withGenericParent() Route {
	n := 0
	for n < len(r.Segments) && r.Segments[n].IsParam && r.Segments[n].Field == nil {
		n++
	}
	if n > 0 {
		parent := Segment{Text: GenericParent, IsParam: true, Slashes: true}
		r.Segments = slices.Concat([]Segment{parent}, r.Segments[n:])
	}
	return r
}

// HasGenericParent reports whether the route starts with a parent of any kind.
func (r Route) HasGenericParent() bool {
	return len(r.Segments) > 0 && r.Segments[0].Slashes && r.Segments[0].Text == GenericParent
}

// Last returns the last segment, or the zero one.
func (r Route) Last() Segment {
	if len(r.Segments) == 0 {
		return Segment{}
	}
	return r.Segments[len(r.Segments)-1]
}

// EndsInParam reports whether the last segment is a parameter, as it is in an item's path.
func (r Route) EndsInParam() bool { return r.Last().IsParam }

// Shared counts the leading segments in which two routes agree.
func (r Route) Shared(other Route) int {
	n := 0
	for n < len(r.Segments) && n < len(other.Segments) && r.Segments[n].agrees(other.Segments[n]) {
		n++
	}
	return n
}

func (s Segment) agrees(other Segment) bool {
	return s.IsParam == other.IsParam && (s.IsParam || s.Text == other.Text)
}

// SameAs reports whether two routes lead to the same thing.
func (r Route) SameAs(other Route) bool {
	return len(r.Segments) == len(other.Segments) && r.Shared(other) == len(r.Segments)
}

// ActsOn reports whether the route is an action on an item: its path, then :verb or /verb.
func (r Route) ActsOn(item Route) bool { return r.Target().SameAs(item) }

// Target is the route without the action at its end.
func (r Route) Target() Route {
	if r.Verb == "" && len(r.Segments) > 0 && !r.EndsInParam() {
		return r.Parent()
	}
	r.Verb = ""
	return r
}

// Parent is the route without its last segment, which it has to have.
func (r Route) Parent() Route {
	r.Segments = r.Segments[:len(r.Segments)-1]
	return r
}

// Child is the route with one more segment.
func (r Route) Child(s Segment) Route {
	r.Segments = append(slices.Clip(r.Segments), s)
	return r
}

// Path is the route as a call's path.
func (r Route) Path() model.Template {
	return model.Template(r.Prefix) + Template(r.Segments) + model.Template(r.Verb+r.Ending)
}

// ID is the route as an id format.
func (r Route) ID() model.Template {
	return model.Template(strings.Trim(string(Template(r.Segments)), "/"))
}

// Template joins segments with slashes.
func Template(segments []Segment) model.Template {
	parts := make([]string, len(segments))
	for i, s := range segments {
		switch {
		case s.Slashes:
			parts[i] = "{+" + s.Text + "}"
		case s.IsParam:
			parts[i] = "{" + s.Text + "}"
		default:
			parts[i] = s.Text
		}
	}
	return model.Template(strings.Join(parts, "/"))
}
