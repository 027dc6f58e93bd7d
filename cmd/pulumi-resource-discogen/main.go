// Command pulumi-resource-discogen is a Pulumi plugin that makes a package of any API that discogen reads:
//
//	pulumi-resource-discogen install
//	pulumi package add discogen redis pubsub
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/discogen/discogen/gen/plugin"
)

func main() {
	if err := run(strings.Join(os.Args[1:], " ")); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(args string) error {
	switch args {
	case "install":
		return install()
	case "version", "--version":
		fmt.Println(version())
	case "help", "--help", "-h":
		fmt.Print("Run `pulumi-resource-discogen install` once, to give the plugin to Pulumi.\n\n", plugin.Usage())
	default:
		return plugin.Serve(version())
	}
	return nil
}

// install copies the running program to where Pulumi keeps its plugins.
func install() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.Command("pulumi", "plugin", "install", "resource", plugin.Name, version(),
		"--file", self, "--reinstall")
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("`pulumi plugin install`: %w", err)
	}
	fmt.Printf("Installed %s %s. In a Pulumi project, try `pulumi package add %[1]s pubsub`.\n", plugin.Name, version())
	return nil
}

// version is the release's. Every other build has one and the same, since Pulumi runs a package only on the version
// that added it, and colleagues seldom build the same commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		v := info.Main.Version
		if semver.IsValid(v) && semver.Build(v) == "" && !module.IsPseudoVersion(v) {
			return strings.TrimPrefix(v, "v")
		}
	}
	return "0.0.0"
}
