package report

import (
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

// BenchmarkHTMLDiff reports what it takes to write the page of google-cloud's changes since v0.249.0.
func BenchmarkHTMLDiff(b *testing.B) {
	// The command finds breaking changes, and so exits with 1. The shell's usage counts its child's.
	const script = `"$0" diff google-cloud@v0.249.0 google-cloud --format html > report.html; test $? -eq 1`
	dir, discogen := b.TempDir(), harness.Discogen(b)
	try := func() measure.Cost { return measure.Command(b, dir, nil, "sh", "-c", script, discogen) }
	for b.Loop() {
		measure.Report(b, "diff", measure.Best(2, try)) // The first may have to download the old release.
	}
}
