package release

import (
	"path/filepath"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/baseline"
	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/compare/report"
)

// accept applies the working tree's accepted changes. They are meant for the baseline, so only a
// diff from that can show one to be unused.
func (c *comparison) accept() error {
	if c.project == nil {
		return nil
	}
	accepted, err := baseline.ReadAccepted(c.project.BaselineFolder())
	if err != nil {
		return err
	}
	unused := markAccepted(c.report.Changes, accepted)
	if c.old.form != fromBaseline {
		return nil
	}
	if !c.Update {
		c.report.AcceptIn = filepath.Join(c.project.BaselineFolder(), baseline.AcceptedFile)
	}
	for _, entry := range unused {
		c.report.Unused = append(c.report.Unused, report.Unused{ID: entry.ID, Place: entry.Pos.String()})
	}
	return nil
}

// markAccepted marks the changes that are accepted, and returns the entries that were of no use.
func markAccepted(changes []diff.Change, accepted []baseline.Acceptance) (unused []baseline.Acceptance) {
	waiting := map[string][]*diff.Change{}
	for i := range changes {
		id := strings.ToLower(changes[i].ID)
		waiting[id] = append(waiting[id], &changes[i])
	}
	for _, a := range accepted {
		// Letter case counts only where it tells two changes apart.
		used, matches := false, waiting[strings.ToLower(a.ID)]
		for _, change := range matches {
			if !change.Accepted && (len(matches) == 1 || change.ID == a.ID) {
				change.Accepted, change.Reason, used = true, a.Reason, true
			}
		}
		if !used {
			unused = append(unused, a)
		}
	}
	return unused
}
