package emit

import (
	"bytes"
	"fmt"

	"github.com/discogen/discogen/gen/internal/model"
)

// Files is a Sink that keeps what it is given, by path. It is for one goroutine.
type Files map[string][]byte

// Add implements Sink.
func (f Files) Add(path string, content ...[]byte) error {
	if _, taken := f[path]; taken {
		return fmt.Errorf("%s is generated twice", path)
	}
	f[path] = bytes.Join(content, nil)
	return nil
}

// Render runs a target over a whole package, in memory.
func Render(target Target, pkg *model.Package) (Files, error) {
	files := Files{}
	parts := make([][]byte, len(pkg.Modules))
	for i, m := range pkg.Modules {
		part, err := target.Module(m, files)
		if err != nil {
			return nil, err
		}
		parts[i] = part
	}
	return files, target.Package(pkg.Index(), parts, files)
}
