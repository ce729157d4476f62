// Bench generates estates and times whole cold runs of submit on them, beside
// the floor: a process that only parses one file of 10,000 blocks.
//
//	go run ./tools/bench [-runs N] [-targets] [-vpc DIR] [-only WORD] [-keep DIR]
//
// It runs every row once in each of N rounds, so that a machine whose speed drifts
// treats them alike, and prints a Markdown table of each row's median run.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	tfjson "github.com/hashicorp/terraform-json"
)

var (
	runs  = flag.Int("runs", 5, "take the median of `N` runs")
	only  = flag.String("only", "", "measure only the rows whose name holds `WORD`")
	brief = flag.Bool("targets", false, "measure only the rows of the main table in docs/performance.md")
	vpc   = flag.String("vpc", "", "`DIR` is a checkout of terraform-aws-modules/terraform-aws-vpc")
	keep  = flag.String("keep", "", "generate the estates in `DIR`, and leave them there")
	child = flag.Bool("time", false, "only time the command that follows")
	parse = flag.String("parse", "", "only parse `FILE`, as HCL or as a plan's JSON; this is the floor")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	defer exitOnFailure()
	switch {
	case *child:
		timed(flag.Args())
	case *parse != "":
		check(floor(*parse))
	default:
		benchmark()
	}
}

func benchmark() {
	dir := *keep
	if dir == "" {
		dir = must(os.MkdirTemp("", "stackferry-bench-"))
		defer os.RemoveAll(dir)
	}
	b := bench{dir: must(filepath.Abs(dir)), vpcModule: *vpc}
	build := exec.Command("go", "build", "-o", b.programs()+string(filepath.Separator), "./cmd/submit", "./cmd/worker")
	build.Stderr = os.Stderr
	check(build.Run())

	works := b.mainWorks()
	if !*brief {
		works = append(works, b.furtherWorks()...)
	}
	rows := prepareRows(works, *only)
	runRounds(rows, max(*runs, 1))
	fmt.Print(table(rows))
}

// floor does the least that any converter must do with a file: parse it.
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

// failure ends the benchmark. It is a panic, so that the servers are stopped on the way out.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func exitOnFailure() {
	switch cause := recover().(type) {
	case nil:
	case failure:
		log.Fatal(cause)
	default:
		panic(cause)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}
