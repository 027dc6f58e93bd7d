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
	Name     string `json:"name,omitempty"` // of the resource or function
	Subject  string `json:"subject"`
	Href     string `json:"href,omitempty"` // from the site's top; empty for what is gone
	Summary  string `json:"summary"`
}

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
		if before != nil {
			m.history.names = append(m.history.names, before.Name)
		}
		for _, change := range diff.CompareModules(m.Book.Package.Name, before, after) {
			if change.Severity > diff.Docs {
				m.record(&change, i)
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

func (m *module) record(change *diff.Change, earlier int) {
	version := m.versionAfter(earlier)
	if slices.Contains(additions, change.Kind) {
		for _, token := range append([]string{change.Token}, change.Also...) {
			_, name := model.SplitToken(token)
			key := subject{name, change.Path, ""}
			if change.Kind == diff.EnumValueAdded {
				key.value = change.Value
			}
			// Something that went and came back counts from its return, which is seen first.
			m.history.added[key] = cmp.Or(m.history.added[key], version)
		}
	}
	m.history.entries = append(m.history.entries, entry{
		Release: earlier + 1, Version: version, Severity: int(change.Severity),
		Name: change.Name, Subject: change.Subject(), Href: m.locate(change), Summary: change.Summary,
	})
}

// locate finds what a change is about in today's pages, or the nearest thing that still holds it.
func (m *module) locate(change *diff.Change) string {
	folder := m.Book.Module.Name + "/"
	if change.Name == "" {
		return folder + "index.html"
	}
	page := m.Page(model.Token(m.Book.Package.Name, m.Book.Module.Name, change.Name))
	if page == nil {
		return ""
	}
	target := page.Sheets[0].Stem + ".html"
	lists := []*reference.Fields{&page.Inputs, &page.Outputs}
	for segment := range strings.SplitSeq(change.Path, ".") {
		p := propertyAt(lists, segment)
		if p.Field == nil || page.RenamedTo != "" {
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
		return ` <span class="mark added">unreleased</span>`
	default:
		return ` <span class="mark added">added in ` + html.EscapeString(version) + "</span>"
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
		if e.Name == page.Name && len(entries) < most {
			entries = append(entries, e)
		}
	}
	return releases(entries, "../")
}
