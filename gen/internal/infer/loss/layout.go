package loss

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
)

// layout knows what lies beneath each resource. It goes by the methods' paths, since some APIs list
// a child's collection beside its parent's.
type layout struct {
	homes     map[*plan.Subject]string // the path of one item, as outline gives it
	resources map[string][]*plan.Subject
	loose     map[string][]looseMethod
}

// looseMethod is a method on a resource or beneath it, and of no other resource.
type looseMethod struct {
	*api.Method
	collection string // the last part of its ID; empty for the resource's own
}

func newLayout(a *api.API, subjects []*plan.Subject) *layout {
	l := &layout{
		homes:     map[*plan.Subject]string{},
		resources: map[string][]*plan.Subject{},
		loose:     map[string][]looseMethod{},
	}
	paths := map[string]string{}
	for m := range a.Methods() {
		paths[m.ID] = outline(m.Path)
	}
	owners := map[string]string{} // by home, the collection of the resource that lives there
	for _, s := range subjects {
		if s.Resource == nil {
			continue
		}
		call := s.Resource.Life.Delete
		if call == nil {
			call = s.Resource.Life.Read
		}
		l.homes[s] = paths[call.Method]
		if _, taken := owners[l.homes[s]]; !taken {
			owners[l.homes[s]] = s.Collection
		}
	}
	for _, s := range subjects {
		if s.Resource != nil {
			above := nearest(owners, parentPath(l.homes[s]))
			l.resources[above] = append(l.resources[above], s)
		}
	}
	for _, c := range a.Collections {
		for _, m := range c.Methods {
			home, loose := nearest(owners, paths[m.ID]), looseMethod{Method: m}
			if c.ID != owners[home] {
				loose.collection = c.ID[strings.LastIndexByte(c.ID, '.')+1:]
			}
			l.loose[home] = append(l.loose[home], loose)
		}
	}
	return l
}

// children returns the resources directly beneath one.
func (l *layout) children(s *plan.Subject) []*plan.Subject { return l.resources[l.home(s)] }

func (l *layout) methods(s *plan.Subject) []looseMethod { return l.loose[l.home(s)] }

// home is a key that no method has for a resource at the API's very root, where what has no parent is kept.
func (l *layout) home(s *plan.Subject) string {
	if l.homes[s] == "" {
		return "/"
	}
	return l.homes[s]
}

// isRoot reports whether a resource lies within nothing else.
func (l *layout) isRoot(s *plan.Subject) bool { return strings.Count(l.homes[s], "*") == 1 }

// outline is a path without its custom verb, and with a star for each parameter: "v1/projects/*/topics/*".
func outline(path string) string {
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		if segments[i], _, _ = strings.Cut(segment, ":"); strings.HasPrefix(segment, "{") {
			segments[i] = "*"
		}
	}
	return strings.Join(segments, "/")
}

func parentPath(path string) string { return path[:max(strings.LastIndexByte(path, '/'), 0)] }

// nearest returns the longest of the homes that a path is at or beneath, or nothing.
func nearest(homes map[string]string, path string) string {
	for ; path != ""; path = parentPath(path) {
		if _, found := homes[path]; found {
			break
		}
	}
	return path
}
