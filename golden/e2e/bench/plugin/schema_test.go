// Package plugin_test measures how quickly the parameterized provider gives a schema.
package plugin_test

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// BenchmarkSchema times the plugin from its launch to the schema of a source whose document is cached.
func BenchmarkSchema(b *testing.B) {
	binary := harness.Plugin(b)
	for _, source := range []string{"redis", "compute"} {
		b.Run(source, func(b *testing.B) {
			schemaOf(b, binary, source) // fills the caches
			var cpu time.Duration
			for b.Loop() {
				ended := schemaOf(b, binary, source).ProcessState
				cpu += ended.UserTime() + ended.SystemTime()
			}
			cpu /= time.Duration(b.N)
			b.ReportMetric(cpu.Seconds()*1000, "cpu-ms")
		})
	}
}

// schemaOf returns the plugin's process, which has ended.
func schemaOf(b *testing.B, binary, source string) *exec.Cmd {
	check := func(err error) {
		b.Helper()
		if err != nil {
			b.Fatal(err)
		}
	}
	cmd := exec.Command(binary)
	stdout, err := cmd.StdoutPipe()
	check(err)
	check(cmd.Start())
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	port, err := bufio.NewReader(stdout).ReadString('\n')
	check(err)
	connection, err := grpc.NewClient("127.0.0.1:"+strings.TrimSpace(port),
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(400<<20))) // as the engine has it
	check(err)
	defer connection.Close()
	provider := rpc.NewResourceProviderClient(connection)
	args := &rpc.ParameterizeRequest_ParametersArgs{Args: []string{source}}
	_, err = provider.Parameterize(b.Context(),
		&rpc.ParameterizeRequest{Parameters: &rpc.ParameterizeRequest_Args{Args: args}})
	check(err)
	_, err = provider.GetSchema(b.Context(), &rpc.GetSchemaRequest{})
	check(err)
	return cmd
}
