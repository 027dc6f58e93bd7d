package dist

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/discogen/discogen/gen/internal/run/config"
)

// GoTag returns the Git tag that releases the Go SDK of an output folder, or why Go would refuse that release. It
// returns neither if there is no such SDK in a module.
func GoTag(out, version string) (string, error) {
	sdk := filepath.Join(out, "go")
	root, goMod := config.NearestGoMod(sdk)
	if _, err := os.Stat(sdk); errors.Is(err, fs.ErrNotExist) || root == "" {
		return "", nil
	}
	modulePath := modfile.ModulePath(goMod)
	if err := module.Check(modulePath, "v"+version); err != nil {
		return "", err
	}
	files, err := zip.CheckDir(root)
	if folder := config.Relative(root, sdk); files.SizeError != nil && folder != "." {
		prefix, major, _ := module.SplitPathVersion(modulePath)
		return "", fmt.Errorf("the module %s is over the limit of %d MiB: make the SDK a module of its own, with "+
			"`go mod init %s` and `go mod tidy` in %s", modulePath, zip.MaxZipFile>>20,
			path.Join(prefix, folder)+major, sdk)
	} else if err != nil {
		return "", fmt.Errorf("the module %s: %w", modulePath, err)
	}
	return path.Join(config.Relative(config.RepositoryRoot(root), root), "v"+version), nil
}
