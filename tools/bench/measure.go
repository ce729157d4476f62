package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// exitIncomplete is submit's status for a conversion that is published with errors.
const exitIncomplete = 3

// cost is what a process took.
type cost struct {
	wall      time.Duration
	cpu       time.Duration
	peakBytes int64
	// requests is how often the store was asked for each repository, where that is counted.
	requests float64
}

// run does a piece of work once, and returns its cost.
type run func() cost

// timed runs a command, and prints its exit status and its cost.
func timed(command []string) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout = os.Stderr // standard output is for the figures
	cmd.Stderr = os.Stderr
	start := time.Now()
	check(cmd.Start())
	_ = cmd.Wait() // the status is printed
	wall := time.Since(start)
	state := cmd.ProcessState
	cpu := state.UserTime() + state.SystemTime()
	fmt.Println(state.ExitCode(), int64(wall), int64(cpu), peakMemory(state))
}

// measure runs a command from a small process of its own, since a child's peak
// memory starts at its parent's. The command must succeed.
func measure(env []string, mayBeIncomplete bool, command ...string) cost {
	var output strings.Builder
	cmd := exec.Command(must(os.Executable()), append([]string{"-time", "--"}, command...)...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = &output
	figures := string(must(cmd.Output()))

	var status int
	var c cost
	must(fmt.Sscan(figures, &status, &c.wall, &c.cpu, &c.peakBytes))
	excused := mayBeIncomplete && status == exitIncomplete
	if status != 0 && !excused {
		check(fmt.Errorf("%q exits with %d:\n%.2000s", command, status, output.String()))
	}
	return c
}

// parsing returns the run of a process that only parses a file.
func parsing(file string) run {
	self := must(os.Executable())
	return func() cost { return measure(nil, false, self, "-parse", file) }
}

// bench is where the works are measured.
type bench struct {
	// dir holds the programs, the estates and their output.
	dir string
	// vpcModule is a checkout of terraform-aws-vpc, or empty.
	vpcModule string
}

func (b bench) programs() string { return filepath.Join(b.dir, "bin") }

// write puts files into a folder of the bench's, and returns its path.
func (b bench) write(name string, estate files) string {
	dir := filepath.Join(b.dir, name)
	for file, text := range estate {
		path := filepath.Join(dir, file)
		check(os.MkdirAll(filepath.Dir(path), 0o755))
		check(os.WriteFile(path, []byte(text), 0o644))
	}
	return dir
}

// submit runs a conversion into a new folder. Only that of a plan alone may be incomplete.
func (b bench) submit(env []string, args ...string) cost {
	out := must(os.MkdirTemp(b.dir, "out"))
	defer os.RemoveAll(out)
	command := append([]string{filepath.Join(b.programs(), "submit"), "--out", out}, args...)
	return measure(env, args[0] == "--plan", command...)
}

// withCache returns a run that gives work the environment of a new, empty cache.
func (b bench) withCache(work func(env []string) cost) run {
	return func() cost {
		cache := must(os.MkdirTemp(b.dir, "cache"))
		defer os.RemoveAll(cache)
		return work([]string{"STACKFERRY_CACHE_DIR=" + cache})
	}
}

// cold returns a run of submit with nothing cached.
func (b bench) cold(args ...string) run {
	return b.withCache(func(env []string) cost { return b.submit(env, args...) })
}
