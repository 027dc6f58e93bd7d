// Package overrides embeds the built-in overrides, a file for each API.
package overrides

import "embed"

// Files holds the override files.
//
//go:embed all:*.yaml
var Files embed.FS
