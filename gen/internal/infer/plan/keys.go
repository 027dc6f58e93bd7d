package plan

import (
	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
)

// key is an argument that picks one item, where the path does not: getRule?priority=.
type key struct {
	arg   string
	field *api.Field // the item's
}

// keysOf returns the arguments of a method that pick one item.
func (d *draft) keysOf(m *api.Method) (keys []key) {
	if m == nil || m == d.read && (m.ByName || d.route(m).endsInParam()) {
		return nil
	}
	item, _ := d.itemOf(d.read)
	var body, unmatched []*api.Field
	if m.Request != item {
		body = m.BodyFields()
	}
	for _, s := range slots(m, body) {
		if f := item.Field(s.Name); f != nil && f.Schema.Elem == nil && f.Schema.Kind != api.Object && !isEtag(f.Name) {
			keys = append(keys, key{s.Name, f})
		} else if !isPlumbing(s.Field) && s.Schema.Kind == api.String && s.Schema.Enum == nil {
			unmatched = append(unmatched, s.Field)
		}
	}
	if name := item.Field("name"); len(keys) == 0 && len(unmatched) == 1 && name != nil && d.delete != nil {
		return []key{{unmatched[0].Name, name}}
	}
	return keys
}

// addressByKeys makes up an address for an item that has no path: its parent's, its plural, and its keys.
func (l *lifecycle) addressByKeys(parent route, keys []key) (own []*Param) {
	parent = parent.target()
	l.self = l.newAddress(parent)
	l.self.route.segments = append(l.self.route.segments, segment{text: l.plural.Camel()})
	for _, key := range keys {
		param := l.self.add(key.field, rule.InPath)
		l.self.aliases[l.Speller.Split(key.arg).Snake()] = param
		l.self.route.segments = append(l.self.route.segments, segment{text: param.Var, param: true})
		own = append(own, param)
	}
	return own
}
