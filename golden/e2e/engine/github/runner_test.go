// Package github_test lints the workflows that init writes, and runs their scripts. A bare repository and a script
// named gh stand in for GitHub, so the actions that they use are never run.
package github_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// gh notes its arguments, and says how many pull requests are open.
const gh = `#!/bin/sh
echo "$@" >> "$HUB/gh.log"
if [ "$1 $2" = "pr list" ]; then grep -c '^pr create' "$HUB/gh.log" || true; fi
`

// hub is a repository on GitHub, with its maintainer's clone.
type hub struct {
	t          *testing.T
	dir, clone string
	env        []string
}

const repositoryPath = "github.com/example/pulumi-acme"

func newHub(t *testing.T) *hub {
	dir := t.TempDir()
	h := &hub{t, dir, filepath.Join(dir, "clone"), []string{
		"HUB=" + dir, "PATH=" + dir + string(os.PathListSeparator) + os.Getenv("PATH"),
		"GIT_CONFIG_GLOBAL=" + filepath.Join(dir, "gitconfig"), "GIT_ALLOW_PROTOCOL=file",
	}}
	if err := os.WriteFile(filepath.Join(dir, "gh"), []byte(gh), 0o755); err != nil {
		t.Fatal(err)
	}
	harness.Write(t, filepath.Join(dir, "gh.log"), "")
	harness.Write(t, filepath.Join(dir, "gitconfig"), fmt.Sprintf(
		"[user]\nname = test\nemail = test@example.com\n[url \"file://%s/origin\"]\ninsteadOf = https://%s\n",
		dir, repositoryPath))
	h.run(dir, "git", "init", "--quiet", "--bare", "--initial-branch=main", "origin")
	h.run(dir, "git", "clone", "--quiet", "origin", "clone")
	h.run(h.clone, "git", "switch", "--quiet", "--create", "main")
	harness.GoModule(t, h.clone, repositoryPath)
	return h
}

func (h *hub) run(dir, program string, args ...string) string {
	h.t.Helper()
	return harness.Run(h.t, dir, h.env, program, args...)
}

// git asks the repository on GitHub.
func (h *hub) git(args ...string) string {
	h.t.Helper()
	return h.run(filepath.Join(h.dir, "origin"), "git", args...)
}

func (h *hub) push() {
	h.t.Helper()
	h.run(h.clone, "git", "add", "--all")
	h.run(h.clone, "git", "commit", "--quiet", "--message", "Change")
	h.run(h.clone, "git", "push", "--quiet", "origin", "main")
}

func (h *hub) ghLog() string { return harness.Read(h.t, filepath.Join(h.dir, "gh.log")) }

type job struct {
	Defaults struct {
		Run struct {
			Dir string `yaml:"working-directory"`
		}
	}
	Env   map[string]string
	Steps []struct {
		Run string
		Env map[string]string
	}
}

// run is one run of a workflow. Its variables are all true.
type run struct {
	*hub
	jobs       map[string]job
	work, temp string
}

// start makes a shallow clone, as the action checkout does.
func (h *hub) start(name string) *run {
	h.t.Helper()
	r := &run{hub: h, work: h.t.TempDir(), temp: h.t.TempDir()}
	h.run(r.work, "git", "clone", "--quiet", "--depth=1", "--no-tags", "https://"+repositoryPath, ".")
	var workflow struct{ Jobs map[string]job }
	text := harness.Read(h.t, filepath.Join(r.work, ".github", "workflows", "discogen-"+name+".yaml"))
	if err := yaml.Unmarshal([]byte(text), &workflow); err != nil {
		h.t.Fatal(err)
	}
	r.jobs = workflow.Jobs
	return r
}

// job runs a job's scripts from dir, up to the first that fails. They build for this machine alone, and take the
// release that the other tests have downloaded for the latest.
func (r *run) job(name, dir string) (output string, err error) {
	r.t.Helper()
	j := r.jobs[name]
	if len(j.Steps) == 0 {
		r.t.Fatalf("there is no job %s", name)
	}
	local := strings.NewReplacer(
		"go tool discogen dist", harness.Discogen(r.t)+" dist --platform "+runtime.GOOS+"-"+runtime.GOARCH,
		"go tool discogen", harness.Discogen(r.t), "--latest", "--release v0.317.0")
	for _, step := range j.Steps {
		env := append([]string{
			"RUNNER_TEMP=" + r.temp, "GITHUB_WORKSPACE=" + r.work, "GITHUB_REF_NAME=main",
			"GITHUB_OUTPUT=" + filepath.Join(r.temp, "output"),
			"GITHUB_STEP_SUMMARY=" + filepath.Join(r.temp, "summary"),
		}, r.env...)
		for _, variables := range []map[string]string{j.Env, step.Env} {
			for variable, value := range variables {
				env = append(env, variable+"="+r.evaluate(value))
			}
		}
		printed, err := harness.Try(filepath.Join(dir, r.evaluate(j.Defaults.Run.Dir)), env,
			"bash", "-e", "-o", "pipefail", "-c", local.Replace(step.Run))
		output += printed
		if err != nil {
			return output, err
		}
	}
	return output, nil
}

func (r *run) succeeds(name, dir string) string {
	r.t.Helper()
	output, err := r.job(name, dir)
	if err != nil {
		r.t.Fatalf("the job %s: %v\n%s", name, err, output)
	}
	return output
}

func (r *run) fails(name, message string) {
	r.t.Helper()
	if output, err := r.job(name, r.work); err == nil || !strings.Contains(output, message) {
		r.t.Fatalf("the job %s should fail with %q (%v):\n%s", name, message, err, output)
	}
}

var (
	expression = regexp.MustCompile(`\$\{\{ (.*?) \}\}`)
	ofDist     = regexp.MustCompile(`^(contains\()?fromJSON\([\w.]+\)\.(\w+)`)
)

// evaluate knows the expressions that the workflows have, and fails the test on any other.
func (r *run) evaluate(value string) string {
	return expression.ReplaceAllStringFunc(value, func(whole string) string {
		text := expression.FindStringSubmatch(whole)[1]
		found := ofDist.FindStringSubmatch(text)
		switch {
		case text == "'$'":
			return "$"
		case strings.HasSuffix(text, "github.token"), text == "github.repository":
			return "given"
		case found == nil:
			r.t.Fatalf("unknown expression %s", whole)
		}
		var dist map[string]any
		encoded := strings.TrimPrefix(harness.Read(r.t, filepath.Join(r.temp, "output")), "json=")
		if err := json.Unmarshal([]byte(encoded), &dist); err != nil {
			r.t.Fatal(err)
		}
		member, _ := dist[found[2]].(string)
		if found[1] != "" {
			return fmt.Sprint(strings.Contains(member, "-"))
		}
		return member
	})
}
