// Package source finds the documents that a package is made from: in a release of the Go module
// that archives Google's descriptions, in a file, or at a URL. It keeps the lock that pins them and
// the cache that holds them.
package source

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/discogen/discogen/gen/internal/read/web"
)

// Cloud is the source that stands for every API with the cloud-platform scope.
const Cloud = "google-cloud"

// Spec is a parsed SOURCE. Exactly one of API, File and URL is set.
type Spec struct {
	API     string // in lower case; it may be Cloud
	Version string
	Release string
	File    string
	URL     string // with its login, if it has one
	// AllowOutsideRefs lets an OpenAPI document refer to URLs, and to files outside its folder.
	AllowOutsideRefs bool
}

var apiSpec = regexp.MustCompile(`^([A-Za-z][\w-]*)(?::([\w.-]+))?(?:@(.*))?$`)

// Parse reads a SOURCE. A name with neither a dot nor a slash is an API's, never a file's.
func Parse(text string) (Spec, error) {
	text = strings.TrimSpace(text)
	switch scheme, _, isURL := strings.Cut(strings.ToLower(text), "://"); {
	case text == "":
		return Spec{}, errors.New("a source is empty")
	case isURL && (scheme == "http" || scheme == "https"):
		return Spec{URL: text}, nil
	case isURL:
		return Spec{}, fmt.Errorf("%s: only http and https URLs can be read", web.Redact(text))
	}
	match := apiSpec.FindStringSubmatch(text)
	if match == nil {
		if !strings.ContainsAny(text, `./`+string(os.PathSeparator)) {
			return Spec{},
				fmt.Errorf("%q is not a source: write API, API:VERSION, API:VERSION@RELEASE, a path or a URL", text)
		}
		return Spec{File: text}, nil
	}
	spec := Spec{API: strings.ToLower(match[1]), Version: strings.ToLower(match[2])}
	if spec.API == Cloud && spec.Version != "" {
		return Spec{}, fmt.Errorf("%s: %s takes no version; list the API with its version beside it", text, Cloud)
	}
	if strings.Contains(text, "@") {
		var err error
		spec.Release, err = ParseRelease(match[3])
		if err != nil {
			return Spec{}, fmt.Errorf("%s: %w", text, err)
		}
	}
	return spec, nil
}

// ParseRelease checks a release of the archive, and supplies a missing v.
func ParseRelease(text string) (string, error) {
	release := "v" + strings.TrimPrefix(strings.ToLower(text), "v")
	if semver.Canonical(release) != release {
		return "", fmt.Errorf("%q is not a release of %s, such as %s", text, Module, DefaultRelease)
	}
	return release, nil
}

// String is how messages speak of the source.
func (s Spec) String() string { return web.Redact(s.key()) }

// HasLogin says whether the source is a URL with a user or a password in it.
func (s Spec) HasLogin() bool { return web.WithoutLogin(s.URL) != s.URL }

// DiffersOnlyInLogin says whether two sources are one to the lock, though a server may give each its own document.
func (s Spec) DiffersOnlyInLogin(other Spec) bool {
	return s.URL != other.URL && s.key() == other.key()
}

// key is the spelling by which the lock knows the source.
func (s Spec) key() string {
	text := s.API + s.File + web.WithoutLogin(s.URL)
	if s.Version != "" {
		text += ":" + s.Version
	}
	if s.Release != "" {
		text += "@" + s.Release
	}
	return text
}
