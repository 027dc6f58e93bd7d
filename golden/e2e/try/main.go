// Command try deploys a small program with no account: through the discogen plugin, on the real Pulumi CLI, to the
// stand-in for Google's APIs. On a terminal it then opens a shell in the project. All that it makes is temporary.
//
//	go run ./try [NAME:VERSION...]
//
// The arguments are further APIs for the package, such as storage:v1.
package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/standin"
)

//go:embed program.yaml
var program []byte

const stackSettings = `config:
  google:endpoint: %s
  google:accessToken: any
  google:project: demo
  google:region: us-central1
  google:deletionPolicy: DELETE
`

const invitation = `
This is a shell in the project, and the stand-in logs to requests.log. Edit Pulumi.yaml, and try
  pulumi up
  pulumi package info discogen -- %s
Type exit to throw it all away.
`

func main() {
	// An interrupt ends the command that is running, and so the trial, which then clears up.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	apis := slices.Concat([]string{"pubsub:v1", "redis:v1"}, os.Args[1:])
	if err := try(slices.Compact(slices.Sorted(slices.Values(apis)))); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func try(apis []string) error {
	dir, err := os.MkdirTemp("", "discogen-try-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	project := filepath.Join(dir, "project")
	if err := errors.Join(os.Mkdir(project, 0o755), isolate(dir)); err != nil {
		return err
	}
	if err := run(harness.Repo(), "go run ./cmd/pulumi-resource-discogen install"); err != nil {
		return err
	}
	server, err := startStandIn(apis, filepath.Join(project, "requests.log"))
	if err != nil {
		return err
	}
	defer server.Close()
	err = errors.Join(os.WriteFile(filepath.Join(project, "Pulumi.yaml"), program, 0o644),
		os.WriteFile(filepath.Join(project, "Pulumi.dev.yaml"), fmt.Appendf(nil, stackSettings, server.URL), 0o644))
	if err != nil {
		return err
	}
	return deploy(project, strings.Join(apis, " "))
}

// isolate keeps Pulumi away from the user's own plugins, stacks and login.
func isolate(dir string) error {
	if _, err := exec.LookPath("pulumi"); err != nil {
		return errors.New("the Pulumi CLI is not on PATH: install it, or run `make try`, which builds it")
	}
	return errors.Join(
		os.Setenv("PULUMI_HOME", filepath.Join(dir, "home")),
		os.Setenv("PULUMI_BACKEND_URL", "file://"+filepath.ToSlash(dir)),
		os.Setenv("PULUMI_CONFIG_PASSPHRASE", "try"),
		os.Setenv("PULUMI_STACK", "dev"),
		os.Setenv("PULUMI_SKIP_UPDATE_CHECK", "true"),
	)
}

func startStandIn(apis []string, logFile string) (*httptest.Server, error) {
	server, err := standin.New(apis...)
	if err != nil {
		return nil, err
	}
	file, err := os.Create(logFile)
	if err != nil {
		return nil, err
	}
	requests := log.New(file, "", 0)
	server.Observe = func(r standin.Request) { requests.Println(r.Status, r.Verb, r.Path, r.Query.Encode()) }
	return httptest.NewServer(server), nil
}

func deploy(project, apis string) error {
	err := run(project, "pulumi package add discogen "+apis, "pulumi stack init dev", "pulumi up --yes --skip-preview")
	if err != nil {
		return err
	}
	requests, err := os.ReadFile(filepath.Join(project, "requests.log"))
	if err != nil {
		return err
	}
	fmt.Printf("The stand-in has answered:\n%s", requests)
	if !isTerminal(os.Stdin) || !isTerminal(os.Stdout) {
		return run(project, "pulumi destroy --yes --skip-preview")
	}
	fmt.Printf(invitation, apis)
	err = command(project, cmp.Or(os.Getenv("SHELL"), os.Getenv("COMSPEC"), "sh")).Run()
	if _, hasRun := errors.AsType[*exec.ExitError](err); hasRun {
		return nil // a shell ends with the status of the user's last command
	}
	return err
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// run shows each command line, and runs it in dir.
func run(dir string, lines ...string) error {
	for _, line := range lines {
		fmt.Printf("\n$ %s\n", line)
		if err := command(dir, strings.Fields(line)...).Run(); err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	return nil
}

func command(dir string, words ...string) *exec.Cmd {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, os.Stdin, os.Stdout, os.Stderr
	return cmd
}
