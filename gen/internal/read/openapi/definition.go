package openapi

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
)

// definition is a schema that something refers to. Within the tidy schemas, a $ref is its key.
type definition struct {
	at   node
	name string // empty for one that is written in an operation
	tidy any
	// uses are the definitions that it refers to, and refused is a reference of its own that was not allowed.
	uses    []*definition
	refused error
}

// define returns the key of the schema at a node, which is copied later if it is new.
func (t *tidier) define(at node, named bool) string {
	key := at.String()
	d := t.definitions[key]
	if d == nil {
		d = &definition{at: at}
		t.definitions[key] = d
		t.pending = append(t.pending, d)
	}
	if t.current != nil {
		t.current.uses = append(t.current.uses, d)
	}
	if named && d.name == "" {
		wanted := schemaName(at)
		if len(wanted) > api.MaxNameLength {
			t.fail(at.errorf("the name is longer than the limit of %d bytes", api.MaxNameLength))
		}
		t.names[wanted]++
		d.name = wanted
		if t.names[wanted] > 1 {
			d.name += "#" + strconv.Itoa(t.names[wanted])
		}
	}
	return key
}

// schemaName is the last key of a schema's pointer, or the name of the file that it fills.
func schemaName(at node) string {
	if keys := pointerKeys(at.pointer); len(keys) > 0 {
		return keys[len(keys)-1]
	}
	name := path.Base(filepath.ToSlash(at.file.location))
	return strings.TrimSuffix(name, path.Ext(name))
}

func (t *tidier) refer(at node, reference string) object {
	target, err := t.resolve(at, reference)
	if err == nil {
		_, err = t.follow(target)
	}
	if errors.Is(err, errOutside) {
		// Whether that matters depends on which operations use the schema: see refusal.
		t.current.refused = cmp.Or(t.current.refused, err)
		reason := "refers to " + reference + ", which is outside the document's folder and was not read"
		t.gap(at, reason)
		t.warnf(at, "%s", reason)
		return object{}
	} else if err != nil {
		t.fail(err)
		return object{}
	}
	return object{"$ref": t.define(target, true)}
}

// refusal returns a refused reference that the definition needs, through those not yet seen.
func (d *definition) refusal(seen map[*definition]bool) error {
	if seen[d] {
		return nil
	}
	seen[d] = true
	err := d.refused
	for _, used := range d.uses {
		err = cmp.Or(err, used.refusal(seen))
	}
	return err
}
