package config

import (
	"errors"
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
	for root, err := filepath.Abs(dir); err == nil; root = filepath.Dir(root) {
		if content, err := os.ReadFile(filepath.Join(root, "go.mod")); err == nil {
			return root, content
		}
		if root == filepath.Dir(root) {
			break
		}
	}
	return "", nil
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
