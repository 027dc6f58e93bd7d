package override

// Usage records, for one module, what became of the rules that were tried on it. It is plain data,
// so that it can be kept with a module that is not inferred again.
type Usage struct {
	API     string   `json:"api"`
	Version string   `json:"version"`
	Matched []string `json:"matched,omitempty"` // the places of the rules that matched
	// Misses are the rules that matched nothing in this module.
	Misses []Problem `json:"misses,omitempty"`
}
