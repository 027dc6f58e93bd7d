package plan

import "slices"

// pairUp finds for each item a different one of others that matches it, and returns their indexes.
// It returns nil if there is no such pairing, or if the lists differ in length.
//
// An item that declares little matches many, so one that finds its match taken asks the holder to move.
func pairUp(items, others []any, matches func(item, other any) bool) []int {
	if len(items) != len(others) {
		return nil
	}
	pairs, holders := make([]int, len(items)), slices.Repeat([]int{-1}, len(others))
	asked := make([]bool, len(others))
	var place func(i int) bool
	place = func(i int) bool {
		for _, held := range []bool{false, true} {
			for step := range others {
				j := (i + step) % len(others)
				if asked[j] || held != (holders[j] >= 0) || !matches(items[i], others[j]) {
					continue
				}
				asked[j] = true
				if !held || place(holders[j]) {
					pairs[i], holders[j] = j, i
					return true
				}
			}
		}
		return false
	}
	for i := range items {
		clear(asked)
		if !place(i) {
			return nil
		}
	}
	return pairs
}
