package site

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// BenchmarkSearch reports the CPU time of Chromium's main thread in the site of google-cloud: to
// load the index, and from a keystroke to its results being laid out.
func BenchmarkSearch(b *testing.B) {
	site := filepath.Join(harness.Generate(b, "google-cloud", "--emit", "site"), "site")
	for b.Loop() {
		var metrics map[string]float64
		if err := json.Unmarshal([]byte(harness.Browse(b, site, "search.cjs")), &metrics); err != nil {
			b.Fatal(err)
		}
		for unit, value := range metrics {
			b.ReportMetric(value, unit)
		}
	}
}
