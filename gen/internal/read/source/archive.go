package source

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/read/gomod"
)

const (
	// Module is the Go module whose every release carries the Discovery documents of its day.
	Module = "google.golang.org/api"
	// DefaultRelease is used when neither a lock nor the source names one.
	DefaultRelease = "v0.317.0"
)

// archive is one release of Module, unpacked in Go's module cache.
type archive struct {
	release   string
	files     map[string]map[string]string // by API in lower case, then by version
	preferred map[string]string
	listed    map[string]bool // the versions in its list of APIs, as "redis:v1"
}

// openArchive downloads a release if need be.
func openArchive(ctx context.Context, release string) (*archive, error) {
	dir, version, err := gomod.Download(ctx, Module, release)
	if err != nil {
		return nil, fmt.Errorf("cannot download %s@%s: %w", Module, release, err)
	}
	return indexArchive(version, dir)
}

// dottedChannel matches the folder of a version that is only a word: compute's beta is in v0.beta.
var dottedChannel = regexp.MustCompile(`^v\d+\.([a-z]+)$`)

// indexArchive lists the documents from their paths, API/VERSION/API-api.json, without opening them.
func indexArchive(release, dir string) (*archive, error) {
	a := &archive{
		release: release, files: map[string]map[string]string{}, preferred: map[string]string{},
		listed: map[string]bool{},
	}
	err := fs.WalkDir(os.DirFS(dir), ".", func(file string, _ fs.DirEntry, err error) error {
		name, rest, _ := strings.Cut(file, "/")
		if err != nil || path.Base(rest) != name+"-api.json" {
			return err
		}
		version := dottedChannel.ReplaceAllString(strings.ReplaceAll(path.Dir(rest), "/", "_"), "$1")
		if a.files[name] == nil {
			a.files[name] = map[string]string{}
		}
		a.files[name][version] = filepath.Join(dir, file)
		return nil
	})
	if err != nil {
		return nil, err
	}
	var directory struct {
		Items []struct {
			Name, Version string
			Preferred     bool
		}
	}
	data, err := os.ReadFile(filepath.Join(dir, "api-list.json"))
	if err = cmp.Or(err, json.Unmarshal(data, &directory)); err != nil {
		return nil, fmt.Errorf("%s@%s has no usable list of APIs: %w", Module, release, err)
	}
	for _, item := range directory.Items {
		a.listed[strings.ToLower(item.Name)+":"+item.Version] = true
		if item.Preferred {
			a.preferred[strings.ToLower(item.Name)] = item.Version
		}
	}
	return a, nil
}

// choose returns the version to use when the source names none. The wish may be empty.
func (a *archive) choose(api, wish string) string {
	for _, version := range []string{wish, a.preferred[api]} {
		if a.files[api][version] != "" {
			return version
		}
	}
	if len(a.files[api]) == 0 {
		return ""
	}
	return newest(slices.Collect(maps.Keys(a.files[api])))
}

func (a *archive) apis() []string { return slices.Sorted(maps.Keys(a.files)) }

// hasCloudScope says whether any version of the API has the cloud-platform scope.
func (a *archive) hasCloudScope(api string) (bool, error) {
	for _, file := range a.files[api] {
		if has, err := hasCloudScope(file); has || err != nil {
			return has, err
		}
	}
	return false, nil
}

// document reads one version of an API. It does not look inside, so the pin has no revision yet.
func (a *archive) document(api, version string) (*Document, error) {
	api = strings.ToLower(api)
	versions, known := a.files[api]
	if !known {
		hint := suggest.Nearest(api, append(a.apis(), Cloud))
		return nil, fmt.Errorf("%s@%s has no API %q%s", Module, a.release, api,
			cmp.Or(hint, "; for a file, write ./"+api))
	}
	file, known := versions[version]
	if !known {
		list := strings.Join(slices.Sorted(maps.Keys(versions)), ", ")
		return nil, fmt.Errorf("%s has no version %q in %s@%s; it has %s", api, version, Module, a.release, list)
	}
	data, err := readFile(file)
	if err != nil {
		return nil, err
	}
	return &Document{
		Pin: Pin{API: api, Version: version, Release: a.release, SHA256: hash(data)}, Path: file, Data: data,
	}, nil
}
