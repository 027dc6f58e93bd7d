package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/suggest"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// tweaks is what a subject's overrides say about its calls, the later ones on top.
type tweaks struct {
	calls struct {
		create, read, update, delete *override.Call
		updates, reads, beforeDelete []override.Call
	}
	gone           *override.Condition
	id, assignedIn override.Word
	parent         []segment
	namedBy        string
	maskDepth      int
	whyCalls       model.Reason
}

// declaredDrafts makes a subject of each override that names no inferred one, and gives its methods.
func (p *planner) declaredDrafts() (drafts []*draft) {
	for _, declaration := range p.Rules.Declarations() {
		name := declaration.Key
		if !naming.IsIdentifier(name) || naming.Upper(name) != name || slices.ContainsFunc(drafts, func(d *draft) bool { return d.Name == name }) {
			continue // left to be reported as a rule that matches nothing
		}
		d := p.newDraft(name, "", name)
		d.Noun, d.plural = d.plural, p.Speller.Plural(d.plural)
		d.Name, d.Plural = name, d.plural.Pascal()
		d.Overrides = p.Rules.Resource(name, name)
		if m := p.methods[declaration.Value.Create.Method]; m != nil {
			d.Collection = strings.TrimSuffix(strings.TrimSuffix(m.ShortID(), m.Name), ".")
		}
		drafts = append(drafts, d)
	}
	return drafts
}

// readTweaks gathers the overrides, and swaps in the methods that they name.
func (d *draft) readTweaks() {
	for _, entry := range d.Overrides {
		r := &entry.Value
		d.swap(&d.create, &d.calls.create, r.Create)
		d.swap(&d.read, &d.calls.read, r.Read)
		d.swap(&d.update, &d.calls.update, r.Update)
		d.swap(&d.delete, &d.calls.delete, r.Delete)
		d.calls.updates = append(d.calls.updates, r.Updates...)
		d.calls.reads = append(d.calls.reads, r.Reads...)
		d.calls.beforeDelete = append(d.calls.beforeDelete, r.BeforeDelete...)
		d.gone, d.id, d.maskDepth = cmp.Or(r.Gone, d.gone), cmp.Or(r.ID, d.id), cmp.Or(r.MaskDepth, d.maskDepth)
		d.namedBy, d.assignedIn = cmp.Or(r.NamedBy.Text, d.namedBy), cmp.Or(r.AssignedIn, d.assignedIn)
		if r.Parent.Text != "" {
			d.setParent(r.Parent)
		}
		if cmp.Or(r.Create, r.Read, r.Update, r.Delete) != nil || len(r.Updates)+len(r.Reads)+len(r.BeforeDelete)+r.MaskDepth > 0 {
			d.whyCalls = override.Reason(entry.Pos)
		}
	}
	if d.read != nil && reading(d.read) == nil {
		d.Rules.Failf(d.calls.read.Pos, "%s is no GET that answers with an object", d.read.ShortID())
		d.read = nil
	}
	if d.create == nil || d.read == nil {
		d.shape = ""
	} else if d.calls.create != nil && (d.shape == "" || d.shape == rule.Adopted) {
		d.shape = override.Reason(d.calls.create.Pos)
	}
	d.checkIdentityTweaks()
}

func (d *draft) checkIdentityTweaks() {
	for _, entry := range d.Overrides {
		for _, word := range []override.Word{entry.Value.NamedBy, entry.Value.AssignedIn} {
			if word.Text != "" && d.read != nil {
				d.checkField(d.storedItem(), word.Text, word.Pos)
			}
		}
	}
}

func (d *draft) setParent(parent override.Word) {
	segments, ok := parseSegments(parent.Text)
	if methods := d.methodsInUse(); !ok || len(methods) == 0 || d.parent == nil && !d.route(methods[0]).isGeneric() {
		d.Rules.Failf(parent.Pos, "parent takes a path such as projects/{project}, for a resource whose id starts with {+parent}")
		return
	}
	d.parent = segments
}

func (d *draft) swap(method **api.Method, call **override.Call, given *override.Call) {
	if given == nil {
		return
	}
	if strings.EqualFold(given.Method, override.None) {
		d.excuse("an override turns it off: "+string(override.Reason(given.Pos)), *method)
		*method, *call = nil, nil
	} else if m := d.method(given); m != nil {
		d.excuse("an override uses another in its place: "+string(override.Reason(given.Pos)), *method)
		*method, *call = m, given
		d.others = slices.DeleteFunc(d.others, func(other *api.Method) bool { return other == m })
	}
}

// method returns the method that an override names, or reports that there is none.
func (d *draft) method(call *override.Call) *api.Method {
	m := cmp.Or(d.methods[d.Collection+"."+call.Method], d.methods[call.Method])
	if m == nil {
		d.Rules.Failf(call.Pos, "%q is no method of the API%s", call.Method, suggest.Nearest(call.Method, slices.Collect(maps.Keys(d.methods))))
		return nil
	}
	if _, ok := parseRoute(d.API, m); !ok {
		d.Rules.Failf(call.Pos, "the path of %s has a segment that is neither plain text nor one parameter", call.Method)
		return nil
	}
	return m
}

// checkField reports a dotted wire path that a schema lacks.
func (d *draft) checkField(s *api.Schema, path string, pos yamlfile.Pos) bool {
	if fieldAt(s, path) != nil {
		return true
	}
	parent, last := "", path
	if dot := strings.LastIndexByte(path, '.'); dot >= 0 && fieldAt(s, path[:dot]) != nil {
		s, parent, last = fieldAt(s, path[:dot]).Schema.Leaf(), path[:dot+1], path[dot+1:]
	}
	var candidates []string
	if s != nil {
		for _, f := range s.Fields {
			candidates = append(candidates, parent+f.Name)
		}
	}
	d.Rules.Failf(pos, "there is no field %q%s", path, suggest.Nearest(parent+last, candidates))
	return false
}
