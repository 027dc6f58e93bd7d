# Compressed bytes depend on the Go version. The target's own test unzips the schema.
only: [provider/main.go, provider/bundle/index.json, provider/bundle/models]
