// Package baseline stores the last release of a package, and the breaking changes that have been
// accepted since.
//
// The release is the model's projection as text, a line for each record, so that git shows what a
// release changed. Of each description it holds a digest, and it pins the documents,
// from which the words can be read again.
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

	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

const (
	// Folder is where the baseline is kept, beside the config, unless that names another.
	Folder = "golden/baseline"
	// ModelFile holds the release.
	ModelFile = "model.txt"
	// AcceptedFile holds the accepted changes.
	AcceptedFile = "accepted.yaml"

	format  = 2
	maxSize = 256 << 20
)

// The keys of the lines that are not part of a module's record.
const (
	formatKey  = "discogen-baseline"
	holdsKey   = "holds" // one line of the vocabulary
	packageKey = "package"
	releaseKey = "release"
	pinKey     = "pin"
	moduleKey  = "module"
	originKey  = "origin"
	endKey     = "end"
)

// memberKeys are the keys of the things in a module that have a released name.
var memberKeys = []string{"resource", "function", "object", "enum"}

// Baseline is a stored release whose format and checksum are sound.
type Baseline struct {
	path   string
	format int
	lines  []line // between the format and the checksum
	// names holds, by API, each of its modules.
	names func() map[string][]releasedModule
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
	if at := slices.IndexFunc(lines, func(l line) bool { return strings.HasPrefix(l.text, "<<<<<<<") }); at >= 0 {
		return nil, b.damaged(lines[at].number, errors.New("it holds a merge conflict"))
	}
	first, last := lines[0], lines[len(lines)-1]
	number, found := strings.CutPrefix(first.text, formatKey+" ")
	b.format, _ = strconv.Atoi(number)
	if b.format == 1 {
		for i := range lines {
			lines[i].depth = 0 // Its indentation is only for the eye.
		}
	}
	switch sum, ended := strings.CutPrefix(last.text, endKey+" "); {
	case !found || b.format < 1:
		return nil, b.damaged(first.number, fmt.Errorf("it does not start with %q and a number", formatKey))
	case b.format > format:
		return nil, fmt.Errorf("%s has format %d, and this discogen reads up to %d: upgrade discogen",
			path, b.format, format)
	case !ended:
		return nil, b.damaged(last.number, errors.New("its end is missing"))
	case sum != checksum(lines[:len(lines)-1]):
		return nil, b.damaged(last.number, errors.New("its checksum is wrong, so it was edited or merged"))
	}
	b.lines = lines[1 : len(lines)-1]
	return b, nil
}

func (b *Baseline) damaged(line int, cause error) error {
	const remedy = "restore it from git, or delete it and run `discogen diff --update`"
	return fmt.Errorf("%s:%d: the baseline is damaged (%w): %s", b.path, line, cause, remedy)
}

// checksum makes sure that a line lost in a merge cannot pass for something that was never released.
func checksum(lines []line) string {
	sum := sha256.New()
	var buffer []byte
	for _, l := range lines {
		buffer = buffer[:0]
		for range l.depth {
			buffer = append(buffer, ' ')
		}
		buffer = append(append(buffer, l.text...), '\n')
		sum.Write(buffer)
	}
	return fmt.Sprintf("%.16x", sum.Sum(nil))
}
