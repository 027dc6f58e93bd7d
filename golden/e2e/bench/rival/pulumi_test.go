// Package rival sets discogen beside Pulumi's own generators, and beside the least that any could do.
package rival

import (
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
)

// ours generates some targets from the raw documents into an empty folder, dir/out.
func ours(b *testing.B, dir string, flags ...string) measure.Cost {
	b.Helper()
	cost := measure.Best(3, func() measure.Cost {
		return measure.Cold(b, dir, filepath.Join(dir, "out"), harness.Discogen(b), measure.GenerateArgs(flags...)...)
	})
	cost.PeakMB = 0 // it would be this process's
	return cost
}

// Pulumi starts from our finished schema.json, and binding that counts once in each comparison.
func BenchmarkBesidePulumi(b *testing.B) {
	dir := measure.Workspace(b)
	ourScripts, ourGo := ours(b, dir, "--emit", "python,typescript"), ours(b, dir, "--emit", "go")

	out := filepath.Join(dir, "out")
	measure.Cold(b, dir, out, harness.Discogen(b), measure.GenerateArgs("--emit", "schema")...)
	var bound *schema.Package
	bind := measure.Call(b, func() { bound = pulumigen.Bind(b, out) })
	theirs := func(target string) measure.Cost {
		var written string
		cost := measure.Call(b, func() { written = pulumigen.Generate(b, bound, target) })
		measure.Remove(b, written)
		measure.Report(b, "pulumi-"+target, cost)
		return cost
	}
	measure.Ratio(b, "python+typescript", bind.Plus(theirs("python")).Plus(theirs("typescript")), ourScripts)
	measure.Ratio(b, "go", bind.Plus(theirs("go")), ourGo)
	measure.Report(b, "pulumi-bind", bind)
	measure.Report(b, "ours-python+typescript", ourScripts)
	measure.Report(b, "ours-go", ourGo)
}
