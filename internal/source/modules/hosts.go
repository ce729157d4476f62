package modules

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/stackferry/stackferry/internal/source/git"
)

// retryPause is how long a busy server is given before its second try.
const retryPause = 500 * time.Millisecond

// Hosts remembers which servers have failed, so that each is waited for once. It is an
// http.RoundTripper, and is not safe for concurrent use.
type Hosts struct {
	patience time.Duration
	// failed holds the last fault of each server that even a second try did not cure.
	failed map[string]error
}

// NewHosts returns Hosts that give a server up once it has been silent for patience.
func NewHosts(patience time.Duration) *Hosts {
	return &Hosts{patience: patience, failed: map[string]error{}}
}

// Try runs ask, unless the server could not be reached before. A server that answers
// with a fault is still asked for other things, as the fault may be one repository's.
func (h *Hosts) Try(ctx context.Context, server string, ask func() error) error {
	earlier := h.failed[server]
	if down, ok := errors.AsType[git.Unreachable](earlier); ok {
		return fmt.Errorf("%s: %w", server, down)
	}
	err := ask()
	_, unreachable := errors.AsType[git.Unreachable](err)
	if errors.Is(err, git.ErrTransient) && !unreachable && earlier == nil {
		select {
		case <-ctx.Done():
		case <-time.After(retryPause):
			err = ask()
		}
	}
	if errors.Is(err, git.ErrTransient) {
		h.failed[server] = err
	}
	// Every call gets the same words, whichever came first.
	if down, ok := errors.AsType[git.Unreachable](err); ok {
		return fmt.Errorf("%s: %w", server, down)
	}
	return err
}

// RoundTrip implements http.RoundTripper. An answer such as 503 is an error.
func (h *Hosts) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	err = h.Try(req.Context(), server(req.URL), func() error {
		resp, err = h.ask(req) //nolint:bodyclose // the caller closes it
		return err
	})
	return resp, err
}

func (h *Hosts) ask(req *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(req.Context())
	body := &watchedBody{hosts: h, server: server(req.URL), ctx: ctx, cancel: cancel}
	body.silence = time.AfterFunc(h.patience, func() { cancel(git.Silence(h.patience)) })
	resp, err := http.DefaultTransport.RoundTrip(req.WithContext(ctx))
	if err != nil {
		defer body.stop()
		return nil, explain(ctx, err)
	}
	body.ReadCloser = resp.Body
	resp.Body = body
	code := resp.StatusCode
	if code >= http.StatusInternalServerError || code == http.StatusTooManyRequests || code == http.StatusRequestTimeout {
		_ = body.Close() // it is not read
		return nil, fmt.Errorf("%w: %s answers %s", git.ErrTransient, body.server, status(resp))
	}
	return resp, nil
}

// explain sorts the failure of a request by cause, as package git does for a clone.
func explain(ctx context.Context, err error) error {
	if cause := context.Cause(ctx); cause != nil {
		return cause
	}
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return err
	}
	failed, isNet := errors.AsType[*net.OpError](err)
	noConnection := isNet && (failed.Op == "dial" || failed.Op == "proxyconnect")
	late, hasTimeout := errors.AsType[net.Error](err)
	if noConnection || (hasTimeout && late.Timeout()) {
		return git.Unreachable{Why: err.Error()}
	}
	return fmt.Errorf("%w: %w", git.ErrTransient, err)
}

// watchedBody is an answer that is given up when its server falls silent.
type watchedBody struct {
	io.ReadCloser
	hosts   *Hosts
	server  string
	ctx     context.Context
	cancel  context.CancelCauseFunc
	silence *time.Timer
}

func (b *watchedBody) Read(p []byte) (int, error) {
	b.silence.Reset(b.hosts.patience)
	n, err := b.ReadCloser.Read(p)
	if err == nil || errors.Is(err, io.EOF) {
		return n, err
	}
	err = explain(b.ctx, err)
	b.hosts.failed[b.server] = err
	return n, err
}

func (b *watchedBody) Close() error {
	defer b.stop()
	return b.ReadCloser.Close()
}

func (b *watchedBody) stop() {
	b.silence.Stop()
	b.cancel(nil)
}
