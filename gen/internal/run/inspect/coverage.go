package inspect

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// coverage shows what a module makes of its API's methods.
func (s *Selection) coverage(w io.Writer, m *model.Module) {
	used, policies := map[string]bool{}, 0
	for _, call := range m.Calls() {
		used[call.Method] = true
	}
	for _, r := range m.Resources {
		if r.IAM != nil && r.IAM.Kind == model.IAMPolicy && r.RenamedTo == "" {
			policies++
		}
	}
	var functions []string
	for _, f := range m.Functions {
		if f.RenamedTo == "" {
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
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", r.Name, r.Why.Exists, updateStyles(life),
				yes(life.Delete != nil), yes(life.Create.Wait != nil), yes(hasIAM(m, r)), r.ID.Format)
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
		style := string(update.Style)
		if update.Style == model.Replaced {
			style = "whole" // to a user of Pulumi, "replace" would say that a change makes a new resource
		}
		styles = append(styles, style)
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
