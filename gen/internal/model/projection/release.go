package projection

import "github.com/discogen/discogen/gen/internal/model"

// Release is a package with what is known of where it came from.
type Release struct {
	*model.Package
	// Origins has an entry for each module, by name. It is nil for a stored model or a Pulumi schema.
	Origins map[string]Origin
	// Held is nil unless the release was read from a file that may lack some of the model's fields.
	Held Vocabulary
}

// Origin is what a module was made from, as digests.
type Origin struct {
	Document  string `json:"document"`
	Overrides string `json:"overrides"`
}
