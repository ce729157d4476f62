// Package pacing sets how often a command collects its garbage.
//
// Go lets the heap double between collections. A conversion makes much garbage, so a small
// heap is then collected very often for little gain, and a large one takes twice what it needs.
package pacing

import (
	"context"
	"math"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// room is how far a heap may grow between collections while it stays within modestHeap.
	room       = 128 << 20
	modestHeap = 384 << 20
	// leastPercent is how far any heap may grow. Past modestHeap, memory counts for more than time.
	leastPercent = 20
	// smallestHeap is what the runtime takes a smaller heap for.
	smallestHeap = 4 << 20
	// interval is too short for the heap to grow by much.
	interval = 20 * time.Millisecond
)

// Follow keeps the collector's setting in step with the heap until ctx ends. It returns
// at once if the user has set GOGC.
func Follow(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	ticks := time.Tick(interval)
	current := 0
	ceiling := int64(math.MaxInt64)
	hasOwnLimit := os.Getenv("GOMEMLIMIT") != ""
	for {
		metrics.Read(live)
		// Setting it stops the world, and the live heap changes only with a collection.
		if wanted := percentFor(live[0].Value.Uint64()); wanted != current {
			debug.SetGCPercent(wanted)
			current = wanted
		}
		if wanted := ceilingFor(live[0].Value.Uint64(), rootBytes.Load()); wanted != ceiling && !hasOwnLimit {
			debug.SetMemoryLimit(wanted)
			ceiling = wanted
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

// percentFor returns by how much of itself a heap of so many live bytes may grow.
func percentFor(live uint64) int {
	bytes := max(int64(live), smallestHeap)
	growth := min(room, modestHeap-bytes)
	return max(leastPercent, int(100*growth/bytes))
}
