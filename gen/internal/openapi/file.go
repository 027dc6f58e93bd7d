package openapi

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-json"
	"go.yaml.in/yaml/v4"

	"github.com/discogen/discogen/gen/internal/text"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// object is a JSON object or a YAML mapping.
type object = map[string]any

// file is the document, or one of the files that it refers to.
type file struct {
	location string // a path or a URL
	text     []byte
	root     any
}

func parseFile(location string, data []byte) (*file, error) {
	f := &file{location: location, text: text.Decode(data)}
	if bytes.HasPrefix(bytes.TrimSpace(f.text), []byte("{")) && json.Unmarshal(f.text, &f.root) == nil {
		return f, nil
	}
	// YAML holds JSON too, and its parser says on which line a fault lies.
	var node yaml.Node
	err := yaml.Unmarshal(f.text, &node)
	if f.root = nil; err == nil {
		keepText(&node)
		err = node.Decode(&f.root)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is neither JSON nor YAML: %w", location, err)
	}
	return f, nil
}

// keepText makes strings of what JSON has no other form for, such as the key 200 or a date, and of
// versions, so that 1.10 does not become 1.1.
func keepText(node *yaml.Node) {
	for i, child := range node.Content {
		inMapping := node.Kind == yaml.MappingNode
		isKey := inMapping && i%2 == 0 && child.Tag != "!!merge"
		isVersion := inMapping && i%2 == 1 && node.Content[i-1].Value == "version"
		isEndless := child.Tag == "!!float" && strings.ContainsAny(child.Value, "nN")
		if child.Kind == yaml.ScalarNode && (isKey || isVersion || isEndless || child.Tag == "!!timestamp") {
			child.Tag = "!!str"
		}
		keepText(child)
	}
}

// place is a value in a file.
type place struct {
	file    *file
	pointer string
	value   any
}

var (
	escapeKey   = strings.NewReplacer("~", "~0", "/", "~1")
	unescapeKey = strings.NewReplacer("~1", "/", "~0", "~")
)

// child returns a member of an object or an item of a list. Its value is nil if there is none.
func (p place) child(key string) place {
	child := place{file: p.file, pointer: p.pointer + "/" + escapeKey.Replace(key)}
	switch parent := p.value.(type) {
	case object:
		child.value = parent[key]
	case []any:
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(parent) {
			child.value = parent[i]
		}
	}
	return child
}

// items returns the items of a list, or nothing.
func (p place) items() []place {
	list, _ := p.value.([]any)
	items := make([]place, len(list))
	for i := range list {
		items[i] = p.child(strconv.Itoa(i))
	}
	return items
}

// keys returns the sorted keys of an object, or nothing.
func (p place) keys() []string {
	members, _ := p.value.(object)
	return sortedKeys(members)
}

func (p place) has(key string) bool {
	members, _ := p.value.(object)
	return members[key] != nil
}

// text returns a member that is a string, or nothing.
func (p place) text(key string) string {
	members, _ := p.value.(object)
	text, _ := members[key].(string)
	return text
}

// find returns the place that a URL's fragment names.
func (f *file) find(fragment string) (place, error) {
	if decoded, err := url.PathUnescape(fragment); err == nil {
		fragment = decoded
	}
	if fragment != "" && fragment[0] != '/' {
		return place{}, errors.New("what follows # has to be a JSON pointer, starting with /")
	}
	at := place{file: f, value: f.root}
	for _, key := range pointerKeys(fragment) {
		next := at.child(key)
		if next.value == nil {
			return place{}, fmt.Errorf("%s#%s has no %q%s", f.location, at.pointer, key, yamlfile.Suggest(key, at.keys()))
		}
		at = next
	}
	return at, nil
}

func pointerKeys(pointer string) []string {
	keys := strings.Split(pointer, "/")[1:]
	for i, key := range keys {
		keys[i] = unescapeKey.Replace(key)
	}
	return keys
}

// errorf reports a fault with its line and its pointer. Lines are looked up only now, since
// keeping them for every value would make each good run pay.
func (p place) errorf(format string, args ...any) error {
	where := p.file.location
	var document yaml.Node
	if yaml.Unmarshal(p.file.text, &document) == nil && len(document.Content) == 1 {
		node := document.Content[0]
		for _, key := range pointerKeys(p.pointer) {
			node = childNode(node, key)
		}
		where = fmt.Sprintf("%s:%d:%d", where, node.Line, node.Column)
	}
	return fmt.Errorf("%s: %s: %w", where, cmp.Or(p.pointer, "/"), fmt.Errorf(format, args...))
}

// childNode returns the node under a key, or the parent if an alias or a merge hides it.
func childNode(parent *yaml.Node, key string) *yaml.Node {
	for i, child := range parent.Content {
		switch {
		case parent.Kind == yaml.SequenceNode && strconv.Itoa(i) == key:
			return child
		case parent.Kind == yaml.MappingNode && i%2 == 0 && child.Value == key:
			return parent.Content[i+1]
		}
	}
	return parent
}

func sortedKeys[V any](members map[string]V) []string { return slices.Sorted(maps.Keys(members)) }
