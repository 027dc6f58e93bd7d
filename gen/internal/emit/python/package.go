package python

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

// packageFile is the data of the files that belong to no module, but for the provider and config.
type packageFile struct {
	*model.Index
	Notice        string
	PythonVersion string
	// Quoted holds the header's free text as literals; what is empty stays so.
	Quoted  struct{ Version, License, Repository, PluginDownloadURL string }
	Credits []credit
}

// credit names, in Markdown, the API whose prose a module carries.
type credit struct{ Module, Source string }

func (t *target) Package(index *model.Index, _ [][]byte, out emit.Sink) error {
	data := newPackageFile(index)
	project := &folder{templates: t.templates, out: out, path: "python/"}
	for _, file := range []string{"README.md", "pyproject.toml"} {
		project.render(file, file+".tmpl", data)
	}
	dir := &folder{templates: t.templates, out: out, path: t.packageDir()}
	for _, file := range []string{
		"__init__.py", "_deprecation.py", "_input_types.py", "_loading.py", "_output_types.py", "_utilities.py", "pulumi-plugin.json",
	} {
		dir.render(file, file+".tmpl", data)
	}
	root := &module{Module: &model.Module{}}
	dir.render("provider.py", "provider.py.tmpl", root.providerFile(index))
	dir.render("config/__init__.py", "config.py.tmpl", root.configFile(index))
	return cmp.Or(project.err, dir.err, out.Add(dir.path+"py.typed"))
}

func newPackageFile(index *model.Index) *packageFile {
	data := &packageFile{Index: index, Notice: emit.Notice, PythonVersion: pythonVersion(index.Version)}
	quoted := func(text string) string {
		if text == "" {
			return ""
		}
		return quote(text)
	}
	data.Quoted.Version = quote(index.Version)
	data.Quoted.License = quoted(index.License)
	data.Quoted.Repository = quoted(index.Repository)
	data.Quoted.PluginDownloadURL = quoted(index.PluginDownloadURL)
	for _, m := range index.Modules {
		data.Credits = append(data.Credits, credit{m.Name, comment.Credit(&m.ModuleInfo)})
	}
	return data
}

var pythonPrerelease = regexp.MustCompile(`^(?:(a)(?:lpha)?|(b)(?:eta)?|(rc)|(dev))[.-]?(\d*)$`)

// pythonVersion turns a semantic version into one that PEP 440 allows. A pre-release that Python has
// no word for becomes a development release with a local label.
func pythonVersion(semantic string) string {
	version, label, _ := strings.Cut(semantic, "+")
	version, prerelease, _ := strings.Cut(version, "-")
	if known := pythonPrerelease.FindStringSubmatch(prerelease); known != nil {
		version += strings.Replace(cmp.Or(known[1:5]...), "dev", ".dev", 1) + cmp.Or(known[5], "0")
	} else if prerelease != "" {
		version, label = version+".dev0", prerelease+"."+label
	}
	if words := strings.FieldsFunc(label, func(r rune) bool { return r == '.' || r == '-' }); len(words) > 0 {
		version += "+" + strings.Join(words, ".")
	}
	return version
}

func (m *module) providerFile(index *model.Index) *resourceFile {
	settings := index.Settings()
	s := m.speller(settings, 0)
	file := s.constructor("Provider", "ProviderArgs", settings)
	file.Preamble = preamble{emit.Notice, []string{"from . import _utilities"}, []string{"ProviderArgs", "Provider"}}
	file.Summary = "An explicit provider for the " + index.Name + " package, with settings of its own."
	file.Docstring = docstring(file.Summary, inClass)
	file.Secrets = secrets(settings)
	// The other settings come back as JSON text, so Pulumi's SDKs offer no output for them.
	file.Properties = s.resourceProperties(slices.DeleteFunc(settings, func(f *model.Field) bool { return f.Type.Kind != model.KindString }))
	return file
}

type configFile struct {
	Notice, Package string
	Settings        []setting
}

type setting struct {
	Name, PulumiName, Type, Docstring string
	Reader                            string // a method of pulumi.Config
}

var configReaders = map[model.Kind]string{model.KindBoolean: "get_bool", model.KindInteger: "get_int", model.KindNumber: "get_float"}

func (m *module) configFile(index *model.Index) *configFile {
	file := &configFile{Notice: emit.Notice, Package: index.Name}
	settings := index.Settings()
	s, docs := m.speller(settings, 0), m.docs(settings, false)
	for i, f := range settings {
		entry := setting{f.Python, f.Name, s.str(), docstring(docs[i], 0), "get"}
		if reader, parsed := configReaders[f.Type.Kind]; parsed {
			entry.Type, entry.Reader = s.scalar(f.Type.Kind), reader
		}
		file.Settings = append(file.Settings, entry)
	}
	return file
}
