// Bench generates estates and times whole cold runs of submit on them, beside
// the floor: a process that only parses one file of 10,000 blocks.
//
//	go run ./tools/bench [-runs N] [-only WORD] [-keep DIR]
//
// It runs every row once in each of N rounds, so that a machine whose speed drifts
// treats them alike, and prints a Markdown table of each row's median run.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	tfjson "github.com/hashicorp/terraform-json"
)

var (
	runs  = flag.Int("runs", 5, "take the median of `N` runs")
	only  = flag.String("only", "", "measure only the rows whose name holds `WORD`")
	keep  = flag.String("keep", "", "generate the estates in `DIR`, and leave them there")
	child = flag.Bool("time", false, "only time the command that follows")
	parse = flag.String("parse", "", "only parse `FILE`, as HCL or as a plan's JSON; this is the floor")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if *child {
		timed(flag.Args())
		return
	}
	if *parse != "" {
		check(floor(*parse))
		return
	}
	b := &bench{dir: *keep}
	if b.dir == "" {
		b.dir = must(os.MkdirTemp("", "stackferry-bench-"))
		defer os.RemoveAll(b.dir)
	}
	b.dir = must(filepath.Abs(b.dir))
	build := exec.Command("go", "build", "-o", filepath.Join(b.dir, "bin")+string(filepath.Separator), "./cmd/submit", "./cmd/worker")
	build.Stderr = os.Stderr
	check(build.Run())
	b.addRows()
	b.table()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func floor(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if strings.HasSuffix(file, ".json") {
		return json.Unmarshal(data, new(tfjson.Plan))
	}
	if _, diags := hclsyntax.ParseConfig(data, file, hcl.InitialPos); diags.HasErrors() {
		return diags
	}
	return nil
}

// cost is what a process took.
type cost struct {
	wall, cpu time.Duration
	bytes     int64
}

type bench struct {
	dir  string
	rows []*row
}

// row is one kind of work, with what each run of it cost.
type row struct {
	name, target string
	run          func() cost
	costs        []cost
}

func (r *row) median() cost {
	slices.SortFunc(r.costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	return r.costs[len(r.costs)/2]
}

// timed runs a command, and prints its exit status and its cost.
func timed(command []string) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr
	start := time.Now()
	check(cmd.Start())
	_ = cmd.Wait() // the status is printed
	p := cmd.ProcessState
	fmt.Println(p.ExitCode(), int64(time.Since(start)), int64(p.UserTime()+p.SystemTime()), peakMemory(p))
}

// measure runs a command from a small process of its own, since a child's peak
// memory starts at its parent's. submit may end incomplete only if that is allowed.
func measure(env []string, incomplete bool, command ...string) (c cost) {
	var output strings.Builder
	cmd := exec.Command(must(os.Executable()), append([]string{"-time", "--"}, command...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &output
	var status int
	must(fmt.Sscan(string(must(cmd.Output())), &status, &c.wall, &c.cpu, &c.bytes))
	if status != 0 && (status != 3 || !incomplete) {
		log.Fatalf("%q exits with %d:\n%.2000s", command, status, output.String())
	}
	return c
}

// submit runs a conversion with the given cache, into a new folder.
func (b *bench) submit(env []string, args ...string) cost {
	out := must(os.MkdirTemp(b.dir, "out"))
	defer os.RemoveAll(out)
	return measure(env, args[0] == "--plan", append([]string{filepath.Join(b.dir, "bin", "submit"), "--out", out}, args...)...)
}

func (b *bench) withCache(f func(env []string) cost) cost {
	cache := must(os.MkdirTemp(b.dir, "cache"))
	defer os.RemoveAll(cache)
	return f([]string{"STACKFERRY_CACHE_DIR=" + cache})
}

func (b *bench) cold(args ...string) func() cost {
	return func() cost { return b.withCache(func(env []string) cost { return b.submit(env, args...) }) }
}

// row adds a row, unless -only leaves it out.
func (b *bench) row(name, target string, prepare func() func() cost) {
	if strings.Contains(name, *only) {
		b.rows = append(b.rows, &row{name: name, target: target, run: prepare()})
	}
}

// table measures the rows, of which the first is the floor.
func (b *bench) table() {
	for range max(*runs, 1) {
		for _, r := range b.rows {
			r.costs = append(r.costs, r.run())
		}
	}
	fmt.Printf("| Work | Seconds | Range | CPU seconds | Floors | MiB | Target |\n| --- | --- | --- | --- | --- | --- | --- |\n")
	for _, r := range b.rows {
		c := r.median()
		fmt.Printf("| %s | %.2f | %.2f to %.2f | %.2f | %.2f | %d | %s |\n", r.name, c.wall.Seconds(), r.costs[0].wall.Seconds(), r.costs[len(r.costs)-1].wall.Seconds(),
			c.cpu.Seconds(), c.wall.Seconds()/b.rows[0].median().wall.Seconds(), c.bytes>>20, r.target)
	}
}

func (b *bench) addRows() {
	self := must(os.Executable())
	parsing := func(file string) func() cost { return func() cost { return measure(nil, false, self, "-parse", file) } }
	repo := func(name string, files func() map[string]string) func() func() cost {
		return func() func() cost { return b.cold("--repo", b.write(name, files())) }
	}
	plain := filepath.Join(b.write("plain", plainBlocks(10_000)), "main.tf")
	b.rows = []*row{{name: "The floor", run: parsing(plain)}}
	b.row("One root of 10 resources", "0.25", repo("small", func() map[string]string { return plainBlocks(10) }))
	b.row("10,000 plain blocks in one file", "3, in 290 MiB", func() func() cost { return b.cold("--repo", filepath.Dir(plain)) })
	b.row("1,000 instances of a module of ten", "3", repo("modules", func() map[string]string { return hubAndModules(1000) }))
	b.row("The same at 100,000 resources", "12 times the row above, in 2 GiB", repo("large", func() map[string]string { return hubAndModules(10_000) }))
	b.row("1,000 roots of 20 resources", "25", repo("roots", func() map[string]string { return manyRoots(1000, 20) }))
	b.row("The same roots, one changed", "a fifth of the row above", func() func() cost {
		return func() cost {
			return b.withCache(func(env []string) cost {
				dir := b.write("changed", manyRoots(1000, 20))
				b.submit(env, "--repo", dir)
				b.write("changed", map[string]string{"root500/main.tf": plainBlocks(21)["main.tf"]})
				return b.submit(env, "--repo", dir)
			})
		}
	})
	plan := func() string { return filepath.Join(b.write("plan", largePlan(50<<20)), "plan.json") }
	b.row("A full terraform-json decode of a 50 MB plan", "", func() func() cost { return parsing(plan()) })
	b.row("That plan alone", "twice the row above, in less memory", func() func() cost { return b.cold("--plan", plan()) })
	for i, shape := range shapes {
		for _, n := range []int{2500, 5000, 10_000} {
			b.row(fmt.Sprintf("%s of %d", shape.name, n), "linear", repo(fmt.Sprint("shape", i, "-", n), func() map[string]string { return map[string]string{"main.tf": shape.source(n)} }))
		}
	}
	for _, workers := range []int{1, 2} {
		b.row(fmt.Sprintf("20,000 resources in one root; one-core workers: %d", workers), "", func() func() cost {
			return b.cluster(workers, "--repo", b.write("cluster", hubAndModules(2000)))
		})
		b.row(fmt.Sprintf("200 repositories of 200 resources; one-core workers: %d", workers), "", func() func() cost {
			return b.cluster(workers, "--manifest", b.manifest(200, 200))
		})
	}
}

// write puts files into a folder of the bench's, and returns its path.
func (b *bench) write(name string, files map[string]string) string {
	dir := filepath.Join(b.dir, name)
	for file, text := range files {
		check(os.MkdirAll(filepath.Dir(filepath.Join(dir, file)), 0o755))
		check(os.WriteFile(filepath.Join(dir, file), []byte(text), 0o644))
	}
	return dir
}
