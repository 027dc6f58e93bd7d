// Package suggest finds what a misspelt word was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns `; did you mean "x"?` for the candidate that word is most likely a slip for, or
// nothing if none is close. A dotted candidate is close to its own last part too.
func Nearest(word string, candidates []string) string {
	const longest = 300 // past this nobody typed it, and distances get costly
	word = strings.ToLower(word[:min(len(word), longest)])
	best, bestDistance := "", max(2, len(word)/3)+1
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		distance := max(len(lower)-len(word), len(word)-len(lower)) // the least that it can be
		if distance <= bestDistance {
			distance = levenshtein.ComputeDistance(word, lower)
		}
		if strings.HasSuffix(lower, "."+word) {
			distance = min(distance, 2)
		}
		if distance < bestDistance || distance == bestDistance && best != "" && candidate < best {
			best, bestDistance = candidate, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}
