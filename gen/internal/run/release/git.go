package release

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/run/config"
	"github.com/discogen/discogen/gen/internal/run/project"
)

// buildAtRef makes the package from the config, lock, overrides and documents of a commit.
func (c *comparison) buildAtRef(ctx context.Context, s *side) error {
	tree, err := os.MkdirTemp("", "discogen-git-")
	if err != nil {
		return err
	}
	c.checkouts = append(c.checkouts, tree)
	dir, name := filepath.Split(cmp.Or(c.Project.Config, config.File))
	root := filepath.Join(tree, "files")
	inside, err := checkOut(ctx, dir, strings.TrimPrefix(s.label, "git:"), root)
	if err != nil {
		return fmt.Errorf("%s: %w", s.label, err)
	}
	path := filepath.Join(inside, name)
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("%s has no %s", s.label, filepath.Join(dir, name))
	}
	options := c.Project
	options.Config, options.Overrides = path, nil
	p, err := project.Open(options)
	if err == nil {
		s.cache = p.Store.Cache
		p.Store.Spare = s.cache
		p.Store.Cache, p.Store.ReadOnly = filepath.Join(dir, source.CacheFolder), true
		err = c.build(ctx, s, p)
	}
	if err != nil {
		// The copy is about to go, so its files are named as they are in the commit.
		return errors.New(strings.ReplaceAll(err.Error(), root+string(filepath.Separator), s.label+":"))
	}
	return nil
}

func (c *comparison) removeCheckouts() {
	for _, tree := range c.checkouts {
		_ = os.RemoveAll(tree) // what is left in the temporary folder does no harm
	}
}

// checkOut copies a commit of the repository around dir into root, and returns the copy of dir. It
// uses an index of its own, beside root, so the repository is left as it is. Generated code is not copied.
func checkOut(ctx context.Context, dir, ref, root string) (string, error) {
	git := func(input []byte, args ...string) ([]byte, error) {
		cmd := exec.CommandContext(ctx, "git", args...)
		var stderr bytes.Buffer
		cmd.Dir, cmd.Stdin, cmd.Stderr = dir, bytes.NewReader(input), &stderr
		cmd.Env = append(os.Environ(), "GIT_INDEX_FILE="+root+".index")
		output, err := cmd.Output()
		if err != nil {
			return nil, fmt.Errorf("git: %s", cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
		}
		return output, nil
	}
	place, err := git(nil, "rev-parse", "--show-toplevel", "--show-prefix")
	if err != nil {
		return "", err
	}
	top, prefix, _ := strings.Cut(strings.TrimSuffix(string(place), "\n"), "\n")
	dir = top
	if _, err := git(nil, "read-tree", "--no-sparse-checkout", "--end-of-options", ref); err != nil {
		return "", err
	}
	files, err := git(nil, "ls-files", "-z", "--", ":!*.py", ":!*.ts", ":!*.go", ":!*.md", ":!*.html")
	if err != nil {
		return "", err
	}
	_, err = git(files, "checkout-index", "--stdin", "-z", "--prefix="+root+"/")
	return filepath.Join(root, prefix), err
}
