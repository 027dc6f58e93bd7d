package users

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

const (
	typescriptStart = `import * as pulumi from "@pulumi/pulumi";
pulumi.runtime.setMocks({ newResource: (args) => ({ id: "id", state: args.inputs }), call: () => ({}) });
`
	typescriptAlone = typescriptStart + `new (class extends pulumi.CustomResource {})(` +
		`"gcp:redis/cluster:Cluster", "cache", { shardCount: 3, LOCATION: "us-central1" });`
	typescriptWhole = typescriptStart + `import * as gcp from "@pulumi/gcp"; ` +
		`new gcp.redis.Cluster("cache", { shardCount: 3, LOCATION: "us-central1" });`
	typescriptModule = typescriptStart + `import * as redis from "@pulumi/gcp/redis"; ` +
		`new redis.Cluster("cache", { shardCount: 3, LOCATION: "us-central1" });`
)

func BenchmarkTypeScript(b *testing.B) {
	dir, sdk := generate(b, "typescript")
	link(b, harness.Tool(b, "bench/node_modules"), filepath.Join(dir, "node_modules"))
	tsc := harness.Tool(b, "bench/node_modules/typescript/bin/tsc")
	harness.Run(b, sdk, nil, "node", "--max-old-space-size=12288", tsc, "--noCheck")
	harness.Run(b, sdk, nil, "node", "bin/join-declarations.js")

	// Our package has the official one's name, so a program finds whichever lies nearer.
	entrants := []string{"alone", "ours-module", "ours-whole", "official-module", "official-whole"}
	for i, program := range []string{
		typescriptAlone, typescriptModule, typescriptWhole, typescriptModule, typescriptWhole,
	} {
		harness.Write(b, filepath.Join(dir, entrants[i], "index.ts"), withLocation(program, entrants[i]))
		if strings.HasPrefix(entrants[i], "ours") {
			link(b, sdk, filepath.Join(dir, entrants[i], "node_modules", "@pulumi", "gcp"))
		}
	}
	args := []string{
		tsc, "index.ts", "--strict", "--skipLibCheck", "--target", "es2020", "--module", "node16", "--types", "node",
	}
	compile := func(b *testing.B, entrant string) measure.Cost {
		return measure.Command(b, filepath.Join(dir, entrant), nil, "node", args...)
	}
	b.Run("check", func(b *testing.B) {
		best := race(b, 3, entrants, func(entrant string) measure.Cost { return compile(b, entrant) })
		for _, entrant := range entrants[1:] {
			measure.Ratio(b, entrant+"/alone", best[entrant], best["alone"])
		}
		measure.Ratio(b, "whole/official", best["ours-whole"], best["official-whole"])
	})
	for _, entrant := range []string{"alone", "ours-whole", "official-whole"} {
		b.Run("profile/"+entrant, func(b *testing.B) {
			reportDiagnostics(b,
				harness.Run(b, filepath.Join(dir, entrant), nil, "node", append(args, "--extendedDiagnostics")...))
		})
	}
	b.Run("start", func(b *testing.B) {
		best := race(b, startRounds, entrants, func(entrant string) measure.Cost {
			if _, err := os.Stat(filepath.Join(dir, entrant, "index.js")); err != nil {
				compile(b, entrant)
			}
			return measure.Command(b, filepath.Join(dir, entrant), nil, "node", "index.js")
		})
		measure.Ratio(b, "module/official", best["ours-module"], best["official-module"])
		measure.Ratio(b, "whole/official", best["ours-whole"], best["official-whole"])
	})
}

var diagnostic = regexp.MustCompile(`(?m)^(Files|Identifiers|Symbols|(?:I/O Read|Parse|Bind|Check) time): +([\d.]+)`)

func reportDiagnostics(b *testing.B, printed string) {
	b.ReportMetric(0, "ns/op")
	for _, match := range diagnostic.FindAllStringSubmatch(printed, -1) {
		value, err := strconv.ParseFloat(match[2], 64)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(value, strings.ReplaceAll(strings.ToLower(match[1]), " ", "-"))
	}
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
