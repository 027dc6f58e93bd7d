package yamlfile

import (
	"cmp"
	"fmt"
	"math"

	"go.yaml.in/yaml/v4"
)

// Limits on what the aliases of one file repeat, which can double with each line.
const (
	maxAliasedValues = 500_000
	maxAliasedBytes  = 16 << 20
)

// tree turns the library's nodes into Nodes. The library's own decoding would lose the places, and
// it compares each key of a mapping with every other.
type tree struct {
	path     string
	maxDepth int
	problems Problems
	gaveUp   bool

	alias                       *yaml.Node // the outermost one that is being expanded
	aliasedValues, aliasedBytes int
}

func (t *tree) pos(at *yaml.Node) Pos { return Pos{t.path, at.Line, at.Column} }

// failf reports a fault once, and not again for each alias that repeats it.
func (t *tree) failf(at *yaml.Node, format string, args ...any) {
	if t.alias == nil && !t.gaveUp {
		t.problems = append(t.problems, Problem{t.pos(at), fmt.Sprintf(format, args...)})
	}
}

func (t *tree) checkDepth(depth int) error {
	if depth > t.maxDepth {
		return fmt.Errorf("nested deeper than the limit of %d levels", t.maxDepth)
	}
	return nil
}

func (t *tree) withinLimits(at *yaml.Node, depth int) bool {
	if t.gaveUp {
		return false
	}
	if t.alias != nil {
		t.aliasedValues++
		t.aliasedBytes += len(at.Value)
	}
	err := t.checkDepth(depth)
	if t.aliasedValues > maxAliasedValues || t.aliasedBytes > maxAliasedBytes {
		err = fmt.Errorf("aliases repeat more than the limit of %d values or %d MiB", maxAliasedValues,
			maxAliasedBytes>>20)
	}
	if err != nil {
		t.problems, t.gaveUp = append(t.problems, Problem{t.pos(cmp.Or(t.alias, at)), err.Error()}), true
	}
	return err == nil
}

func (t *tree) node(from *yaml.Node, depth int) Node {
	node := Node{Pos: t.pos(from)}
	switch {
	case !t.withinLimits(from, depth):
	case from.Kind == yaml.AliasNode:
		outer := t.alias
		t.alias = cmp.Or(outer, from)
		node = t.node(from.Alias, depth)
		t.alias = outer
	case from.Kind == yaml.SequenceNode:
		node.Kind, node.Items = List, make([]Node, len(from.Content))
		for i, item := range from.Content {
			node.Items[i] = t.node(item, depth+1)
		}
	case from.Kind == yaml.MappingNode:
		node.Kind, node.Entries = Mapping, t.entries(from, depth+1)
		if len(from.Content) > 0 {
			node.Pos = t.pos(from.Content[0])
		}
	case from.Tag != "!!null":
		node.Kind, node.Value, node.Text = Scalar, scalarValue(from), from.Value
	}
	return node
}

// entries returns a mapping's own entries, and then those of its << key that it lacks.
func (t *tree) entries(mapping *yaml.Node, depth int) []Entry[Node] {
	entries := make([]Entry[Node], 0, len(mapping.Content)/2)
	var merged []Entry[Node]
	lines := map[string]int{}
	for i := 0; i < len(mapping.Content) && !t.gaveUp; i += 2 {
		written := mapping.Content[i]
		key, value := t.node(written, depth), t.node(mapping.Content[i+1], depth)
		if key.Kind == Null {
			key.Text = written.Value
		}
		switch first, repeated := lines[key.Text]; {
		case written.Tag == "!!merge":
			merged = append(merged, t.mergedEntries(written, value)...)
		case key.Kind == List || key.Kind == Mapping:
			t.failf(written, "a key cannot be %s; text that starts with a bracket or a brace needs quotes", key.Kind)
		case repeated:
			t.failf(written, "%q is already set on line %d", key.Text, first)
		default:
			lines[key.Text] = written.Line
			entries = append(entries, Entry[Node]{key.Text, t.pos(written), value})
		}
	}
	for _, entry := range merged {
		if _, taken := lines[entry.Key]; !taken {
			lines[entry.Key] = entry.Pos.Line
			entries = append(entries, entry)
		}
	}
	return entries
}

func (t *tree) mergedEntries(key *yaml.Node, value Node) (entries []Entry[Node]) {
	for _, source := range value.asList() {
		if source.Kind != Mapping {
			t.failf(key, "<< merges mappings, and this is %s", source.Kind)
		}
		entries = append(entries, source.Entries...)
	}
	return entries
}

// scalarValue leaves as text whatever JSON has no other form for, such as a date or infinity.
func scalarValue(scalar *yaml.Node) any {
	switch scalar.Tag {
	case "!!bool":
		if flag := false; scalar.Decode(&flag) == nil {
			return flag
		}
	case "!!int":
		if whole := int64(0); scalar.Decode(&whole) == nil {
			return whole
		}
	case "!!float":
		if number := 0.0; scalar.Decode(&number) == nil && !math.IsInf(number, 0) && !math.IsNaN(number) {
			return number
		}
	}
	return scalar.Value
}
