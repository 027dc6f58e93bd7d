package plan

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
)

// findParts takes out of a collection's other methods those that manage a part of it:
// getSettings with updateSettings, or addRule with getRule and removeRule.
func (d *draft) findParts() []*draft {
	var parts []*draft
	for _, m := range slices.Clone(d.others) {
		words := d.Speller.Split(m.Name)
		if len(words) < 2 || !slices.Contains(d.others, m) || strings.HasSuffix(m.Name, "IamPolicy") {
			continue
		}
		var part *draft
		switch noun := m.Name[len(words[0]):]; words[0] {
		case "get":
			part = d.readablePart(noun, reading(m))
		case "add":
			part = d.listedPart(noun, m)
		}
		if part != nil {
			taken := part.methodsInUse()
			d.others = slices.DeleteFunc(d.others, func(m *api.Method) bool { return slices.Contains(taken, m) })
			parts = append(parts, part)
		}
	}
	return parts
}

// other returns the first of the other methods whose name is one of the verbs, then the noun.
func (d *draft) other(noun string, verbs ...string) *api.Method {
	names := make([]string, len(verbs))
	for i, verb := range verbs {
		names[i] = verb + noun
	}
	return (&api.Collection{Methods: d.others}).Method(names...)
}

func (d *draft) newPart(noun string) *draft {
	words := d.Speller.Split(noun)
	part := d.newDraft(strings.TrimPrefix(d.Key+"."+words.Camel(), "."), d.Collection, d.Speller.Plural(words).Camel())
	part.Noun = words
	part.update, part.delete = d.other(noun, "patch", "update", "set"), d.other(noun, "remove", "delete")
	return part
}

// readablePart finds the part that getX reads.
func (d *draft) readablePart(noun string, get *api.Method) *draft {
	if get == nil {
		return nil
	}
	part := d.newPart(noun)
	part.read, part.create = get, d.other(noun, "add", "create")
	if part.update != nil {
		if _, holds := holderOf(part.update.Request, part.storedItem()); !holds {
			part.update = nil
		}
	}
	keyed := len(part.keysOf(get)) > 0
	switch {
	case part.create != nil:
		part.shape = rule.AddAndGet
	case part.update != nil && keyed && part.delete != nil:
		// With both, updateX makes or replaces and patchX only changes.
		part.shape, part.create = rule.CreateByUpdate, d.other(noun, "update", "set", "patch")
	case part.update != nil && !keyed:
		part.shape, part.create = rule.Singleton, part.update
	case get.ByName && d.route(get).verb == "" && !d.route(get).endsInParam():
		part.update, part.delete = nil, nil // a singleton that can only be read
	default:
		return nil
	}
	if keyed {
		part.Noun = slices.Concat(d.Noun, part.Noun)
	}
	return part
}

// listedPart finds a part that addX and removeX manage, and that only shows as a list in its parent.
func (d *draft) listedPart(noun string, add *api.Method) *draft {
	part := d.newPart(noun)
	if d.read == nil || part.delete == nil || d.other(noun, "get") != nil || !d.route(add).actsOn(d.route(d.read)) {
		return nil
	}
	for _, list := range d.read.Response.Fields {
		if list.Schema.Kind != api.List || list.Schema.Elem.Kind != api.Object {
			continue
		}
		if _, holds := holderOf(add.Request, list.Schema.Elem); holds {
			part.shape, part.create, part.read, part.within = rule.AddAndRemove, add, d.read, list.Name
			part.Noun = slices.Concat(d.Noun, part.Noun)
			return part
		}
	}
	return nil
}

// joinNamesakes keeps keys unique where a part has the name of a collection beside it. A collection
// with only IAM or actions is about that part, as ekmConfig.setIamPolicy is about getEkmConfig.
func joinNamesakes(drafts []*draft) []*draft {
	parts := map[string]*draft{}
	for _, d := range drafts {
		if d.Key != d.Collection {
			parts[d.Key] = d
		}
	}
	return slices.DeleteFunc(drafts, func(d *draft) bool {
		part := parts[d.Key]
		if part == nil || d.Key != d.Collection {
			return false
		}
		if len(d.others) < len(d.methodsInUse()) {
			part.Key += "Part"
			return false
		}
		part.others = append(part.others, d.others...)
		return true
	})
}
