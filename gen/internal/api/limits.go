package api

// Limits that every reader keeps. Google's largest document has under 8 MB; its documents nest 10
// deep, and their longest name has 130 bytes.
const (
	MaxBytes      = 128 << 20
	MaxDepth      = 64
	MaxNameLength = 255
)
