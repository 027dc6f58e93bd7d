package text

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	fastjson "github.com/goccy/go-json"
)

// MaxJSONDepth is the nesting past which both decoders refuse.
const MaxJSONDepth = 10_000

// DecodeJSON is json.Unmarshal for the UTF-8 content of a file. Its error has the line and column.
func DecodeJSON(path string, data []byte, into any) error {
	err := fastjson.Unmarshal(data, into)
	if err == nil {
		return nil
	}
	// The fast decoder's offsets are rough, so the standard one is asked where the fault is.
	return explainJSON(path, data, cmp.Or(json.Unmarshal(data, into), err))
}

func explainJSON(path string, data []byte, err error) error {
	at := func(offset int64, message string) error {
		line, column := End(data[:min(offset, int64(len(data)))])
		return fmt.Errorf("%s:%d:%d: %s", path, line, column, message)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return at(mismatch.Offset, "a JSON "+mismatch.Value+" cannot stand here")
	}
	switch syntax, ok := errors.AsType[*json.SyntaxError](err); {
	case !ok:
		return fmt.Errorf("%s: not valid JSON: %w", path, err)
	case len(bytes.TrimSpace(data)) == 0:
		return fmt.Errorf("%s: the file is empty", path)
	case syntax.Error() == "unexpected end of JSON input":
		return at(syntax.Offset, "the JSON ends early: the file is cut short")
	case strings.HasSuffix(syntax.Error(), "exceeded max depth"):
		return at(syntax.Offset, fmt.Sprintf("nested deeper than JSON's limit of %d levels", MaxJSONDepth))
	default:
		return at(syntax.Offset, "not valid JSON: "+syntax.Error())
	}
}
