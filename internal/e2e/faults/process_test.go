package faults

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

const (
	loopback = "127.0.0.1"
	// patience bounds any wait, so that a hang is reported with the logs.
	patience = 5 * time.Minute
	// asNATS makes the test program a NATS server, which can then be killed.
	asNATS = "STACKFERRY_TEST_AS_NATS"
)

func TestMain(m *testing.M) {
	if os.Getenv(asNATS) == "" {
		os.Exit(m.Run())
	}
	options, err := server.ConfigureOptions(flag.NewFlagSet("nats-server", flag.ExitOnError), os.Args[1:], nil, nil, nil)
	if err != nil {
		server.PrintAndDie(err.Error())
	}
	srv, err := server.NewServer(options)
	if err != nil {
		server.PrintAndDie(err.Error())
	}
	srv.ConfigureLogger()
	srv.Start()
	srv.WaitForShutdown()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// output collects what processes write.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// newOutput returns an output whose end is shown if the test fails.
func newOutput(t *testing.T, name string) *output {
	o := &output{}
	t.Cleanup(func() {
		if text := o.String(); t.Failed() {
			t.Logf("%s wrote:\n%s", name, text[max(0, len(text)-3000):])
		}
	})
	return o
}

// program is how to start a process. It inherits no variable from the tester.
type program struct {
	args, env []string
	dir       string
}

func (p program) with(env ...string) program {
	p.env = slices.Concat(p.env, env)
	return p
}

func (p program) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, p.args[0], slices.Concat(p.args[1:], args)...)
	cmd.Dir, cmd.Env = p.dir, append([]string{"HOME=" + p.dir, "AWS_EC2_METADATA_DISABLED=true"}, p.env...)
	return cmd
}

// run returns the output of a program that should exit with status. Any goroutine may call it.
func (p program) run(t *testing.T, status int, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	cmd := p.command(ctx, args...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		t.Errorf("%s: %v, want exit status %d\n%s", cmd, err, status, out)
	}
	return string(bytes.TrimSpace(out))
}

// process is a program that runs until the test ends, unless it is stopped.
type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

func (p program) start(t *testing.T, log io.Writer) *process {
	t.Helper()
	started := &process{p.command(t.Context()), make(chan struct{})}
	started.cmd.Stdout, started.cmd.Stderr = log, log
	check(t, started.cmd.Start())
	go func() {
		_ = started.cmd.Wait()
		close(started.exited)
	}()
	t.Cleanup(func() { <-started.exited })
	return started
}

func (p *process) signal(s syscall.Signal) { _ = p.cmd.Process.Signal(s) }

// stop returns the exit status once the signal has ended the process.
func (p *process) stop(s syscall.Signal) int {
	p.signal(s)
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

// get returns a page's status, or 0 if nothing answers.
func get(url string) (status int, body string) {
	response, err := (&http.Client{Timeout: 10 * time.Second}).Get(url)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

// await polls a health check, as an orchestrator would.
func (p *process) await(t *testing.T, url string) {
	t.Helper()
	deadline := time.After(patience)
	for {
		status, body := get(url)
		if status == http.StatusOK {
			return
		}
		select {
		case <-time.After(50 * time.Millisecond):
		case <-p.exited:
			t.Fatalf("%s exited", p.cmd)
		case <-deadline:
			t.Fatalf("%s: %d %s", url, status, body)
		}
	}
}

// freePorts returns n different loopback ports that were free a moment ago.
func freePorts(t *testing.T, n int) []string {
	t.Helper()
	ports := make([]string, n)
	for i := range ports {
		listener, err := net.Listen("tcp", loopback+":0")
		check(t, err)
		defer listener.Close()
		ports[i] = strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	}
	return ports
}

const rootSource = `
resource "alicloud_vpc" "main" {
  vpc_name   = %q
  cidr_block = "10.0.0.0/8"
}

resource "alicloud_vswitch" "each" {
  count        = 3
  vswitch_name = "%[1]s-${count.index}"
  vpc_id       = alicloud_vpc.main.id
  zone_id      = "cn-hangzhou-h"
  cidr_block   = cidrsubnet("10.0.0.0/8", 16, count.index)
}
`

// writeRepository makes a folder in dir with roots that all differ.
func writeRepository(t *testing.T, dir, name string, roots int) {
	t.Helper()
	for i := range roots {
		root := filepath.Join(dir, name, fmt.Sprint("root", i))
		check(t, os.MkdirAll(root, 0o755))
		check(t, os.WriteFile(filepath.Join(root, "main.tf"), fmt.Appendf(nil, rootSource, fmt.Sprint(name, "-", i)), 0o644))
	}
}

func readFiles(t *testing.T, dir ...string) map[string]string {
	t.Helper()
	files, tree := map[string]string{}, os.DirFS(filepath.Join(dir...))
	check(t, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		files[name] = string(data)
		return err
	}))
	return files
}
