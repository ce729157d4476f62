package settings

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/stackferry/stackferry/internal/service/expiry"
)

const (
	maxReplicas = 5
	minAckWait  = 10 * time.Millisecond
)

// validateService checks the settings of a cluster, before anything is dialled.
func (s Settings) validateService() error {
	for _, file := range []struct{ name, path string }{
		{"NATS_CREDS", s.NATSCreds}, {"NATS_CA", s.NATSCA}, {"NATS_CERT", s.NATSCert}, {"NATS_KEY", s.NATSKey},
	} {
		// The error would quote the value, which may be a key pasted in by mistake.
		if _, err := os.ReadFile(file.path); file.path != "" && err != nil {
			return fmt.Errorf("%s%s must name a file that can be read: %w", prefix, file.name, errors.Unwrap(err))
		}
	}
	if _, _, err := net.SplitHostPort(s.Listen); s.Listen != "" && err != nil {
		return fmt.Errorf("STACKFERRY_LISTEN is %q; it must be an address, such as :8080 or 127.0.0.1:8080", s.Listen)
	}
	switch {
	case (s.NATSUser == "") != (s.NATSPassword == ""):
		return errors.New("STACKFERRY_NATS_USER and STACKFERRY_NATS_PASSWORD must be set together")
	case (s.NATSCert == "") != (s.NATSKey == ""):
		return errors.New("STACKFERRY_NATS_CERT and STACKFERRY_NATS_KEY must be set together")
	case s.Replicas > maxReplicas:
		return fmt.Errorf("STACKFERRY_NATS_REPLICAS is %d; it must be from 1 to %d", s.Replicas, maxReplicas)
	case s.AckWait != 0 && s.AckWait < minAckWait:
		return fmt.Errorf("STACKFERRY_ACK_WAIT is %v; it must be at least %v", s.AckWait, minAckWait)
	case s.Retention < expiry.MinRetention:
		return fmt.Errorf("STACKFERRY_RETENTION is %v; it must be at least %v", s.Retention, expiry.MinRetention)
	}
	return nil
}

func (s Settings) connect() (*nats.Conn, func(), error) {
	options := []nats.Option{nats.Name("stackferry"), nats.MaxReconnects(-1), nats.UserInfo(s.NATSUser, s.NATSPassword)}
	if s.NATSCreds != "" {
		options = append(options, named("STACKFERRY_NATS_CREDS", nats.UserCredentials(s.NATSCreds)))
	}
	if s.NATSCA != "" {
		options = append(options, named("STACKFERRY_NATS_CA", nats.RootCAs(s.NATSCA)))
	}
	if s.NATSCert != "" {
		options = append(options, named("STACKFERRY_NATS_CERT or STACKFERRY_NATS_KEY", nats.ClientCert(s.NATSCert, s.NATSKey)))
	}
	conn, err := nats.Connect(s.NATSURL, options...)
	if _, malformed := errors.AsType[*url.Error](err); malformed {
		return nil, nil, errors.New("STACKFERRY_NATS_URL is not a URL") // the error would quote its password
	}
	if errors.Is(err, nats.ErrAuthorization) {
		return nil, nil, fmt.Errorf("check STACKFERRY_NATS_USER and STACKFERRY_NATS_PASSWORD, or STACKFERRY_NATS_CREDS: %w", err)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("connect to STACKFERRY_NATS_URL: %w", err)
	}
	return conn, conn.Close, nil
}

// named has an option's error name the setting that it came from.
func named(setting string, option nats.Option) nats.Option {
	return func(o *nats.Options) error {
		if err := option(o); err != nil {
			return fmt.Errorf("%s cannot be used: %w", setting, err)
		}
		return nil
	}
}
