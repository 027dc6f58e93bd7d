package rest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

const (
	// maxAnswer counts bytes after decompression.
	maxAnswer = 64 << 20
	// maxDepth keeps an answer well within what the engine can decode. A response that it cannot
	// would lose the resource.
	maxDepth = 256
)

// readAnswer decodes the body of a request that succeeded, and says how many bytes it had.
func readAnswer(request *http.Request, response *http.Response) (answer any, size int, err error) {
	unreadable := func(format string, args ...any) (any, int, error) {
		return nil, 0, &Error{Call: callOf(request), Message: fmt.Sprintf(format, args...), Unsure: true}
	}
	raw, err := text.ReadAll(response.Body, 0, maxAnswer)
	if errors.Is(err, text.TooLargeError(maxAnswer)) {
		return unreadable("the answer is larger than %d MiB", maxAnswer>>20)
	} else if err != nil {
		return nil, 0, brokenConnection(request, err, true)
	}
	answer, err = decode(raw)
	if err != nil {
		return unreadable("the answer is not JSON: %v", err)
	}
	if answer == nil && request.Method == http.MethodGet && response.StatusCode == http.StatusOK {
		return nil, 0, &Error{Call: callOf(request), Message: "the answer is empty", transient: true}
	}
	if nestsDeeper(answer, maxDepth) {
		return unreadable("the answer is nested more than %d levels deep", maxDepth)
	}
	return answer, len(raw), nil
}

func decode(raw []byte) (answer any, err error) {
	raw = bytes.TrimSpace(raw)
	if len(raw) == 0 {
		return nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if err := decoder.Decode(&answer); err != nil {
		return nil, err
	}
	if decoder.InputOffset() < int64(len(raw)) {
		return nil, errors.New("text follows the value")
	}
	return answer, nil
}

func nestsDeeper(v any, levels int) bool {
	var items []any
	switch v := v.(type) {
	case []any:
		items = v
	case value.Map:
		items = slices.Collect(maps.Values(v))
	default:
		return false
	}
	return levels == 0 || slices.ContainsFunc(items, func(item any) bool { return nestsDeeper(item, levels-1) })
}
