// Package override reads the YAML files that correct and enrich what inference finds.
package override

import "github.com/discogen/discogen/gen/internal/yamlfile"

// Problem is a fault in an override file.
type Problem = yamlfile.Problem

// Source is the content of one override file.
type Source struct {
	Path string // as shown in messages and reasons: relative, with forward slashes
	Data []byte
}

// Set is every override in force: the built-in ones, then the user's.
type Set struct{}
