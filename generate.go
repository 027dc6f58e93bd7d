// Package discogen holds no code: the library is package gen, and the command is cmd/discogen.
// `go generate` here writes this repository's own package, gcp, to out/.
package discogen

//go:generate go run ./cmd/discogen generate
