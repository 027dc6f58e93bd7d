package rival

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"github.com/goccy/go-json"
	"golang.org/x/sync/errgroup"
	"google.golang.org/api/discovery/v1"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

// The floor is the time only to parse the documents and to write the same bytes, on every core.
func BenchmarkFloor(b *testing.B) {
	for _, c := range []struct{ name, emit string }{
		{"python+typescript", "python,typescript"}, {"go", "go"}, {"all", ""},
	} {
		b.Run(c.name, func(b *testing.B) {
			dir := measure.Workspace(b)
			out := filepath.Join(dir, "out")
			generate := func() measure.Cost {
				return measure.Cold(b, dir, out, harness.Discogen(b), measure.GenerateArgs("--emit="+c.emit)...)
			}
			generate()
			documents, files := documentsOf(b, out), load(b, out)
			size := 0
			for _, f := range files {
				size += len(f.content)
			}
			var costs, floors []measure.Cost
			for range 7 { // in turn, since a machine's speed drifts
				costs = append(costs, generate())
				measure.Remove(b, out)
				floors = append(floors, measure.Call(b, func() { parseAndWrite(b, documents, files, out) }))
			}
			cost, floor := measure.Quickest(costs), measure.Quickest(floors)
			cost.PeakMB = 0 // it would be this process's
			measure.Report(b, "ours", cost)
			measure.Report(b, "floor", floor)
			measure.Ratio(b, "floor", cost, floor)
			b.ReportMetric(float64(size)/1e6, "output-MB")
			b.ReportMetric(float64(len(files)), "files")
		})
	}
}

// One run's output fits in the system's write cache, and ten runs' may not. This shows how much of
// load's BenchmarkTenTimesTheDocuments is the disk's doing.
func BenchmarkTenTimesTheFloor(b *testing.B) {
	dir := measure.Workspace(b)
	out := filepath.Join(dir, "out")
	measure.Cold(b, dir, out, harness.Discogen(b), measure.GenerateArgs()...)
	documents, files := documentsOf(b, out), load(b, out)
	times := func(copies int) measure.Cost {
		measure.Remove(b, out)
		return measure.Call(b, func() {
			for n := range copies {
				parseAndWrite(b, documents, files, filepath.Join(out, strconv.Itoa(n)))
			}
		})
	}
	once, tenfold := measure.Best(3, func() measure.Cost { return times(1) }), times(10)
	measure.Report(b, "once", once)
	measure.Report(b, "tenfold", tenfold)
	measure.Ratio(b, "tenfold", tenfold, once)
}

// documentsOf returns the paths of the documents that an output folder was made from.
func documentsOf(b *testing.B, out string) (documents []string) {
	paths := measure.Documents(b)
	for _, m := range measure.Modules(b, out) {
		documents = append(documents, paths[m.ID()])
	}
	return documents
}

type file struct {
	path    string // from the output folder
	content []byte
}

// load reads an output folder, but for the state that discogen keeps there.
func load(b *testing.B, out string) (files []file) {
	err := fs.WalkDir(os.DirFS(out), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".discogen" {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(out, path))
		files = append(files, file{path, content})
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return files
}

func parseAndWrite(b *testing.B, documents []string, files []file, out string) {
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
		path := filepath.Join(out, f.path)
		if folder := filepath.Dir(path); !folders[folder] {
			folders[folder] = true
			if err := os.MkdirAll(folder, 0o755); err != nil {
				b.Fatal(err)
			}
		}
		group.Go(func() error { return os.WriteFile(path, f.content, 0o644) })
	}
	if err := group.Wait(); err != nil {
		b.Fatal(err)
	}
}
