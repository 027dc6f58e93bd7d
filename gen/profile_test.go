package gen_test

import (
	"testing"

	"github.com/discogen/discogen/gen"
)

// BenchmarkGenerate is a cold run in this process, for -cpuprofile and -memprofile.
func BenchmarkGenerate(b *testing.B) {
	for b.Loop() {
		options := gen.GenerateOptions{Input: gen.Input{Sources: []string{"google-cloud"}, Package: "gcp"},
			Out: b.TempDir()}
		if _, err := gen.Generate(b.Context(), options); err != nil {
			b.Fatal(err)
		}
	}
}
