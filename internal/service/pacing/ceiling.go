package pacing

import (
	"math"
	"sync/atomic"
)

// rootBytes is the limit on the memory of one root, or zero until the settings are read.
var rootBytes atomic.Int64

// SetRootBytes has Follow keep the process within twice that limit, for as long as what is live allows it.
func SetRootBytes(limit int) { rootBytes.Store(int64(limit)) }

// ceilingFor returns the runtime's memory limit for a heap of so many live bytes. Near it the
// collector runs more often, and gives pages back. A heap that leaves no room under it, as that
// of several large roots may, has none: it would be collected all the time.
func ceilingFor(live uint64, rootBytes int64) int64 {
	const (
		// The runtime does not count the program's own code, and may overshoot.
		timesLimit = 1.75
		mostLive   = 0.8
	)
	ceiling := timesLimit * float64(rootBytes)
	if ceiling < room || ceiling > math.MaxInt64/2 || float64(live) > mostLive*ceiling {
		return math.MaxInt64
	}
	return int64(ceiling)
}
