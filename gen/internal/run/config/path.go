package config

import (
	"errors"
	"iter"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// Relative spells a path as a config in the folder dir would: from there, with forward slashes.
func Relative(dir, path string) string {
	base, baseErr := filepath.Abs(dir)
	whole, wholeErr := filepath.Abs(path)
	if relative, err := filepath.Rel(base, whole); errors.Join(baseErr, wholeErr, err) == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// NearestGoMod returns the folder and content of the go.mod in or above dir, or nothing.
func NearestGoMod(dir string) (root string, content []byte) {
	for root := range upwards(dir) {
		if content, err := os.ReadFile(filepath.Join(root, "go.mod")); err == nil {
			return root, content
		}
	}
	return "", nil
}

// RepositoryRoot returns the top of the Git repository that dir is in, or dir if it is in none.
func RepositoryRoot(dir string) string {
	for root := range upwards(dir) {
		if exists(filepath.Join(root, ".git")) {
			return root
		}
	}
	return dir
}

// upwards yields dir and each folder above it, as absolute paths.
func upwards(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		folder, err := filepath.Abs(dir)
		for err == nil && yield(folder) && folder != filepath.Dir(folder) {
			folder = filepath.Dir(folder)
		}
	}
}

// importPath returns a folder's Go import path, or "" if it has none.
func importPath(dir string) string {
	root, content := NearestGoMod(dir)
	modulePath := modfile.ModulePath(content)
	if whole := path.Join(modulePath, Relative(root, dir)); modulePath != "" && module.CheckImportPath(whole) == nil {
		return whole
	}
	return ""
}
