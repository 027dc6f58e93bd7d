package gomod

import (
	"context"
	"errors"
	"io/fs"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	modzip "golang.org/x/mod/zip"

	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/gen/internal/read/web"
)

var (
	// zipClient waits for a large file on a slow line, as long as it keeps coming.
	zipClient = web.NewClient(modzip.MaxZipFile, time.Hour)
	// client gets every other answer.
	client = web.NewClient(16<<20, time.Minute)
)

// errNoProxy says that GOPROXY leaves no proxy to ask.
var errNoProxy = errors.New("discogen downloads only from a module proxy, and Go's settings give none: " +
	"set GOPROXY, or put the release in the module cache with `go mod download`")

var proxyEntry = regexp.MustCompile(`([^,|\s]+)\s*([,|]?)`)

// eachProxy tries the proxies in turn. After a comma the next is tried only if one does not have the file,
// and after a bar whatever went wrong.
func (s settings) eachProxy(try func(proxy string) error) error {
	err := errNoProxy
	for _, entry := range proxyEntry.FindAllStringSubmatch(s.proxies, -1) {
		proxy, separator := entry[1], entry[2]
		if proxy == off || proxy == direct {
			break
		}
		err = try(withScheme(proxy))
		if err == nil || separator != "|" && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return err
}

func withScheme(server string) string {
	if !strings.Contains(server, "://") {
		server = "https://" + server
	}
	return strings.TrimSuffix(server, "/")
}

// read returns what is at a URL, which may be a file's. The error is fs.ErrNotExist for what is not there.
func read(ctx context.Context, with *web.Client, address string) ([]byte, error) {
	parsed, err := url.Parse(address)
	switch {
	case err != nil:
		return nil, errors.New("GOPROXY or GOSUMDB has something in it that is not a URL")
	case parsed.Scheme == "file":
		return text.ReadFile(localPath(parsed), with.MaxBytes)
	}
	return with.Get(ctx, address)
}

// localPath drops the slash that a file URL has before a drive's letter.
func localPath(address *url.URL) string {
	if bare := strings.TrimPrefix(address.Path, "/"); filepath.VolumeName(bare) != "" {
		return bare
	}
	return address.Path
}
