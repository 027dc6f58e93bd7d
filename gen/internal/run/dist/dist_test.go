package dist

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/zip"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// in writes files to a new working directory.
func in(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range files {
		check(t, disk.Create(path, []byte(content)))
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

var (
	acme  = Plugin{Name: "acme", Version: "1.2.0", Out: "out"}
	empty = map[string]string{"go.mod": "module example.com/a", "out/provider/main.go": "package main\nfunc main() {}"}
)

func TestAnArchiveHoldsItsPlatformsProgram(t *testing.T) {
	const name = "pulumi-resource-acme-v1.2.0-windows-arm64.tar.gz"
	build := func() (archive, checksums []byte) {
		in(t, empty)
		paths, err := acme.Build(t.Context(), []string{"windows-arm64"}, nil)
		check(t, err)
		return read(t, filepath.Join("out", "dist", name)), read(t, paths[1])
	}
	archive, checksums := build()
	if want := fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name); string(checksums) != want {
		t.Errorf("the checksums are %s, want %s", checksums, want)
	}
	if again, _ := build(); !bytes.Equal(again, archive) {
		t.Error("a build in another folder gives other bytes")
	}

	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	check(t, err)
	members := tar.NewReader(unzipped)
	header, err := members.Next()
	check(t, err)
	program, err := io.ReadAll(members)
	check(t, err)
	info, err := buildinfo.Read(bytes.NewReader(program))
	check(t, err)
	got := fmt.Sprintf("%s %o %v", header.Name, header.Mode, info.Settings)
	for _, want := range []string{"pulumi-resource-acme.exe 755 ", "GOOS windows", "GOARCH arm64", "CGO_ENABLED 0"} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %q", got, want)
		}
	}
}

func TestAFailedBuildSaysWhyAndWritesNothing(t *testing.T) {
	const untidy = "package main\nimport _ \"example.invalid/absent\"\nfunc main() {}"
	for want, files := range map[string]map[string]string{
		"run `go mod init NAME`": {"out/provider/main.go": empty["out/provider/main.go"]},
		"`go mod tidy` adds":     {"go.mod": empty["go.mod"], "out/provider/main.go": untidy},
	} {
		in(t, files)
		_, err := acme.Build(t.Context(), Platforms(), nil)
		if _, absent := os.Stat("out/dist"); absent == nil || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s and no folder", err, want)
		}
	}
}

func TestSelect(t *testing.T) {
	got, err := Select([]string{"Linux/arm64", " darwin-amd64", "linux-arm64"})
	if check(t, err); fmt.Sprint(got) != "[darwin-amd64 linux-arm64]" {
		t.Errorf("got %v", got)
	}
	if all, _ := Select(nil); len(all) != 6 {
		t.Errorf("the default is %v", all)
	}
}

func TestGoTag(t *testing.T) {
	for _, c := range []struct {
		version, module, own, want string
		large                      bool
	}{
		{version: "1.2.0", module: "example.com/a", want: "pkg/v1.2.0"},
		{version: "2.0.0", module: "example.com/a", want: "should be v0 or v1"},
		{version: "2.0.0", module: "example.com/a/v2", large: true, want: "`go mod init example.com/a/out/go/v2`"},
		{version: "2.0.0", module: "example.com/a", own: "example.com/v2", large: true, want: "pkg/out/go/v2.0.0"},
	} {
		files := map[string]string{
			".git": "", "pkg/go.mod": "module " + c.module, "pkg/out/go/doc.go": "", "pkg/out/model.json": "",
		}
		if c.own != "" {
			files["pkg/out/go/go.mod"] = "module " + c.own
		}
		in(t, files)
		if c.large {
			check(t, os.Truncate("pkg/out/model.json", zip.MaxZipFile))
		}
		tag, err := GoTag("pkg/out", c.version)
		if tag != c.want && !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v gives %q, %v", c, tag, err)
		}
	}
}
