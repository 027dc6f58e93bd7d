package release

import (
	"context"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/baseline"
	"github.com/discogen/discogen/gen/internal/config"
	"github.com/discogen/discogen/gen/internal/diff"
	"github.com/discogen/discogen/gen/internal/model"
)

// files adds to the report the SDK files that differ.
func (c *comparison) files(ctx context.Context) (err error) {
	if c.old.form == storedSchema || c.new.form == storedSchema {
		return nil
	}
	var emitted []string
	if c.project != nil {
		emitted = config.Texts(c.project.Config.Emit)
	}
	before, after := c.old.Package, c.new.Package
	if c.old.form == fromBaseline {
		if before, after, err = c.renderable(); err != nil {
			return err
		}
	}
	c.report.Files, err = compareFiles(ctx, before, after, emitted)
	return err
}

// renderable returns the baseline and the new side in forms whose files can be compared. Where the
// control is the same as the baseline it stands in, prose and all. Any other module is known only
// as the baseline has it, so the new side is cut down to match.
func (c *comparison) renderable() (before, after *model.Package, err error) {
	stored, err := baseline.Parse("", baseline.Encode(c.new.Release, c.new.lock))
	if err != nil {
		return nil, nil, err
	}
	cutDown, _, err := stored.Release()
	if err != nil {
		return nil, nil, err
	}
	before, after = new(*c.new.Package), new(*c.new.Package)
	before.Name, before.Version = c.old.Name, c.old.Version
	before.NpmName, before.PythonName, before.GoImportPath = c.old.NpmName, c.old.PythonName, c.old.GoImportPath
	before.Modules, after.Modules = slices.Clone(c.old.Modules), slices.Clone(c.new.Modules)
	var bare []string
	for i, m := range before.Modules {
		named := func(other *model.Module) bool { return other.Name == m.Name }
		if at := slices.IndexFunc(c.control.Modules, named); at >= 0 && len(diff.CompareModules(before.Name, m, c.control.Modules[at])) == 0 {
			before.Modules[i] = c.control.Modules[at]
			continue
		}
		bare = append(bare, m.Name)
		dropProse(m)
		if at := slices.IndexFunc(after.Modules, named); at >= 0 {
			after.Modules[at] = cutDown.Modules[at]
			dropProse(after.Modules[at])
		}
	}
	if len(bare) > 0 {
		c.report.Notes = append(c.report.Notes,
			"The baseline holds no descriptions, so the files of these modules are compared without them: "+strings.Join(bare, ", ")+".")
	}
	return before, after, nil
}

// dropProse takes the digests out of a module from a baseline.
func dropProse(m *model.Module) {
	m.Doc = ""
	fields := slices.Clone(m.Settings)
	for _, r := range m.Resources {
		r.Docs, fields = model.Docs{}, append(fields, r.Fields...)
	}
	for _, f := range m.Functions {
		f.Docs, fields = model.Docs{}, append(append(fields, f.Args...), f.Results...)
	}
	for _, o := range m.Objects {
		o.Doc, fields = "", append(fields, o.Fields...)
	}
	for _, f := range fields {
		f.Doc = ""
	}
	for _, e := range m.Enums {
		for i := range e.Values {
			e.Values[i].Doc = ""
		}
	}
}
