package typescript

import (
	"cmp"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

// packageFile is the data of the files at the SDK's root, but for the provider's.
type packageFile struct {
	Header       *model.Header
	Notice, Head string
	Modules      []moduleEntry
	Credits      []comment.Credit
	Folders      []string // those that can be imported by name
	// These are quoted, or empty.
	Package, NpmName, Version, Description, License, Repository, PluginDownloadURL string
	Publisher, Homepage                                                            string
	Keywords                                                                       []string
}

type moduleEntry struct {
	Name   string
	Notice string   // a comment, if the module is deprecated
	Tokens []string // of its resources, quoted
}

// folderIndex is the data of a file that gathers one kind of type from every module.
type folderIndex struct {
	Head    string
	Modules []string
}

func (t *target) Package(index *model.Index, _ [][]byte, out emit.Sink) error {
	dir := t.templates.Folder(out, root)
	data := newPackageFile(index)
	for _, file := range []string{
		"README.md", "package.json", "tsconfig.json", "index.ts", "main.ts", "utilities.ts", "join-declarations.ts",
	} {
		dir.Render(file, file+".tmpl", data)
	}
	dir.Render(".gitignore", "gitignore.tmpl", data)
	dir.Render("provider.ts", "provider.ts.tmpl", newProviderFile(index))
	dir.Render("config/index.ts", "config.ts.tmpl", newConfigFile(index))

	gather := func(has func(*model.Outline) bool) *folderIndex {
		file := &folderIndex{Head: notice}
		for i := range index.Modules {
			if has(&index.Modules[i]) {
				file.Modules = append(file.Modules, index.Modules[i].Name)
			}
		}
		return file
	}
	inputs := gather(func(m *model.Outline) bool { return m.HasInputs })
	outputs := gather(func(m *model.Outline) bool { return m.HasObjects })
	enums := gather(func(m *model.Outline) bool { return m.HasEnums })
	dir.Render("types/index.ts", "types-index.ts.tmpl", data)
	dir.Render("types/input/index.ts", "namespaces.ts.tmpl", inputs)
	dir.Render("types/output/index.ts", "namespaces.ts.tmpl", outputs)
	dir.Render("types/enums/index.ts", "enums-index.ts.tmpl", enums)
	return dir.Err()
}

func newPackageFile(index *model.Index) *packageFile {
	description := "The TypeScript and JavaScript SDK of the Pulumi package " + index.Name + "."
	data := &packageFile{
		Header: &index.Header, Notice: emit.Notice, Head: notice, Credits: comment.Credits(index),
		Folders:           []string{"config", "types", "types/enums", "types/input", "types/output"},
		Package:           literal(index.Name),
		NpmName:           literal(index.NpmName),
		Version:           literal(index.Version),
		Description:       literal(cmp.Or(index.About.Description, description)),
		License:           optionalLiteral(index.License),
		Repository:        optionalLiteral(index.Repository),
		PluginDownloadURL: optionalLiteral(index.PluginDownloadURL),
		Publisher:         optionalLiteral(index.About.Publisher),
		Homepage:          optionalLiteral(index.About.Homepage),
	}
	for _, keyword := range index.About.Keywords {
		data.Keywords = append(data.Keywords, literal(keyword))
	}
	for i := range index.Modules {
		m := &index.Modules[i]
		entry := moduleEntry{Name: m.Name, Notice: docComment("", "", m.Deprecated)}
		for _, resource := range m.Resources {
			entry.Tokens = append(entry.Tokens, literal(resource.Token))
		}
		data.Modules = append(data.Modules, entry)
		data.Folders = append(data.Folders, m.Name)
	}
	return data
}
