package load

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

// BenchmarkSize reports the bytes of each target, of all, and of the largest file. It leaves out discogen's cache.
func BenchmarkSize(b *testing.B) {
	dir := measure.Workspace(b)
	out := filepath.Join(dir, "out")
	measure.Cold(b, dir, out, harness.Discogen(b), measure.GenerateArgs()...)
	sizes, largest := map[string]int64{}, int64(0)
	err := fs.WalkDir(os.DirFS(out), ".", func(path string, entry fs.DirEntry, err error) error {
		target, _, _ := strings.Cut(path, "/")
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if strings.HasPrefix(path, ".discogen/cache/") { // Git ignores it, so it is no part of the package
			sizes["cache"] += info.Size()
			return nil
		}
		sizes[target] += info.Size()
		sizes["all"] += info.Size()
		largest = max(largest, info.Size())
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(0, "ns/op")
	for target, size := range sizes {
		b.ReportMetric(float64(size)/1e6, target+"-MB")
	}
	b.ReportMetric(float64(largest)/(1<<20), "largest-file-MiB")
}
