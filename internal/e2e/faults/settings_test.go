package faults

import (
	"crypto/tls"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

func TestComposePassesSettingsOn(t *testing.T) {
	compose := program{args: []string{testenv.Program(t, "docker-compose")}, dir: t.TempDir()}
	text, err := os.ReadFile(testenv.Repo(t, "deploy", "compose.yaml"))
	check(t, err)
	check(t, os.WriteFile(filepath.Join(compose.dir, "compose.yaml"), text, 0o600))
	// Each value is a size, as docker-compose is written in Go and reads GOMEMLIMIT too.
	check(t, os.WriteFile(filepath.Join(compose.dir, ".env"), []byte("TF_TOKEN_app_example_com=3GiB\nSTACKFERRY_SLOTS=3GiB\n"), 0o600))
	text, err = compose.with("GOMEMLIMIT=3GiB", "STACKFERRY_GIT_TOKEN_USER=3GiB").command(t.Context(), "config", "--format", "json").Output()
	check(t, err)
	var file struct{ Services map[string]service }
	check(t, json.Unmarshal(text, &file))
	for _, name := range []string{"gateway", "worker"} {
		for _, setting := range []string{"TF_TOKEN_app_example_com", "STACKFERRY_SLOTS", "GOMEMLIMIT", "STACKFERRY_GIT_TOKEN_USER"} {
			if got := file.Services[name].Environment[setting]; got != "3GiB" {
				t.Errorf("%s has %s=%q", name, setting, got)
			}
		}
	}
}

// testGRPCNeedsTheKey relies on a gRPC server speaking first to a client that it admits.
func (d *deployment) testGRPCNeedsTheKey(t *testing.T) {
	key, err := tls.LoadX509KeyPair(filepath.Join(d.keyDir, "cert.pem"), filepath.Join(d.keyDir, "key.pem"))
	check(t, err)
	for _, keys := range [][]tls.Certificate{nil, {key}} {
		config := &tls.Config{Certificates: keys, NextProtos: []string{"h2"}, InsecureSkipVerify: true} // it is the client that is on trial
		conn, err := (&tls.Dialer{Config: config}).DialContext(t.Context(), "tcp", net.JoinHostPort(loopback, d.grpcPort))
		if err == nil {
			check(t, conn.SetDeadline(time.Now().Add(patience)))
			_, err = conn.Read(make([]byte, 1))
			_ = conn.Close()
		}
		if admitted := err == nil; admitted != (keys != nil) {
			t.Errorf("with %d keys: %v", len(keys), err)
		}
	}
}
