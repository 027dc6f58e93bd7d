# The Go files that are left out are their templates, word for word.
omit: [model.json, go/internal/outputs.go, go/internal/plugin.go]
