// Package broker runs a NATS server inside the process, so that a single
// command can use the same pipeline as a cluster.
package broker

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const startTimeout = 30 * time.Second

// Start returns a connection to a new JetStream server that listens on no port.
// It is meant for streams in memory (pipeline.Config.Memory). The stop function
// closes the connection, and ends the server without waiting for it, as it has
// nothing to save. It may be called more than once.
func Start() (conn *nats.Conn, stop func(), err error) {
	// JetStream wants a folder even when nothing is stored in it, and its
	// default one is shared with every other server on the machine.
	dir, err := os.MkdirTemp("", "stackferry-broker-")
	if err != nil {
		return nil, nil, fmt.Errorf("start the embedded broker: %w", err)
	}
	// Streams in memory never return to the folder, so removing it now
	// leaves nothing behind even if the process is killed.
	defer os.RemoveAll(dir)

	srv, err := server.NewServer(&server.Options{DontListen: true, JetStream: true, StoreDir: dir, NoLog: true, NoSigs: true})
	if err != nil {
		return nil, nil, fmt.Errorf("start the embedded broker: %w", err)
	}
	shutdown := func() {
		srv.Shutdown()
		srv.WaitForShutdown()
		_ = os.RemoveAll(dir)
	}
	srv.Start()
	if !srv.ReadyForConnections(startTimeout) {
		shutdown()
		return nil, nil, errors.New("the embedded broker did not start")
	}
	conn, err = nats.Connect("", nats.InProcessServer(srv), nats.Timeout(startTimeout), nats.NoReconnect())
	if err != nil {
		shutdown()
		return nil, nil, fmt.Errorf("connect to the embedded broker: %w", err)
	}
	return conn, sync.OnceFunc(func() {
		conn.Close()
		go shutdown() // it idles for some 40 ms, which is half of a small run
	}), nil
}
