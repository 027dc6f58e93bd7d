package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/model"
)

// entry is one item of a list that people read: a change, with those that come from the same edit
// to the description. A schema that is used at thirty paths gives thirty changes and one entry.
type entry struct {
	*diff.Change
	Changes []*diff.Change
	// values and places list, each once, the enum values and subjects of the changes.
	values, places []string
}

// edit is what the changes of one entry share.
type edit struct {
	kind                                  diff.Kind
	cause                                 diff.Cause
	module, where, what, reason, override string
}

func listsValues(kind diff.Kind) bool {
	return kind == diff.EnumValueAdded || kind == diff.EnumValueRemoved
}

func group(changes []*diff.Change) []*entry {
	// The values that one enum gains or loses go together, and then the enums that agree in them.
	values := map[string][]string{}
	enum := func(c *diff.Change) string { return string(c.Kind) + c.Subject() + c.Reason }
	for _, c := range changes {
		if listsValues(c.Kind) {
			values[enum(c)] = append(values[enum(c)], c.Value)
		}
	}
	listed := map[string]string{}
	for key, all := range values {
		listed[key] = strings.Join(all, " ")
	}
	var entries []*entry
	byEdit := map[edit]*entry{}
	for _, c := range changes {
		where, what := cmp.Or(c.Origin, c.Path, c.ID), c.Summary+c.Fix
		switch {
		case listsValues(c.Kind):
			what = listed[enum(c)]
		case len(c.Words) > 0: // The same words replaced are one edit, whatever stands around them.
			edited := slices.DeleteFunc(slices.Clone(c.Words), func(s diff.Span) bool { return s.Op == "same" })
			where, what = "", words(edited, plainWords)
		}
		key := edit{c.Kind, c.Cause, c.Module, where, what, c.Reason, c.Override}
		if strings.Contains(c.Origin, ":") { // A Pulumi schema's type, which all modules share.
			key.module = ""
		}
		e := byEdit[key]
		if e == nil {
			e = &entry{Change: c, values: values[enum(c)]}
			byEdit[key], entries = e, append(entries, e)
		}
		e.Changes = append(e.Changes, c)
		e.places = append(e.places, c.Subject())
	}
	for _, e := range entries {
		e.places = slices.Compact(e.places) // The changes are in the order of their subjects.
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(a.rank(), b.rank()) })
	return entries
}

// dangerous lists the changes that can destroy or expose something.
var dangerous = []diff.Kind{
	diff.NowReplaces, diff.UpdateRemoved, diff.SecretLost,
	diff.DataProtectionLost, diff.DeletionPolicyChanged, diff.AuthenticationChanged,
}

// rank orders the entries of one severity: the dangerous ones, then the largest things.
func (e *entry) rank() int {
	switch {
	case e.Accepted:
		return 7
	case slices.Contains(dangerous, e.Kind):
		return 0
	case e.Name == "":
		return 1
	case e.Kind == diff.ResourceRemoved || e.Kind == diff.ResourceAdded:
		return 2
	case listsValues(e.Kind) || e.Kind == diff.FunctionAdded:
		return 6
	case e.Path == "":
		return 3
	case !strings.Contains(e.Path, "."):
		return 4
	}
	return 5
}

// Sentence completes the subject, for all of the entry's changes.
func (e *entry) Sentence() string {
	sentence := e.Summary
	if len(e.values) > 1 {
		start := strings.Replace(strings.TrimSuffix(sentence, e.Value), "value ", "values ", 1)
		sentence = start + some(e.values, 6)
	}
	if e.Path == "" && e.Name != "" && len(e.Also) > 0 && e.Severity > diff.Docs {
		names := make([]string, len(e.Also))
		for i, token := range e.Also {
			_, names[i] = model.SplitToken(token)
		}
		sentence += " (with " + some(names, 3) + ")"
	}
	if len(e.places) > 1 {
		sentence += ", here and in " + diff.Count(len(e.places)-1, "other place")
	}
	return sentence
}

// Blame says what caused the change, if that is known.
func (e *entry) Blame() string {
	if e.Override != "" {
		return "override " + e.Override
	}
	return strings.Replace(string(e.Cause), "api", "API", 1)
}

// some joins the first few items, and counts the others.
func some(items []string, most int) string {
	if len(items) <= most+1 {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:most], ", ") + " and " + diff.Count(len(items)-most, "other")
}

// wordStyle writes one span of a word diff.
type wordStyle func(op, text string) string

func plainWords(op, text string) string {
	switch op {
	case "removed":
		return "[-" + text + "-]"
	case "added":
		return "{+" + text + "+}"
	}
	return text
}

// words writes a word diff with a few unchanged words around each edit.
func words(spans []diff.Span, style wordStyle) string {
	const context = 5
	parts := make([]string, len(spans))
	for i, span := range spans {
		if all := strings.Fields(span.Text); span.Op == "same" && len(all) > 2*context {
			var kept []string
			if i > 0 {
				kept = append(kept, all[:context]...)
			}
			kept = append(kept, "…")
			if i < len(spans)-1 {
				kept = append(kept, all[len(all)-context:]...)
			}
			span.Text = strings.Join(kept, " ")
		}
		parts[i] = style(span.Op, span.Text)
	}
	return strings.Join(parts, " ")
}
