package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/discogen/discogen/gen"
)

func diffCommand() *cobra.Command {
	var options gen.DiffOptions
	cmd := &cobra.Command{
		Use:   "diff [OLD [NEW]]",
		Short: "Show what changed between two releases, and what it breaks",
		Long: `Show what changed between two releases, worst first, and propose the next version.
The exit status is 1 if a breaking change is not accepted.

Left out, OLD is the baseline and NEW is the working tree. Each can be:
  SOURCE              see below
  model.json          or a folder that holds one
  schema.json         the Pulumi schema of any provider
  @v0.249.0           the configured sources at that release
  git:REF             the config, lock and overrides of that commit

` + sourceHelp,
		Example: `  discogen diff redis:v1@v0.191.0 redis:v1
  discogen diff
  discogen diff git:main --format markdown
  discogen diff --format html > report.html
  discogen diff --update`,
		Args: cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			args = append(args, "", "")
			options.Old, options.New = args[0], args[1]
			options.Colour = term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("NO_COLOR") == "" &&
				os.Getenv("TERM") != "dumb"
			update, erase := progressBar("comparing")
			options.Progress = update
			result, err := gen.Diff(cmd.Context(), options)
			erase()
			if err != nil {
				return err
			}
			if _, err := cmd.OutOrStdout().Write(result.Report); err != nil {
				return err
			}
			warn(cmd.ErrOrStderr(), result.Warnings, true)
			if options.Update {
				cmd.PrintErrf("%s now holds %s\n", result.Baseline, result.Version)
			} else if result.Blocking > 0 {
				return errFindings
			}
			return nil
		},
	}
	inputFlags(cmd, &options.Input)
	flags := cmd.Flags()
	flags.StringVar(&options.Format, "format", "text",
		"write the report as `FORMAT`: "+strings.Join(gen.DiffFormats(), ", "))
	flags.BoolVar(&options.All, "all", false, "list every change, where text and markdown would sum up")
	flags.BoolVar(&options.Update, "update", false,
		"release: move the baseline to the working tree and clear the accepted changes")
	must(cmd.RegisterFlagCompletionFunc("format",
		cobra.FixedCompletions(gen.DiffFormats(), cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}
