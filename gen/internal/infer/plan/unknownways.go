package plan

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/naming"
)

// unknownWays is what the methods that may change a resource, and that no call of its makes, speak of.
// That no known update takes a field is no evidence that it cannot change if one of these may.
type unknownWays struct {
	speller *naming.Speller
	// names are those of the methods' subjects and arguments, and of the child collections.
	names   []naming.Words
	schemas map[*api.Schema]bool
	// resizes says that there is a resize, whose "size" may stand for any count.
	resizes bool
}

var (
	// changeVerbs start the name of a method that changes its resource.
	changeVerbs = []string{
		"add", "alter", "attach", "change", "commit", "configure", "detach", "disable", "edit", "enable", "expand", "modify", "move", "partial",
		"patch", "reconfigure", "relocate", "remove", "rename", "replace", "resize", "set", "switch", "update", "upgrade",
	}
	// fillers are the words in which a request's name for a value differs from the resource's.
	fillers = []string{"add", "additional", "config", "desired", "destination", "enable", "enabled", "extra", "initial", "new", "remove", "removed", "target"}
)

func (d *draft) findUnknownWays(r *Resource) unknownWays {
	ways := unknownWays{speller: d.Speller, schemas: map[*api.Schema]bool{}}
	for _, m := range append(slices.Clone(d.others), d.update) {
		if m == nil || m.Verb == "GET" || strings.HasSuffix(m.Name, "IamPolicy") || !d.isMethodOfItem(m) {
			continue
		}
		words := d.Speller.Split(m.Name).Or("call")
		if !slices.Contains(changeVerbs, words[0]) || len(r.Life.Updates) > 0 && r.Life.Updates[0].Fields == nil && m == d.update {
			continue
		}
		ways.names, ways.resizes = append(ways.names, ways.essence(words[1:])), ways.resizes || words[0] == "resize"
		for _, s := range slots(m, m.BodyFields()) {
			param := d.self.known(strings.TrimSuffix(s.Name, "Id"))
			if s.Name != "name" && !isPlumbing(s.Field) && (param == nil || param.Fixed != rule.InPath) {
				ways.addArgument(s.Field, d.Item)
			}
		}
	}
	for _, c := range d.API.Collections {
		child, isChild := strings.CutPrefix(c.ID, d.Key+".")
		if isChild && !strings.Contains(child, ".") && c.Method("patch", "update", "create", "insert") != nil {
			ways.names = append(ways.names, ways.essence(d.Speller.Split(child)))
		}
	}
	return ways
}

func (d *draft) isMethodOfItem(m *api.Method) bool {
	r := d.route(m)
	return r.actsOn(d.self.route) || r.sameAs(d.self.route)
}

// addArgument notes an argument, and the fields of one that only wraps the changes, as "update" does.
func (w *unknownWays) addArgument(f *api.Field, item *api.Schema) {
	arguments := []*api.Field{f}
	if f.Schema.Kind == api.Object && item.Field(f.Name) == nil && (f.Schema == item || slices.Contains(changeVerbs, f.Name)) {
		arguments = f.Schema.Fields
	}
	for _, argument := range arguments {
		w.names = append(w.names, w.essence(w.speller.Split(argument.Name)))
		if leaf := argument.Schema.Leaf(); len(leaf.Fields) > 0 {
			w.schemas[leaf] = true
		}
	}
}

// essence is a name in the singular, without its fillers.
func (w *unknownWays) essence(name naming.Words) naming.Words {
	name = slices.DeleteFunc(slices.Clone(name), func(word string) bool { return slices.Contains(fillers, word) })
	if len(name) == 0 {
		return nil
	}
	return w.speller.Singular(name)
}

// MayChange reports whether the API has a method that may change a field, or something in it, and
// that no known update is made of.
func (r *Resource) MayChange(f *api.Field) bool {
	const depth = 2
	return r.unknownWays.mention(f, 1, depth)
}

// mention looks for a field whose name has at least so many words. Within another, one word is too common to tell.
func (w *unknownWays) mention(f *api.Field, words, depth int) bool {
	if len(w.names) == 0 || f.ReadOnly {
		return false
	}
	own := w.essence(w.speller.Split(f.Name))
	named := func(name naming.Words) bool {
		return slices.Equal(name, own) || len(own) > 1 && strings.Contains("_"+name.Snake()+"_", "_"+own.Snake()+"_")
	}
	if w.schemas[f.Schema.Leaf()] || w.resizes && rule.IsCapacity(f, w.speller.Split(f.Name)) ||
		len(own) >= words && slices.ContainsFunc(w.names, named) {
		return true
	}
	return depth > 0 && slices.ContainsFunc(f.Schema.Leaf().Fields, func(inner *api.Field) bool { return w.mention(inner, 2, depth-1) })
}
