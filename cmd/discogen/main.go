// Command discogen turns API descriptions into a Pulumi package: SDKs, a provider and docs.
package main

//go:generate go run . generate --config ../../discogen.yaml

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
)

// errFindings is what a command returns, having printed them, when it found drift or a breaking change.
var errFindings = errors.New("findings")

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	err := rootCommand().ExecuteContext(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFindings):
		return 1
	case ctx.Err() != nil:
		err = errors.New("interrupted")
	}
	fmt.Fprintln(os.Stderr, printable(err.Error()))
	return 2
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "discogen",
		Short: "Turn API descriptions into a Pulumi package",
		Long: `discogen turns Google Discovery and OpenAPI documents into a Pulumi package:
typed SDKs, a provider and reference docs.

Exit status: 0 done; 1 findings (drift, or a breaking change); 2 error.`,
		Example: `  discogen generate redis               try it: write the package redis to out/
  discogen init redis --package acme    set up a provider's repository
  discogen generate                     write the package that discogen.yaml describes`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	root.AddCommand(
		initCommand(),
		fetchCommand(),
		generateCommand(),
		diffCommand(),
		distCommand(),
		inspectCommand(),
		schemaCommand(),
	)
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
