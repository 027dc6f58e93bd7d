package python

import (
	"cmp"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// packageFile is the data of the files that belong to no module, but for the provider and config.
type packageFile struct {
	*model.Index
	Notice        string
	PythonVersion string
	// Quoted holds the header's free text as literals; what is empty stays so.
	Quoted struct {
		Version, License, Repository, PluginDownloadURL string
		Description, Publisher, Homepage                string
		Keywords                                        []string
	}
	Credits []comment.Credit
}

func (t *target) Package(index *model.Index, _ [][]byte, out emit.Sink) error {
	data := newPackageFile(index)
	project := t.templates.Folder(out, "python/")
	for _, file := range []string{"README.md", "pyproject.toml"} {
		project.Render(file, file+".tmpl", data)
	}
	dir := t.templates.Folder(out, t.packageDir())
	for _, file := range []string{
		"__init__.py", "_deprecation.py", "_input_types.py", "_loading.py", "_output_types.py", "_utilities.py",
	} {
		dir.Render(file, file+".tmpl", data)
	}
	dir.Render("provider.py", "provider.py.tmpl", providerFile(index))
	dir.Render("config/__init__.py", "config.py.tmpl", newConfigFile(index))
	return cmp.Or(project.Err(), dir.Err(),
		out.Add(t.packageDir()+"py.typed"), out.Add(t.packageDir()+sdk.PluginFile, sdk.Plugin(&index.Header)))
}

func newPackageFile(index *model.Index) *packageFile {
	data := &packageFile{
		Index: index, Notice: emit.Notice, PythonVersion: pythonVersion(index.Version), Credits: comment.Credits(index),
	}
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
	data.Quoted.Description = quote(cmp.Or(index.About.Description, "The "+index.Name+" package for Pulumi."))
	data.Quoted.Publisher = quoted(index.About.Publisher)
	data.Quoted.Homepage = quoted(index.About.Homepage)
	for _, keyword := range index.About.Keywords {
		data.Quoted.Keywords = append(data.Quoted.Keywords, quote(keyword))
	}
	return data
}
