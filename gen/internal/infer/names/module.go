package names

import (
	"cmp"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// Module is the module under one of its names.
type Module struct {
	Package string
	Own     string // this name: the current one, or one of the former
	History
}

// OfModule returns the module under its current name, and then under each former one. configured is
// the config's name for it, which no override changes. It may be empty.
func OfModule(doc *facts.Document, pkg, configured string) (modules []Module) {
	history := History{Current: strings.Join(doc.Speller.Split(cmp.Or(configured, doc.API.Name)).Or("api"), "")}
	if naming.IsReservedModule(history.Current) {
		history.Current += "api"
	}
	for _, file := range doc.Overrides.Files {
		if configured == "" {
			history = history.With(&file.Module.Named)
		}
	}
	for _, name := range history.All() {
		modules = append(modules, Module{Package: pkg, Own: name, History: history})
	}
	return modules
}

// IsFormer reports whether this is the copy of the module under a former name.
func (m Module) IsFormer() bool { return m.Own != m.Current }

// Token returns the token of a resource or function in this copy of the module.
func (m Module) Token(name string) string { return model.Token(m.Package, m.Own, name) }

// CurrentToken returns its token under the module's current name.
func (m Module) CurrentToken(name string) string { return model.Token(m.Package, m.Current, name) }
