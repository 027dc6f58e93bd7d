package override

import (
	"regexp"

	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Format is the newest version of the override format.
const Format = 1

// File is one override file.
type File struct {
	Pos            yamlfile.Pos           `json:"-"`
	Version        int                    `json:"version,omitempty" jsonschema_description:"The version of this file's format: 1."`
	API            Word                   `json:"api,omitzero" jsonschema_description:"The API that the file is about: a name, name:version, or a pattern. Left out, every API."`
	DefaultVersion string                 `json:"defaultVersion,omitempty" jsonschema_description:"The version to take when a source names none."`
	InGoogleCloud  *bool                  `json:"inGoogleCloud,omitempty" jsonschema_description:"Whether the source google-cloud has the API, or the version that api names."`
	Retired        string                 `json:"retired,omitempty" jsonschema_description:"Why the API can no longer be used. It leaves google-cloud, and whoever names it is warned."`
	Module         Module                 `json:"module,omitzero" jsonschema_description:"The module as a whole."`
	Acronyms       []Word                 `json:"acronyms,omitempty" jsonschema_description:"Spellings that are one word, such as SaaS."`
	Plurals        yamlfile.Map[string]   `json:"plurals,omitempty" jsonschema_description:"The singular of each plural that the rules get wrong."`
	Docs           APIDocs                `json:"docs,omitzero" jsonschema_description:"Changes to the docs of the whole API."`
	Conventions    *convention.Change     `json:"conventions,omitempty" jsonschema_description:"What the API takes for granted: the name of a set, or single conventions."`
	Hosts          *Hosts                 `json:"hosts,omitempty" jsonschema_description:"The servers of an API that has one for each location."`
	Paging         *Paging                `json:"paging,omitempty" jsonschema_description:"How lists continue, where inference cannot tell."`
	Wait           *Wait                  `json:"wait,omitempty" jsonschema_description:"The operations to wait for, where inference cannot tell."`
	Resources      yamlfile.Map[Resource] `json:"resources,omitempty" jsonschema_description:"Rules by resource: its name, its collection, or a pattern."`
	Functions      yamlfile.Map[Function] `json:"functions,omitempty" jsonschema_description:"Rules by function: its name, or a pattern."`

	Referable yamlfile.Map[Referable] `json:"referable,omitempty" jsonschema_description:"The resources of other modules that fields can name, such as compute.Network."`
}

// Word is a string that remembers its place.
type Word = yamlfile.Word

// Named is what can be said of anything that has a name.
type Named struct {
	Name Word `json:"name,omitzero" jsonschema_description:"The new name. The former one stays, deprecated, unless formerly says otherwise."`
	// Formerly is nil when it is not written, and empty for [].
	Formerly   []Word       `json:"formerly,omitempty" jsonschema_description:"Every former name to keep; [] keeps none."`
	Deprecated *Deprecation `json:"deprecated,omitempty" jsonschema_description:"A message, a message with a replacement, true, or false to lift the API's own mark."`
	Docs       *Docs        `json:"docs,omitempty" jsonschema_description:"Changes to the description. Plain text replaces it."`
}

// Module overrides a module.
type Module struct {
	Named
}

// Function overrides a function.
type Function struct {
	Named
	Exclude  *bool               `json:"exclude,omitempty" jsonschema_description:"Leave the function out."`
	Fields   yamlfile.Map[Field] `json:"fields,omitempty" jsonschema_description:"Rules by argument or result. A resource's lookups follow the resource's rules."`
	Examples []yamlfile.Node     `json:"examples,omitempty" jsonschema_description:"Programs to show before the minimal one: title, with, name and inputs."`
}

// Deprecation deprecates something, or lifts the API's own deprecation.
type Deprecation struct {
	Message     string `json:"message,omitempty"`
	Replacement string `json:"replacement,omitempty" jsonschema_description:"What to use instead."`
	Lifted      bool   `json:"-"`
}

// SetScalar implements yamlfile's short form: a message, true or false.
func (d *Deprecation) SetScalar(text string) {
	if deprecated, ok := yamlfile.Bool(text); ok {
		d.Lifted = !deprecated
	} else {
		d.Message = text
	}
}

// Notice returns the deprecation that the override leaves in force, or nil.
func (d *Deprecation) Notice() *model.Deprecation {
	if d.Lifted {
		return nil
	}
	return &model.Deprecation{Message: prose.Unwrap(d.Message), Replacement: prose.Unwrap(d.Replacement)}
}

// APIDocs changes the docs of a whole API.
type APIDocs struct {
	Link  Word    `json:"link,omitzero" jsonschema_description:"The template of each resource's API link, with {api}, {version} and {collection}."`
	Patch []Patch `json:"patch,omitempty" jsonschema_description:"Corrections to every description."`
}

// Docs changes one description.
type Docs struct {
	Pos     yamlfile.Pos `json:"-"`
	Replace *string      `json:"replace,omitempty" jsonschema_description:"The new description."`
	Append  string       `json:"append,omitempty" jsonschema_description:"A paragraph to add."`
	Patch   []Patch      `json:"patch,omitempty" jsonschema_description:"Corrections to the description."`
	Link    Word         `json:"link,omitzero" jsonschema_description:"The API link of a resource, function or module."`
	Guides  []Guide      `json:"guides,omitempty" jsonschema_description:"How-to links of a resource or function."`
}

// SetScalar implements yamlfile's short form: the new description.
func (d *Docs) SetScalar(text string) { d.Replace = &text }

// Guide is a how-to link.
type Guide struct {
	Pos   yamlfile.Pos `json:"-"`
	Title string       `json:"title"`
	URL   string       `json:"url"`
}

// Patch replaces every occurrence of some text.
type Patch struct {
	Pos     yamlfile.Pos `json:"-"`
	Find    string       `json:"find,omitempty" jsonschema_description:"The exact text to replace."`
	Regexp  string       `json:"regexp,omitempty" jsonschema_description:"A regular expression to replace, in place of find."`
	Replace string       `json:"replace,omitempty" jsonschema_description:"The new text; after regexp, ${1} is the first group."`

	compiled *regexp.Regexp
	// withinWords says that no match of the regular expression holds a space.
	withinWords bool
}
