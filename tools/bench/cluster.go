package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// natsStartTime is how long the NATS server may take to start.
const natsStartTime = 10 * time.Second

// cluster returns a run of submit against a NATS server on loopback, a shared
// folder as the store, and worker processes that each use one core. Only the
// wall time of such a run counts: the CPU and memory are submit's own.
func (b bench) cluster(workers int, args ...string) run {
	return b.withCache(func(env []string) cost {
		queue := must(os.MkdirTemp(b.dir, "queue"))
		defer os.RemoveAll(queue)
		nats := startNATS(queue)
		defer nats.Shutdown()
		env = append(env, "STACKFERRY_NATS_URL="+nats.ClientURL())
		for range workers {
			worker := b.startWorker(env)
			defer stop(worker)
		}
		return b.submit(env, args...)
	})
}

func startNATS(dir string) *server.Server {
	nats := must(server.NewServer(&server.Options{
		Host:      "127.0.0.1",
		Port:      server.RANDOM_PORT,
		JetStream: true,
		StoreDir:  dir,
		NoSigs:    true,
		NoLog:     true,
	}))
	go nats.Start()
	if !nats.ReadyForConnections(natsStartTime) {
		log.Fatal("the NATS server did not start")
	}
	return nats
}

func (b bench) startWorker(env []string) *exec.Cmd {
	worker := exec.Command(filepath.Join(b.programs(), "worker"))
	worker.Env = slices.Concat(os.Environ(), env, []string{"GOMAXPROCS=1", "STACKFERRY_LISTEN=127.0.0.1:0"})
	check(worker.Start())
	return worker
}

func stop(worker *exec.Cmd) {
	check(worker.Process.Kill())
	_ = worker.Wait() // it was killed
}
