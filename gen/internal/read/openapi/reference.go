package openapi

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/read/web"
)

// files follows references, and reads each file that they lead to once.
type files struct {
	Options
	main   *file
	loaded map[string]*file
	failed map[string]error // so that a server that is down is asked once
	read   int              // how many other files have been tried
	size   int              // of all that is loaded, in bytes
}

// resolve returns the node that the reference at a node names.
func (fs *files) resolve(at node, reference string) (node, error) {
	address, fragment, _ := strings.Cut(reference, "#")
	in, err := at.file, error(nil)
	if address != "" {
		in, err = fs.open(at.file, address)
	}
	var target node
	if err == nil {
		target, err = in.find(fragment)
	}
	if err != nil {
		return node{}, positionedError{at, fmt.Sprintf("cannot follow the reference %q: ", web.Redact(reference)), err}
	}
	return target, nil
}

// follow returns where a chain of references ends, which is at itself if it is no reference.
func (fs *files) follow(at node) (node, error) {
	var chain []string
	for start := at; at.text("$ref") != ""; {
		chain = append(chain, at.String())
		if len(chain) > api.MaxDepth {
			return node{}, start.errorf("more than the limit of %d references lead one to another", api.MaxDepth)
		}
		var err error
		at, err = fs.resolve(at, at.text("$ref"))
		if err != nil {
			return node{}, err
		}
		if slices.Contains(chain, at.String()) {
			return node{}, start.errorf("these references form a cycle and never reach a definition: %s",
				showChain(append(chain, at.String())))
		}
	}
	return at, nil
}

func showChain(chain []string) string {
	shown := make([]string, len(chain))
	for i, place := range chain {
		shown[i] = web.Redact(place)
	}
	return strings.Join(shown, " -> ")
}

func (fs *files) open(from *file, address string) (*file, error) {
	location, err := locate(from.location, address)
	if err != nil {
		return nil, err
	}
	if f := fs.loaded[location]; f != nil {
		return f, nil
	}
	if fs.failed[location] == nil {
		fs.failed[location] = fs.load(location)
	}
	return fs.loaded[location], fs.failed[location]
}

func (fs *files) load(location string) error {
	if err := fs.permit(location); err != nil {
		return err
	}
	fs.read++
	if fs.read >= maxFiles || fs.size > api.MaxBytes {
		return errTooSpread
	}
	data, err := fs.Load(location)
	if err != nil {
		return err
	}
	fs.size += len(data)
	if fs.size > api.MaxBytes {
		return errTooSpread
	}
	f, err := parseFile(location, data)
	if err == nil {
		fs.loaded[location] = f
	}
	return err
}

var errTooSpread = fmt.Errorf("the description is over the limit of %d files, or of %d MiB in all",
	maxFiles, api.MaxBytes>>20)

// locate returns the path or URL that an address means in a file. What came from the web cannot
// name a local file, whatever is allowed.
func locate(base, address string) (string, error) {
	parsed, err := url.Parse(address)
	switch {
	case err != nil:
		return "", errors.Unwrap(err)
	case IsURL(address):
		return address, nil
	case parsed.Scheme != "" || parsed.Host != "" && !IsURL(base):
		return "", errors.New("only paths and http or https URLs can be followed")
	case IsURL(base):
		from, err := url.Parse(base)
		if err != nil {
			return "", err
		}
		return from.ResolveReference(parsed).String(), nil
	case strings.HasPrefix(parsed.Path, "/"):
		return filepath.Clean(parsed.Path), nil
	}
	return filepath.Join(filepath.Dir(base), filepath.FromSlash(parsed.Path)), nil
}

var errOutside = errors.New("if you trust the document, allow that with --allow-outside-refs, or " +
	"allowOutsideRefs in discogen.yaml")

// permit refuses what lies outside the document's folder, by name or through a symbolic link.
func (fs *files) permit(location string) error {
	if fs.AllowOutside {
		return nil
	}
	if IsURL(location) {
		return fmt.Errorf("it leads to a URL; %w", errOutside)
	}
	folder := filepath.Dir(fs.main.location)
	if !inside(folder, location) || !inside(realPath(folder), realPath(location)) {
		return fmt.Errorf("it leads outside the document's folder; %w", errOutside)
	}
	return nil
}

func inside(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// realPath follows symbolic links, as far as the path exists.
func realPath(path string) string {
	path, _ = filepath.Abs(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}
