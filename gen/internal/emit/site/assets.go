package site

import (
	"bytes"
	"errors"
	"io/fs"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/templates"
)

// aboutSource stands, among the sources of an asset, for what the scripts are told of the package.
const aboutSource = ""

// assets are joined from their sources, so that each of a large site's thousands of pages names only two.
var assets = []struct {
	name    string
	sources []string
}{
	{"site.css", []string{"site.css", "languages.css"}},
	{"site.js", []string{
		"site.js", aboutSource, "bar.js", "load.js", "names.js",
		"twins.js", // reads the types' names before they are spelled
		"spelling.js", "code.js", "anchors.js", "navigation.js", "search.js",
	}},
	{"match.js", []string{"words.js", "entries.js", "fit.js", "match.js"}},
}

type about struct {
	Package   string     `json:"package"`
	Alias     string     `json:"alias"` // by which a program imports it
	Version   string     `json:"version"`
	Modules   []string   `json:"modules"`
	Changelog bool       `json:"changelog"`
	Shards    [][]string `json:"shards"` // the modules in each file of the search index
}

func (t *target) addAssets(out emit.Sink, index *model.Index, shards []shard) error {
	a := about{index.Name, snippet.Alias(&index.Header), index.Version, []string{}, len(t.History) > 0, [][]string{}}
	for _, s := range shards {
		a.Shards = append(a.Shards, s.modules)
	}
	for _, m := range index.Modules {
		if m.RenamedTo == "" {
			a.Modules = append(a.Modules, m.Name)
		}
	}
	encoded, err := json.Marshal(a)
	if err != nil {
		return err
	}
	for _, asset := range assets {
		parts := [][]byte{[]byte("/* " + emit.Notice + " */")}
		for _, name := range asset.sources {
			source := []byte("siteData.about = " + string(encoded) + ";\n")
			if name != aboutSource {
				if source, err = t.source(name); err != nil {
					return err
				}
			}
			parts = append(parts, source)
		}
		if err := out.Add("site/"+asset.name, bytes.Join(parts, []byte("\n"))); err != nil {
			return err
		}
	}
	// Nothing may stand before an XML declaration, so the icon has no notice.
	icon, err := t.source("icon.svg")
	if err != nil {
		return err
	}
	return out.Add("site/icon.svg", icon)
}

// source reads a built-in file, or the user's in its place.
func (t *target) source(name string) ([]byte, error) {
	if t.Templates != nil {
		if own, err := fs.ReadFile(t.Templates, "site/"+name); !errors.Is(err, fs.ErrNotExist) {
			return bytes.ReplaceAll(text.Decode(own), []byte("\r\n"), []byte("\n")), err
		}
	}
	return fs.ReadFile(templates.Files, "site/"+name)
}
