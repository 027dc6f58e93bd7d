package rival

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/goccy/go-json"
	"golang.org/x/sync/errgroup"
	"google.golang.org/api/discovery/v1"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
)

// The floor is the time only to parse the documents and to write the same bytes, on every core.
func BenchmarkFloor(b *testing.B) {
	paths := measure.Documents(b)
	for _, c := range []struct{ name, emit string }{{"python+typescript", "python,typescript"}, {"go", "go"}, {"all", ""}} {
		b.Run(c.name, func(b *testing.B) {
			dir := measure.Workspace(b)
			out := filepath.Join(dir, "out")
			cost := ours(b, dir, "--emit="+c.emit)
			var documents []string
			for _, m := range measure.Modules(b, out) {
				documents = append(documents, paths[m.ID()])
			}
			files, size := load(b, out)
			floor := measure.Best(3, func() measure.Cost {
				measure.Remove(b, out)
				return measure.Call(b, func() { parseAndWrite(b, documents, files) })
			})
			measure.Report(b, "ours", cost)
			measure.Report(b, "floor", floor)
			measure.Ratio(b, "floor", cost, floor)
			b.ReportMetric(float64(size)/(1<<20), "output-MB")
			b.ReportMetric(float64(len(files)), "files")
		})
	}
}

type file struct {
	path    string
	content []byte
}

// load reads an output folder, but for the state that discogen keeps there.
func load(b *testing.B, out string) (files []file, size int) {
	err := filepath.WalkDir(out, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".discogen" {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		files, size = append(files, file{path, content}), size+len(content)
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return files, size
}

func parseAndWrite(b *testing.B, documents []string, files []file) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, path := range documents {
		group.Go(func() error {
			data, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			return json.Unmarshal(data, &struct {
				*discovery.RestDescription
				VersionModule any `json:"version_module"` // some documents make it a string
			}{RestDescription: &discovery.RestDescription{}})
		})
	}
	folders := map[string]bool{}
	for _, f := range files {
		if folder := filepath.Dir(f.path); !folders[folder] {
			folders[folder] = true
			if err := os.MkdirAll(folder, 0o755); err != nil {
				b.Fatal(err)
			}
		}
		group.Go(func() error { return os.WriteFile(f.path, f.content, 0o644) })
	}
	if err := group.Wait(); err != nil {
		b.Fatal(err)
	}
}
