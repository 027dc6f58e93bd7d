// Package report writes a release diff for a terminal, a pull request, a script or a browser.
package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
)

// Report is all that there is to say about two releases.
type Report struct {
	Old, New string // as the user knows them: "redis:v1@v0.191.0", "working tree"
	// Version is the old side's, if it has one.
	Version string
	Changes []diff.Change // worst first
	// Unused lists the accepted entries that match no change.
	Unused []Unused
	// AcceptIn is the file in which a breaking change can be accepted, if there is one.
	AcceptIn string
	Notes    []string
	Files    []File
}

// Unused is an entry of the accepted file that is no longer needed.
type Unused struct {
	ID    string `json:"id"`
	Place string `json:"place"`
}

// Options adjust the text and Markdown forms.
type Options struct {
	All    bool // list every change, however long that gets
	Colour bool
}

// Blocking counts the breaking changes that are not accepted.
func (r *Report) Blocking() int {
	n := 0
	for _, change := range r.Changes {
		if change.Severity == diff.Breaking && !change.Accepted {
			n++
		}
	}
	return n
}

// JSON writes the report for scripts.
func (r *Report) JSON(w io.Writer) error {
	bump := diff.Bump(r.Changes)
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Bump        string        `json:"bump"`
		Version     string        `json:"version,omitempty"`
		NextVersion string        `json:"nextVersion,omitempty"`
		Old         string        `json:"old"`
		New         string        `json:"new"`
		Changes     []diff.Change `json:"changes"`
		Unused      []Unused      `json:"unusedAccepted,omitempty"`
		Notes       []string      `json:"notes,omitempty"`
	}{
		Bump: bump, Version: r.Version, NextVersion: diff.NextVersion(r.Version, bump), Old: r.Old, New: r.New,
		Changes: append([]diff.Change{}, r.Changes...), Unused: r.Unused, Notes: r.Notes,
	})
}

// verdict is the report in one sentence or two.
func (r *Report) verdict(sections []section) string {
	if len(r.Changes) == 0 {
		return "No changes."
	}
	var counts []string
	for _, s := range sections {
		count := fmt.Sprint(s.Count, " ", s.Severity)
		if s.accepted > 0 {
			count += fmt.Sprintf(" (%d accepted)", s.accepted)
		}
		counts = append(counts, count)
	}
	bump := diff.Bump(r.Changes)
	switch next := diff.NextVersion(r.Version, bump); {
	case bump == "none":
		return strings.Join(counts, ", ") + ". No release is needed."
	case next != "":
		return fmt.Sprintf("%s. Next version: %s (%s change from %s).",
			strings.Join(counts, ", "), next, bump, r.Version)
	}
	return fmt.Sprintf("%s. Next version: %s.", strings.Join(counts, ", "), bump)
}

// section is the changes of one severity.
type section struct {
	Severity        diff.Severity
	Title           string
	Entries         []*entry
	Count, accepted int
}

var titles = map[diff.Severity]string{
	diff.Breaking: "Breaking", diff.Behaviour: "Behaviour", diff.Deprecation: "Deprecations",
	diff.Additive: "Additions", diff.Docs: "Docs",
}

func (r *Report) sections() []section {
	var sections []section
	for _, severity := range diff.Severities {
		s := section{Severity: severity, Title: titles[severity]}
		var changes []*diff.Change
		for i := range r.Changes {
			if change := &r.Changes[i]; change.Severity == severity {
				changes = append(changes, change)
				if change.Accepted {
					s.accepted++
				}
			}
		}
		s.Count, s.Entries = len(changes), group(changes)
		if s.Count > 0 {
			sections = append(sections, s)
		}
	}
	return sections
}

// tally sums up entries that are not listed: "40 in compute, 3 in redis".
func tally(entries []*entry) (total int, where string) {
	const most = 6
	counts := map[string]int{}
	for _, e := range entries {
		for _, change := range e.Changes {
			counts[cmp.Or(change.Module, "the package")]++
		}
		total += len(e.Changes)
	}
	modules := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	var parts []string
	for _, module := range modules[:min(most, len(modules))] {
		parts = append(parts, fmt.Sprint(counts[module], " in ", module))
	}
	if len(modules) > most {
		parts = append(parts, "the rest in "+diff.Count(len(modules)-most, "other module"))
	}
	return total, strings.Join(parts, ", ")
}
