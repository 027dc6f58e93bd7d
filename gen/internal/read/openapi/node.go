package openapi

import (
	"errors"
	"iter"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// node is a value in a file, with its JSON pointer.
type node struct {
	file    *file
	pointer string
	value   any
}

var (
	escapeKey   = strings.NewReplacer("~", "~0", "/", "~1")
	unescapeKey = strings.NewReplacer("~1", "/", "~0", "~")
)

func (p node) String() string { return p.file.location + "#" + p.pointer }

// child returns a member of an object or an item of a list. Its value is nil if there is none.
func (p node) child(key string) node {
	child := node{file: p.file, pointer: p.pointer + "/" + escapeKey.Replace(key)}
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
func (p node) items() []node {
	list, _ := p.value.([]any)
	items := make([]node, len(list))
	for i := range list {
		items[i] = p.child(strconv.Itoa(i))
	}
	return items
}

// keys returns the sorted keys of an object, or nothing.
func (p node) keys() []string {
	members, _ := p.value.(object)
	return sortedKeys(members)
}

// containers yields the members or items that are objects or lists themselves, with their keys.
func (p node) containers() iter.Seq2[string, node] {
	return func(yield func(string, node) bool) {
		var keys []string
		switch parent := p.value.(type) {
		case object:
			for key, member := range parent {
				if isContainer(member) {
					keys = append(keys, key)
				}
			}
			slices.Sort(keys)
		case []any:
			for i, item := range parent {
				if isContainer(item) {
					keys = append(keys, strconv.Itoa(i))
				}
			}
		}
		for _, key := range keys {
			if !yield(key, p.child(key)) {
				return
			}
		}
	}
}

func isContainer(value any) bool {
	switch value.(type) {
	case object, []any:
		return true
	}
	return false
}

func (p node) has(key string) bool {
	members, _ := p.value.(object)
	return members[key] != nil
}

// text returns a member that is a string, or nothing.
func (p node) text(key string) string {
	members, _ := p.value.(object)
	text, _ := members[key].(string)
	return text
}

func (f *file) top() node { return node{file: f, value: f.root} }

// find returns the node that a URL's fragment names.
func (f *file) find(fragment string) (node, error) {
	if decoded, err := url.PathUnescape(fragment); err == nil {
		fragment = decoded
	}
	if fragment != "" && fragment[0] != '/' {
		return node{}, errors.New("what follows # has to be a JSON pointer, starting with /")
	}
	at := f.top()
	for _, key := range pointerKeys(fragment) {
		next := at.child(key)
		if next.value == nil {
			return node{}, missingError{at, key}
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

func sortedKeys[V any](members map[string]V) []string { return slices.Sorted(maps.Keys(members)) }
