package naming

import (
	"iter"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// Table hands out names so that no two differ only in case, which some file systems ignore. The
// first claim of a name wins, so the order of claims is part of the naming rules.
type Table struct {
	owners map[string]string
}

// NewTable returns an empty table with room for about that many names.
func NewTable(size int) *Table { return &Table{make(map[string]string, size)} }

// Holder describes who has a name; it is empty if nobody does.
func (t *Table) Holder(name string) string { return t.owners[strings.ToLower(name)] }

// Claim takes the first of Candidates that is free together with all its helpers. If that is not
// the wanted name, it also says who stood in the way.
func (t *Table) Claim(owner, wanted, suffix string, helpers ...model.Helper) (name, rival string) {
	for name = range Candidates(wanted, suffix) {
		holder := t.take(owner, name, helpers)
		if holder == "" {
			break
		}
		if rival == "" {
			rival = holder
		}
	}
	return name, rival
}

func (t *Table) take(owner, name string, helpers []model.Helper) (holder string) {
	keys := make([]string, 1, 1+len(helpers))
	keys[0] = strings.ToLower(name)
	for _, helper := range helpers {
		keys = append(keys, lowered(helper.Prefix)+keys[0]+lowered(helper.Suffix))
	}
	for _, key := range keys {
		if holder := t.owners[key]; holder != "" {
			return holder
		}
	}
	for _, key := range keys {
		t.owners[key] = owner
	}
	return ""
}

// lowerAffixes saves lowering the same few affixes for each of many thousand types.
var lowerAffixes = func() map[string]string {
	affixes := map[string]string{}
	for _, helpers := range [][]model.Helper{model.TypeHelpers, model.CollectionHelpers} {
		for _, helper := range helpers {
			affixes[helper.Suffix] = strings.ToLower(helper.Suffix)
		}
	}
	return affixes
}()

func lowered(affix string) string {
	if lower, ok := lowerAffixes[affix]; ok {
		return lower
	}
	return strings.ToLower(affix)
}

// Candidates yields the names to try in turn, without end: Widget, WidgetType, WidgetType2.
func Candidates(wanted, suffix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(wanted) || !yield(wanted+suffix) {
			return
		}
		for n := 2; yield(wanted + suffix + strconv.Itoa(n)); {
			n++
		}
	}
}
