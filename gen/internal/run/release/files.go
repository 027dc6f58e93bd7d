package release

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/compare/report"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// files adds to the report the SDK files that differ. It is the last step of a comparison.
func (c *comparison) files(ctx context.Context) error {
	if c.old.form == storedSchema || c.new.form == storedSchema {
		return nil
	}
	var emitted []string
	if c.project != nil {
		emitted = config.Texts(c.project.Config.Emit)
	}
	before, after := c.old.Package, c.new.Package
	if c.old.form == fromBaseline {
		before, after = c.renderable()
	}
	if reflect.DeepEqual(before, after) {
		return nil
	}
	old, oldErr := newRendering(before, emitted)
	current, newErr := newRendering(after, emitted)
	if err := cmp.Or(oldErr, newErr); err != nil {
		return err
	}
	// From here only the renderings hold the modules, unless a new baseline needs them.
	c.old, c.control = nil, nil
	if !c.Update {
		c.new = nil
	}
	set := report.NewFileSet(c.report.Changes)
	err := renderings{old, current}.compare(ctx, set)
	c.report.Files = set.Files()
	return err
}

// renderable returns the baseline and the new side in forms whose files can be compared. A module
// of the control that is the same as the baseline's takes its place, since it has the descriptions.
// Any other module is known only as the baseline has it, so the new side is reduced to match.
func (c *comparison) renderable() (before, after *model.Package) {
	before, after = new(*c.new.Package), new(*c.new.Package)
	before.Name, before.Version = c.old.Name, c.old.Version
	before.NpmName, before.PythonName, before.GoImportPath = c.old.NpmName, c.old.PythonName, c.old.GoImportPath
	before.Modules, after.Modules = slices.Clone(c.old.Modules), slices.Clone(c.new.Modules)
	held := projection.Stored.Within(c.old.Held).WithoutProse()
	var reduced []string
	for i, m := range before.Modules {
		sameName := func(other *model.Module) bool { return other.Name == m.Name }
		if at := slices.IndexFunc(c.control.Modules, sameName); at >= 0 && c.asReleased(m, c.control.Modules[at]) {
			before.Modules[i] = c.control.Modules[at]
			continue
		}
		reduced = append(reduced, m.Name)
		before.Modules[i] = projection.Copy(held, m)
		if at := slices.IndexFunc(after.Modules, sameName); at >= 0 {
			after.Modules[at] = projection.Copy(held, after.Modules[at])
		}
	}
	if len(reduced) > 0 {
		const note = "The baseline holds no descriptions, so the files of these modules are compared without them: "
		c.report.Notes = append(c.report.Notes, note+strings.Join(reduced, ", ")+".")
	}
	return before, after
}

// asReleased reports whether a module is the same as one from the baseline.
func (c *comparison) asReleased(released, m *model.Module) bool {
	alone := func(m *model.Module) *projection.Release {
		current := *m
		current.RenamedTo = "" // Compare would pass over a copy under a former name.
		return &projection.Release{Package: &model.Package{Modules: []*model.Module{&current}}, Held: c.old.Held}
	}
	return len(diff.Compare(alone(released), alone(m))) == 0
}
