package diff

import "slices"

// pair is one thing before and after. One side is nil if it was added or removed.
type pair[T any] struct{ old, new *T }

// match pairs two lists by each key in turn; an empty key matches nothing. The result has the old
// things in their order, then the new ones that are left.
func match[T any](before, after []*T, keys ...func(*T) string) []pair[T] {
	pairs := make([]pair[T], len(before))
	for i, old := range before {
		pairs[i].old = old
	}
	left := slices.Clone(after)
	for _, key := range keys {
		if len(left) == 0 {
			break
		}
		index := make(map[string][]int, len(left))
		for i, thing := range left {
			k := key(thing)
			index[k] = append(index[k], i)
		}
		delete(index, "")
		for i := range pairs {
			if pairs[i].new != nil {
				continue
			}
			k := key(pairs[i].old)
			if at := index[k]; len(at) > 0 {
				pairs[i].new, left[at[0]], index[k] = left[at[0]], nil, at[1:]
			}
		}
		left = slices.DeleteFunc(left, func(thing *T) bool { return thing == nil })
	}
	for _, thing := range left {
		pairs = append(pairs, pair[T]{new: thing})
	}
	return pairs
}

// latest is the new side, or the old one if the thing is gone.
func (p pair[T]) latest() *T {
	if p.new != nil {
		return p.new
	}
	return p.old
}

// earliest is the old side, or the new one if the thing was added.
func (p pair[T]) earliest() *T {
	if p.old != nil {
		return p.old
	}
	return p.new
}

// reordered reports whether the things that are in both lists now come in another order.
func reordered[T any](pairs []pair[T], after []*T) bool {
	var positions []int
	for _, p := range pairs {
		if p.old != nil && p.new != nil {
			positions = append(positions, slices.Index(after, p.new))
		}
	}
	return !slices.IsSorted(positions)
}

// partition splits a list into the things that are current and the copies kept under former names.
func partition[T any](things []*T, renamedTo func(*T) string) (current, copies []*T) {
	if !slices.ContainsFunc(things, func(thing *T) bool { return renamedTo(thing) != "" }) {
		return things, nil
	}
	for _, thing := range things {
		if renamedTo(thing) == "" {
			current = append(current, thing)
		} else {
			copies = append(copies, thing)
		}
	}
	return current, copies
}

func pointers[T any](values []T) []*T {
	all := make([]*T, len(values))
	for i := range values {
		all[i] = &values[i]
	}
	return all
}
