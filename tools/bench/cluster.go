package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// cluster returns a run of submit against a NATS server on loopback, a shared
// folder as the store, and worker processes that each use one core. Only the
// wall time of such a run counts: the CPU and memory are submit's own.
func (b *bench) cluster(workers int, args ...string) func() cost {
	return func() cost {
		return b.withCache(func(env []string) cost {
			queue := must(os.MkdirTemp(b.dir, "queue"))
			defer os.RemoveAll(queue)
			nats := must(server.NewServer(&server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: queue, NoSigs: true, NoLog: true}))
			go nats.Start()
			defer nats.Shutdown()
			if !nats.ReadyForConnections(10 * time.Second) {
				log.Fatal("the NATS server did not start")
			}
			env = append(env, "STACKFERRY_NATS_URL="+nats.ClientURL())
			for range workers {
				worker := exec.Command(filepath.Join(b.dir, "bin", "worker"))
				worker.Env = append(append(os.Environ(), env...), "GOMAXPROCS=1", "STACKFERRY_LISTEN=127.0.0.1:0")
				check(worker.Start())
				defer func() {
					check(worker.Process.Kill())
					_ = worker.Wait() // it was killed
				}()
			}
			return b.submit(env, args...)
		})
	}
}
