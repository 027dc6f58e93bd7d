package typescript

import (
	"fmt"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

type moduleFile struct {
	Head      string
	Resources []resourceExport
	Functions []functionExport
	Reexports []string // quoted paths
}

func (t *target) Module(m *model.Module, out emit.Sink) ([]byte, error) {
	handWritten, err := t.handWritten(m.Name)
	if err != nil {
		return nil, err
	}
	dir := t.templates.Folder(out, root)
	index := moduleFile{Head: notice + "\n" + importUtilities}
	for _, resource := range m.Resources {
		file := t.resourceFile(m, resource)
		dir.Render(m.Name+"/"+file.File+".ts", "resource.ts.tmpl", file)
		index.Resources = append(index.Resources, file.resourceExport)
	}
	for _, function := range m.Functions {
		file := t.functionFile(m, function)
		dir.Render(m.Name+"/"+file.File+".ts", "function.ts.tmpl", file)
		index.Functions = append(index.Functions, file.functionExport)
	}
	shapes := shape.Shared(t.Shared, m)
	inputs, outputs := typesFiles(m, shapes)
	if len(inputs.Interfaces) > 0 {
		dir.Render("types/input/"+m.Name+".ts", "types.ts.tmpl", inputs)
	}
	if len(outputs.Interfaces) > 0 {
		dir.Render("types/output/"+m.Name+".ts", "types.ts.tmpl", outputs)
	}
	if len(m.Enums) > 0 {
		dir.Render("types/enums/"+m.Name+".ts", "enums.ts.tmpl", newEnumsFile(m, shapes))
		index.Reexports = append(index.Reexports, literal("../types/enums/"+m.Name))
	}
	index.Reexports = append(index.Reexports, handWritten...)
	dir.Render(m.Name+"/index.ts", "module.ts.tmpl", &index)
	return nil, dir.Err()
}

// handWritten returns the quoted paths by which a module's index imports the user's own files.
func (t *target) handWritten(module string) ([]string, error) {
	var paths []string
	for _, file := range t.Exports[module] {
		if !strings.HasPrefix(file, root) {
			continue
		}
		stem, inModule := strings.CutPrefix(file, root+module+"/")
		stem, isSource := strings.CutSuffix(stem, ".ts")
		if !inModule || !isSource || strings.HasSuffix(stem, ".d") {
			return nil, fmt.Errorf("module %s cannot export %s: it has to be a .ts source file in %s%s/",
				module, file, root, module)
		}
		paths = append(paths, literal("./"+stem))
	}
	return paths, nil
}
