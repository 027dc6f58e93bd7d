package standin

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// member is a resource with no URL of its own, reached by addX, getX, patchX and removeX on
// its owner. With no getX it is read in the owner's list.
type member struct {
	*kind
	action, noun string
	owner        *kind
	list         string // the owner's field that shows its members, if any
	parameter    string // the query parameter that picks one, if any
}

var memberNames = regexp.MustCompile(`^(add|get|patch|update|remove|delete)([A-Z]\w*)$`)

func (s *service) memberOf(r *route) *member {
	words := memberNames.FindStringSubmatch(r.name)
	if words == nil || !strings.HasSuffix(r.shape, "/"+r.name) {
		return nil
	}
	m := &member{action: words[1], noun: words[2], owner: s.kinds[path.Dir(r.shape)]}
	remover := cmp.Or(r.siblings["remove"+m.noun], r.siblings["delete"+m.noun])
	if m.owner == nil || remover == nil {
		return nil
	}
	m.list = fieldLike(m.owner.schema, m.noun+"s")
	if getter := r.siblings["get"+m.noun]; getter != nil {
		m.kind = &kind{at: getter, schema: unwrapped(getter), creatable: true}
	} else if list := m.owner.schema.fields()[m.list]; list != nil && list.Items.fields() != nil {
		m.kind = &kind{at: remover, schema: list.Items.resolved(), creatable: true}
	} else {
		return nil
	}
	for name, parameter := range m.at.Parameters {
		if parameter.Location == "query" && name != "requestId" {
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
		id = cmp.Or(text(lookUp(c.body, c.Request.fieldOfType(m.schema), idField)), text(c.body[idField]))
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
		return nil,
			invalid("Invalid value for field 'priority': '%s'. The policy does not contain a rule at priority %[1]s.",
				id)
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
		patch.method = &method{
			ID: c.ID, Parameters: c.Parameters, Request: c.Request, HTTPMethod: strings.ToUpper(m.action),
		}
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
	if m.list == "" {
		return
	}
	if owner == nil {
		owner = s.presume(c, m.owner, path.Dir(c.key))
	}
	value := clone(owner.value)
	members := slices.DeleteFunc(asList(value[m.list]), func(other any) bool {
		return text(lookUp(other, idField)) == id
	})
	if it != nil {
		members = append(members, it.value)
	}
	value[m.list] = members
	s.save(owner, value)
}
