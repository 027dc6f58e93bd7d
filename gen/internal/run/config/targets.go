package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
)

// Targets returns the names that the emit key takes. A target named x writes the folder x/ or the file x.json.
func Targets() []string {
	return []string{"model", "schema", "python", "typescript", "go", "provider", "docs", "site"}
}

// ParseTarget returns the one of Targets that a user's text names.
func ParseTarget(text string) (string, error) {
	name, known := strings.ToLower(strings.TrimSpace(text)), Targets()
	if !slices.Contains(known, name) {
		hint := cmp.Or(suggest.Nearest(name, known), "; the targets are "+strings.Join(known, ", "))
		return "", fmt.Errorf("unknown target %q%s", name, hint)
	}
	return name, nil
}
