// Package accuracy scores inference against resources that the contributors of magic-modules described. The answer
// key, and the script that scores by it, are not part of this repository.
package accuracy

import (
	"cmp"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// floors guard precision, since a wrong "required", "immutable" or "output" harms a program more than a missed one.
var floors = map[string]float64{
	"resources recall":    0.97,
	"id recall":           0.90,
	"output precision":    0.95,
	"required precision":  0.85,
	"immutable precision": 0.88,
}

func TestInferenceAgreesWithMagicModules(t *testing.T) {
	script := cmp.Or(os.Getenv("DISCOGEN_SCORE"), harness.Repo("..", "shared", "tools", "score.py"))
	if _, err := os.Stat(script); err != nil {
		t.Skipf("the answer key is not part of this repository; set DISCOGEN_SCORE to its score.py: %v", err)
	}
	report := harness.Run(t, t.TempDir(), nil, "python3", script, harness.Discogen(t), harness.Release(t))
	t.Log("\n" + report)
	scores := map[string]float64{}
	for line := range strings.Lines(report) {
		words := strings.Fields(line)
		if len(words) != 3 {
			t.Fatalf("want a measure and its score, got %q", line)
		}
		score, err := strconv.ParseFloat(words[2], 64)
		if err != nil {
			t.Fatal(err)
		}
		scores[words[0]+" "+words[1]] = score
	}
	for measure, floor := range floors {
		if scores[measure] < floor {
			t.Errorf("%s is %.3f, want at least %.2f", measure, scores[measure], floor)
		}
	}
}
