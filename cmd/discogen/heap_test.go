package main

import "testing"

func TestASmallHeapGetsMoreRoomThanGoGivesItAndALargeOneLess(t *testing.T) {
	for live, want := range map[uint64]int{0: 400, headroom / 2: 200, headroom: 100, 10 * headroom: 50} {
		if got := gcPercent(live); got != want {
			t.Errorf("with %d bytes live, GOGC is %d, want %d", live, got, want)
		}
	}
}
