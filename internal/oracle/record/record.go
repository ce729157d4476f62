// Package record applies the oracle's variants with real Terraform and the real AWS
// provider, against the emulator moto, and keeps what the provider sent and read back.
// Everything listens on loopback, and nothing reaches a cloud.
package record

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/stackferry/stackferry/internal/oracle"
	"github.com/stackferry/stackferry/rules"
)

// Options says how to record. terraform and moto_server must be on PATH.
type Options struct {
	// Plugins is a folder for `terraform init -plugin-dir` that holds the aws provider.
	Plugins string
	// ApplyTime bounds the apply. The provider waits long for some resources, and for ever
	// for a status that the emulator never gives.
	ApplyTime time.Duration
	// Rules say which arguments are worth varying.
	Rules *rules.Set
	// Log is told of each step, and of what the provider refuses.
	Log io.Writer
}

// session is one run of Terraform over the variants of several seeds.
type session struct {
	Options
	workspace
	// drafts are still to be applied. skipped gives, by token, why the others are not.
	drafts  []*oracle.Draft
	skipped map[string]string
}

// Record applies the variants of all seeds at once, and returns a recording for each.
func Record(ctx context.Context, seeds []*oracle.Seed, o Options) ([]*oracle.Recording, error) {
	dir, err := os.MkdirTemp("", "stackferry-oracle-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	emulator, stop, err := startEmulator(ctx)
	if err != nil {
		return nil, err
	}
	defer stop()
	heard := &recorder{emulator: emulator, requests: map[string][]oracle.Request{}}
	server := httptest.NewServer(heard)
	defer server.Close()

	s := &session{Options: o, workspace: workspace{dir: dir, plugins: o.Plugins, endpoint: server.URL}, skipped: map[string]string{}}
	for _, seed := range seeds {
		s.drafts = append(s.drafts, seed.Generate()...)
	}
	if err := s.keepToWhatConverts(); err != nil {
		return nil, err
	}
	all := slices.Clone(s.drafts)
	version, err := s.plan(ctx)
	if err != nil {
		return nil, err
	}
	results, err := s.apply(ctx)
	if err != nil {
		return nil, err
	}
	server.Close() // which waits for the requests under way
	results.requests = heard.requests
	results.skipped = s.skipped

	var recordings []*oracle.Recording
	for _, seed := range seeds {
		r := &oracle.Recording{Format: oracle.Format, Type: seed.Type, Provider: version, Seed: seed.Hash}
		r.Variants, err = results.variantsOf(seed.Type, all)
		if err != nil {
			return nil, err
		}
		recordings = append(recordings, r)
	}
	return recordings, nil
}

// keepToWhatConverts takes back the varied arguments for which the report has an error.
// Those are not silently wrong, and would keep the others from being compared.
func (s *session) keepToWhatConverts() error {
	for _, d := range s.drafts {
		for again := true; again; {
			c, err := oracle.Convert(d.Type, d.Variant(), s.Rules)
			if err != nil {
				return fmt.Errorf("%s %s: %w", d.Type, d.Name, err)
			}
			var lines []int
			for _, found := range c.Errors {
				lines = append(lines, found.Line)
			}
			again = d.TakeBack(lines...)
		}
	}
	return nil
}

// plan plans until the provider takes every variant that is left. It refuses many a zero,
// and only says so in its code. plan returns the provider's version.
func (s *session) plan(ctx context.Context) (string, error) {
	if err := s.write(s.drafts); err != nil {
		return "", err
	}
	version, err := s.initialise(ctx)
	if err != nil {
		return "", err
	}
	for {
		s.dropRepeats()
		if err := s.write(s.drafts); err != nil {
			return "", err
		}
		fmt.Fprintf(s.Log, "planning %d variants\n", len(s.drafts))
		faults, err := s.run(ctx, "plan", "-out=plan")
		if err != nil || faults == nil {
			return version, err
		}
		if !s.mend(faults) {
			return "", fmt.Errorf("terraform plan: %s", faults[0].message())
		}
	}
}

// dropRepeats leaves out the variants that came to be the same as an earlier one.
func (s *session) dropRepeats() {
	seen := map[string]bool{}
	s.drafts = slices.DeleteFunc(s.drafts, func(d *oracle.Draft) bool {
		subject := strings.Join(d.Variant().Subject, "\n")
		repeat := seen[subject]
		seen[subject] = true
		return repeat
	})
}

// mend takes back what the faults are about, and skips a variant where that is not possible.
// It reports false if no fault is about a variant.
func (s *session) mend(faults []fault) bool {
	mended := false
	s.drafts = slices.DeleteFunc(s.drafts, func(d *oracle.Draft) bool {
		var lines []int
		var messages []string
		for _, f := range faults {
			if f.token() == d.Token {
				lines = append(lines, f.Range.Start.Line)
				messages = append(messages, f.message())
			}
		}
		if lines == nil {
			return false
		}
		mended = true
		if d.TakeBack(lines...) || d.TakeBackNamed(strings.Join(messages, " ")) {
			return false
		}
		slices.Sort(messages)
		s.skipped[d.Token] = shorten(messages[0])
		fmt.Fprintf(s.Log, "skipped %s %s: %s\n", d.Type, d.Name, strings.Join(slices.Compact(messages), "\n    "))
		return true
	})
	return mended
}

func (s *session) apply(ctx context.Context) (*results, error) {
	fmt.Fprintf(s.Log, "applying %d variants\n", len(s.drafts))
	ctx, cancel := context.WithTimeout(ctx, s.ApplyTime)
	defer cancel()
	faults, err := s.run(ctx, "apply", "plan")
	if err != nil {
		return nil, err
	}
	r := &results{applied: s.drafts, failed: map[string]string{}}
	for _, f := range faults {
		if r.failed[f.token()] == "" {
			r.failed[f.token()] = shorten(f.message())
		}
	}
	r.state, err = s.state()
	return r, err
}

// longestReason is enough for the name of a call and the emulator's answer.
const longestReason = 300

var requestID = regexp.MustCompile(`RequestID: [^,]*, (HostID: [^,]*, )?`)

func shorten(message string) string {
	message = requestID.ReplaceAllString(message, "")
	return strings.ToValidUTF8(message[:min(len(message), longestReason)], "")
}

// startEmulator starts moto on a free port of loopback, and waits until it listens.
func startEmulator(ctx context.Context) (address *url.URL, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, nil, err
	}
	address = &url.URL{Scheme: "http", Host: listener.Addr().String()}
	listener.Close()
	ctx, cancel := context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, "moto_server", "-H", address.Hostname(), "-p", address.Port())
	// Some resources make the emulator call out, as a subscription does to its endpoint. Its
	// proxy is itself, so that such a call stays on loopback.
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "http_proxy=" + address.String(), "https_proxy=" + address.String(), "AWS_EC2_METADATA_DISABLED=true"}
	if err := cmd.Start(); err != nil {
		cancel()
		return nil, nil, err
	}
	stop = func() {
		cancel()
		_ = cmd.Wait() // it was killed
	}
	for range 1200 {
		if conn, err := net.Dial("tcp", address.Host); err == nil {
			conn.Close()
			return address, stop, nil
		}
		time.Sleep(100 * time.Millisecond)
	}
	stop()
	return nil, nil, fmt.Errorf("moto_server did not listen on %s within two minutes", address.Host)
}
