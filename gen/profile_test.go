package gen_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime/pprof"
	"testing"

	"github.com/discogen/discogen/gen"
)

// BenchmarkGenerate is a cold run in this process, and then reruns with an override of compute edited. In a
// -cpuprofile, their samples have the tags run=cold and run=edited.
func BenchmarkGenerate(b *testing.B) {
	dir, edits := b.TempDir(), 0
	overrides := filepath.Join(dir, "edited.yaml")
	options := gen.GenerateOptions{
		Input: gen.Input{Sources: []string{"google-cloud"}, Package: "gcp", Overrides: []string{overrides}},
		Out:   filepath.Join(dir, "out"),
	}
	run := func(name string) {
		edits++
		edited := fmt.Appendf(nil, "api: compute:v1\nresources: {'*': {docs: {append: Edit %d.}}}\n", edits)
		if err := os.WriteFile(overrides, edited, 0o644); err != nil {
			b.Fatal(err)
		}
		pprof.Do(b.Context(), pprof.Labels("run", name), func(ctx context.Context) {
			if _, err := gen.Generate(ctx, options); err != nil {
				b.Fatal(err)
			}
		})
	}
	run("cold")
	for b.Loop() {
		run("edited")
	}
}
