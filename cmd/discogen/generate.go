package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/discogen/discogen/gen"
)

func generateCommand() *cobra.Command {
	var options gen.GenerateOptions
	var verbose bool
	cmd := &cobra.Command{
		Use:   "generate [SOURCE...]",
		Short: "Write the package",
		Long: "Write the package that discogen.yaml describes, or with no config one for the SOURCEs.\n\n" +
			sourceHelp,
		Example: `  discogen generate
  discogen generate --check
  discogen generate redis pubsub --package acme --emit python,typescript
  discogen generate ./openapi.yaml --out sdk`,
		RunE: func(cmd *cobra.Command, sources []string) error {
			update, erase := progressBar("generating")
			options.Sources, options.Progress = sources, update
			options.Waiting = func() {
				erase()
				cmd.PrintErrln("waiting for another discogen to finish with the output folder")
			}
			report, err := gen.Generate(cmd.Context(), options)
			erase()
			if err != nil {
				return err
			}
			if verbose {
				report.Warnings = append(report.Warnings, report.Clashes...)
			}
			warn(cmd.ErrOrStderr(), report.Warnings, verbose)
			if options.Check {
				return printCheck(cmd.OutOrStdout(), report)
			}
			printSummary(cmd.OutOrStdout(), report)
			return nil
		},
	}
	inputFlags(cmd, &options.Input)
	flags := cmd.Flags()
	flags.StringVar(&options.Out, "out", "", "write to `DIR` (default out)")
	flags.StringSliceVar(&options.Emit, "emit", nil, "write only these `TARGETS`: "+strings.Join(gen.Targets(), ", "))
	flags.BoolVar(&options.Check, "check", false, "write nothing; show what is out of date and exit with status 1")
	flags.BoolVarP(&verbose, "verbose", "v", false, "list every warning, and every name that gave way in a clash")
	must(cmd.MarkFlagDirname("out"))
	must(cmd.RegisterFlagCompletionFunc("emit", completeList(gen.Targets)))
	return cmd
}

func printSummary(w io.Writer, r *gen.Report) {
	clashes := ""
	if len(r.Clashes) > 0 {
		clashes = ", " + count(len(r.Clashes), "name clash", "name clashes") + " (see --verbose)"
	}
	fmt.Fprintf(w, "%s %s: %s, %s, %s%s; %s: %d written, %d removed, %d unchanged\n", r.Package, r.Version,
		count(r.Modules, "module", "modules"), count(r.Resources, "resource", "resources"),
		count(r.Functions, "function", "functions"),
		clashes, r.Out, len(r.Missing)+len(r.Changed), len(r.Stale), r.Unchanged)
}

func printCheck(w io.Writer, r *gen.Report) error {
	if !r.Drifted() {
		fmt.Fprintf(w, "%s is up to date: %s\n", r.Out, count(r.Unchanged, "file", "files"))
		return nil
	}
	for _, path := range r.Changed {
		if diff := r.Diffs[path]; diff != "" {
			path = filepath.Join(r.Out, path)
			fmt.Fprintf(w, "--- %s\n+++ %s (generated)\n%s\n", path, path, printable(diff))
		}
	}
	list := func(label string, paths []string) {
		for _, path := range paths {
			fmt.Fprintln(w, label, filepath.Join(r.Out, path))
		}
	}
	list("changed:", r.Changed)
	list("missing:", r.Missing)
	list("stale:  ", r.Stale)
	fmt.Fprintf(w, "%s is out of date: %d changed, %d missing, %d stale; run `discogen generate`\n",
		r.Out, len(r.Changed), len(r.Missing), len(r.Stale))
	return errFindings
}
