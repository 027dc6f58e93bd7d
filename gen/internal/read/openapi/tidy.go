package openapi

import (
	"fmt"
	"path/filepath"
	"strconv"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/read/web"
)

// tidier copies the parts of a description that matter into one document that kin-openapi is sure
// to take. Given the original, kin-openapi would refuse all of it for one misspelt value, and
// could not say where a bad reference is.
type tidier struct {
	files
	api *api.API // for warnings and gaps
	// definitions are the schemas that are referred to, and those of operations, by node.
	definitions map[string]*definition
	pending     []*definition   // the same, in the order met
	names       map[string]int  // how many definitions wanted each name
	keywords    map[string]rule // of a schema
	current     *definition     // the one being copied
	depth       int             // of the schema being copied
	spent       int             // see spend
	err         error           // the first fault
}

// A rule copies one value. It returns nil to leave it out.
type rule func(at node) any

func (t *tidier) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// pointer names a node for a warning or a gap, in a way that does not depend on the checkout's path.
func (t *tidier) pointer(at node) string {
	if at.file == t.main {
		return at.pointer
	}
	name := web.Redact(at.file.location)
	if relative, err := filepath.Rel(filepath.Dir(t.main.location), name); err == nil && !IsURL(name) {
		name = filepath.ToSlash(relative)
	}
	return name + "#" + at.pointer
}

func (t *tidier) warnf(at node, format string, args ...any) {
	warning := t.pointer(at) + ": " + fmt.Sprintf(format, args...)
	if t.spend(at, stepsToCopy(warning)) {
		t.api.Warnings = append(t.api.Warnings, warning)
	}
}

func (t *tidier) gap(at node, reason string) {
	t.api.Gaps = append(t.api.Gaps, api.Gap{Pointer: t.pointer(at), Reason: reason})
}

func (t *tidier) ignore(at node, wanted string) any {
	t.warnf(at, "ignored, since it is not %s", wanted)
	return nil
}

func (t *tidier) text(at node) any {
	if isContainer(at.value) {
		return t.ignore(at, "text")
	}
	t.spend(at, stepsToCopy(at.value))
	return asText(at.value)
}

func (t *tidier) flag(at node) any {
	if flag, err := strconv.ParseBool(asText(at.value)); err == nil {
		return flag
	}
	return t.ignore(at, "true or false")
}

func (t *tidier) count(at node) any {
	count, err := strconv.ParseFloat(asText(at.value), 64)
	if err != nil || !(count >= 0) {
		return t.ignore(at, "a count")
	}
	return int(min(count, 1<<31-1))
}

func (t *tidier) anything(at node) any {
	t.spend(at, stepsToCopy(at.value))
	return at.value
}

// followed returns where a chain of references ends. If it ends nowhere, reading has failed.
func (t *tidier) followed(at node) (end node, ok bool) {
	end, err := t.follow(at)
	t.fail(err)
	return end, err == nil
}

// record copies the known members of an object, or of the object that it refers to.
func (t *tidier) record(members map[string]rule) rule {
	return func(at node) any {
		at, ok := t.followed(at)
		if !ok {
			return nil
		}
		return t.members(at, func(key string) rule { return members[key] })
	}
}

// mapOf copies the members of an object whose keys are the author's own.
func (t *tidier) mapOf(each rule) rule {
	return func(at node) any { return t.members(at, func(string) rule { return each }) }
}

func (t *tidier) members(at node, ruleFor func(key string) rule) any {
	if _, ok := at.value.(object); !ok {
		return t.ignore(at, "an object")
	}
	copied := object{}
	for _, key := range at.keys() {
		each := ruleFor(key)
		if !t.spend(at, stepsToCopy(key)) || each == nil {
			continue
		}
		if member := at.child(key); member.value != nil {
			if value := each(member); value != nil {
				copied[key] = value
			}
		}
	}
	return copied
}

func (t *tidier) listOf(each rule) rule {
	return func(at node) any {
		if _, ok := at.value.([]any); !ok {
			return t.ignore(at, "a list")
		}
		copied := []any{}
		for _, item := range at.items() {
			if !t.spend(at, 1) || item.value == nil {
				continue
			}
			if value := each(item); value != nil {
				copied = append(copied, value)
			}
		}
		return copied
	}
}
