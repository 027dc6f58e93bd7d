package write

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
)

// checkOwnership refuses to replace what discogen did not write.
func (p *Plan) checkOwnership() error {
	const most = 10
	var foreign []string
	for _, path := range p.Changed {
		if !p.folder.owns(path) {
			foreign = append(foreign, p.folder.onDisk(path))
		}
	}
	if len(foreign) == 0 {
		return nil
	}
	if len(foreign) > most {
		foreign = append(foreign[:most], fmt.Sprintf("and %d more", len(foreign)-most))
	}
	return fmt.Errorf("refusing to overwrite what discogen did not write; "+
		"move it away or choose another output folder:\n  %s", strings.Join(foreign, "\n  "))
}

// owns goes by the manifest, or by the notice at the top of a file if the manifest was lost.
func (f *Folder) owns(path string) bool {
	info, err := os.Lstat(f.onDisk(path))
	if err != nil || info.IsDir() {
		return false
	}
	if former := f.owned.spelling(path); former != "" {
		if old, err := os.Lstat(f.onDisk(former)); err == nil && os.SameFile(old, info) {
			return true
		}
	}
	if len(f.owned.paths) > 0 || !info.Mode().IsRegular() {
		return false
	}
	content, err := os.Open(f.onDisk(path))
	if err != nil {
		return false
	}
	defer content.Close()
	head, err := io.ReadAll(io.LimitReader(content, 512))
	return err == nil && bytes.Contains(head, []byte(emit.Notice))
}
