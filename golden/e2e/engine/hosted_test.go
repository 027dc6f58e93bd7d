package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"text/template"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/standin"
)

// small has only what the life programs use, since javac compiles the whole SDK.
var small = &engine.Package{Folder: "small", Name: "gcp", Args: []string{"pubsub:v1", "redis:v1", "--emit", "provider"}}

func TestLifeInJava(t *testing.T) {
	t.Parallel()
	server := standin.Start(t, "pubsub:v1", "redis:v1")
	stack := stackAt(t, small, server.URL)
	project := stack.Java(small, "testdata/programs/Life.java")
	live(t, stack, server, func(step int) engine.Program {
		stack.Env = []string{fmt.Sprint("STEP=", step)}
		return project
	})
}

func TestLifeInYAML(t *testing.T) {
	t.Parallel()
	server := standin.Start(t, "pubsub:v1", "redis:v1")
	life := template.Must(template.ParseFiles("testdata/programs/life.yaml.tmpl"))
	live(t, stackAt(t, small, server.URL), server, func(step int) engine.Program {
		var project strings.Builder
		if err := life.Execute(&project, step); err != nil {
			t.Fatal(err)
		}
		return engine.Hosted(project.String())
	})
}
