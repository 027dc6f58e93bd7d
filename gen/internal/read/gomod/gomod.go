// Package gomod gets the JSON files of a Go module with no go command. It follows that command's settings for
// proxies, the checksum database and the module cache.
package gomod

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
	"golang.org/x/mod/sumdb/dirhash"
	modzip "golang.org/x/mod/zip"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

// Latest stands for the highest release of a module.
const Latest = "latest"

// hashFile holds the checksum of the zip that a folder of discogen's was unpacked from.
const hashFile = ".ziphash"

// Download returns a folder with the JSON files of a module's release, and that release, which matters for Latest.
// Unless the settings turn that off, the checksum database or a go.sum has vouched for them.
func Download(ctx context.Context, modulePath, release string) (dir, version string, err error) {
	s, err := readSettings(modulePath)
	if err == nil && release == Latest {
		release, err = s.latest(ctx, modulePath)
	}
	if err != nil {
		return "", "", err
	}
	m := module.Version{Path: modulePath, Version: release}
	escaped, err := escape(m)
	if err != nil {
		return "", "", err
	}
	d := download{settings: s, module: m, escaped: escaped}
	d.sweep()
	if dir, hash := d.cached(); dir != "" {
		return dir, release, d.verify(ctx, hash)
	}
	return d.ownFolder(), release, d.fetch(ctx)
}

// escape spells a module as proxies and caches do, for file systems that ignore case.
func escape(m module.Version) (escaped module.Version, err error) {
	escaped.Path, err = module.EscapePath(m.Path)
	if err == nil {
		escaped.Version, err = module.EscapeVersion(m.Version)
	}
	return escaped, err
}

func (s settings) latest(ctx context.Context, modulePath string) (string, error) {
	escaped, err := module.EscapePath(modulePath)
	if err != nil {
		return "", err
	}
	var list []byte
	err = s.eachProxy(func(proxy string) (err error) {
		list, err = read(ctx, client, proxy+"/"+escaped+"/@v/list")
		return err
	})
	if err != nil {
		return "", err
	}
	releases := slices.DeleteFunc(strings.Fields(string(list)), func(version string) bool {
		return !semver.IsValid(version) || semver.Prerelease(version) != ""
	})
	if len(releases) == 0 {
		return "", errors.New("the proxy lists no release")
	}
	return slices.MaxFunc(releases, semver.Compare), nil
}

// download is the getting of one release.
type download struct {
	settings
	module, escaped module.Version
}

// ownFolder lies in the module cache, so that whatever keeps or cleans that does the same for it.
func (d download) ownFolder() string {
	return filepath.Join(d.cache, "cache", "discogen", d.escaped.String())
}

// cached returns the folder that the go command or an earlier run has unpacked, if any, and the checksum of its zip.
func (d download) cached() (dir, hash string) {
	dir = filepath.Join(d.cache, d.escaped.String())
	stem := filepath.Join(d.cache, "cache", "download", d.escaped.Path, "@v", d.escaped.Version)
	if hash, err := os.ReadFile(stem + ".ziphash"); err == nil && exists(dir) && !exists(stem+".partial") {
		return dir, strings.TrimSpace(string(hash))
	}
	if hash, err := os.ReadFile(filepath.Join(d.ownFolder(), hashFile)); err == nil {
		return d.ownFolder(), string(hash)
	}
	return "", ""
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// scratchPrefix starts the name of a folder that a release is unpacked in, beside the own folder.
const scratchPrefix = "download-"

// sweep removes the scratch folders of runs that were killed. No run that is alive has had one for an hour.
func (d download) sweep() {
	parent := filepath.Dir(d.ownFolder())
	entries, _ := os.ReadDir(parent) // there may be none yet
	for _, entry := range entries {
		isScratch := strings.HasPrefix(entry.Name(), scratchPrefix) && !strings.Contains(entry.Name(), "@")
		if info, err := entry.Info(); isScratch && err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(filepath.Join(parent, entry.Name())) // the cache may be read-only
		}
	}
}

// fetch fills the own folder, whole or not at all, and only with what has been verified.
func (d download) fetch(ctx context.Context) error {
	var content []byte
	err := d.eachProxy(func(proxy string) (err error) {
		content, err = read(ctx, zipClient, proxy+"/"+d.escaped.Path+"/@v/"+d.escaped.Version+".zip")
		return err
	})
	if err != nil {
		return err
	}
	dir := d.ownFolder()
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return disk.Cannot("write", dir, err)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(dir), scratchPrefix)
	if err != nil {
		return disk.Cannot("write", dir, err)
	}
	defer os.RemoveAll(scratch)
	archive, unpacked := filepath.Join(scratch, "module.zip"), filepath.Join(scratch, "module")
	hash, err := d.saveZip(archive, content)
	if err != nil {
		return err
	}
	if err := d.verify(ctx, hash); err != nil {
		return err
	}
	if err := d.unpack(archive, unpacked); err != nil {
		return err
	}
	if err := disk.Create(filepath.Join(unpacked, hashFile), []byte(hash)); err != nil {
		return err
	}
	// Another run may have been quicker.
	if err := os.Rename(unpacked, dir); err != nil && !exists(filepath.Join(dir, hashFile)) {
		return disk.Cannot("write", dir, err)
	}
	return nil
}

// saveZip returns the checksum of a zip whose paths and sizes are those of a module.
func (d download) saveZip(file string, content []byte) (hash string, err error) {
	if err := disk.Create(file, content); err != nil {
		return "", err
	}
	if _, err := modzip.CheckZip(d.module, file); err != nil {
		return "", fmt.Errorf("the proxy's answer is not the module: %w", err)
	}
	return dirhash.HashZip(file, dirhash.DefaultHash)
}

func (d download) unpack(archive, dir string) error {
	files, err := zip.OpenReader(archive)
	if err != nil {
		return err
	}
	defer files.Close()
	for _, file := range files.File {
		if path.Ext(file.Name) != ".json" {
			continue
		}
		content, err := file.Open()
		if err != nil {
			return err
		}
		err = save(filepath.Join(dir, strings.TrimPrefix(file.Name, d.module.String())), content)
		if err := errors.Join(err, content.Close()); err != nil {
			return err
		}
	}
	return nil
}

func save(file string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	f, err := os.Create(file)
	if err != nil {
		return err
	}
	_, err = io.Copy(f, content)
	return errors.Join(err, f.Close())
}
