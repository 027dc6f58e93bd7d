package openapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/read/web"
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
	var notJSON error
	if bytes.HasPrefix(bytes.TrimSpace(f.text), []byte("{")) {
		notJSON = text.DecodeJSON(web.Redact(location), f.text, &f.root)
		if notJSON == nil {
			return f, checkExtent(f.top(), 0)
		}
	}
	// YAML can start with a brace too.
	node, problems := yamlfile.ParseText(web.Redact(location), f.text, maxFileDepth)
	if problems != nil {
		return nil, cmp.Or[error](notJSON, problems[0])
	}
	f.root = asJSON(node)
	return f, checkExtent(f.top(), 0)
}

// asJSON keeps the spelling of a fraction, so that the version 1.10 does not become 1.1.
func asJSON(node yamlfile.Node) any {
	switch node.Kind {
	case yamlfile.List:
		items := make([]any, len(node.Items))
		for i, item := range node.Items {
			items[i] = asJSON(item)
		}
		return items
	case yamlfile.Mapping:
		members := make(object, len(node.Entries))
		for _, entry := range node.Entries {
			members[entry.Key] = asJSON(entry.Value)
		}
		return members
	}
	if _, isFraction := node.Value.(float64); isFraction && json.Valid([]byte(node.Text)) {
		return json.Number(node.Text)
	}
	return node.Value
}

// IsURL tells the location of a file on the web from a path.
func IsURL(location string) bool {
	scheme, _, _ := strings.Cut(location, "://")
	return scheme != location && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// asText writes a value for a header or a message: a large number without an exponent, and an object
// or a list without its content.
func asText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case object:
		return "{...}"
	case []any:
		return "[...]"
	}
	return fmt.Sprint(value)
}
