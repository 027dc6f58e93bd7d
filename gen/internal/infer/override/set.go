// Package override reads the YAML files that correct and enrich what inference finds, and keeps
// track of which rules matched. Package infer applies them.
package override

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/overrides"
)

// Problem is a fault in an override file.
type Problem = yamlfile.Problem

// Source is the content of one override file.
type Source struct {
	Path string // as shown in messages and reasons: relative, with forward slashes
	Data []byte
}

// builtinFolder stands before the names of the built-in files in messages and reasons.
const builtinFolder = "(built-in)/"

// Set is every override in force: the built-in ones, then the user's. A later rule wins. A nil Set is empty.
type Set struct {
	files []*loaded
}

type loaded struct {
	File
	Source
}

// IsBuiltin reports whether a place is in one of the built-in files.
func IsBuiltin(pos yamlfile.Pos) bool { return strings.HasPrefix(pos.File, builtinFolder) }

var loadBuiltin = sync.OnceValues(func() ([]*loaded, error) {
	names, err := fs.Glob(overrides.Files, "*.yaml")
	if err != nil {
		return nil, err
	}
	// redis.yaml goes before redis.examples.yaml, which uses the names that it gives.
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Compare(strings.TrimSuffix(a, ".yaml"), strings.TrimSuffix(b, ".yaml"))
	})
	sources := make([]Source, len(names))
	for i, name := range names {
		sources[i].Path = builtinFolder + name
		sources[i].Data, err = fs.ReadFile(overrides.Files, name)
		if err != nil {
			return nil, err
		}
	}
	files, problems := load(sources)
	return files, problems.Err()
})

// Load reads the user's files, on top of the built-in ones if asked. If the error is a
// yamlfile.Problems the Set holds what could be read, so that one run can find the other faults too.
func Load(builtin bool, sources []Source) (*Set, error) {
	var files []*loaded
	if builtin {
		var err error
		files, err = loadBuiltin()
		if err != nil {
			return nil, err
		}
	}
	own, problems := load(sources)
	return &Set{slices.Concat(files, own)}, problems.Err()
}

// With returns the set with more files on top. It leaves out a file that has a fault.
func (s *Set) With(sources []Source) *Set {
	more := &Set{}
	if s != nil {
		more.files = slices.Clone(s.files)
	}
	for _, source := range sources {
		if files, problems := load([]Source{source}); len(problems) == 0 {
			more.files = append(more.files, files...)
		}
	}
	return more
}

func load(sources []Source) (files []*loaded, problems yamlfile.Problems) {
	for _, source := range sources {
		file := &loaded{Source: source}
		found := yamlfile.Decode(source.Path, source.Data, &file.File)
		if file.Version > Format {
			message := fmt.Sprintf("the file has format version %d, and this discogen reads up to %d: upgrade discogen",
				file.Version, Format)
			problems = append(problems, Problem{Pos: file.Pos, Message: message})
			continue
		}
		problems = append(problems, sorted(append(found, validate(&file.File)...))...)
		files = append(files, file)
	}
	return files, problems
}

// about returns the files that apply to one version of an API.
func (s *Set) about(api, version string) []*loaded {
	if s == nil {
		return nil
	}
	var files []*loaded
	for _, file := range s.files {
		if file.covers(api, version) {
			files = append(files, file)
		}
	}
	return files
}

func (f *File) covers(api, version string) bool {
	wantAPI, wantVersion, versioned := strings.Cut(f.API.Text, ":")
	return (wantAPI == "" || matchInAnyCase(wantAPI, api)) && (!versioned || matchInAnyCase(wantVersion, version))
}

// Names reports whether one of the user's files is for the API of exactly that name.
func (s *Set) Names(api string) bool {
	return s != nil && slices.ContainsFunc(s.files, func(file *loaded) bool {
		name, _, _ := strings.Cut(file.API.Text, ":")
		return !IsBuiltin(file.API.Pos) && strings.EqualFold(name, api)
	})
}

// DefaultVersion returns the version that an override chose for an API, or nothing.
func (s *Set) DefaultVersion(api string) string {
	version := ""
	for _, file := range s.about(api, "") {
		if file.DefaultVersion != "" {
			version = strings.ToLower(file.DefaultVersion)
		}
	}
	return version
}

// Fingerprint changes whenever a rule that can touch the API does.
func (s *Set) Fingerprint(api, version string) string {
	hash := sha256.New()
	for _, file := range s.about(api, version) {
		fmt.Fprintf(hash, "%q %d %s", file.Path, len(file.Data), file.Data)
	}
	return hex.EncodeToString(hash.Sum(nil))
}
