// Package dist makes the files of a release: the provider's archives, as the Pulumi CLI downloads them.
package dist

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// Platforms returns those that the Pulumi CLI runs on.
func Platforms() []string {
	return []string{"darwin-amd64", "darwin-arm64", "linux-amd64", "linux-arm64", "windows-amd64", "windows-arm64"}
}

// Select returns the named platforms, each once and in order, or all of them if none is named.
func Select(names []string) ([]string, error) {
	var chosen []string
	for _, name := range names {
		platform := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "/", "-")
		if !slices.Contains(Platforms(), platform) {
			return nil, fmt.Errorf("unknown platform %q; the platforms are %s", name, strings.Join(Platforms(), ", "))
		}
		chosen = append(chosen, platform)
	}
	if len(chosen) == 0 {
		return Platforms(), nil
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), nil
}

// Plugin is a generated provider.
type Plugin struct {
	Name, Version string
	Out           string // the output folder
}

// Build writes an archive for each platform to dist in the output folder, and last their checksums. It returns the
// paths. If a build fails, it has written nothing.
func (p Plugin) Build(ctx context.Context, platforms []string, progress func(done, total int)) ([]string, error) {
	if root, _ := config.NearestGoMod(p.Out); root == "" {
		return nil, fmt.Errorf("%s is in no Go module, so its provider cannot be built: "+
			"run `go mod init NAME` and `go mod tidy`", p.Out)
	}
	type file struct {
		name    string
		content []byte
	}
	var files []file
	var checksums []byte
	for i, platform := range platforms {
		if progress != nil {
			progress(i, len(platforms))
		}
		content, err := p.archive(ctx, platform)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("pulumi-resource-%s-v%s-%s.tar.gz", p.Name, p.Version, platform)
		files = append(files, file{name, content})
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(content), name)
	}
	files = append(files, file{fmt.Sprintf("pulumi-resource-%s-v%s-checksums.txt", p.Name, p.Version), checksums})

	dir := filepath.Join(p.Out, "dist")
	if err := disk.Write(filepath.Join(dir, ".gitignore"), []byte("*\n")); err != nil {
		return nil, err
	}
	paths := make([]string, len(files))
	for i, f := range files {
		paths[i] = filepath.Join(dir, f.name)
		if err := disk.Write(paths[i], f.content); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// archive holds the program alone. It has no time and no owner, so the same sources give the same bytes.
func (p Plugin) archive(ctx context.Context, platform string) ([]byte, error) {
	system, architecture, _ := strings.Cut(platform, "-")
	program, err := compile(ctx, filepath.Join(p.Out, "provider"), system, architecture)
	if err != nil {
		return nil, fmt.Errorf("building the provider for %s: %w", platform, err)
	}
	header := &tar.Header{Name: "pulumi-resource-" + p.Name, Mode: 0o755, Size: int64(len(program))}
	if system == "windows" {
		header.Name += ".exe"
	}
	var content bytes.Buffer
	compressor := gzip.NewWriter(&content)
	archive := tar.NewWriter(compressor)
	if err := archive.WriteHeader(header); err != nil {
		return nil, err
	}
	_, err = archive.Write(program)
	err = errors.Join(err, archive.Close(), compressor.Close())
	return content.Bytes(), err
}

// compile returns a program that needs no C library, and that tells nothing of the machine that built it.
func compile(ctx context.Context, source, system, architecture string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "discogen-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "program")
	cmd := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program)
	cmd.Dir = source
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture)
	if output, err := cmd.CombinedOutput(); err != nil {
		if bytes.Contains(output, []byte("to add")) {
			output = append(output, "`go mod tidy` adds all that the provider imports"...)
		}
		return nil, fmt.Errorf("%w\n%s", err, bytes.TrimSpace(output))
	}
	return os.ReadFile(program)
}
