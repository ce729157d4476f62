package settings

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// certificate writes one self-signed certificate that serves as authority, server and client.
func certificate(t *testing.T) (certFile, keyFile string, config *tls.Config) {
	public, private, keyErr := ed25519.GenerateKey(nil)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	cert, certErr := x509.CreateCertificate(rand.Reader, template, template, public, private)
	key, marshalErr := x509.MarshalPKCS8PrivateKey(private)
	certPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert})
	certFile, keyFile = filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	if err := errors.Join(keyErr, certErr, marshalErr, os.WriteFile(certFile, certPEM, 0o600),
		os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600)); err != nil {
		t.Fatal(err)
	}
	pool := x509.NewCertPool()
	pool.AppendCertsFromPEM(certPEM)
	return certFile, keyFile, &tls.Config{
		Certificates: []tls.Certificate{{Certificate: [][]byte{cert}, PrivateKey: private}},
		ClientCAs:    pool, ClientAuth: tls.RequireAndVerifyClientCert,
	}
}

func TestMutualTLS(t *testing.T) {
	cert, key, config := certificate(t)
	srv, err := server.NewServer(&server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, TLSConfig: config, TLSTimeout: 60, NoLog: true, NoSigs: true})
	if err != nil {
		t.Fatal(err)
	}
	srv.Start()
	defer srv.Shutdown()
	if !srv.ReadyForConnections(time.Minute) {
		t.Fatal("the NATS server did not start")
	}
	for _, c := range []struct {
		Settings
		named string
	}{
		{Settings{NATSCA: cert, NATSCert: cert, NATSKey: key}, ""},
		{Settings{NATSCA: cert}, "STACKFERRY_NATS_URL"},
		{Settings{NATSCert: cert, NATSKey: key}, "STACKFERRY_NATS_URL"},
		{Settings{NATSCA: key}, "STACKFERRY_NATS_CA"},
		{Settings{NATSCA: cert, NATSCert: cert, NATSKey: cert}, "STACKFERRY_NATS_KEY"},
	} {
		c.NATSURL = srv.ClientURL()
		_, stop, err := c.connect()
		if err == nil {
			stop()
		}
		if (err == nil) != (c.named == "") || err != nil && !strings.Contains(err.Error(), c.named) {
			t.Errorf("got %v, want %q to be named", err, c.named)
		}
	}
}
