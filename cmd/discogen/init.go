package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/discogen/discogen/gen"
)

func initCommand() *cobra.Command {
	var input gen.Input
	cmd := &cobra.Command{
		Use:   "init SOURCE...",
		Short: "Write discogen.yaml and what goes with it",
		Long: `Write discogen.yaml, the lock, an overrides folder, JSON Schemas for editors,
update/discogen.go with the go:generate line, a .gitattributes and three GitHub workflows.
No file is ever overwritten.

` + sourceHelp,
		Example: `  discogen init redis --package acme
  discogen init ./openapi.yaml --package acme`,
		RunE: func(cmd *cobra.Command, sources []string) error {
			input.Sources = sources
			report, err := gen.Init(cmd.Context(), input)
			if err != nil {
				return err
			}
			warn(cmd.ErrOrStderr(), report.Warnings, true)
			fmt.Fprintf(cmd.OutOrStdout(), "wrote %s\nnext: go generate ./...\n",
				strings.Join(report.Written, "\nwrote "))
			return nil
		},
	}
	inputFlags(cmd, &input)
	cmd.Flags().Lookup("config").Usage = "write the config to `FILE` (default discogen.yaml)"
	return cmd
}

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "json-schema config|overrides",
		Short:     "Print the JSON Schema of the config or of an override file",
		Example:   "  discogen json-schema overrides > .discogen/overrides.schema.json",
		Args:      cobra.ExactArgs(1),
		ValidArgs: []cobra.Completion{"config", "overrides"},
		RunE: func(cmd *cobra.Command, args []string) error {
			schema, err := gen.JSONSchema(args[0])
			if err == nil {
				_, err = cmd.OutOrStdout().Write(schema)
			}
			return err
		},
	}
}
