// Package users measures what a program with one redis Cluster pays for our whole package, beside
// Pulumi's official one and beside Pulumi alone.
package users

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

// official is the Go module of Pulumi's package. The Makefile installs the same version for npm and Python.
const official, officialVersion = "github.com/pulumi/pulumi-gcp/sdk/v9", "v9.37.0"

func generate(b *testing.B, target string) (dir, sdk string) {
	b.Helper()
	dir = measure.Workspace(b)
	harness.Run(b, dir, nil, harness.Discogen(b), measure.GenerateArgs("--emit", target)...)
	return dir, filepath.Join(dir, "out", target)
}

func link(b *testing.B, target, name string) {
	b.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		b.Fatal(err)
	}
	if err := os.Symlink(target, name); err != nil {
		b.Fatal(err)
	}
}

// placed fills in the one input that the two packages name differently.
func placed(program, entrant string) string {
	if strings.HasPrefix(entrant, "official") {
		return strings.NewReplacer("GOPLACE", "Region", "PLACE", "region").Replace(program)
	}
	return strings.NewReplacer("GOPLACE", "Location", "PLACE", "location").Replace(program)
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

const (
	typescriptStart = `import * as pulumi from "@pulumi/pulumi";
pulumi.runtime.setMocks({ newResource: (args) => ({ id: "id", state: args.inputs }), call: () => ({}) });
`
	typescriptAlone  = typescriptStart + `new (class extends pulumi.CustomResource {})("gcp:redis/cluster:Cluster", "cache", { shardCount: 3, PLACE: "us-central1" });`
	typescriptWhole  = typescriptStart + `import * as gcp from "@pulumi/gcp"; new gcp.redis.Cluster("cache", { shardCount: 3, PLACE: "us-central1" });`
	typescriptModule = typescriptStart + `import * as redis from "@pulumi/gcp/redis"; new redis.Cluster("cache", { shardCount: 3, PLACE: "us-central1" });`
)

func BenchmarkTypeScript(b *testing.B) {
	dir, sdk := generate(b, "typescript")
	link(b, harness.Tool(b, "bench/node_modules"), filepath.Join(dir, "node_modules"))
	tsc := harness.Tool(b, "bench/node_modules/typescript/bin/tsc")
	harness.Run(b, sdk, nil, "node", "--max-old-space-size=12288", tsc, "--noCheck")

	// Our package has the official one's name, so a program finds whichever lies nearer.
	entrants := []string{"alone", "ours-module", "ours-whole", "official-module", "official-whole"}
	for i, program := range []string{typescriptAlone, typescriptModule, typescriptWhole, typescriptModule, typescriptWhole} {
		harness.Write(b, filepath.Join(dir, entrants[i], "index.ts"), placed(program, entrants[i]))
		if strings.HasPrefix(entrants[i], "ours") {
			link(b, sdk, filepath.Join(dir, entrants[i], "node_modules", "@pulumi", "gcp"))
		}
	}
	compile := func(b *testing.B, entrant string) measure.Cost {
		return measure.Command(b, filepath.Join(dir, entrant), nil, "node", tsc, "index.ts",
			"--strict", "--skipLibCheck", "--target", "es2020", "--module", "node16", "--types", "node")
	}
	b.Run("check", func(b *testing.B) {
		best := race(b, 3, entrants, func(entrant string) measure.Cost { return compile(b, entrant) })
		for _, entrant := range entrants[1:] {
			measure.Ratio(b, entrant+"/alone", best[entrant], best["alone"])
		}
	})
	b.Run("start", func(b *testing.B) {
		best := race(b, 5, entrants, func(entrant string) measure.Cost {
			if _, err := os.Stat(filepath.Join(dir, entrant, "index.js")); err != nil {
				compile(b, entrant)
			}
			return measure.Command(b, filepath.Join(dir, entrant), nil, "node", "index.js")
		})
		measure.Ratio(b, "module/official", best["ours-module"], best["official-module"])
		measure.Ratio(b, "whole/official", best["ours-whole"], best["official-whole"])
	})
}

const pythonStart = `import asyncio
import pulumi

class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args): return "id", args.inputs
    def call(self, args): return {}

asyncio.set_event_loop(asyncio.new_event_loop())
pulumi.runtime.set_mocks(Mocks())
`

// The first round compiles the bytecode, so the best one is a warm start.
func BenchmarkPythonStart(b *testing.B) {
	dir, sdk := generate(b, "python")
	python := harness.Tool(b, "bench/venv/bin/python")
	best := race(b, 6, []string{"alone", "ours", "official"}, func(entrant string) measure.Cost {
		program, path := `import pulumi_gcp as gcp; cluster = gcp.redis.Cluster("cache", shard_count=3, PLACE="us-central1")`, ""
		switch entrant {
		case "alone":
			program = `cluster = pulumi.CustomResource("gcp:redis/cluster:Cluster", "cache", {"shardCount": 3, "PLACE": "us-central1"})`
		case "ours":
			path = sdk
		}
		program = pythonStart + program + "\nasyncio.get_event_loop().run_until_complete(cluster.urn.future())"
		return measure.Command(b, dir, []string{"PYTHONPATH=" + path, "PYTHONDONTWRITEBYTECODE="}, python, "-c", placed(program, entrant))
	})
	measure.Ratio(b, "ours/official", best["ours"], best["official"])
}

const goProgram = `package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"SDK/redis"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		_, err := redis.NewCluster(ctx, "cache", &redis.ClusterArgs{ShardCount: pulumi.Int(3), GOPLACE: pulumi.String("us-central1")})
		return err
	})
}
`

// Pulumi's library is in the build cache, and the SDK is not: a user's first build.
func BenchmarkGoBuild(b *testing.B) {
	dir, _ := generate(b, "go")
	harness.Run(b, dir, nil, "go", "get", official+"/go/gcp/redis@"+officialVersion)
	sdks := map[string]string{"ours": harness.GoProgram + "/out/go", "official": official + "/go/gcp"}
	for entrant, sdk := range sdks {
		harness.Write(b, filepath.Join(dir, entrant, "main.go"), placed(strings.Replace(goProgram, "SDK", sdk, 1), entrant))
	}
	harness.Run(b, dir, nil, "go", "build", "github.com/pulumi/pulumi/sdk/v3/go/pulumi/...")
	best := race(b, 1, []string{"ours", "official"}, func(entrant string) measure.Cost {
		fresh := b.TempDir() // as a compiler flag that changes nothing, it gets round the cache
		return measure.Command(b, dir, nil, "go", "build", "-gcflags="+sdks[entrant]+"/...=-D="+fresh, "-o", fresh, "./"+entrant)
	})
	measure.Ratio(b, "ours/official", best["ours"], best["official"])
}
