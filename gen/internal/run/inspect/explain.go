package inspect

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// explain shows one resource: its calls, and each verdict with the rule or override behind it.
func (s *Selection) explain(w io.Writer, m *model.Module) error {
	r, cited := s.Resource, citations{}
	fields, err := s.fields(m, r)
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "%s\n\nkey\t%s\nfound by\t%s\nid\t%s\n", r.Token, r.Key, cited.cite("", r.Why.Exists), r.ID.Format)
	for _, line := range []struct {
		label  string
		reason model.Reason
	}{
		{"named by", r.Why.Name},
		{"id set by", r.Why.ID},
		{"calls set by", r.Why.Calls},
		{"deprecated by", r.Why.Deprecated},
	} {
		if line.reason != "" {
			fmt.Fprintf(w, "%s\t%s\n", line.label, cited.cite("", line.reason))
		}
	}
	if r.Lifecycle != nil {
		explainDeletion(w, r, cited)
	}
	fmt.Fprintln(w, "\nCALLS")
	for _, c := range r.Calls() {
		fmt.Fprintf(w, "  %s\t%s %s\n\t%s\n", c.Step, c.Verb, c.Path, strings.Join(describeCall(c.Call), "; "))
	}
	fmt.Fprintln(w, "\nFIELDS")
	for _, v := range fields {
		fmt.Fprintf(w, "  %s\t%s\t%s\n", v.path, typeText(&v.Type), strings.Join(cited.verdicts(v), ", "))
	}
	fmt.Fprintln(w, "\nRULES")
	for _, name := range slices.Sorted(maps.Keys(cited)) {
		fmt.Fprintf(w, "  %s\t%s\n", name, rule.Explanations[name])
	}
	fmt.Fprintln(w)
	writeSkipped(w, s.skipped(m))
	return nil
}

// explainDeletion shows what deleting a resource would lose, and what is done about it by default.
func explainDeletion(w io.Writer, r *model.Resource, cited citations) {
	holds, policy := "no", string(cmp.Or(r.Lifecycle.DeletionPolicy, model.Delete))
	if r.Lifecycle.HoldsData {
		holds = "yes"
	}
	fmt.Fprintf(w, "holds data\t%s\n", cited.cite(holds, cmp.Or(r.Why.HoldsData, rule.NoEvidence.Reason())))
	if r.Why.DeletionPolicy != "" {
		policy = cited.cite(policy, r.Why.DeletionPolicy)
	}
	fmt.Fprintf(w, "deletion policy\t%s\n", policy)
}

// citations collects the rules that a page names, to explain each once at its foot.
type citations map[model.Rule]bool

func (c citations) cite(verdict string, reason model.Reason) string {
	if !reason.IsOverride() {
		c[reason.Rule()] = true
	}
	if verdict == "" {
		return string(reason)
	}
	return verdict + " (" + string(reason) + ")"
}

func (c citations) verdicts(v verdicts) (list []string) {
	add := func(holds bool, verdict string, reason model.Reason) {
		if holds && reason != "" {
			list = append(list, c.cite(verdict, reason))
		}
	}
	why := cmp.Or(v.Why, &model.Why{})
	for _, verdict := range []struct {
		name          string
		effective, by model.Reason
	}{
		{"output", v.output, why.Output},
		{"required", v.required, why.Required},
		{"immutable", v.immutable, why.Immutable},
		{"secret", v.secret, why.Secret},
	} {
		add(true, verdict.name, verdict.effective)
		add(verdict.effective == "" && verdict.by.IsOverride(), "not "+verdict.name, verdict.by)
	}
	add(v.Deprecated != nil, "deprecated", why.Deprecated)
	add(v.Default != nil, fmt.Sprintf("default %v", v.Default), why.Default)
	add(v.Setting != "", "defaults to the provider's "+v.Setting, why.Default)
	add(v.AutoName != nil, "generated", why.Default)
	add(true, "named "+v.Name, why.Name)
	add(true, "retyped", why.Type)
	add(!v.Output, "added", why.Exists)
	if v.Beta {
		list = append(list, "beta")
	}
	return list
}

func describeCall(c *model.Call) []string {
	parts := []string{c.Method}
	for _, arg := range c.Args {
		value := cmp.Or(arg.From, string(arg.Kind))
		if arg.Kind == model.ArgConst {
			value = fmt.Sprint(arg.Const)
		}
		target := strings.TrimSuffix("body."+arg.Body, ".")
		if arg.Query != "" {
			target = "?" + arg.Query
		}
		parts = append(parts, target+" = "+value)
	}
	switch {
	case c.Wait == nil:
	case c.Wait.Poll == "":
		parts = append(parts, "watches the resource, since its operation cannot be polled")
	default:
		parts = append(parts, "polls "+string(c.Wait.Poll))
	}
	return parts
}

func typeText(t *model.Type) string {
	if t.Elem != nil {
		return string(t.Kind) + " of " + typeText(t.Elem)
	}
	return string(t.Kind)
}
