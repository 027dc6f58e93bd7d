package users

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

// official is the Go module of Pulumi's package. The Makefile installs the same version for npm and Python.
const official, officialVersion = "github.com/pulumi/pulumi-gcp/sdk/v9", "v9.37.0"

const goProgram = `package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"SDK/redis"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		_, err := redis.NewCluster(ctx, "cache", &redis.ClusterArgs{
			ShardCount: pulumi.Int(3), GOLOCATION: pulumi.String("us-central1"),
		})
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
		harness.Write(b, filepath.Join(dir, entrant, "main.go"),
			withLocation(strings.Replace(goProgram, "SDK", sdk, 1), entrant))
	}
	harness.Run(b, dir, nil, "go", "build", "github.com/pulumi/pulumi/sdk/v3/go/pulumi/...")
	best := race(b, 1, []string{"ours", "official"}, func(entrant string) measure.Cost {
		fresh := b.TempDir() // as a compiler flag that changes nothing, it gets round the cache
		return measure.Command(b, dir, nil, "go", "build", "-gcflags="+sdks[entrant]+"/...=-D="+fresh, "-o", fresh,
			"./"+entrant)
	})
	measure.Ratio(b, "ours/official", best["ours"], best["official"])
}
