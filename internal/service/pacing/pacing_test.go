package pacing

import (
	"context"
	"math"
	"runtime/debug"
	"testing"
)

func TestRoomIsFixedForSmallHeapsAndAShareOfLargeOnes(t *testing.T) {
	for live, want := range map[uint64]int{0: 3200, 16 << 20: 800, 256 << 20: 50, 300 << 20: 28, 8 << 30: leastPercent} {
		if got := percentFor(live); got != want {
			t.Errorf("%d bytes may grow by %d%%, want %d%%", live, got, want)
		}
	}
}

func TestACeilingHoldsOnlyWhileItLeavesRoom(t *testing.T) {
	const none = math.MaxInt64
	for _, c := range []struct {
		live            uint64
		rootBytes, want int64
	}{
		{600 << 20, 512 << 20, 896 << 20},
		{800 << 20, 512 << 20, none},
		{1 << 20, 0, none},
		{1 << 20, 1 << 20, none},
		{1 << 20, math.MaxInt64, none},
	} {
		if got := ceilingFor(c.live, c.rootBytes); got != c.want {
			t.Errorf("%d live bytes under a limit of %d: got %d, want %d", c.live, c.rootBytes, got, c.want)
		}
	}
}

func TestTheUsersSettingWins(t *testing.T) {
	const users = 77
	defer debug.SetGCPercent(debug.SetGCPercent(users))
	ended, end := context.WithCancel(t.Context())
	end()
	for setting, wantKept := range map[string]bool{"77": true, "": false} {
		t.Setenv("GOGC", setting)
		Follow(ended)
		if got := debug.SetGCPercent(users); (got == users) != wantKept {
			t.Errorf("with GOGC=%q the collector is set to %d", setting, got)
		}
	}
}
