// Package overrides embeds the built-in overrides, a file for each API, and the named sets of conventions.
package overrides

import "embed"

// Files holds the override files.
//
//go:embed all:*.yaml
var Files embed.FS

// Conventions holds a file for each named set.
//
//go:embed conventions/*.yaml
var Conventions embed.FS
