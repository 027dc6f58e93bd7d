package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/discogen/discogen/gen"
)

func distCommand() *cobra.Command {
	var options gen.DistOptions
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "dist [SOURCE...]",
		Short: "Build the provider's archives for a release",
		Long: `Generate the provider, and build it for each platform that Pulumi runs on. The archives and
their checksums go to dist in the output folder, under the names that Pulumi downloads.

` + sourceHelp,
		Example: `  discogen dist
  discogen dist --platform linux-amd64,darwin-arm64`,
		RunE: func(cmd *cobra.Command, sources []string) error {
			update, erase := progressBar("building")
			options.Sources, options.Progress = sources, update
			report, err := gen.Dist(cmd.Context(), options)
			erase()
			if err != nil {
				return err
			}
			warn(cmd.ErrOrStderr(), report.Warnings, true)
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(report.Files, "\n"))
			return err
		},
	}
	inputFlags(cmd, &options.Input)
	flags := cmd.Flags()
	flags.StringVar(&options.Out, "out", "", "write to `DIR` (default out)")
	flags.StringSliceVar(&options.Platforms, "platform", nil,
		"build only for these `PLATFORMS`: "+strings.Join(gen.Platforms(), ", "))
	flags.BoolVar(&asJSON, "json", false, "write JSON, with the version and the Go SDK's tag")
	must(cmd.MarkFlagDirname("out"))
	must(cmd.RegisterFlagCompletionFunc("platform", completeList(gen.Platforms)))
	return cmd
}
