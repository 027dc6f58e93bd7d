package inspect

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// Text writes the selection for people.
func (s *Selection) Text(w io.Writer) error {
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, m := range s.Modules {
		if s.Resource == nil {
			s.coverage(table, m)
		} else if err := s.explain(table, m); err != nil {
			return err
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	lines := strings.Split(prose.Printable(strings.TrimSpace(text.String())), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}

func writeSkipped(w io.Writer, skipped []model.Skipped) {
	if len(skipped) == 0 {
		return
	}
	byReason := map[string][]model.Skipped{}
	for _, one := range skipped {
		byReason[one.Reason] = append(byReason[one.Reason], one)
	}
	fmt.Fprintln(w, "NOT IN USE")
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		fmt.Fprintf(w, "  %s:\n", reason)
		for _, one := range byReason[reason] {
			fmt.Fprintf(w, "    %s\n", one.Method)
			for line := range strings.Lines(one.Override) {
				fmt.Fprint(w, "        "+line)
			}
		}
	}
	fmt.Fprintln(w)
}
