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
func (c *comparison) foldStripped(at location) {
	if c.old.Stripped == c.new.Stripped {
		return
	}
	worst, counts := Docs, map[string]int{}
	var lost []string
	var names []*Name
	c.changes = slices.DeleteFunc(c.changes, func(change *Change) bool {
		mark := lostMarks[change.Kind]
		if mark == "" || c.old.Stripped || change.Cause == ByOverride {
			return change.Severity == Docs
		}
		worst = max(worst, change.Severity)
		counts[mark]++
		lost = append(lost, dotted(change.Name, change.Path, change.Value)+": "+mark)
		names = append(names, change.Names...)
		return true
	})
	at = at.about("descriptions")
	if c.old.Stripped {
		at.report(DescriptionsRestored, "has its descriptions back")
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
	change := at.exceptIf(len(lost) > 0).report(DescriptionsStripped, "%s", summary)
	change.Severity, change.Details = max(change.Severity, worst), lost
	change.Names = append(change.Names, names...)
}
