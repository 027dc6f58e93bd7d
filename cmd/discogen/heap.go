package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is how much the heap may grow between collections. Go allows as much as is live: generate keeps little
// but makes much garbage, so it would collect twice as often, and a diff keeps much, so it would take more memory.
const headroom = 256 << 20

// A GOGC of the user's own stands.
func init() {
	if os.Getenv("GOGC") == "" {
		keepHeadroom()
	}
}

// keepHeadroom sets the collector's pace for the heap that is live, and does so again after the next collection.
func keepHeadroom() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(gcPercent(live[0].Value.Uint64()))
	runtime.AddCleanup(new(*byte), func(struct{}) { keepHeadroom() }, struct{}{})
}

// gcPercent lets even a large heap grow by half. It has a ceiling, since the pace outlasts a collection for a while.
func gcPercent(live uint64) int { return int(min(max(50, 100*headroom/max(live, 1)), 400)) }
