package lifecycle

import (
	"bufio"
	"context"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// host is as much of the engine as a provider calls.
type host struct{ rpc.UnimplementedEngineServer }

func (host) Log(context.Context, *rpc.LogRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func startHost(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := grpc.NewServer()
	rpc.RegisterEngineServer(server, host{})
	go func() { _ = server.Serve(listener) }() // returns when the server is stopped
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

// startPlugin runs the provider until the test ends, configured for the endpoint.
func startPlugin(t *testing.T, binary, endpoint string) rpc.ResourceProviderClient {
	cmd := exec.CommandContext(t.Context(), binary, startHost(t))
	cmd.Env, cmd.Stderr = []string{}, os.Stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // reports that the context killed it
	port, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	connection, err := grpc.NewClient("127.0.0.1:"+strings.TrimSpace(port),
		grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { connection.Close() })
	provider := rpc.NewResourceProviderClient(connection)
	_, err = provider.Configure(t.Context(), &rpc.ConfigureRequest{
		Args: encode(properties{
			"endpoint": endpoint, "accessToken": "any-token", "project": "default-project",
		}),
		AcceptSecrets: true, AcceptResources: true, SendsOldInputs: true, SendsOldInputsToDelete: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	return provider
}

func encode(values properties) *structpb.Struct {
	encoded, err := structpb.NewStruct(values)
	if err != nil {
		panic(err) // the inventor makes only JSON values
	}
	return encoded
}
