// Package baseline stores the last release of a package, and the breaking changes that have been
// accepted since.
//
// The release is text, a line for each thing, so that git shows what a release changed. It holds
// what the diff compares and no more. Of each description it holds a digest, and it pins the
// documents, from which the words can be read again.
package baseline

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/diff"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/source"
	"github.com/discogen/discogen/gen/internal/text"
)

const (
	// Folder is where the baseline is kept, beside the config, unless that names another.
	Folder = "golden/baseline"
	// ModelFile holds the release.
	ModelFile = "model.txt"
	// AcceptedFile holds the accepted changes.
	AcceptedFile = "accepted.yaml"

	format              = 1
	formatWord, endWord = "discogen-baseline", "end"
	maxSize             = 256 << 20
)

// Baseline is a stored release whose format and checksum are sound.
type Baseline struct {
	path  string
	lines []numbered // between the format and the checksum
	// names holds, by API, each of its modules.
	names func() map[string][]releasedModule
}

// numbered is a line that is neither blank nor a comment, without the space around it.
type numbered struct {
	number int
	text   string
}

// Open reads the baseline in a folder. It returns nil if there is none.
func Open(dir string) (*Baseline, error) {
	path := filepath.Join(dir, ModelFile)
	data, err := text.ReadFile(path, maxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse is Open for a file's content. The path is for messages.
func Parse(path string, data []byte) (*Baseline, error) {
	b := &Baseline{path: path}
	b.names = sync.OnceValue(b.readNames)
	lines := contentLines(string(text.Decode(data)))
	if len(lines) == 0 {
		return nil, b.damaged(1, errors.New("it is empty"))
	}
	if at := slices.IndexFunc(lines, func(l numbered) bool { return strings.HasPrefix(l.text, "<<<<<<<") }); at >= 0 {
		return nil, b.damaged(lines[at].number, errors.New("it holds a merge conflict"))
	}
	first, last := lines[0], lines[len(lines)-1]
	number, found := strings.CutPrefix(first.text, formatWord+" ")
	version, err := strconv.Atoi(number)
	switch sum, ended := strings.CutPrefix(last.text, endWord+" "); {
	case !found || err != nil || version < 1:
		return nil, b.damaged(first.number, fmt.Errorf("it does not start with %q and a number", formatWord))
	case version > format:
		return nil, fmt.Errorf("%s has format %d, and this discogen reads up to %d: upgrade discogen", path, version, format)
	case !ended:
		return nil, b.damaged(last.number, errors.New("its end is missing"))
	case sum != checksum(lines[:len(lines)-1]):
		return nil, b.damaged(last.number, errors.New("its checksum is wrong, so it was edited or merged"))
	}
	b.lines = lines[1 : len(lines)-1]
	return b, nil
}

func (b *Baseline) damaged(line int, cause error) error {
	return fmt.Errorf("%s:%d: the baseline is damaged (%w): restore it from git, or delete it and run `discogen diff --update`",
		b.path, line, cause)
}

func contentLines(content string) []numbered {
	lines, number := make([]numbered, 0, strings.Count(content, "\n")), 0
	for line := range strings.Lines(content) {
		number++
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, numbered{number, line})
		}
	}
	return lines
}

// checksum makes sure that a line lost in a merge cannot pass for something that was never released.
func checksum(lines []numbered) string {
	sum := sha256.New()
	var buffer []byte
	for _, line := range lines {
		buffer = append(append(buffer[:0], line.text...), '\n')
		sum.Write(buffer)
	}
	return fmt.Sprintf("%.16x", sum.Sum(nil))
}

// Release returns the stored release and the pins of its documents.
func (b *Baseline) Release() (*diff.Release, *source.Lock, error) {
	r := reader{
		release: &diff.Release{Package: &model.Package{Format: model.Format}, Origins: map[string]diff.Origin{}},
		lock:    source.NewLock("", nil),
	}
	for _, stored := range b.lines {
		l, err := parseLine(stored.text)
		if err == nil {
			err = r.read(l)
		}
		if err != nil {
			return nil, nil, b.damaged(stored.number, err)
		}
	}
	if r.release.Name == "" {
		return nil, nil, b.damaged(1, errors.New("it names no package"))
	}
	if err := r.lock.Validate(); err != nil {
		return nil, nil, b.damaged(1, err)
	}
	return r.release, r.lock, nil
}

type releasedModule struct {
	version string
	names   map[string]string
}

// Names maps the Key of each resource, function and type to the name under which it was released.
// If that version of the API was not released, they are the names of the version that was.
func (b *Baseline) Names(api, version string) map[string]string {
	modules := b.names()[api]
	for _, m := range modules {
		if m.version == version || len(modules) == 1 {
			return m.names
		}
	}
	return nil
}

// readNames runs on every generate, so it parses only the lines that name something.
func (b *Baseline) readNames() map[string][]releasedModule {
	modules := map[string][]releasedModule{}
	names := map[string]string{}
	for _, stored := range b.lines {
		switch start, _, _ := strings.Cut(stored.text, " "); start {
		case "module", "resource", "function", "object", "enum":
			l, err := parseLine(stored.text)
			if start == "module" {
				names = map[string]string{}
			}
			switch api := l.values["api"]; {
			case err != nil || l.values["renamedTo"] != "":
			case start == "module":
				modules[api] = append(modules[api], releasedModule{l.values["version"], names})
			default:
				names[l.values["key"]] = l.name
			}
		}
	}
	return modules
}
