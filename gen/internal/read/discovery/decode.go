package discovery

import (
	"fmt"

	discovery "google.golang.org/api/discovery/v1"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

// document hides version_module, a boolean that one real document spells as a string.
type document struct {
	discovery.RestDescription
	VersionModule any `json:"version_module"`
}

func decode(path string, data []byte) (*discovery.RestDescription, error) {
	var doc document
	if err := text.DecodeJSON(path, text.Decode(data), &doc); err != nil {
		return nil, err
	}
	switch {
	case doc.Kind != "" && doc.Kind != "discovery#restDescription":
		return nil, fmt.Errorf("%s: not a Discovery document: its kind is %q", path, doc.Kind)
	case doc.Name == "" || doc.Version == "":
		return nil, fmt.Errorf("%s: not a Discovery document: it has no name or no version", path)
	case max(len(doc.Name), len(doc.Version)) > api.MaxNameLength:
		return nil, fmt.Errorf("%s: its name or version is longer than the limit of %d bytes", path, api.MaxNameLength)
	case doc.RootUrl == "":
		return nil, fmt.Errorf("%s: /rootUrl: missing, so no call could be made", path)
	}
	return &doc.RestDescription, nil
}
