package gomod

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"
)

// settings are the go command's, as they apply to one module.
type settings struct {
	cache    string // GOMODCACHE
	proxies  string // GOPROXY
	database string // GOSUMDB
}

// Words that a setting may have in place of a server.
const (
	off    = "off"
	direct = "direct"
)

func readSettings(modulePath string) (settings, error) {
	written := writtenSettings()
	get := func(name string) string { return cmp.Or(os.Getenv(name), written[name]) }
	s := settings{
		cache:    get("GOMODCACHE"),
		proxies:  cmp.Or(get("GOPROXY"), "https://proxy.golang.org,direct"),
		database: cmp.Or(get("GOSUMDB"), publicDatabase),
	}
	if module.MatchPrefixPatterns(cmp.Or(get("GONOPROXY"), get("GOPRIVATE")), modulePath) && s.proxies != off {
		s.proxies = direct
	}
	if module.MatchPrefixPatterns(cmp.Or(get("GONOSUMDB"), get("GOPRIVATE")), modulePath) {
		s.database = off
	}
	if paths := filepath.SplitList(cmp.Or(get("GOPATH"), defaultGOPATH())); s.cache == "" && len(paths) > 0 {
		s.cache = filepath.Join(paths[0], "pkg", "mod")
	}
	if !filepath.IsAbs(s.cache) {
		return s, errors.New("there is no folder to keep it in: set GOMODCACHE to an absolute path")
	}
	return s, nil
}

// writtenSettings returns what `go env -w` has stored.
func writtenSettings() map[string]string {
	file := os.Getenv("GOENV")
	if dir, err := os.UserConfigDir(); file == "" && err == nil {
		file = filepath.Join(dir, "go", "env")
	}
	if file == off {
		return nil
	}
	content, _ := os.ReadFile(file) // most machines have none
	written := map[string]string{}
	for line := range strings.Lines(string(content)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		written[name] = value
	}
	return written
}

func defaultGOPATH() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, "go")
}
