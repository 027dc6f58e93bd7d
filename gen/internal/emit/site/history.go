package site

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/model"
)

// history is what the earlier releases tell of one module.
type history struct {
	entries []entry // newest first
	added   map[subject]string
	names   []string // that the module has had
}

// subject is a module, or one of its resources or functions, or a wire path there, or an enum value there.
type subject struct{ name, path, value string }

// entry is one line of the changelog.
type entry struct {
	Release  int    `json:"release"` // how many came before it
	Version  string `json:"version"`
	Severity int    `json:"severity"`
	Text     string `json:"text"` // as HTML, whose links start with fromTop
	// members are today's names of the resources and functions that it changed.
	members []string
}

// fromTop stands for the way to the site's top. Escaped text cannot have it.
const fromTop = "<top>"

// unreleased heads the changes since the last release, while the package still has its version.
const unreleased = "Unreleased"

// versionAfter names the release that followed the one at that index in the history.
func (t *target) versionAfter(earlier int) string {
	if earlier+1 < len(t.History) {
		return t.History[earlier+1].Version
	}
	if t.Options.Package.Version == t.History[earlier].Version {
		return unreleased
	}
	return t.Options.Package.Version
}

// readHistory compares each release of the module with the one before, back to where it began.
func (m *module) readHistory() error {
	after := m.Book.Module
	if len(m.History) == 0 || after.RenamedTo != "" {
		return nil
	}
	m.history.added = map[subject]string{}
	for i := len(m.History) - 1; i >= 0 && after != nil; i-- {
		before, err := predecessor(m.History[i], after)
		if err != nil {
			return fmt.Errorf("release %s: %w", m.History[i].Version, err)
		}
		s := step{earlier: i, after: diff.Successors(after, m.Book.Module)}
		if before != nil {
			m.history.names = append(m.history.names, before.Name)
			s.before = diff.Successors(before, m.Book.Module)
		}
		for _, change := range diff.CompareModules(m.Book.Package.Name, before, after) {
			if change.Severity > diff.Docs {
				m.record(&change, s)
			}
		}
		after = before
	}
	return nil
}

func predecessor(release emit.Release, m *model.Module) (*model.Module, error) {
	for _, name := range append([]string{m.Name}, m.Formerly...) {
		if slices.Contains(release.Modules, name) {
			return release.Module(name)
		}
	}
	return nil, nil
}

var additions = []diff.Kind{
	diff.ModuleAdded, diff.ResourceAdded, diff.FunctionAdded,
	diff.PropertyAdded, diff.RequiredInputAdded, diff.EnumValueAdded,
}

// step is the way from one release to the next.
type step struct {
	earlier int // the first one's index in the history
	// before and after give today's name for each resource and function of the two that still has one.
	before, after map[string]string
}

// today returns what a resource or function is called now, or nothing if it is gone.
func (s step) today(member *diff.Name) string {
	if member.New.TypeScript != "" {
		return s.after[member.New.TypeScript]
	}
	return s.before[member.Old.TypeScript]
}

// subject says where something lies in today's module, and reports whether its page is still there.
func (s step) subject(n *diff.Name) (found subject, alive bool) {
	var path []string
	alive = true
	for _, outer := range n.Trail() {
		switch outer.Kind {
		case diff.MemberName:
			found.name = s.today(outer)
			alive = found.name != ""
		case diff.PropertyName, diff.ItemsName:
			path = append(path, outer.Step)
		case diff.ValueName:
			found.value = outer.Step
		}
	}
	found.path = strings.Join(path, ".")
	return found, alive
}

func (m *module) record(change *diff.Change, s step) {
	version := m.versionAfter(s.earlier)
	if slices.Contains(additions, change.Kind) {
		m.history.markAdded(change.Names, s, version)
	}
	e := entry{Release: s.earlier + 1, Version: version, Severity: int(change.Severity)}
	var mentions []string
	for _, member := range change.Members() {
		e.members = append(e.members, s.today(member))
		mentions = append(mentions, m.mention(member, s, spelled(spellingOf(member.Latest()))))
	}
	e.Text = m.mention(change.Names[0], s, subjectOf(change.Names[0])) + " " + summaryOf(change)
	if len(mentions) > 1 && change.Name != "" {
		e.Text += " <small>With " + strings.Join(mentions[1:], ", ") + "</small>"
	}
	m.history.entries = append(m.history.entries, e)
}

func (h *history) markAdded(names []*diff.Name, s step, version string) {
	for _, n := range names {
		// Something that went and came back counts from its return, which is seen first.
		if key, alive := s.subject(n); alive && n.Kind != diff.TypeName {
			h.added[key] = cmp.Or(h.added[key], version)
		}
		if n.Kind == diff.ModuleName {
			h.markAdded(n.Holds, s, version)
		}
	}
}

// mention writes a name, as a link if today's pages have a place for it.
func (m *module) mention(n *diff.Name, s step, name string) string {
	if at, alive := s.subject(n); alive {
		return `<a href="` + fromTop + m.locate(at) + `"><code>` + name + "</code></a>"
	}
	return "<code>" + name + "</code>"
}

// locate finds a subject in today's pages, or the nearest thing that still holds it.
func (m *module) locate(at subject) string {
	folder := m.Book.Module.Name + "/"
	if at.name == "" {
		return folder + "index.html"
	}
	page := m.Page(model.Token(m.Book.Package.Name, m.Book.Module.Name, at.name))
	target := page.Sheets[0].Stem + ".html"
	lists := []*reference.Fields{&page.Inputs, &page.Outputs}
	for segment := range strings.SplitSeq(at.path, ".") {
		p := propertyAt(lists, segment)
		if p.Field == nil {
			break
		}
		target, lists = href(nil, p.In.Sheet, p.Anchor()), nil
		if t := m.Type(p.Type.Leaf().Name); t != nil {
			lists = append(lists, &t.Fields)
		}
	}
	return folder + target
}

func propertyAt(lists []*reference.Fields, segment string) reference.Property {
	for _, fields := range lists {
		for _, f := range fields.List {
			if f.Step() == segment && f.RenamedTo == "" {
				return reference.Property{Field: f, In: fields}
			}
		}
	}
	return reference.Property{}
}

func (h *history) mark(of subject) string {
	switch version := h.added[of]; version {
	case "":
		return ""
	case unreleased:
		return " <mark>unreleased</mark>"
	default:
		return " <mark>added in " + html.EscapeString(version) + "</mark>"
	}
}

func (h *history) module() string { return h.mark(subject{}) }

func (h *history) page(page *reference.Page) string { return h.mark(subject{name: page.Name}) }

// property marks a property, or one value of its enum.
func (h *history) property(p reference.Property, value string) string {
	if len(h.added) == 0 {
		return ""
	}
	var segments []string
	for _, f := range p.Path() {
		segments = append(segments, f.Step())
	}
	return h.mark(subject{p.In.Sheet.Page.Name, strings.Join(segments, "."), value})
}

// of returns the latest changes of one resource or function.
func (h *history) of(page *reference.Page) []releaseView {
	const most = 100
	var entries []entry
	for _, e := range h.entries {
		if slices.Contains(e.members, page.Name) && len(entries) < most {
			entries = append(entries, e)
		}
	}
	return releases(entries, "../")
}
