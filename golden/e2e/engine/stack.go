package engine

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Stack is a Pulumi stack with a home and a backend of its own.
type Stack struct {
	// Plugins is the folder on PATH that holds the provider. A test may change it between commands.
	Plugins string
	// Env holds further environment variables, each as NAME=value.
	Env []string

	t      testing.TB
	dir    string
	proxy  string
	output strings.Builder
}

// Changes counts steps by kind, such as "create", leaving out "same". The stack itself is a resource too.
type Changes map[string]int

// NewStack makes an empty stack. Each setting is the provider's, as name=value.
func NewStack(t testing.TB, p *Package, settings ...string) *Stack {
	t.Helper()
	dir := t.TempDir()
	harness.Write(t, filepath.Join(dir, "Pulumi.yaml"), "name: test\nruntime: go\n")
	return newStack(t, p, dir, settings)
}

// NewStackOf is NewStack in a copy of a project's folder.
func NewStackOf(t testing.TB, p *Package, project string, settings ...string) *Stack {
	t.Helper()
	dir := t.TempDir()
	copySources(t, project, dir)
	return newStack(t, p, dir, settings)
}

func newStack(t testing.TB, p *Package, dir string, settings []string) *Stack {
	t.Helper()
	s := &Stack{t: t, dir: dir, Plugins: filepath.Dir(p.Provider(t))}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("something tried to leave loopback: %s %s%s", r.Method, r.Host, r.URL.Path)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	s.proxy = proxy.Listener.Addr().String()

	config := map[string]string{}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		config[p.Name+":"+name] = value
	}
	encoded, err := json.Marshal(map[string]any{"config": config})
	if err != nil {
		t.Fatal(err)
	}
	harness.Write(t, filepath.Join(s.dir, "Pulumi.test.yaml"), string(encoded))
	s.Pulumi("stack", "init", "test")
	return s
}

// Dir returns the project's folder.
func (s *Stack) Dir() string { return s.dir }

// Write changes a file of the project.
func (s *Stack) Write(file, content string) {
	s.t.Helper()
	harness.Write(s.t, filepath.Join(s.dir, file), content)
}

// env sends whatever is not for loopback to a proxy that fails the test.
func (s *Stack) env() []string {
	path := []string{s.Plugins, harness.Tool(s.t, "bin"), os.Getenv("PATH")}
	env := []string{
		"PATH=" + strings.Join(path, string(os.PathListSeparator)),
		"HOME=" + s.dir,
		"PULUMI_HOME=" + filepath.Join(s.dir, "home"),
		"PULUMI_BACKEND_URL=file://" + filepath.ToSlash(s.dir),
		"PULUMI_CONFIG_PASSPHRASE=test",
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"GCE_METADATA_HOST=" + s.proxy,
	}
	for _, setting := range []string{
		"HTTP_PROXY=http://" + s.proxy, "HTTPS_PROXY=http://" + s.proxy, "NO_PROXY=127.0.0.1,localhost",
	} {
		env = append(env, setting, strings.ToLower(setting))
	}
	return append(env, s.Env...)
}

// Pulumi runs a command of the CLI that needs no program, and returns what it printed.
func (s *Stack) Pulumi(args ...string) string {
	s.t.Helper()
	output, err := s.TryPulumi(args...)
	if err != nil {
		s.t.Fatalf("pulumi %s: %v\n%s", strings.Join(args, " "), err, output)
	}
	return output
}

// TryPulumi is Pulumi for a command that may fail.
func (s *Stack) TryPulumi(args ...string) (string, error) {
	args = append([]string{"--non-interactive"}, args...)
	output, err := harness.Try(s.dir, s.env(), harness.Tool(s.t, "bin/pulumi"), args...)
	s.output.WriteString(output)
	return output, err
}

func (s *Stack) expect(program Program, command string, want Changes) {
	s.t.Helper()
	got, output, err := program.run(s, command)
	s.output.WriteString(output)
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", command, err, output)
	}
	delete(got, "same")
	if !maps.Equal(got, want) {
		s.t.Fatalf("%s: got %v, want %v\n%s", command, got, want, output)
	}
}

// Preview checks that the program plans exactly these changes.
func (s *Stack) Preview(program Program, want Changes) {
	s.t.Helper()
	s.expect(program, "preview", want)
}

// Up checks that the program makes exactly these changes, and that a preview then plans none.
func (s *Stack) Up(program Program, want Changes) {
	s.t.Helper()
	s.expect(program, "up", want)
	s.Preview(program, nil)
}

// UpFails checks that the program fails with a message that has all the parts.
func (s *Stack) UpFails(program Program, parts ...string) {
	s.t.Helper()
	s.expectFailure(program, "up", parts)
}

// PreviewFails is UpFails for a preview.
func (s *Stack) PreviewFails(program Program, parts ...string) {
	s.t.Helper()
	s.expectFailure(program, "preview", parts)
}

func (s *Stack) expectFailure(program Program, command string, parts []string) {
	s.t.Helper()
	_, output, err := program.run(s, command)
	if err != nil {
		output += err.Error()
	}
	s.output.WriteString(output)
	if err == nil || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(output, part) }) {
		s.t.Fatalf("%s: want a failure that says %q, got:\n%s", command, parts, output)
	}
}

// PulumiFails checks that a command of the CLI fails with the message.
func (s *Stack) PulumiFails(message string, args ...string) {
	s.t.Helper()
	if output, err := s.TryPulumi(args...); err == nil || !strings.Contains(output, message) {
		s.t.Fatalf("pulumi %s: want a failure that says %q, got:\n%s", args[0], message, output)
	}
}

// Refresh reads every resource again.
func (s *Stack) Refresh() {
	s.t.Helper()
	s.Pulumi("refresh", "--yes", "--skip-preview")
}

// Import runs `pulumi import`. Meanwhile the project names no runtime, or the CLI would want its language host.
func (s *Stack) Import(token, name, id string) {
	s.t.Helper()
	file := filepath.Join(s.dir, "Pulumi.yaml")
	defer harness.Write(s.t, file, harness.Read(s.t, file))
	harness.Write(s.t, file, "name: test\n")
	s.Pulumi("import", token, name, id, "--yes", "--skip-preview", "--protect=false", "--generate-code=false")
}

// Destroy deletes every resource.
func (s *Stack) Destroy() {
	s.t.Helper()
	s.Pulumi("destroy", "--yes", "--skip-preview")
}

// Outputs returns the stack's outputs, with secrets revealed.
func (s *Stack) Outputs() map[string]any {
	s.t.Helper()
	var outputs map[string]any
	revealed := harness.Run(s.t, s.dir, s.env(), harness.Tool(s.t, "bin/pulumi"), "stack", "output", "--json",
		"--show-secrets")
	if err := json.Unmarshal([]byte(revealed), &outputs); err != nil {
		s.t.Fatalf("%v\n%s", err, revealed)
	}
	return outputs
}

// Traces returns all that the CLI has printed, and every file of the stack: state, history, backups and logs.
func (s *Stack) Traces() string {
	s.t.Helper()
	traces := s.output.String()
	err := filepath.WalkDir(s.dir, func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			traces += harness.Read(s.t, path)
		}
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return traces
}

// Shell runs a script in dir with the stack's Pulumi home. It keeps the user's own HOME, where Go's caches are.
func (s *Stack) Shell(dir, script string) {
	s.t.Helper()
	harness.Run(s.t, dir, append(s.env(), "HOME="+os.Getenv("HOME")), "sh", "-e", "-c", script)
}
