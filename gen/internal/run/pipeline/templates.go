package pipeline

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/templates"
)

const maxTemplateBytes = 1 << 20

// readTemplates returns the name and content of each of the user's files. It refuses a template
// that replaces none, which would otherwise do nothing in silence.
func readTemplates(dir string) (contents []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			return cause.Err
		}
		if err != nil || entry.IsDir() {
			return err
		}
		if _, err := fs.Stat(templates.Files, name); err != nil {
			if !strings.HasSuffix(name, ".tmpl") {
				return nil
			}
			builtin, _ := fs.Glob(templates.Files, "*/*") // the pattern is sound
			return fmt.Errorf("%s replaces no built-in template%s", name, suggest.Nearest(name, builtin))
		}
		content, err := text.ReadFile(filepath.Join(dir, name), maxTemplateBytes)
		contents = append(contents, name, string(content))
		return err
	})
	return contents, err
}
