// Package site checks generated documentation sites, in a browser and as files.
package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// PageLimit is the size that no page may pass.
const PageLimit = 1_000_000

// Survey is what Crawl found.
type Survey struct {
	Pages, Links int
	Largest      string
	LargestSize  int
	Faults       []string
	anchors      map[string]map[string]bool // of every file, by its path
}

// Crawl reads every page under dir. It finds dead links and anchors, doubled ids, remote assets
// and pages that are too large.
func Crawl(dir string) (*Survey, error) {
	s := &Survey{anchors: map[string]map[string]bool{}}
	files, targets := os.DirFS(dir), map[string]string{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		s.anchors[name] = map[string]bool{}
		if path.Ext(name) != ".html" {
			return nil
		}
		page, err := fs.ReadFile(files, name)
		s.read(name, page, targets)
		return err
	})
	for target, from := range targets {
		if !s.Has(target) {
			s.fault("%s links to %s, which is not there", from, target)
		}
	}
	slices.Sort(s.Faults)
	return s, err
}

// Has reports whether a path from the site's top, perhaps with an anchor, leads anywhere.
func (s *Survey) Has(target string) bool {
	file, anchor, _ := strings.Cut(target, "#")
	anchors := s.anchors[file]
	if anchors == nil {
		anchors = s.anchors[path.Join(file, "index.html")]
	}
	return anchors != nil && (anchor == "" || anchors[anchor])
}

func (s *Survey) fault(format string, args ...any) {
	s.Faults = append(s.Faults, fmt.Sprintf(format, args...))
}

// read notes a page's anchors, and adds where it links to targets.
func (s *Survey) read(name string, page []byte, targets map[string]string) {
	s.Pages++
	if len(page) > s.LargestSize {
		s.Largest, s.LargestSize = name, len(page)
	}
	if len(page) > PageLimit {
		s.fault("%s has %d bytes", name, len(page))
	}
	base := &url.URL{Path: "/" + name}
	for tokens := html.NewTokenizer(bytes.NewReader(page)); tokens.Next() != html.ErrorToken; {
		tag, more := tokens.TagName()
		for more {
			var key, value []byte
			key, value, more = tokens.TagAttr()
			switch string(key) {
			case "id":
				if s.anchors[name][string(value)] {
					s.fault("%s has the id %s twice", name, value)
				}
				s.anchors[name][string(value)] = true
			case "href", "src":
				s.Links++
				switch target, err := base.Parse(string(value)); {
				case err != nil:
					s.fault("%s: %v", name, err)
				case target.Scheme == "" && target.Host == "":
					targets[strings.Trim(target.Path, "/")+"#"+target.Fragment] = name
				case string(tag) == "a" && slices.Contains([]string{"http", "https", "mailto"}, target.Scheme),
					string(tag) == "link" && target.Scheme == "data":
				default:
					s.fault("%s has <%s> with %s", name, tag, value)
				}
			}
		}
	}
}
