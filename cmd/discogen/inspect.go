package main

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/discogen/discogen/gen"
)

func inspectCommand() *cobra.Command {
	var options gen.InspectOptions
	cmd := &cobra.Command{
		Use:   "inspect [SOURCE...]",
		Short: "Show what is inferred, and why",
		Long: "Show each module's resources and functions, and why any method serves none. With --resource, show\n" +
			"one resource's calls, and the rule or override behind each verdict on its fields.\n\n" + sourceHelp,
		Example: `  discogen inspect redis
  discogen inspect redis --resource redis.Cluster
  discogen inspect --json --depth 2`,
		RunE: func(cmd *cobra.Command, sources []string) error {
			update, erase := progressBar("inferring")
			options.Sources, options.Progress = sources, update
			var report bytes.Buffer
			warnings, err := gen.Inspect(cmd.Context(), &report, options)
			erase()
			warn(cmd.ErrOrStderr(), warnings, true)
			if err != nil {
				return err
			}
			_, err = report.WriteTo(cmd.OutOrStdout())
			return err
		},
	}
	inputFlags(cmd, &options.Input)
	flags := cmd.Flags()
	flags.StringVar(&options.Resource, "resource", "", "explain the resource `MODULE.NAME`")
	flags.BoolVar(&options.JSON, "json", false, "write JSON")
	flags.IntVar(&options.Depth, "depth", 0, "show fields nested up to `N` deep (default 4)")
	must(cmd.RegisterFlagCompletionFunc("resource", cobra.NoFileCompletions))
	return cmd
}
