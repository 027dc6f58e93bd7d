// Package inputflags defines the flags that say what a package is made from, for the command and the plugin.
package inputflags

import "github.com/spf13/pflag"

// Values says where the value of each flag goes.
type Values struct {
	Config, Package                      *string
	Overrides                            *[]string
	NoBuiltinOverrides, AllowOutsideRefs *bool
}

// Add adds the flags to a set.
func Add(flags *pflag.FlagSet, to Values) {
	flags.StringVar(to.Config, "config", "", "read the config from `FILE`")
	flags.StringVar(to.Package, "package", "", "give the package this `NAME`")
	flags.StringArrayVar(to.Overrides, "overrides", nil,
		"also apply the override file or folder at `PATH`; may be repeated")
	flags.BoolVar(to.NoBuiltinOverrides, "no-builtin-overrides", false,
		"leave out the overrides that come with discogen")
	flags.BoolVar(to.AllowOutsideRefs, "allow-outside-refs", false,
		"let OpenAPI documents refer to URLs and to files outside their folders")
}
