package discovery

import (
	"bytes"
	stdjson "encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/goccy/go-json"
	discovery "google.golang.org/api/discovery/v1"

	"github.com/discogen/discogen/gen/internal/text"
)

// document hides version_module, a boolean that one real document spells as a string.
type document struct {
	discovery.RestDescription
	VersionModule any `json:"version_module"`
}

func decode(path string, data []byte) (*discovery.RestDescription, error) {
	data = text.Decode(data)
	var doc document
	if err := json.Unmarshal(data, &doc); err != nil {
		return nil, explain(path, data, err)
	}
	switch {
	case doc.Kind != "" && doc.Kind != "discovery#restDescription":
		return nil, fmt.Errorf("%s: not a Discovery document: its kind is %q", path, doc.Kind)
	case doc.Name == "" || doc.Version == "":
		return nil, fmt.Errorf("%s: not a Discovery document: it has no name or no version", path)
	case doc.RootUrl == "":
		return nil, fmt.Errorf("%s: /rootUrl: missing, so no call could be made", path)
	}
	return &doc.RestDescription, nil
}

// explain places a decoding error. The fast decoder's offsets are rough, so the standard one is asked.
func explain(path string, data []byte, fast error) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return fmt.Errorf("%s: the file is empty", path)
	}
	err := stdjson.Unmarshal(data, new(document))
	if syntax, ok := errors.AsType[*stdjson.SyntaxError](err); ok {
		if syntax.Error() == "unexpected end of JSON input" {
			return fmt.Errorf("%s: the JSON ends early: the file is cut short", place(path, data, syntax.Offset))
		}
		return fmt.Errorf("%s: not valid JSON: %w", place(path, data, syntax.Offset), syntax)
	}
	if mismatch, ok := errors.AsType[*stdjson.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s: not a Discovery document: a JSON %s cannot stand here", place(path, data, mismatch.Offset), mismatch.Value)
	}
	return fmt.Errorf("%s: not valid JSON: %w", path, fast)
}

func place(path string, data []byte, offset int64) string {
	before := data[:min(offset, int64(len(data)))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("%s:%d:%d", path, bytes.Count(before, []byte("\n"))+1, max(1, utf8.RuneCount(line)))
}
