package engine

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Hosted is a project that the CLI runs through its language's host, as it does a user's. It is the text of the
// project's Pulumi.yaml, in which the name is test.
type Hosted string

func (project Hosted) run(s *Stack, command string) (Changes, string, error) {
	s.Write("Pulumi.yaml", string(project))
	log := filepath.Join(s.t.TempDir(), "events")
	args := []string{command, "--non-interactive", "--event-log", log}
	if command == "up" {
		args = append(args, "--yes", "--skip-preview")
	}
	env := append(s.env(), "PULUMI_DEBUG_COMMANDS=true") // for --event-log
	output, err := harness.Try(s.dir, env, harness.Tool(s.t, "bin/pulumi"), args...)
	if err != nil {
		return nil, output, err
	}
	for line := range strings.Lines(harness.Read(s.t, log)) {
		var event struct {
			SummaryEvent *struct{ ResourceChanges Changes }
		}
		if json.Unmarshal([]byte(line), &event) == nil && event.SummaryEvent != nil {
			return event.SummaryEvent.ResourceChanges, output, nil
		}
	}
	return nil, output, fmt.Errorf("%s has no summary", log)
}

// Java adds the package's SDK to the stack's project as a user does, and builds a program on it. The file has the class
// App. The project runs the jar, since Maven would ask the network at every step.
func (s *Stack) Java(p *Package, file string) Hosted {
	s.t.Helper()
	const project = "name: test\nruntime: {name: java, options: {binary: app.jar}}\n"
	s.Write("Pulumi.yaml", project)
	s.Write("src/main/java/App.java", harness.Read(s.t, file))
	s.Pulumi("package", "add", p.Provider(s.t))

	classes := harness.CompileJava(s.t, s.dir)
	s.Write("manifest", "Main-Class: App\nClass-Path: "+strings.Join(harness.JavaLibraries(s.t), "\n  ")+"\n")
	harness.Run(s.t, s.dir, nil, "jar", "--create", "--file", "app.jar", "--manifest", "manifest",
		"-C", classes, ".", "-C", filepath.Join("sdks", p.Name, "src", "main", "resources"), ".")
	return project
}
