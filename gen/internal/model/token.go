package model

import "strings"

// Token makes the Pulumi token of a resource, function or type: "gcp:compute/resizeRequest:ResizeRequest".
func Token(pkg, module, name string) string {
	return pkg + ":" + module + "/" + FileStem(name) + ":" + name
}

// FileStem is a name as it stands in tokens, and in the names of TypeScript, Go and doc files. An
// emitter appends an underscore where that would be one of its own files, such as index.
func FileStem(name string) string { return strings.ToLower(name[:1]) + name[1:] }

// SplitToken returns a token's module and name; both are empty if it is not a token.
func SplitToken(token string) (module, name string) {
	parts := strings.Split(token, ":")
	if len(parts) != 3 {
		return "", ""
	}
	module, _, _ = strings.Cut(parts[1], "/")
	return module, parts[2]
}
