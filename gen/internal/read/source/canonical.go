package source

import (
	"bytes"
	"encoding/json"

	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

// canonical returns a Discovery document with sorted keys and no etag or revision, and any other as it is.
func (d *Document) canonical() []byte {
	decoder := json.NewDecoder(bytes.NewReader(text.Decode(d.Data)))
	decoder.UseNumber()
	var content map[string]any
	if d.API == "" || decoder.Decode(&content) != nil {
		return d.Data
	}
	delete(content, "etag")
	delete(content, "revision")
	// It is not indented: the indentation of deep nesting grows with the square of the depth.
	data, err := json.Marshal(content)
	if err != nil {
		return d.Data
	}
	return data
}

func sameContent(a, b *Document) bool {
	return a.SHA256 == b.SHA256 || bytes.Equal(a.canonical(), b.canonical())
}
