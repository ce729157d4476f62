package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// readBytes is the size of the buffer for what git prints.
	readBytes = 64 << 10
	// maxStderrBytes is how much is kept of its complaints.
	maxStderrBytes = 8 << 10
)

// setting is one entry of git's configuration.
type setting struct{ key, value string }

// runner runs git. Its methods return changed copies.
type runner struct {
	env     []string
	config  []setting // passed in the environment, as it may hold secrets
	secrets []string
}

// newRunner keeps the user's environment and configuration, and so their
// credential helpers and ssh agent. It allows no transport.
func newRunner() runner {
	env := slices.DeleteFunc(os.Environ(), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		switch name {
		case "GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_NAMESPACE",
			"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH",
			"GIT_SHALLOW_FILE", "GIT_GRAFT_FILE", "GIT_CURL_VERBOSE":
			return true
		}
		return strings.HasPrefix(name, "GIT_TRACE")
	})
	return runner{env: env}.
		withEnv("LC_ALL=C", "GIT_ALLOW_PROTOCOL=none", "GIT_NO_LAZY_FETCH=1", "GIT_NO_REPLACE_OBJECTS=1",
			"GIT_TERMINAL_PROMPT=0", "GIT_ASKPASS=", "SSH_ASKPASS_REQUIRE=never", "GCM_INTERACTIVE=never").
		withConfig("core.hooksPath", os.DevNull).
		withConfig("core.fsmonitor", "false").
		withConfig("gc.auto", "0").
		withConfig("maintenance.auto", "false")
}

func (g runner) withEnv(pairs ...string) runner {
	g.env = slices.Concat(g.env, pairs)
	return g
}

func (g runner) withConfig(key, value string) runner {
	g.config = append(slices.Clip(g.config), setting{key: key, value: value})
	return g
}

func (g runner) environ() []string {
	env := slices.Clone(g.env)
	n, _ := strconv.Atoi(os.Getenv("GIT_CONFIG_COUNT")) // ours go after the user's, if any
	for _, c := range g.config {
		env = append(env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", n, c.key))
		env = append(env, fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", n, c.value))
		n++
	}
	return append(env, "GIT_CONFIG_COUNT="+strconv.Itoa(n))
}

// output returns what git prints, trimmed.
func (g runner) output(ctx context.Context, args ...string) (string, error) {
	var out []byte
	err := g.stream(ctx, nil, func(r *bufio.Reader) (err error) {
		out, err = io.ReadAll(r)
		return err
	}, args...)
	return strings.TrimSpace(string(out)), err
}

// stream hands git's output to read, and stops git if read fails. An exit with
// an error is a *failure.
func (g runner) stream(ctx context.Context, stdin io.Reader, read func(*bufio.Reader) error, args ...string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var stderr head
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Env = g.environ()
	cmd.Stdin = stdin
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second // a shared ssh connection may hold the pipes open
	detach(cmd)
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("install git 2.31 or later: %w", err)
	}
	if err != nil {
		return transient(err)
	}
	readErr := read(bufio.NewReaderSize(stdout, readBytes))
	if readErr != nil && !errors.Is(readErr, io.EOF) {
		cancel()
		_ = cmd.Wait() // killed for readErr
		return readErr
	}
	if err := cmd.Wait(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return newFailure(stderr.lines()+err.Error(), g.secrets)
	}
	return readErr
}

// head keeps the start of what a server may send without end.
type head struct{ kept []byte }

func (h *head) Write(p []byte) (int, error) {
	room := maxStderrBytes - len(h.kept)
	h.kept = append(h.kept, p[:min(len(p), room)]...)
	return len(p), nil
}

// lines drops a line that was cut short, since half a secret escapes redaction.
func (h *head) lines() string {
	s := string(h.kept)
	return s[:strings.LastIndexByte(s, '\n')+1]
}
