package convention

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/overrides"
)

// Change is what an override file, or the file of a named set, says of conventions.
type Change struct {
	// Use names a set that takes the place of the one in force. The other keys then apply to it.
	Use yamlfile.Word `json:"use,omitzero" jsonschema_description:"The set to start from: rest, aip or google."`
	Set
	// Written tells a key that is false or empty from one that is left out.
	Written yamlfile.Node `json:"-"`
}

// SetScalar implements yamlfile's short form: the name of a set.
func (c *Change) SetScalar(text string) { c.Use = yamlfile.Word{Pos: c.Written.Pos, Text: text} }

// Check returns the faults that decoding does not find.
func (c *Change) Check() (problems yamlfile.Problems) {
	expect := func(pos yamlfile.Pos, word string, allowed []string) {
		if !slices.Contains(allowed, word) {
			hint := suggest.Nearest(word, allowed)
			text := fmt.Sprintf("%q is none of %s%s", word, strings.Join(allowed, ", "), hint)
			problems = append(problems, yamlfile.Problem{Pos: pos, Message: text})
		}
	}
	if c.Use.Text != "" {
		expect(c.Use.Pos, c.Use.Text, Names())
	}
	for _, setting := range c.SettingParams {
		expect(c.Written.Pos, setting, Settings)
	}
	return problems
}

// Apply returns a set with the change made. The change has to have passed Check.
func (c *Change) Apply(set Set) Set {
	if c.Use.Text != "" {
		set = Named(c.Use.Text)
	}
	changed := Change{Set: set}
	_ = yamlfile.DecodeNode(c.Written, &changed) // its faults were reported when it was first decoded
	return changed.Set
}

// Names lists the named sets.
func Names() []string { return slices.Sorted(maps.Keys(builtin())) }

// Named returns one of the sets that Names lists. Under any other name, no convention holds.
func Named(name string) Set {
	if change := builtin()[name]; change != nil {
		return change.Apply(Set{})
	}
	return Set{}
}

// builtin reads the embedded files. A fault in one is a fault of the build, which any test shows.
var builtin = sync.OnceValue(func() map[string]*Change {
	const folder = "conventions/"
	changes := map[string]*Change{}
	paths, _ := fs.Glob(overrides.Conventions, folder+"*.yaml")
	for _, path := range paths {
		change := &Change{}
		data, err := overrides.Conventions.ReadFile(path)
		if err := cmp.Or(err, yamlfile.Decode(path, data, change).Err()); err != nil {
			panic(err)
		}
		changes[strings.TrimSuffix(strings.TrimPrefix(path, folder), ".yaml")] = change
	}
	return changes
})
