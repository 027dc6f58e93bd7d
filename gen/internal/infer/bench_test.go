package infer

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer/override"
)

// BenchmarkRun infers real APIs that are large in different ways.
func BenchmarkRun(b *testing.B) {
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "google.golang.org/api").Output()
	if err != nil {
		b.Fatal(err)
	}
	builtin, err := override.Load(true, nil)
	if err != nil {
		b.Fatal(err)
	}
	for name, version := range map[string]string{"aiplatform": "v1", "compute": "v1", "dlp": "v2"} {
		data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), name, version, name+"-api.json"))
		if err != nil {
			b.Fatal(err)
		}
		described := parse(b, string(data))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Run(Input{Package: "p", API: described, Overrides: builtin}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
