package gomod

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

// maxAnswer limits every answer but a module's zip.
const maxAnswer = 16 << 20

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

func readAll(ctx context.Context, address string) ([]byte, error) {
	body, err := open(ctx, address)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return text.ReadAll(body, 0, maxAnswer)
}

// open starts to read a URL. Its errors show no password, and are fs.ErrNotExist for what is not there.
func open(ctx context.Context, address string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("GOPROXY or GOSUMDB has something in it that is not a URL")
	}
	if request.URL.Scheme == "file" {
		return os.Open(localPath(request.URL))
	}
	if user, password := netrcLogin(request.URL); user != "" && request.URL.User == nil {
		request.SetBasicAuth(user, password)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	response.Body.Close()
	return nil, refusal{request.URL.Redacted(), response.StatusCode}
}

// localPath drops the slash that a file URL has before a drive's letter.
func localPath(address *url.URL) string {
	if bare := strings.TrimPrefix(address.Path, "/"); filepath.VolumeName(bare) != "" {
		return bare
	}
	return address.Path
}

type refusal struct {
	address string
	status  int
}

func (r refusal) Error() string {
	return fmt.Sprintf("%s answers %d %s", r.address, r.status, http.StatusText(r.status))
}

func (r refusal) Is(target error) bool {
	return target == fs.ErrNotExist && (r.status == http.StatusNotFound || r.status == http.StatusGone)
}
