package model

import (
	"slices"
	"strings"
)

// UpdateFor returns the update that changes the value at a dotted wire path, or nil. That is the one
// whose Fields hold the longest prefix of the path, or else the one with no Fields.
func (l *Lifecycle) UpdateFor(path string) *Update {
	var best *Update
	longest := -1
	first, _, _ := strings.Cut(path, ".")
	for i := range l.Updates {
		update := &l.Updates[i]
		if len(update.Fields) == 0 && longest < 0 &&
			(len(update.Accepts) == 0 || slices.Contains(update.Accepts, first)) {
			best, longest = update, 0
		}
		for _, field := range update.Fields {
			if (field == path || isWithin(path, field)) && len(field) > longest {
				best, longest = update, len(field)
			}
		}
	}
	return best
}

// UpdatesWithin reports whether some update is for a value inside the one at a dotted wire path.
func (l *Lifecycle) UpdatesWithin(path string) bool {
	return slices.ContainsFunc(l.Updates, func(update Update) bool {
		return slices.ContainsFunc(update.Fields, func(field string) bool { return isWithin(field, path) })
	})
}

// UpdateForParam returns the setter that takes a parameter, or nil.
func (l *Lifecycle) UpdateForParam(param string) *Update {
	for i, update := range l.Updates {
		takes := slices.ContainsFunc(update.Call.Args, func(arg Arg) bool {
			return arg.Kind == ArgParam && arg.From == param
		})
		if takes && update.Style == Setter {
			return &l.Updates[i]
		}
	}
	return nil
}

func isWithin(path, outer string) bool {
	return len(path) > len(outer) && path[len(outer)] == '.' && path[:len(outer)] == outer
}
