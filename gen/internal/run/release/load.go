package release

import (
	"cmp"
	"context"
	"slices"

	"github.com/discogen/discogen/gen/internal/compare/pulumi"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/modeljson"
	"github.com/discogen/discogen/gen/internal/emit/schema"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/run/config"
	"github.com/discogen/discogen/gen/internal/run/project"
)

// load gives a side its release. A source takes its header from the other side, if that is loaded,
// since a source says nothing of the package's names.
func (c *comparison) load(ctx context.Context, s, other *side) (err error) {
	var pkg *model.Package
	switch s.form {
	case workingTree:
		return c.buildConfigured(ctx, s, nil)
	case atRelease:
		release, err := source.ParseRelease(s.label[1:])
		if err != nil {
			return err
		}
		return c.buildConfigured(ctx, s, source.NewLock(release, nil))
	case atGitRef:
		return c.buildAtRef(ctx, s)
	case fromSource:
		return c.buildSource(ctx, s, other)
	case fromBaseline:
		s.Release, s.lock, err = c.project.Baseline.Release()
		return err
	case storedModel:
		pkg, err = modeljson.Read(s.path, s.data)
	case storedSchema:
		pkg, err = pulumi.Read(s.path, s.data)
	}
	s.Release, s.data = &projection.Release{Package: pkg}, nil
	if s.form == storedModel {
		s.Held = projection.HeldBy(pkg)
	}
	return err
}

// buildConfigured reads the config's sources by the given pins, or by the lock's if those are nil.
func (c *comparison) buildConfigured(ctx context.Context, s *side, pins *source.Lock) error {
	p, err := project.Open(c.Project)
	if err != nil {
		return err
	}
	if pins != nil {
		p.Store.Lock, p.Store.Spare, p.Store.ReadOnly = pins, c.old.cache, true
	}
	return c.build(ctx, s, p)
}

func (c *comparison) buildSource(ctx context.Context, s, other *side) error {
	options := c.Project
	options.Config, options.Sources = "", []string{s.typed}
	if other.Release != nil && (config.Package{Name: other.Name}).Check() == nil {
		options.Package = cmp.Or(options.Package, other.Name)
	}
	p, err := project.Open(options)
	if err != nil {
		return err
	}
	if s == c.new && other.Release != nil {
		p.Released = other.names
	}
	if err := c.build(ctx, s, p); err != nil {
		return err
	}
	if other.Release != nil {
		s.Header = other.Header
	}
	return nil
}

// names is Baseline.Names for any other side.
func (s *side) names(api, version string) map[string]string {
	modules := slices.DeleteFunc(slices.Clone(s.Modules), func(m *model.Module) bool {
		return m.API != api || m.RenamedTo != ""
	})
	for _, m := range modules {
		if m.APIVersion != version && len(modules) > 1 {
			continue
		}
		names := map[string]string{}
		for _, r := range m.Resources {
			names[r.Key] = r.Name
		}
		for _, f := range m.Functions {
			names[f.Key] = f.Name
		}
		for _, o := range m.Objects {
			names[o.Key] = o.Name
		}
		for _, e := range m.Enums {
			names[e.Key] = e.Name
		}
		return names
	}
	return nil
}

func (c *comparison) build(ctx context.Context, s *side, p *project.Project) error {
	inferred, err := p.Model(ctx, c.progress())
	if err != nil {
		return err
	}
	s.Release = &projection.Release{Package: inferred.Package, Origins: map[string]projection.Origin{}}
	s.lock, s.unmatched, s.allUnmatched = inferred.Lock, inferred.Unmatched, p.Overrides.Check(inferred.Usages, true)
	s.matched = map[string]bool{}
	for _, usage := range inferred.Usages {
		for _, place := range usage.Matched {
			s.matched[place] = true
		}
	}
	for _, m := range s.Modules {
		const digits = 16
		s.Origins[m.Name] = projection.Origin{
			Document:  inferred.Documents[m.Name][:digits],
			Overrides: p.Overrides.Fingerprint(m.API, m.APIVersion)[:digits],
		}
	}
	return nil
}

// asSchema makes a side comparable with a Pulumi schema, by leaving it only what a schema says.
func (s *side) asSchema() error {
	if s.form == storedSchema {
		return nil
	}
	target, err := schema.New(emit.Options{Package: s.Header})
	if err != nil {
		return err
	}
	files, err := emit.Render(target, s.Package)
	if err != nil {
		return err
	}
	pkg, err := pulumi.Read(s.label, files["schema.json"])
	s.Release = &projection.Release{Package: pkg}
	return err
}
