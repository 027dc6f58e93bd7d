package engine_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/sdk/examples"
)

// awkwardSDK has the CLI generate an SDK of the golden case whose names and text are hard on it.
func awkwardSDK(t *testing.T, language string) string {
	t.Helper()
	t.Parallel()
	logo := httptest.NewServer(http.NotFoundHandler()) // the generator for .NET downloads it
	defer logo.Close()
	schema := harness.Read(t, harness.Repo("golden", "cases", "publishing", "want", "schema.json"))
	stack, out := engine.NewStack(t, small), t.TempDir()
	stack.Write("schema.json", strings.Replace(schema, "https://example.invalid/logo.svg", logo.URL, 1))
	stack.Pulumi("package", "gen-sdk", "./schema.json", "--language", language, "--out", out)
	return filepath.Join(out, language)
}

func TestPulumisJavaSDKCompiles(t *testing.T) {
	classes := harness.CompileJava(t, awkwardSDK(t, "java"))
	harness.Read(t, filepath.Join(classes, "org", "example", "postoffice", "mail", "Address.class"))
}

var (
	csharpClass  = regexp.MustCompile(`^    public .*(?:class|struct) (\w+)`)
	csharpMember = regexp.MustCompile(`^        public [^(={]* (\w+)(?: \{| =>|;|\n)`)
)

// No C# compiler reads this SDK. The test holds it to the two rules that our names could break.
func TestPulumisDotnetSDKHasNoClashingMembers(t *testing.T) {
	sdk := awkwardSDK(t, "dotnet")
	harness.Read(t, filepath.Join(sdk, "Example.Cloud.PostOffice.csproj"))
	members := map[string]bool{}
	err := filepath.WalkDir(sdk, func(path string, _ os.DirEntry, err error) error {
		if filepath.Ext(path) != ".cs" {
			return err
		}
		var class string
		for line := range strings.Lines(harness.Read(t, path)) {
			if found := csharpClass.FindStringSubmatch(line); found != nil {
				class = found[1]
			} else if found := csharpMember.FindStringSubmatch(line); found != nil {
				member := class + "." + found[1]
				if found[1] == class || members[member] {
					t.Errorf("C# cannot have %s", member)
				}
				members[member] = true
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, member := range []string{"Address.AddressValue2", "AddressArgs.EmptyValue", "AddressTray.AddressTrayValue"} {
		if !members[member] {
			t.Errorf("the SDK has no %s", member)
		}
	}
}

var yamlInputs = regexp.MustCompile(`(?m)^( +)(?:properties|arguments):\n`)

func TestYAMLExamplesBind(t *testing.T) {
	t.Parallel()
	for _, config := range []string{"discogen.yaml", "golden/e2e/sdk/examples/testdata/discogen.yaml"} {
		p := examples.Read(t, harness.Generate(t, "--config", config, "--emit", "schema"))
		wrong := p.Example["yaml"][0]
		wrong.Name = "wrong"
		wrong.Code = yamlInputs.ReplaceAllString(wrong.Code, "$0$1  typo: 1\n")
		p.Example["yaml"] = append(p.Example["yaml"], wrong)
		output, err := p.BindYAML(t)
		if err == nil || strings.Count(output, "error in ") != 1 || !strings.Contains(output, "typo") {
			t.Errorf("%s: Pulumi YAML should find the typo and nothing else (%v):\n%s", config, err, output)
		}
	}
}
