package yamlfile

// Kind is the sort of a Node.
type Kind uint8

// The kinds of node. The zero Node is Null.
const (
	Null Kind = iota
	Scalar
	List
	Mapping
)

// Node is any YAML value, with aliases expanded. A struct field of this type takes whatever is written.
type Node struct {
	Kind Kind
	Pos  Pos
	// Value is a scalar's string, bool, int64 or float64, and Text is how it was written.
	Value   any
	Text    string
	Items   []Node
	Entries []Entry[Node]
}

// Entry is one key of a mapping with its value. Pos is the key's place.
type Entry[T any] struct {
	Key   string
	Pos   Pos
	Value T
}

// Map is a mapping whose keys are the writer's own, in the order written.
type Map[T any] []Entry[T]

// JSONSchemaAlias tells the JSON Schema generator what a Map looks like in a file.
func (Map[T]) JSONSchemaAlias() any { return map[string]T{} }

// JSONSchemaAlias tells the JSON Schema generator that a Node is any value.
func (Node) JSONSchemaAlias() any { return new(any) }

func (Map[T]) isMap() {}

// Plain returns the value as encoding/json would hold it, but with whole numbers as int64.
func (n Node) Plain() any {
	switch n.Kind {
	case List:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Plain()
		}
		return items
	case Mapping:
		entries := make(map[string]any, len(n.Entries))
		for _, entry := range n.Entries {
			entries[entry.Key] = entry.Value.Plain()
		}
		return entries
	}
	return n.Value
}

// asList lets one value stand for a list of it.
func (n Node) asList() []Node {
	if n.Kind == List {
		return n.Items
	}
	return []Node{n}
}

func (k Kind) String() string {
	return [...]string{"nothing", "a single value", "a list", "a mapping"}[k]
}

// Word is a string that remembers its place.
type Word struct {
	Pos  Pos    `json:"-"`
	Text string `json:"-"`
}

// SetScalar implements the only form of a Word.
func (w *Word) SetScalar(text string) { w.Text = text }

// JSONSchemaAlias tells the JSON Schema generator that a Word is written as a string.
func (Word) JSONSchemaAlias() any { return "" }
