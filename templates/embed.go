// Package templates embeds the text templates, a folder for each target.
package templates

import "embed"

// Files holds the templates. It is embedded with all: so that names such as _inputs.py.tmpl are kept.
//
//go:embed all:*
var Files embed.FS
