package python

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

// module turns one module of the model into the data of templates.
type module struct {
	*model.Module
	header *model.Header
	has    model.Outline
	tags   sdk.Tags
	shapes *shape.Shapes
}

// moduleFile is a module's __init__.py.
type moduleFile struct {
	Notice, Docstring, Deprecated string
	HasObjects                    bool
	// The module exports all that these files do.
	TypeFiles, HandWritten []string
	LazyFiles              []lazyFile
}

// lazyFile is loaded when a program first uses one of its Exports, a list of literals.
type lazyFile struct{ Name, Exports string }

func (t *target) Module(source *model.Module, out emit.Sink) ([]byte, error) {
	m := &module{source, &t.header, source.Outline(), sdk.TagsOf(source), shape.Shared(t.shared, source)}
	path := t.packageDir() + source.Name + "/"
	dir := t.templates.Folder(out, path)
	handWritten, err := handWrittenFiles(path, t.exports[source.Name])
	if err != nil {
		return nil, err
	}
	about := strings.TrimSpace(cmp.Or(source.Title, source.Name) + "\n\n" + source.Doc)
	dir.Render("__init__.py", "module.py.tmpl", &moduleFile{
		Notice:      emit.Notice,
		Docstring:   docstring(comment.WithDeprecation(about, source.Deprecated), 0),
		Deprecated:  deprecation(source.Deprecated),
		HasObjects:  m.has.HasObjects,
		TypeFiles:   m.renderTypes(dir),
		LazyFiles:   m.renderResourcesAndFunctions(dir),
		HandWritten: handWritten,
	})
	return nil, dir.Err()
}

// renderTypes returns the files whose types the module exports directly.
func (m *module) renderTypes(dir *emit.Folder) (files []string) {
	if m.has.HasEnums {
		files = append(files, "_enums")
		dir.Render("_enums.py", "_enums.py.tmpl", m.enumsFile())
	}
	if m.has.HasInputs {
		files = append(files, "_inputs")
		dir.Render("_inputs.py", "_inputs.py.tmpl", m.inputsFile())
	}
	if m.has.HasObjects {
		dir.Render("outputs.py", "outputs.py.tmpl", m.outputsFile())
	}
	return files
}

func (m *module) renderResourcesAndFunctions(dir *emit.Folder) (files []lazyFile) {
	render := func(name, templateName string, data any, exports []string) {
		dir.Render(name+".py", templateName, data)
		files = append(files, lazyFile{name, `"` + strings.Join(exports, `", "`) + `"`})
	}
	for _, r := range m.Resources {
		file := m.resourceFile(r)
		render(fileStem(r.Python), "resource.py.tmpl", file, file.Preamble.Exports)
	}
	for _, f := range m.Functions {
		file := m.functionFile(f)
		render(f.Python, "function.py.tmpl", file, file.Preamble.Exports)
	}
	return files
}

// fileStem keeps the file of a resource apart from that of the output types.
func fileStem(resource string) string {
	if resource == "outputs" {
		return "outputs_"
	}
	return resource
}

const importUtilities = "from .. import _utilities"

// preamble imports those of the module's own files that exist and are wanted.
func (m *module) preamble(wanted typeFiles, exports ...string) preamble {
	imports := []string{importUtilities}
	if wanted&enums != 0 && m.has.HasEnums {
		imports = append(imports, "from . import _enums")
	}
	if wanted&inputs != 0 && m.has.HasInputs {
		imports = append(imports, "from . import _inputs")
	}
	if wanted&outputs != 0 && m.has.HasObjects {
		imports = append(imports, "from . import outputs as _outputs")
	}
	return preamble{emit.Notice, imports, exports}
}

// typeFiles is a set of the files that hold a module's types.
type typeFiles int

const (
	enums typeFiles = 1 << iota
	inputs
	outputs
)

var importable = regexp.MustCompile(`^[A-Za-z_]\w*(/[A-Za-z_]\w*)*\.py$`)

// handWrittenFiles returns the import names of those of a module's exports that are Python's.
func handWrittenFiles(dir string, exports []string) ([]string, error) {
	var names []string
	for _, path := range exports {
		if !strings.HasPrefix(path, "python/") {
			continue
		}
		file, inside := strings.CutPrefix(path, dir)
		if !inside || !importable.MatchString(file) {
			return nil, fmt.Errorf("cannot export %s: it has to be a .py file under %s, "+
				"with a name that Python can import", path, dir)
		}
		names = append(names, strings.ReplaceAll(strings.TrimSuffix(file, ".py"), "/", "."))
	}
	return names, nil
}
