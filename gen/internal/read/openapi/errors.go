package openapi

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/read/web"
)

// positionedError is a fault with its line and its pointer. Like a missingError, it is costly to spell
// out, and many are never shown: one for each reference that an unused action can do without.
type positionedError struct {
	at    node
	doing string // starts the message, and may be empty
	cause error
}

func (p node) errorf(format string, args ...any) error {
	return positionedError{at: p, cause: fmt.Errorf(format, args...)}
}

func (e positionedError) Unwrap() error { return e.cause }

// Error parses the file again, since keeping the line of every value would make each good run pay.
func (e positionedError) Error() string {
	where := web.Redact(e.at.file.location)
	if node, _ := yamlfile.ParseText(where, e.at.file.text, text.MaxJSONDepth); node.Kind != yamlfile.Null {
		for _, key := range pointerKeys(e.at.pointer) {
			node = childNode(node, key)
		}
		where = node.Pos.String()
	}
	return fmt.Sprintf("%s: %s: %s%v", where, cmp.Or(e.at.pointer, "/"), e.doing, e.cause)
}

// childNode returns the node under a key, or else the parent.
func childNode(parent yamlfile.Node, key string) yamlfile.Node {
	i := slices.IndexFunc(parent.Entries, func(entry yamlfile.Entry[yamlfile.Node]) bool { return entry.Key == key })
	if i >= 0 {
		return parent.Entries[i].Value
	}
	if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(parent.Items) {
		return parent.Items[i]
	}
	return parent
}

// missingError says that a reference names a key that is not there.
type missingError struct {
	in  node
	key string
}

func (e missingError) Error() string {
	return fmt.Sprintf("%s has no %q%s", web.Redact(e.in.String()), e.key, suggest.Nearest(e.key, e.in.keys()))
}
