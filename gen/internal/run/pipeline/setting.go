package pipeline

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/run/config"
	"github.com/discogen/discogen/gen/internal/run/targets"
)

// prepare makes the targets, and describes all that their output depends on besides the modules.
func (r *run) prepare() error {
	c := r.Project.Config
	exports, err := r.exports()
	if err != nil {
		return err
	}
	options := emit.Options{Package: r.Work.Header, Exports: exports}
	setting := []string{generator(), fmt.Sprintf("%q %q", options.Package, options.Exports)}
	if c.Templates.Text != "" {
		dir := r.Project.Path(c.Templates.Text)
		options.Templates = os.DirFS(dir)
		contents, err := readTemplates(dir)
		if err != nil {
			return config.At(c.Templates.Pos, "templates in %s: %w", dir, err)
		}
		setting = append(setting, contents...)
	}
	if targets.Has(r.Targets, "site") {
		history, hashes, err := r.readHistory()
		if err != nil {
			return err
		}
		options.History, setting = history, append(setting, hashes...)
	}
	for _, kind := range r.Targets {
		target, err := kind.New(options)
		if err != nil {
			return err
		}
		r.targets = append(r.targets, target)
		setting = append(setting, kind.Name)
	}
	r.setting = digest(setting...)
	return nil
}

// generator identifies the running program by its bytes: a version would not tell two builds of a
// checkout apart. A program that cannot read itself is like no other.
var generator = sync.OnceValue(func() string {
	path, err := os.Executable()
	if err != nil {
		return rand.Text()
	}
	f, err := os.Open(path)
	if err != nil {
		return rand.Text()
	}
	defer f.Close()
	sum := xxhash.New()
	if _, err := io.Copy(sum, f); err != nil {
		return rand.Text()
	}
	return hex.EncodeToString(sum.Sum(nil))
})

func digest(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}
