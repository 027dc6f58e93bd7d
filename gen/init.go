package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/run/config"
	"github.com/discogen/discogen/gen/internal/run/project"
	"github.com/discogen/discogen/gen/internal/run/scaffold"
)

// InitReport says what Init did.
type InitReport struct {
	Written  []string
	Warnings []string
}

// Init writes a config for the input's Sources, and beside it the lock, an overrides folder, the
// JSON Schemas, a Go file with the go:generate line, a .gitattributes and GitHub workflows. It never
// overwrites a file.
func Init(ctx context.Context, in Input) (*InitReport, error) {
	if len(in.Sources) == 0 {
		return nil, errors.New("name at least one source, as in `discogen init redis --package acme`")
	}
	for _, text := range in.Sources {
		if spec, _ := source.Parse(text); spec.HasLogin() { // a source that is wrong is refused when it is opened
			return nil, fmt.Errorf("%s was given with a login, which would be committed with the config: "+
				"put the login in .netrc, from where it is sent over https", spec)
		}
	}
	path := cmp.Or(in.Config, config.File)
	cache := filepath.Join(filepath.Dir(path), source.CacheFolder)
	lock := filepath.Join(cache, source.LockFile)
	for _, file := range []string{path, lock} {
		if _, err := os.Lstat(file); err == nil {
			return nil, fmt.Errorf("%s exists already, and init never overwrites: "+
				"edit the config and run `discogen fetch`", file)
		}
	}
	in.Config = ""
	p, err := in.open("")
	if err != nil {
		return nil, err
	}
	p.Store.Cache = cache
	fetch := &source.Fetch{Store: p.Store}
	work, err := p.UnitsFrom(ctx, fetch.Open)
	if err != nil {
		return nil, err
	}
	err = work.Each(ctx, in.Progress, func(_ int, u *project.Unit) error {
		_, err := u.Read()
		return err
	})
	if err != nil {
		return nil, err
	}
	files, warnings, err := scaffold.Project{
		Config: path, Package: work.Header.Name,
		Sources: in.Sources, Overrides: in.Overrides, NoBuiltinOverrides: in.NoBuiltinOverrides,
		AllowOutsideRefs: in.AllowOutsideRefs,
	}.Files()
	if err != nil {
		return nil, err
	}
	report := &InitReport{Written: []string{lock}, Warnings: warnings}
	pinned, _, err := fetch.Save(ctx)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		switch err := disk.WriteNew(file.Path, file.Content); {
		case errors.Is(err, fs.ErrExist):
			report.Warnings = append(report.Warnings, file.Path+" exists already, and is left as it is")
		case err != nil:
			return nil, err
		default:
			report.Written = append(report.Written, file.Path)
		}
	}
	if err := pinned.KeepInGit(cache); err != nil { // now that there is a .gitignore
		return nil, err
	}
	return report, nil
}

// JSONSchema returns the JSON Schema of a kind of file: "config" or "overrides".
func JSONSchema(kind string) ([]byte, error) { return scaffold.Schema(strings.ToLower(kind)) }
