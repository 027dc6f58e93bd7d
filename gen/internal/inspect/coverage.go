package inspect

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/prose"
)

// Text writes the selection for people.
func (s *Selection) Text(w io.Writer) error {
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	if s.Resource != nil {
		s.explain(table, s.Modules[0])
	} else {
		for _, m := range s.Modules {
			s.coverage(table, m)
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

func (s *Selection) coverage(w io.Writer, m *model.Module) {
	used, policies := map[string]bool{}, 0
	for _, r := range m.Resources {
		for _, c := range r.Calls() {
			used[c.Method] = true
		}
		if r.IAM != nil && r.IAM.Kind == model.IAMPolicy && r.RenamedTo == "" {
			policies++
		}
	}
	var functions []string
	for _, f := range m.Functions {
		if used[f.Call.Method] = true; f.RenamedTo == "" {
			functions = append(functions, f.Name)
		}
	}
	resources := s.resources(m)
	fmt.Fprintf(w, "%s (%s:%s): resources %d, IAM policies %d, functions %d; methods in use %d of %d\n\n",
		m.Name, m.API, m.APIVersion, len(resources), policies, len(functions), len(used), len(used)+len(m.Skipped))
	if len(resources) > 0 {
		fmt.Fprintln(w, "RESOURCE\tFOUND BY\tUPDATE\tDELETE\tWAITS\tIAM\tID")
		for _, r := range resources {
			life := r.Lifecycle
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", r.Name, r.Why.Exists, updateStyles(life), yes(life.Delete != nil),
				yes(life.Create.Wait != nil), yes(hasIAM(m, r)), r.ID.Format)
		}
		fmt.Fprintln(w)
	}
	if len(functions) > 0 {
		fmt.Fprintf(w, "FUNCTIONS\n%s\n", wrap(functions))
	}
	writeSkipped(w, m.Skipped)
}

func yes(is bool) string {
	if is {
		return "yes"
	}
	return "-"
}

func updateStyles(life *model.Lifecycle) string {
	var styles []string
	for _, update := range life.Updates {
		styles = append(styles, string(update.Style))
	}
	return cmp.Or(strings.Join(slices.Compact(styles), "+"), "-")
}

func wrap(words []string) string {
	const width = 110
	var text strings.Builder
	line := " "
	for _, word := range words {
		if len(line)+len(word) > width {
			text.WriteString(line + "\n")
			line = " "
		}
		line += " " + word
	}
	return text.String() + line + "\n"
}

// skipped returns the methods that serve nothing: all of a module's, or those of the selected resource's collection.
func (s *Selection) skipped(m *model.Module) []model.Skipped {
	if s.Resource == nil {
		return m.Skipped
	}
	collection := func(method string) string { return method[:strings.LastIndexByte(method, '.')+1] }
	own := collection(s.Resource.Calls()[0].Method)
	return slices.DeleteFunc(slices.Clone(m.Skipped), func(skipped model.Skipped) bool { return collection(skipped.Method) != own })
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
