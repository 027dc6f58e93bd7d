package write

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"unicode"
)

// maxName is the most bytes in a file's name on the common file systems.
const maxName = 255

func fold(path string) string { return strings.ToLower(path) }

// checkPath accepts a path that stays in the folder and means the same on every system.
func checkPath(p string) error {
	if !fs.ValidPath(p) || p == "." || strings.ContainsFunc(p, forbidden) {
		return fmt.Errorf("%q is not a plain path inside the output folder", p)
	}
	for name := range strings.SplitSeq(p, "/") {
		switch {
		case len(name) > maxName:
			return fmt.Errorf("%q has a name longer than %d bytes", p, maxName)
		case strings.EqualFold(name, stateFolder), strings.EqualFold(name, ".git"),
			strings.TrimRight(name, ". ") != name:
			return fmt.Errorf("%q has a reserved name", p)
		case isDevice(name):
			return fmt.Errorf("%q cannot exist on Windows, where %s is a device: rename it with an override", p, name)
		}
	}
	return nil
}

var deviceName = regexp.MustCompile(`^(?i:con|prn|aux|nul|com[1-9]|lpt[1-9])$`)

func isDevice(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	return (len(stem) == 3 || len(stem) == 4) && deviceName.MatchString(stem)
}

func forbidden(r rune) bool {
	switch r {
	case '\\', ':', '*', '?', '"', '<', '>', '|':
		return true
	}
	return unicode.IsControl(r)
}

// checkDistinct makes sure that files, sorted by path, can stand together where letter case is
// ignored. It returns the folders that hold them.
func checkDistinct(files []file) (folders []string, err error) {
	type claim struct {
		path   string
		folder bool
	}
	claims := make(map[string]claim, len(files))
	for _, f := range files {
		for next := (claim{path: f.path}); next.path != "."; next = (claim{path.Dir(next.path), true}) {
			folded := fold(next.path)
			earlier, taken := claims[folded]
			if !taken {
				claims[folded] = next
				if next.folder {
					folders = append(folders, next.path)
				}
				continue
			}
			if earlier.path != next.path {
				return nil, fmt.Errorf("%s and %s differ only in letter case: rename one with an override",
					earlier.path, next.path)
			}
			if !earlier.folder || !next.folder {
				return nil, fmt.Errorf("%s is generated twice: rename one of its owners with an override", next.path)
			}
			break
		}
	}
	return folders, nil
}
