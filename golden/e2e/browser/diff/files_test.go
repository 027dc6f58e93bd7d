package diff_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

func TestALongListOfFiles(t *testing.T) {
	dir := t.TempDir()
	write := func(path, content string) { harness.Write(t, filepath.Join(dir, path), content) }
	release := func(old bool) {
		config := "version: 1\npackage: {name: acme, version: 1.0.0}\nsources:\n"
		for _, letter := range "abcdef" {
			name := fmt.Sprintf("depot%c", letter)
			write(name+".json", strings.ReplaceAll(depot(t, old), "depot", name))
			config += "  - ./" + name + ".json\n"
		}
		write("discogen.yaml", config)
	}
	release(true)
	harness.Run(t, dir, nil, harness.Discogen(t), "generate", "--emit", "schema")
	release(false)
	page, _ := harness.Try(dir, nil, harness.Discogen(t), "diff", "out", "--format", "html") // It has findings.
	write("site/report.html", page)
	harness.Browse(t, filepath.Join(dir, "site"), "files.cjs")
}
