// Package users measures what a program with one redis Cluster pays for our whole package, beside
// Pulumi's official one and beside Pulumi alone.
package users

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

// startRounds is high because starts differ by less than the noise of a few.
const startRounds = 20

func generate(b *testing.B, target string) (dir, sdk string) {
	b.Helper()
	dir = measure.Workspace(b)
	harness.Run(b, dir, nil, harness.Discogen(b), measure.GenerateArgs("--emit", target)...)
	return dir, filepath.Join(dir, "out", target)
}

// withLocation fills in the one input that the two packages name differently.
func withLocation(program, entrant string) string {
	if strings.HasPrefix(entrant, "official") {
		return strings.NewReplacer("GOLOCATION", "Region", "LOCATION", "region").Replace(program)
	}
	return strings.NewReplacer("GOLOCATION", "Location", "LOCATION", "location").Replace(program)
}

// race measures each entrant in turn, several times over, and reports the best of each.
func race(b *testing.B, rounds int, entrants []string, run func(entrant string) measure.Cost) map[string]measure.Cost {
	tries, best := map[string][]measure.Cost{}, map[string]measure.Cost{}
	for range rounds {
		for _, entrant := range entrants {
			tries[entrant] = append(tries[entrant], run(entrant))
		}
	}
	for entrant, costs := range tries {
		best[entrant] = measure.Quickest(costs)
		measure.Report(b, entrant, best[entrant])
	}
	return best
}
