package diff

import (
	"fmt"
	"slices"
	"strings"
)

// lostMarks are the changes that follow when a description's marks can no longer be read.
var lostMarks = map[Kind]string{
	InputNowOptional:  "required",
	OutputNowOptional: "required",
	NowSettable:       "output-only",
	NoLongerReplaces:  "immutable",
	ReadBackChanged:   "input-only",
	Undeprecated:      "deprecated",
}

// foldStripped makes one change of all that follows from descriptions going or coming back. Marks
// that come back stay changes of their own, since they can break programs.
func (c *comparison) foldStripped(at site) {
	if c.old.Stripped == c.new.Stripped {
		return
	}
	severity, counts := Docs, map[string]int{}
	var lost []string
	c.changes = slices.DeleteFunc(c.changes, func(change *Change) bool {
		mark := lostMarks[change.Kind]
		if mark == "" || c.old.Stripped || change.Cause == ByOverride {
			return change.Severity == Docs
		}
		severity = max(severity, change.Severity, Behaviour)
		counts[mark]++
		lost = append(lost, dotted(change.Name, change.Path, change.Value)+": "+mark)
		return true
	})
	at = at.about("descriptions")
	if c.old.Stripped {
		at.report(DescriptionsRestored, Docs, "has its descriptions back")
		return
	}
	summary := "lost its descriptions"
	var tally []string
	for _, mark := range []string{"required", "output-only", "immutable", "input-only", "deprecated"} {
		if counts[mark] > 0 {
			tally = append(tally, fmt.Sprint(counts[mark], " ", mark))
		}
	}
	if len(lost) > 0 {
		summary += ", and with them " + Count(len(lost), "mark") + ": " + strings.Join(tally, ", ")
	}
	slices.Sort(lost)
	at.report(DescriptionsStripped, severity, "%s", summary).Details = lost
}
