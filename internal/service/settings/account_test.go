package settings

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/rs/zerolog"
)

// strictAccount starts a server whose account demands a size of each stream, and allows up to largest.
func strictAccount(t *testing.T, largest string) Settings {
	const config = `
listen: "127.0.0.1:-1"
jetstream {store_dir: %q, max_file_store: 1G}
accounts {team {
  jetstream {max_bytes_required: true, disk_max_stream_bytes: %s}
  users: [{user: me, password: mine}]
}}`
	options := &server.Options{NoLog: true, NoSigs: true}
	if err := options.ProcessConfigString(fmt.Sprintf(config, t.TempDir(), largest)); err != nil {
		t.Fatal(err)
	}
	srv, err := server.NewServer(options)
	if err != nil {
		t.Fatal(err)
	}
	srv.Start()
	t.Cleanup(func() {
		srv.Shutdown()
		srv.WaitForShutdown()
	})
	if !srv.ReadyForConnections(time.Minute) {
		t.Fatal("the NATS server did not start")
	}
	return Settings{NATSURL: srv.ClientURL(), NATSUser: "me", NATSPassword: "mine", CacheDir: t.TempDir()}
}

func TestAnAccountThatDemandsSizes(t *testing.T) {
	s := strictAccount(t, "1G")
	for _, job := range []string{"creates", "finds"} {
		services, err := s.Open(t.Context(), zerolog.Nop(), false)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(services.Close)
		if err := services.Pipeline.Submit(t.Context(), job, "key"); err != nil {
			t.Error(err)
		}
		if swapped, err := services.Branches.Swap(t.Context(), job, []byte("tip"), 0); !swapped {
			t.Errorf("the branch was not stored: %v", err)
		}
	}
}

func TestASmallQueueRefusesAndDropsNothing(t *testing.T) {
	s := strictAccount(t, "1M")
	if _, err := s.Open(t.Context(), zerolog.Nop(), false); err == nil || !strings.Contains(err.Error(), "STACKFERRY_NATS_MAX_BYTES") {
		t.Fatalf("with the default size: %v", err)
	}
	s.NATSMaxBytes = 4096
	services, err := s.Open(t.Context(), zerolog.Nop(), false)
	if err != nil {
		t.Fatal(err)
	}
	defer services.Close()
	refused := 0
	for i := range 100 {
		if services.Pipeline.Submit(t.Context(), fmt.Sprint(i), "key") != nil {
			refused++
		}
	}
	conn, stop, err := s.connect()
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	js, err := conn.JetStream()
	if err != nil {
		t.Fatal(err)
	}
	queue, err := js.StreamInfo("STACKFERRY_TASKS_V1")
	if err != nil || refused == 0 || queue.State.FirstSeq != 1 {
		t.Errorf("%d jobs were refused, and the queue is %+v (%v)", refused, queue, err)
	}
}
