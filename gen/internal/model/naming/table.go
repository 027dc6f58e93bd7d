package naming

import (
	"cmp"
	"iter"
	"strconv"

	"github.com/discogen/discogen/gen/internal/model"
)

// Table hands out names so that no two differ only in case, which some file systems ignore. The
// first claim of a name wins, so the order of claims is part of the naming rules.
type Table struct {
	holders map[digest]int // indexes into owners, from 1
	owners  []string
	numbers Numbering
}

// digest stands for a name in lower case. A module claims a dozen helpers for each of its thousands
// of types, and a digest can be extended by a suffix without building the string. It is FNV-1a:
// two names with one digest would only make the second take a suffix.
type digest uint64

const emptyDigest digest = 14695981039346656037

func (d digest) with(text string) digest {
	for i := range len(text) {
		c := text[i]
		if isUpper(c) {
			c += 'a' - 'A'
		}
		d = (d ^ digest(c)) * 1099511628211
	}
	return d
}

// NewTable returns an empty table with room for about that many names.
func NewTable(size int) *Table {
	return &Table{holders: make(map[digest]int, size), owners: make([]string, 1, 1+min(size, 64)), numbers: Numbering{}}
}

// Holder describes who has a name; it is empty if nobody does.
func (t *Table) Holder(name string) string { return t.owners[t.holders[emptyDigest.with(name)]] }

// Claim takes the first of the candidates that is free together with all its helpers. If that is not
// the wanted name, it also says who stood in the way.
func (t *Table) Claim(owner, wanted, suffix string, helpers ...model.Helper) (name, rival string) {
	for name = range t.numbers.Candidates(wanted, suffix) {
		holder := t.take(owner, name, helpers)
		if holder == 0 {
			break
		}
		if rival == "" {
			rival = t.owners[holder]
		}
	}
	return name, rival
}

func (t *Table) take(owner, name string, helpers []model.Helper) (holder int) {
	keys := append(make([]digest, 0, 32), emptyDigest.with(name))
	for _, helper := range helpers {
		stem := keys[0]
		if helper.Prefix != "" {
			stem = emptyDigest.with(helper.Prefix).with(name)
		}
		keys = append(keys, stem.with(helper.Suffix))
	}
	for _, key := range keys {
		if holder := t.holders[key]; holder != 0 {
			return holder
		}
	}
	t.owners = append(t.owners, cmp.Or(owner, "something nameless"))
	for _, key := range keys {
		t.holders[key] = len(t.owners) - 1
	}
	return 0
}

// Release frees a name that was claimed without helpers, if the owner holds it.
func (t *Table) Release(owner, name string) {
	if t.Holder(name) == owner {
		delete(t.holders, emptyDigest.with(name))
	}
}

// Numbering remembers the last number that each name was given, so that thousands of names that are
// spelt alike do not each count up from the start.
type Numbering map[string]int

// Candidates yields the names to try in turn, without end: Widget, WidgetType, WidgetType2.
func (last Numbering) Candidates(wanted, suffix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(wanted) || !yield(wanted+suffix) {
			return
		}
		stem := wanted + suffix
		n := max(last[stem], 1) + 1
		for yield(stem + strconv.Itoa(n)) {
			n++
		}
		last[stem] = n
	}
}
