// Package load measures discogen against itself: on more cores, on a rerun, and on more input.
package load

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

func BenchmarkMemory(b *testing.B) {
	dir := measure.Workspace(b)
	cost := measure.Cold(b, dir, filepath.Join(dir, "out"), harness.Discogen(b), measure.GenerateArgs()...)
	measure.Report(b, "all", cost)
}

// The runs are pinned to cores, as GOMAXPROCS would still let system calls use another.
func BenchmarkCores(b *testing.B) {
	if _, err := exec.LookPath("taskset"); err != nil || runtime.NumCPU() < 2 {
		b.Skip("this needs taskset and two cores")
	}
	dir := measure.Workspace(b)
	on := func(cores string) measure.Cost {
		args := append([]string{"--cpu-list", cores, harness.Discogen(b)}, measure.GenerateArgs()...)
		return measure.Cold(b, dir, filepath.Join(dir, "out"), "taskset", args...)
	}
	var one, two []measure.Cost
	for range 5 {
		one, two = append(one, on("0")), append(two, on("0,1"))
	}
	measure.Report(b, "one", measure.Quickest(one))
	measure.Report(b, "two", measure.Quickest(two))
	measure.Ratio(b, "two-cores", measure.Quickest(one), measure.Quickest(two))
}

// configure makes dir a project of the sources, each a line of YAML, and locks them.
func configure(b *testing.B, dir string, sources []string, more string) {
	b.Helper()
	harness.Write(b, filepath.Join(dir, "discogen.yaml"),
		"version: 1\npackage: gcp\n"+more+"sources:\n  - "+strings.Join(sources, "\n  - ")+"\n")
	harness.Run(b, dir, nil, harness.Discogen(b), "fetch")
}

func BenchmarkRerun(b *testing.B) {
	dir, discogen := measure.Workspace(b), harness.Discogen(b)
	out, edits := filepath.Join(dir, "out"), 0
	edit := func() {
		edits++
		override := fmt.Sprintf("api: %s\nresources:\n  '*':\n    docs:\n      append: Edit %d.\n", measure.Largest(),
			edits)
		harness.Write(b, filepath.Join(dir, "edited.yaml"), override)
	}
	edit()
	configure(b, dir, measure.Sources(), "overrides: [edited.yaml]\n")
	generate := func() measure.Cost { return measure.Command(b, dir, nil, discogen, "generate") }

	cold := generate()
	unchanged := measure.Best(5, generate)
	edited := measure.Best(5, func() measure.Cost { edit(); return generate() })
	measure.Report(b, "cold", cold)
	measure.Report(b, "unchanged", unchanged)
	measure.Report(b, "edited", edited)
	measure.Ratio(b, "unchanged", cold, unchanged)
	measure.Ratio(b, "edited", cold, edited)

	harness.Run(b, dir, nil, "mv", out, "rerun")
	generate()
	harness.Run(b, dir, nil, "diff", "--recursive", "--brief", "--exclude=.discogen", out, "rerun")
}
