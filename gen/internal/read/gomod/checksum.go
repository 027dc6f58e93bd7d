package gomod

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/sumdb"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

const (
	publicDatabase = "sum.golang.org"
	publicKey      = publicDatabase + "+033de0ae+Ac4zctda0e5eza+HJyk9SxEdh+s3Ux18htTTAD8OuAn8"
	chineseMirror  = "sum.golang.google.cn"
)

// verify holds the checksum of a module's zip to that in the checksum database.
func (d download) verify(ctx context.Context, hash string) error {
	if d.database == off || d.isBuiltWith(hash) {
		return nil
	}
	db := newDatabase(ctx, d.settings)
	lines, err := d.record(db)
	if err != nil {
		return fmt.Errorf("its checksum cannot be verified: %w; run once where %s can be reached, or set "+
			"GONOSUMDB=%s to do without the check", err, db.name, d.module.Path)
	}
	if !slices.Contains(lines, d.module.Path+" "+d.module.Version+" "+hash) {
		return fmt.Errorf("its checksum %s is not the one that %s has, so it has been altered: "+
			"check the proxy, and clear the module cache in %s", hash, db.name, d.cache)
	}
	return nil
}

// buildInfo is a variable because a test's program lists no modules.
var buildInfo = debug.ReadBuildInfo

// isBuiltWith says whether this program was built with that very release. The go command then held it to a go.sum, and
// so left no record from the database in the cache.
func (d download) isBuiltWith(hash string) bool {
	info, ok := buildInfo()
	return ok && hash != "" && slices.ContainsFunc(info.Deps, func(m *debug.Module) bool {
		return m.Path == d.module.Path && m.Version == d.module.Version && m.Sum == hash
	})
}

// record returns the database's lines for the module. Those that the go command or an earlier run has verified are
// kept, so that a cached module needs no network.
func (d download) record(db *database) ([]string, error) {
	file := filepath.Join("sumdb", db.name, "lookup", d.escaped.String())
	own := filepath.Join(d.cache, "cache", "discogen", file)
	for _, kept := range []string{filepath.Join(d.cache, "cache", "download", file), own} {
		if record, err := os.ReadFile(kept); err == nil && len(record) > 0 {
			return strings.Split(string(record), "\n"), nil
		}
	}
	lines, err := sumdb.NewClient(db).Lookup(d.module.Path, d.module.Version)
	if err == nil {
		_ = disk.Write(own, []byte(strings.Join(lines, "\n"))) // a cache that is read-only costs a lookup each time
	}
	return lines, err
}

// database is what a sumdb.Client needs to check one record: the signature of the tree, and that the record is in it.
type database struct {
	ctx       context.Context
	name, key string
	base      func() (string, error) // its URL
}

func newDatabase(ctx context.Context, s settings) *database {
	key, address, _ := strings.Cut(strings.TrimSpace(s.database), " ")
	if key == chineseMirror {
		key, address = publicDatabase, chineseMirror
	}
	if key == publicDatabase {
		key = publicKey
	}
	name, _, _ := strings.Cut(key, "+")
	base := sync.OnceValues(func() (string, error) {
		if address != "" {
			return withScheme(strings.TrimSpace(address)), nil
		}
		return s.locate(ctx, name)
	})
	return &database{ctx: ctx, name: name, key: key, base: base}
}

// locate returns the URL of the first proxy that serves a database, or else the database's own.
func (s settings) locate(ctx context.Context, name string) (string, error) {
	var proxied string
	err := s.eachProxy(func(proxy string) error {
		proxied = proxy + "/sumdb/" + name
		_, err := read(ctx, client, proxied+"/supported")
		return err
	})
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNoProxy) {
		return withScheme(name), nil
	}
	return proxied, err
}

func (db *database) ReadRemote(path string) ([]byte, error) {
	base, err := db.base()
	if err != nil {
		return nil, err
	}
	return read(db.ctx, client, base+path)
}

// ReadConfig gives the key, and no earlier tree.
func (db *database) ReadConfig(file string) ([]byte, error) {
	if file == "key" {
		return []byte(db.key), nil
	}
	return nil, nil
}

func (*database) WriteConfig(string, []byte, []byte) error { return nil }
func (*database) ReadCache(string) ([]byte, error)         { return nil, fs.ErrNotExist }
func (*database) WriteCache(string, []byte)                {}
func (*database) Log(string)                               {}
func (*database) SecurityError(string)                     {} // Lookup fails as well
