package model

// Example is a small program, written once for all languages.
type Example struct {
	Title string `json:"title,omitempty"`
	// Uses are in the order to declare them, all from one module.
	Uses []Use `json:"uses"`
}

// Use declares one resource or calls one function.
type Use struct {
	Name  string `json:"name"` // the logical name, by which later uses refer to it
	Token string `json:"token"`
	// Inputs are keyed by field name. A string "${name.field}" refers to an earlier use's output.
	Inputs map[string]any `json:"inputs,omitempty"`
}
