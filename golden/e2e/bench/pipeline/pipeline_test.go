//go:build linux

// Package pipeline_test measures whole runs of discogen: reruns, cores, memory and scale.
package pipeline_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// cost is what a run took. Of several runs it holds the least time and the most memory.
type cost struct{ seconds, megabytes float64 }

func run(b *testing.B, env []string, args ...string) cost {
	cmd := exec.Command(harness.Discogen(b), append([]string{"generate"}, args...)...)
	cmd.Env = append(cmd.Environ(), env...)
	start := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return cost{time.Since(start).Seconds(), float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
}

func best(times int, measure func(i int) cost) cost {
	total := cost{seconds: math.Inf(1)}
	for i := range times {
		c := measure(i)
		total = cost{min(total.seconds, c.seconds), max(total.megabytes, c.megabytes)}
	}
	return total
}

// cold generates into an empty folder.
func cold(b *testing.B, times int, env []string, args ...string) cost {
	out := b.TempDir()
	return best(times, func(int) cost {
		defer os.RemoveAll(out)
		return run(b, env, append(args, "--out", out)...)
	})
}

func (c cost) report(b *testing.B, name string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(c.seconds, name+"-s")
	b.ReportMetric(c.megabytes, name+"-MB")
}

func BenchmarkCores(b *testing.B) {
	one, two := cold(b, 5, []string{"GOMAXPROCS=1"}, "google-cloud"), cold(b, 5, []string{"GOMAXPROCS=2"}, "google-cloud")
	one.report(b, "one")
	two.report(b, "two")
	b.ReportMetric(one.seconds/two.seconds, "one/two")
}

func BenchmarkSchemaPythonTypeScript(b *testing.B) {
	cold(b, 3, nil, "google-cloud", "--emit", "schema,python,typescript").report(b, "cold")
}

func BenchmarkRerun(b *testing.B) {
	overrides := filepath.Join(b.TempDir(), "compute.yaml")
	edit := func(n int) {
		harness.Write(b, overrides, fmt.Sprintf("api: compute\nresources: {Network: {fields: {mtu: {docs: Edit %d.}}}}\n", n))
	}
	args := []string{"google-cloud", "--overrides", overrides, "--out", b.TempDir()}
	edit(0)
	first := run(b, nil, args...)
	syscall.Sync() // or the reruns would share the disk with the first run's writes
	unchanged := best(5, func(int) cost { return run(b, nil, args...) })
	edited := best(5, func(i int) cost {
		edit(i + 1)
		return run(b, nil, args...)
	})
	run(b, nil, append(args, "--check")...) // the output is that of a cold run
	first.report(b, "cold")
	unchanged.report(b, "unchanged")
	edited.report(b, "edited")
	b.ReportMetric(first.seconds/unchanged.seconds, "cold/unchanged")
	b.ReportMetric(first.seconds/edited.seconds, "cold/edited")
}

// BenchmarkTenTimesTheDocuments lists each API of google-cloud under ten module names. It writes about 15 GB.
func BenchmarkTenTimesTheDocuments(b *testing.B) {
	dir := b.TempDir()
	harness.Run(b, dir, nil, harness.Discogen(b), "init", "google-cloud", "--package", "gcp")
	var lock struct {
		Pins []struct{ API, Version string }
	}
	if err := json.Unmarshal([]byte(harness.Read(b, filepath.Join(dir, "discovery-cache", "lock.json"))), &lock); err != nil {
		b.Fatal(err)
	}
	measure := func(copies int) cost {
		config := "version: 1\npackage: gcp\nsources:\n"
		for i, pin := range lock.Pins {
			for n := range copies {
				config += fmt.Sprintf("- {source: '%s:%s', module: api%dcopy%d}\n", pin.API, pin.Version, i, n)
			}
		}
		path := filepath.Join(b.TempDir(), "discogen.yaml")
		harness.Write(b, path, config)
		return cold(b, 1, nil, "--config", path)
	}
	reportScale(b, measure(1), measure(10))
}

// BenchmarkTenTimesCompute repeats the schemas and collections of compute, under new names, in one document.
func BenchmarkTenTimesCompute(b *testing.B) {
	dir := b.TempDir()
	harness.Run(b, dir, nil, harness.Discogen(b), "init", "compute", "--package", "gcp")
	cached, _ := filepath.Glob(filepath.Join(dir, "discovery-cache", "compute*"))
	original := harness.Read(b, cached[0])
	measure := func(copies int) cost {
		var doc map[string]any
		schemas, collections := map[string]any{}, map[string]any{}
		for n := range copies {
			prefix := "Copy" + string(rune('a'+n))
			renamed := strings.NewReplacer(`"$ref": "`, `"$ref": "`+prefix, `"id": "compute.`, `"id": "compute.`+prefix, `{project}/`, `{project}/`+strings.ToLower(prefix)+"/")
			if doc = nil; json.Unmarshal([]byte(renamed.Replace(original)), &doc) != nil {
				b.Fatal("the copy is not JSON")
			}
			for name, schema := range doc["schemas"].(map[string]any) {
				schemas[prefix+name] = schema
			}
			collections[strings.ToLower(prefix)] = map[string]any{"resources": doc["resources"]}
		}
		doc["schemas"], doc["resources"] = schemas, collections
		data, err := json.Marshal(doc)
		if err != nil {
			b.Fatal(err)
		}
		path := filepath.Join(b.TempDir(), "compute.json")
		harness.Write(b, path, string(data))
		return cold(b, 2, nil, path, "--no-builtin-overrides")
	}
	reportScale(b, measure(1), measure(10))
}

func reportScale(b *testing.B, once, tenfold cost) {
	once.report(b, "once")
	tenfold.report(b, "tenfold")
	b.ReportMetric(tenfold.seconds/once.seconds, "tenfold/once")
}
