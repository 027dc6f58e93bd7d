package standin

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// member is a resource with no URL of its own, reached by addX, getX, patchX and removeX on its owner.
type member struct {
	*kind
	action, noun string
	parameter    string // the query parameter that picks one
}

var memberNames = regexp.MustCompile(`^(add|get|patch|update|remove|delete)([A-Z]\w*)$`)

func (s *service) memberOf(r *route) *member {
	words := memberNames.FindStringSubmatch(r.name)
	if words == nil || !strings.HasSuffix(r.shape, "/"+r.name) {
		return nil
	}
	getter, owner := r.siblings["get"+words[2]], s.kinds[path.Dir(r.shape)]
	if getter == nil || owner == nil || r.siblings["remove"+words[2]] == nil && r.siblings["delete"+words[2]] == nil {
		return nil
	}
	m := &member{kind: &kind{at: getter, schema: unwrapped(getter), creatable: true}, action: words[1], noun: words[2]}
	for name, parameter := range getter.Parameters {
		if parameter.Location == "query" {
			m.parameter = name
		}
	}
	return m
}

func (s *service) actOnMember(c *call, m *member) (*item, error) {
	idField := m.parameter
	if m.schema.fields()[idField] == nil {
		idField = "name"
	}
	id := c.query.Get(m.parameter)
	if c.Parameters[m.parameter] == nil {
		id = text(c.body[idField])
	}
	if id == "" {
		return nil, invalid("%s needs a %s", c.ID, idField)
	}
	key := path.Join(path.Dir(c.key), lowerFirst(m.noun), asSegment(id))
	if err := s.checkParents(key); err != nil {
		return nil, err
	}
	it := s.items[key]
	switch adds := m.action == "add" || m.action == "update" && c.siblings["add"+m.noun] == nil; {
	case it == nil && adds:
		it = s.newItem(c, m.kind, key)
		it.identity = []string{idField}
		value, _ := m.resourceIn(c)
		it = s.save(it, value)
	case it == nil && idField == "priority": // Compute Engine does not say 404 of a rule
		return nil, invalid("Invalid value for field 'priority': '%s'. The policy does not contain a rule at priority %[1]s.", id)
	case it == nil:
		return nil, notFound(key)
	case m.action == "add":
		return nil, alreadyExists(key)
	case m.action == "get":
		return it, nil
	case m.action == "remove" || m.action == "delete":
		delete(s.items, key)
	default:
		patch := *c.route
		patch.method = &method{ID: c.ID, Parameters: c.Parameters, Request: c.Request, HTTPMethod: strings.ToUpper(m.action)}
		value, err := it.updated(&call{route: &patch, query: c.query, body: c.body})
		if err != nil {
			return nil, err
		}
		it = s.save(it, value)
	}
	s.showInOwner(c, m, idField, id, s.items[key])
	return it, nil
}

// showInOwner keeps the owner's list of such members, if it has one, in step. A nil item is gone.
func (s *service) showInOwner(c *call, m *member, idField, id string, it *item) {
	owner := s.lookUp(path.Dir(c.key))
	if owner == nil {
		return
	}
	name := fieldLike(owner.schema, m.noun+"s")
	if name == "" {
		return
	}
	value := clone(owner.value)
	members := slices.DeleteFunc(asList(value[name]), func(other any) bool { return text(lookUp(other, idField)) == id })
	if it != nil {
		members = append(members, it.value)
	}
	value[name] = members
	s.save(owner, value)
}
