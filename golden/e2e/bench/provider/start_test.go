//go:build linux

// Package provider_test measures how quickly a generated provider starts.
package provider_test

import (
	"fmt"
	"os/exec"
	"syscall"
	"testing"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/discogen/discogen/golden/e2e/engine"
)

const (
	starts      = 10
	timeLimit   = 300 * time.Millisecond
	memoryLimit = 150 // MB
)

// BenchmarkFirstCall times a provider from its launch to its answer to the first Check, and takes
// its peak memory. The ratios compare all of google-cloud with a package of only the module in use.
func BenchmarkFirstCall(b *testing.B) {
	build := func(source string) string {
		pkg := &engine.Package{Folder: "start-" + source, Name: "gcp", Args: []string{source, "--emit", "provider"}}
		return pkg.Provider(b)
	}
	all := build("google-cloud")
	for module, token := range map[string]string{
		"redis": "gcp:redis/cluster:Cluster", "compute": "gcp:compute/instance:Instance",
	} {
		alone := build(module)
		b.Run(module, func(b *testing.B) {
			base, got := measure(b, alone, token), measure(b, all, token)
			b.ReportMetric(float64(got.wall), "ns/op")
			b.ReportMetric(got.cpu.Seconds()*1000, "cpu-ms")
			b.ReportMetric(got.megabytes, "peak-MB")
			b.ReportMetric(float64(got.wall)/float64(base.wall), "time/alone")
			b.ReportMetric(got.megabytes/base.megabytes, "memory/alone")
			if got.wall > timeLimit || got.megabytes > memoryLimit {
				b.Errorf("%v (%v of CPU) and %.0f MB is over the limit of %v and %d MB", got.wall, got.cpu,
					got.megabytes, timeLimit, memoryLimit)
			}
		})
	}
}

type cost struct {
	wall, cpu time.Duration
	megabytes float64
}

// measure returns the shortest times and the most memory of several starts.
func measure(b *testing.B, binary, token string) cost {
	c := cost{wall: time.Hour, cpu: time.Hour}
	for range starts {
		cmd := exec.CommandContext(b.Context(), binary)
		c.wall = min(c.wall, firstCall(b, cmd, token))
		c.cpu = min(c.cpu, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
		c.megabytes = max(c.megabytes, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	return c
}

func firstCall(b *testing.B, cmd *exec.Cmd, token string) time.Duration {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	stdout, err := cmd.StdoutPipe()
	check(err)
	start := time.Now()
	check(cmd.Start())
	defer func() {
		check(cmd.Process.Kill())
		_ = cmd.Wait() // it reports the kill
	}()
	var port int
	_, err = fmt.Fscan(stdout, &port)
	check(err)
	connection, err := grpc.NewClient(fmt.Sprint("127.0.0.1:", port),
		grpc.WithTransportCredentials(insecure.NewCredentials()))
	check(err)
	defer connection.Close()

	client := rpc.NewResourceProviderClient(connection)
	settings := &structpb.Struct{Fields: map[string]*structpb.Value{"project": structpb.NewStringValue("demo")}}
	_, err = client.Configure(b.Context(), &rpc.ConfigureRequest{Args: settings})
	check(err)
	checked, err := client.Check(b.Context(), &rpc.CheckRequest{Type: token, Name: "first"})
	check(err)
	took := time.Since(start)
	if checked.GetInputs().AsMap()["project"] != "demo" {
		b.Fatalf("the provider did not fill in the project: %v", checked)
	}
	return took
}
