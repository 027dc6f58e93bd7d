package source

import (
	"encoding/json"
	"fmt"
	"os"

	fastjson "github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

const cloudScope = "https://www.googleapis.com/auth/cloud-platform"

// header is what can be learnt of a Discovery document without building it.
type header struct {
	Kind             string `json:"kind"`
	DiscoveryVersion string `json:"discoveryVersion"`
	Name             string `json:"name"`
	Version          string `json:"version"`
	Revision         string `json:"revision"`
	RootURL          string `json:"rootUrl"`
}

// readHeader returns the zero header for anything that is not a sound Discovery document. Saying
// what is wrong with it is left to the reader.
func readHeader(data []byte) header {
	var h header
	if fastjson.Unmarshal(text.Decode(data), &h) != nil || h.Kind+h.DiscoveryVersion == "" {
		return header{}
	}
	return h
}

// hasCloudScope reads an archived document only as far as its scopes, which nearly always come first.
func hasCloudScope(file string) (bool, error) {
	f, err := os.Open(file)
	if err != nil {
		return false, err
	}
	defer f.Close()
	decoder := json.NewDecoder(f)
	_, err = decoder.Token()
	for err == nil && decoder.More() {
		var key json.Token
		key, err = decoder.Token()
		if key != "auth" {
			if err == nil {
				err = decoder.Decode(new(json.RawMessage))
			}
			continue
		}
		var auth struct {
			OAuth2 struct{ Scopes map[string]any }
		}
		if err = decoder.Decode(&auth); err == nil {
			return auth.OAuth2.Scopes[cloudScope] != nil, nil
		}
	}
	if err != nil {
		return false, fmt.Errorf("%s: %w", file, err)
	}
	return false, nil
}
