package yamlfile

import "github.com/discogen/discogen/gen/internal/suggest"

// Suggest is suggest.Nearest.
func Suggest(word string, candidates []string) string { return suggest.Nearest(word, candidates) }
