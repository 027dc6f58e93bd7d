package plan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// route is a method's path, taken apart.
type route struct {
	prefix   string // up to the version, which is no part of an id: "compute/v1/"
	segments []segment
	verb     string // ":enable"
	ending   string // "/" or ".json", which is no part of an id either
}

// segment is literal text, or a parameter.
type segment struct {
	text    string // the text, or the parameter's name
	param   bool
	slashes bool
	field   *api.Field // the parameter's description, if it has one of its own
}

// genericParent is the parameter that stands for a parent of any kind.
const genericParent = "parent"

var versionSegment = regexp.MustCompile(`^(?:v\d[\w.]*|alpha|beta)$`)

// parseRoute takes a method's path apart. It fails if a segment mixes text and parameters.
func parseRoute(a *api.API, m *api.Method) (r route, ok bool) {
	rest := m.Path
	if cut, based := strings.CutPrefix(rest, a.BasePath); based && !strings.Contains(a.BasePath, "{") {
		rest, r.prefix = cut, a.BasePath
	}
	for _, ending := range []string{"/", ".json"} {
		if cut, ends := strings.CutSuffix(rest, ending); ends {
			rest, r.ending = cut, ending
		}
	}
	if colon := strings.LastIndexByte(rest, ':'); colon > strings.LastIndexAny(rest, "/}") {
		rest, r.verb = rest[:colon], rest[colon:]
	}
	if r.segments, ok = parseSegments(rest); !ok {
		return r, false
	}
	for i := range r.segments {
		r.segments[i].field = api.FindField(m.PathParams, r.segments[i].text)
	}
	r.cutVersion()
	if m.ByName {
		r.joinGenericParent()
	}
	return r, true
}

func parseSegments(path string) (segments []segment, ok bool) {
	for text := range strings.SplitSeq(path, "/") {
		s := segment{text: text}
		if len(text) > 2 && text[0] == '{' && text[len(text)-1] == '}' {
			s.param = true
			s.text, s.slashes = strings.CutPrefix(text[1:len(text)-1], "+")
		}
		if strings.ContainsAny(s.text, "{}?#") || s.text == "." || s.text == ".." {
			return nil, false
		}
		segments = append(segments, s)
	}
	return segments, true
}

func (r *route) cutVersion() {
	for i, s := range r.segments {
		if s.param {
			return
		}
		if versionSegment.MatchString(s.text) {
			r.prefix += string(spell(r.segments[:i+1])) + "/"
			r.segments = r.segments[i+1:]
			return
		}
	}
}

// joinGenericParent makes one parameter of those that a path starts with: {v2Id}/{v2Id1}/exclusions.
func (r *route) joinGenericParent() {
	n := 0
	for n < len(r.segments) && r.segments[n].param && r.segments[n].field == nil {
		n++
	}
	if n > 0 {
		r.segments = slices.Replace(r.segments, 0, n, segment{text: genericParent, param: true, slashes: true})
	}
}

func (r route) isGeneric() bool {
	return len(r.segments) > 0 && r.segments[0].slashes && r.segments[0].text == genericParent
}

func (r route) endsInParam() bool {
	return len(r.segments) > 0 && r.segments[len(r.segments)-1].param
}

// shared counts the leading segments in which two routes agree, whatever their parameters are called.
func (r route) shared(other route) int {
	n := 0
	for n < len(r.segments) && n < len(other.segments) && r.segments[n].agrees(other.segments[n]) {
		n++
	}
	return n
}

func (s segment) agrees(other segment) bool {
	return s.param == other.param && (s.param || s.text == other.text)
}

// sameAs reports whether two routes lead to the same thing.
func (r route) sameAs(other route) bool {
	return len(r.segments) == len(other.segments) && r.shared(other) == len(r.segments)
}

// actsOn reports whether the route is an action on an item: its path, then :verb or /verb.
func (r route) actsOn(item route) bool {
	return r.target().sameAs(item)
}

// target is the route without the action at its end.
func (r route) target() route {
	if r.verb == "" && len(r.segments) > 0 && !r.endsInParam() {
		r.segments = r.segments[:len(r.segments)-1]
	}
	r.verb = ""
	return r
}

// path is the route as a call's path, and id as an id format.
func (r route) path() model.Template {
	return model.Template(r.prefix) + spell(r.segments) + model.Template(r.verb+r.ending)
}

func (r route) id() model.Template {
	return model.Template(strings.Trim(string(spell(r.segments)), "/"))
}

// toOperation is the path of one operation, given the route of their collection.
func (r route) toOperation() model.Template {
	r.segments = append(slices.Clip(r.segments), segment{text: "operation", param: true})
	return r.path()
}

func spell(segments []segment) model.Template {
	parts := make([]string, len(segments))
	for i, s := range segments {
		switch {
		case s.slashes:
			parts[i] = "{+" + s.text + "}"
		case s.param:
			parts[i] = "{" + s.text + "}"
		default:
			parts[i] = s.text
		}
	}
	return model.Template(strings.Join(parts, "/"))
}
