package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/discogen/discogen/gen"
)

func fetchCommand() *cobra.Command {
	var options gen.FetchOptions
	cmd := &cobra.Command{
		Use:   "fetch",
		Short: "Pin the config's sources, or move the pins",
		Long: `Update discovery-cache/lock.json, and say which APIs changed.

With no flag, pin the sources that were added to the config and drop those that
were removed. No other pin moves.`,
		Example: `  discogen fetch
  discogen fetch --latest
  discogen fetch --release v0.310.0
  discogen fetch --release latest
  discogen fetch --live`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			report, err := gen.Fetch(cmd.Context(), options)
			if err != nil {
				return err
			}
			warn(cmd.ErrOrStderr(), report.Warnings, true)
			for _, c := range report.Changes {
				line := fmt.Sprintf("changed %s (%s -> %s)", c.Name, c.Old, c.New)
				if c.Old == "" {
					line = fmt.Sprintf("added   %s (%s)", c.Name, c.New)
				} else if c.New == "" {
					line = "removed " + c.Name
				}
				fmt.Fprintln(cmd.OutOrStdout(), printable(line))
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s pinned, %s\n",
				count(report.Pinned, "document", "documents"), count(len(report.Changes), "change", "changes"))
			return nil
		},
	}
	inputFlags(cmd, &options.Input)
	flags := cmd.Flags()
	flags.StringVar(&options.Release, "release", "",
		"move to this `RELEASE` of google.golang.org/api, or to the latest")
	flags.BoolVar(&options.Latest, "latest", false, "move each source to the newest of what it is pinned to")
	flags.BoolVar(&options.Live, "live", false, "move to the live Discovery service, and read each URL again")
	flags.StringVar(&options.DiscoveryURL, "discovery-url", "",
		"with --live, ask the Discovery service at this `URL`, not Google's")
	return cmd
}
