package users

import (
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

const pythonStart = `import asyncio
import pulumi

class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args): return "id", args.inputs
    def call(self, args): return {}

asyncio.set_event_loop(asyncio.new_event_loop())
pulumi.runtime.set_mocks(Mocks())
`

const (
	pythonAlone = `cluster = pulumi.CustomResource("gcp:redis/cluster:Cluster", "cache", ` +
		`{"shardCount": 3, "LOCATION": "us-central1"})`
	pythonWhole = `import pulumi_gcp as gcp; ` +
		`cluster = gcp.redis.Cluster("cache", shard_count=3, LOCATION="us-central1")`
)

var pythonEntrants = []string{"alone", "ours", "official"}

// pythonProgram returns an entrant's program, and the environment in which that finds the right pulumi_gcp.
func pythonProgram(entrant, sdk string) (program string, env []string) {
	program, path := pythonWhole, ""
	switch entrant {
	case "alone":
		program = pythonAlone
	case "ours":
		path = sdk
	}
	return withLocation(program, entrant), []string{"PYTHONPATH=" + path, "PYTHONDONTWRITEBYTECODE="}
}

// mypy reads every module of either package, and then keeps what it has learnt in its cache.
func BenchmarkMypy(b *testing.B) {
	dir, sdk := generate(b, "python")
	check := func(entrant string) measure.Cost {
		program, env := pythonProgram(entrant, sdk)
		harness.Write(b, filepath.Join(dir, entrant, "program.py"), "import pulumi\n"+program+"\n")
		return measure.Command(b, filepath.Join(dir, entrant), env, harness.Tool(b, "venv/bin/mypy"),
			"--strict", "--python-executable", harness.Tool(b, "bench/venv/bin/python"), "program.py")
	}
	costs := map[string]measure.Cost{}
	for _, entrant := range pythonEntrants {
		for _, cache := range []string{"-cold", "-warm"} {
			costs[entrant+cache] = check(entrant)
			measure.Report(b, entrant+cache, costs[entrant+cache])
		}
	}
	measure.Ratio(b, "cold/official", costs["ours-cold"], costs["official-cold"])
	measure.Ratio(b, "warm/official", costs["ours-warm"], costs["official-warm"])
}

// The first round compiles the bytecode, so the best one is a warm start.
func BenchmarkPythonStart(b *testing.B) {
	dir, sdk := generate(b, "python")
	python := harness.Tool(b, "bench/venv/bin/python")
	best := race(b, startRounds, pythonEntrants, func(entrant string) measure.Cost {
		program, env := pythonProgram(entrant, sdk)
		program = pythonStart + program + "\nasyncio.get_event_loop().run_until_complete(cluster.urn.future())"
		return measure.Command(b, dir, env, python, "-c", program)
	})
	measure.Ratio(b, "ours/official", best["ours"], best["official"])
}
