// Package randomapi writes seeded projects whose names and text are awkward: in Discovery and
// OpenAPI documents, in overrides, and in the package's own name and metadata.
package randomapi

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// APIs is the number of documents in a project.
const APIs = 12

// DownloadURL is the package's pluginDownloadUrl, with what a URL may hold and a language may act on.
const DownloadURL = "https://example.invalid/*/${" + Smuggled + "}?é\u2028\U000e0001&%s"

// Write makes a project in dir. Each override is one rule in a file of its own,
// overrides/<API's number>.<kind>.yaml, so that one which discogen refuses can be taken away.
func Write(t testing.TB, dir string, seed int) {
	t.Helper()
	for path, content := range rapid.Custom(drawProject).Example(seed) {
		harness.Write(t, filepath.Join(dir, path), content)
	}
}

func drawProject(t *rapid.T) map[string]string {
	unused := rapid.Permutation(modules).Draw(t, "modules")
	newModule := func() (name string) {
		name, unused = unused[0], unused[1:]
		return name
	}
	files := map[string]string{}
	var sources []string
	for i := range APIs {
		api, path := newModule(), fmt.Sprint(i, ".json")
		content, err := json.Marshal(document{t, i%2 == 1}.draw(api))
		if err != nil {
			t.Fatal(err)
		}
		files[path], sources = string(content), append(sources, path)
		for kind, rule := range drawOverrides(t, newModule) {
			files[fmt.Sprintf("overrides/%d.%s.yaml", i, kind)] = fmt.Sprintf("api: %q\n%s\n", api, rule)
		}
	}
	files["discogen.yaml"] = fmt.Sprintf(config, rapid.SampledFrom(packages).Draw(t, "package"), DownloadURL,
		strings.Join(sources, ", "))
	return files
}

const config = `version: 1
package:
  name: %s
  version: 1.2.3-x-1.y+z
  license: (MIT OR Apache-2.0)
  repository: %+[2]q
  pluginDownloadUrl: %+[2]q
sources: [%s]
overrides: [overrides]
`
