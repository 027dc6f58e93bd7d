package baseline

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// Format 1 has the same syntax and shorthands as format 2. But every line has a name, indentation
// means nothing, some keys differ, a few values are JSON objects, and a call is only outlined.

// renamedKeys maps a line's key and an attribute's key in format 1 to the attribute's key today.
var renamedKeys = map[string]string{
	"package npm": "npmName", "package python": "pythonName", "package go": "goImportPath",
	"module version": "apiVersion", "module url": "rootUrl",
	"resource id": "id.format", "resource imports": "id.imports",
}

// upgrader turns each line of format 1 into lines of the current format.
type upgrader struct {
	emit func(line) error
	// member is the key of the latest resource, function, object or enum.
	member string
	// pending holds what the current line has become.
	pending []line
}

func (u *upgrader) upgrade(l line) error {
	key, rest := l.split()
	name, attrs, err := parseNamed(rest)
	if err != nil {
		return err
	}
	u.pending = u.pending[:0]
	if err := u.translate(key, name, attrs); err != nil {
		return err
	}
	for _, upgraded := range u.pending {
		upgraded.number = l.number
		if err := u.emit(upgraded); err != nil {
			return err
		}
	}
	return nil
}

func (u *upgrader) add(depth int, start string, attrs []projection.Attr) {
	u.pending = append(u.pending, line{depth: depth, text: formatLine(start, attrs)})
}

func (u *upgrader) addRecords(depth int, records []projection.Record) {
	for _, record := range records {
		u.add(depth, record.Key, record.Attrs)
		u.addRecords(depth+1, record.Children)
	}
}

func (u *upgrader) translate(key, name string, attrs []projection.Attr) error {
	for i, attr := range attrs {
		if renamed, found := renamedKeys[key+" "+attr.Key]; found {
			attrs[i].Key = renamed
		}
	}
	objects, err := takeObjects(&attrs)
	if err != nil {
		return err
	}
	attrs = append(attrs, objects.Attrs...)
	depth := 0
	switch key {
	case "call":
		u.call(name, attrs)
		return nil
	case "iam":
		u.add(1, key, append(attrs, projection.Attr{Key: "kind", Value: name}))
		return nil
	case moduleKey:
		origin := take(&attrs, "document", "overrides")
		u.add(0, key+" "+quote(name), attrs)
		u.add(0, originKey, origin)
		return nil
	case "resource", "function", "object", "enum":
		u.member = key
	case "field", "arg", "value":
		depth = 1
	}
	if key == "field" && u.member == "function" {
		key = "result"
	}
	u.add(depth, key+" "+quote(name), attrs)
	u.addRecords(depth+1, objects.Children)
	return nil
}

func (u *upgrader) call(step string, attrs []projection.Attr) {
	update, wait := take(&attrs, "style", "fields"), take(&attrs, "wait", "poll")
	masked, paged := len(take(&attrs, "mask")) > 0, len(take(&attrs, "pages")) > 0
	if paged {
		attrs = append(attrs, projection.Attr{Key: "paging", Value: projection.True})
	}
	key, depth := step, 2
	switch step {
	case "invoke":
		key, depth = "call", 1
	case "get-policy", "set-policy":
		key = strings.TrimSuffix(step, "-policy")
	case "update":
		u.add(1, "lifecycle", nil)
		u.add(2, "update", update)
		key, depth = "call", 3
	default:
		u.add(1, "lifecycle", nil)
	}
	u.add(depth, quote(key), attrs)
	if masked {
		u.add(depth+1, "arg", []projection.Attr{{Key: "kind", Value: string(model.ArgMask)}})
	}
	if len(wait) > 0 {
		wait[0].Key = "style"
		u.add(depth+1, "wait", wait)
	}
}

// takeObjects removes the attributes that are written as JSON objects, and returns their projection.
// A model.Field has all three, under the same keys as any other struct.
func takeObjects(attrs *[]projection.Attr) (projection.Record, error) {
	var holder model.Field
	targets := map[string]any{"why": &holder.Why, "autoName": &holder.AutoName}
	if written, _ := lookUp(*attrs, "type"); strings.HasPrefix(written, "{") {
		targets["type"] = &holder.Type
	}
	for _, attr := range slices.Clone(*attrs) {
		if targets[attr.Key] == nil {
			continue
		}
		take(attrs, attr.Key)
		if err := json.Unmarshal([]byte(attr.Value), targets[attr.Key]); err != nil {
			return projection.Record{}, fmt.Errorf("%s: %w", attr.Key, err)
		}
	}
	return projection.Stored.Project(&holder), nil
}
