package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/discogen/discogen/gen"
	"github.com/discogen/discogen/internal/inputflags"
)

const sourceHelp = `A SOURCE is one of:
  redis               the API's preferred version
  redis:v1beta1       that version
  redis:v1@v0.249.0   that version, as of a release of google.golang.org/api
  google-cloud        every API with the cloud-platform scope
  ./api.json, URL     a Discovery or OpenAPI document`

// inputFlags adds the flags that say what a package is made from.
func inputFlags(cmd *cobra.Command, input *gen.Input) {
	inputflags.Add(cmd.Flags(), inputflags.Values{
		Config: &input.Config, Package: &input.Package, Overrides: &input.Overrides,
		NoBuiltinOverrides: &input.NoBuiltinOverrides, AllowOutsideRefs: &input.AllowOutsideRefs,
	})
	cmd.Flag("config").Usage += " (default discogen.yaml)"
	must(cmd.MarkFlagFilename("config", "yaml", "yml"))
	must(cmd.RegisterFlagCompletionFunc("package", cobra.NoFileCompletions))
}

// completeList completes the last of a list with commas.
func completeList(choices func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		completions := choices()
		for i, name := range completions {
			completions[i] = earlier + name
		}
		return completions, cobra.ShellCompDirectiveNoFileComp
	}
}

// must is for the errors that only a misspelt flag name in this package can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
