package release

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit/modeljson"
	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/read/web"
)

// form is a way to name one side of a diff.
type form int

const (
	workingTree form = iota
	fromBaseline
	atRelease
	atGitRef
	fromSource
	storedModel
	storedSchema
)

// side is OLD or NEW.
type side struct {
	form  form
	label string // for messages
	typed string
	path  string // of a stored model or schema
	data  []byte

	*projection.Release
	lock *source.Lock
	// cache is a commit's folder of documents, which may be the only place that still has those from a URL.
	cache string
	// unmatched lists the user's overrides that matched nothing, and allUnmatched the built-in ones too.
	unmatched, allUnmatched yamlfile.Problems
	matched                 map[string]bool // by place
}

// configured reports whether the side is made from the working tree's config.
func (s *side) configured() bool { return s.form == workingTree || s.form == atRelease }

// parseSide finds what form an argument has.
func parseSide(argument string) (*side, error) {
	s := &side{form: fromSource, label: web.Redact(argument), typed: argument}
	switch {
	case strings.HasPrefix(argument, "@"):
		s.form = atRelease
		return s, nil
	case strings.HasPrefix(argument, "git:"):
		s.form = atGitRef
		return s, nil
	}
	spec, _ := source.Parse(argument) // A source that is wrong is refused when it is opened.
	paths := []string{filepath.Join(argument, "model.json"), filepath.Join(argument, "schema.json"), spec.File}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return s, s.detectForm(path)
		} else if err == nil && path == spec.File && info.IsDir() {
			return nil, fmt.Errorf("the folder %s holds no model.json", argument)
		}
	}
	return s, nil
}

// detectForm tells a model and a Pulumi schema from an API's description, by their keys.
func (s *side) detectForm(path string) error {
	data, err := text.ReadFile(path, modeljson.MaxBytes)
	if err != nil {
		return err
	}
	data = text.Decode(data)
	var keys map[string]json.RawMessage
	_ = json.Unmarshal(data, &keys) // The reader of whatever it is will report a fault, with its position.
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return keys[name] != nil })
	}
	switch name := filepath.Base(path); {
	case has("discoveryVersion", "rootUrl", "baseUrl", "schemas", "openapi", "swagger"):
		return nil
	case has("modules") || name == "model.json":
		s.form = storedModel
	case has("name") && has("resources", "functions", "types", "provider") || name == "schema.json":
		s.form = storedSchema
	default:
		return nil
	}
	s.path, s.data = path, data
	return nil
}
