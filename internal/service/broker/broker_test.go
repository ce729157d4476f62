package broker

import (
	"os"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
)

func TestServesJetStreamAndLeavesNothing(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	empty := func(when string) {
		t.Helper()
		if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
			t.Errorf("%s: temporary folder holds %v (%v)", when, left, err)
		}
	}
	conn, stop, err := Start()
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	js, err := jetstream.New(conn)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "s", Storage: jetstream.MemoryStorage}); err != nil {
		t.Fatal(err)
	}
	if _, err := js.Publish(t.Context(), "s", nil); err != nil {
		t.Fatal(err)
	}
	empty("running")
	stop()
	empty("stopped")
	if !conn.IsClosed() {
		t.Error("the connection is still open")
	}
}

func BenchmarkStartStop(b *testing.B) {
	for b.Loop() {
		_, stop, err := Start()
		if err != nil {
			b.Fatal(err)
		}
		stop()
	}
}
