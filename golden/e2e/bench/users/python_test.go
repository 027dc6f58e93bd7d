package users

import (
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

// The first round compiles the bytecode, so the best one is a warm start.
func BenchmarkPythonStart(b *testing.B) {
	dir, sdk := generate(b, "python")
	python := harness.Tool(b, "bench/venv/bin/python")
	best := race(b, startRounds, []string{"alone", "ours", "official"}, func(entrant string) measure.Cost {
		path := ""
		program := `import pulumi_gcp as gcp; ` +
			`cluster = gcp.redis.Cluster("cache", shard_count=3, LOCATION="us-central1")`
		switch entrant {
		case "alone":
			program = `cluster = pulumi.CustomResource("gcp:redis/cluster:Cluster", "cache", ` +
				`{"shardCount": 3, "LOCATION": "us-central1"})`
		case "ours":
			path = sdk
		}
		program = pythonStart + program + "\nasyncio.get_event_loop().run_until_complete(cluster.urn.future())"
		return measure.Command(b, dir, []string{"PYTHONPATH=" + path, "PYTHONDONTWRITEBYTECODE="}, python, "-c",
			withLocation(program, entrant))
	})
	measure.Ratio(b, "ours/official", best["ours"], best["official"])
}
