package pipeline

import "testing"

func TestOnlyATaskThatVanishedRunsAlone(t *testing.T) {
	p, task := open(t, Config{MaxAttempts: 3}), ticket{Job: "job", Stage: Fetch}
	for i, c := range []struct {
		delivery     int
		want         tries
		fails, fatal bool
	}{
		{delivery: 1, want: tries{Count: 1}, fails: true},
		{delivery: 2, want: tries{Count: 2}},
		// The deliveries in between died waiting for their turn.
		{delivery: 9, want: tries{Count: 3, Alone: true}},
		{delivery: 10, want: tries{Count: 3, Alone: true}, fatal: true},
	} {
		got, fatal, leave, err := p.admit(t.Context(), task, c.delivery)
		check(t, err)
		shared := p.gate.TryRLock()
		if shared {
			p.gate.RUnlock()
		}
		if got != c.want || fatal != c.fatal || !fatal && shared == got.Alone {
			t.Errorf("step %d: got %+v, fatal %v, shared %v", i, got, fatal, shared)
		}
		if c.fails {
			p.acquit(t.Context(), task, got)
		}
		leave()
	}
}
