package convert_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

var (
	cutRoots = flag.String("cut-roots", "", "a file that lists roots as REPOSITORY<tab>DIR, for TestListedRootsInParts")
	cutSeeds = flag.Int("cut-seeds", 40, "how many programs TestGeneratedRootsInParts tries")
)

// mounted is all that later stages get of a root.
type mounted struct {
	Graph, Shard string
	Refusal      string
	Lines        []string
}

func mountWhole(root convert.Root) mounted {
	g, err := convert.Mount(root)
	if err != nil {
		return mounted{Refusal: fmt.Sprint(convert.Reasons(err))}
	}
	return mounted{Graph: string(g.Encode()), Shard: string(graph.EncodeShard(g.All())), Lines: evaltest.Describe(g)}
}

// everyOtherElsewhere stands for a second worker, which has its own parsed source.
func everyOtherElsewhere(t *testing.T, root convert.Root) eval.Runner {
	return func(ctx context.Context, parts []eval.Part, here func(int) error) [][]byte {
		other, err := convert.OpenParts(root)
		if err != nil {
			t.Error(err)
			return nil
		}
		results := make([][]byte, len(parts))
		for i, part := range parts {
			if i%2 == 1 {
				_ = here(i) // the evaluation knows of its own failure
				continue
			}
			var sent eval.Part
			text, _ := json.Marshal(part)
			if err := json.Unmarshal(text, &sent); err != nil {
				t.Error(err)
			}
			results[i] = other.Evaluate(ctx, sent)
		}
		return results
	}
}

// merges counts the parts that went into graphs.
type merges struct{ parts, elsewhere int }

// expectSameInParts mounts a root in one pass, on three cores, and with a second worker.
func expectSameInParts(t *testing.T, root convert.Root, partSteps int) merges {
	t.Helper()
	var merged merges
	root.Cutting = eval.Cutting{PartSteps: partSteps, Cores: 1}
	want := mountWhole(root)
	root.Cutting.Merged = func(parts, elsewhere int) {
		merged.parts += parts
		merged.elsewhere += elsewhere
	}
	onCores := root
	onCores.Cutting.Cores = 3
	if diff := cmp.Diff(want, mountWhole(onCores)); diff != "" {
		t.Errorf("on three cores (-one pass +parts):\n%s", diff)
	}
	shared := root
	shared.Runner = everyOtherElsewhere(t, root)
	if diff := cmp.Diff(want, mountWhole(shared)); diff != "" {
		t.Errorf("with a second worker (-one pass +parts):\n%s", diff)
	}
	return merged
}

func TestAGroupHasItsUsersOfAllParts(t *testing.T) {
	// With 20 users each pair has an edge, and with 60 all have one.
	for _, users := range []int{20, 60} {
		root := converttest.Root(t, fmt.Sprintf(`
resource "aws_sqs_queue" "first" { count = 50 }
module "later" {
  source     = "./topic"
  count      = %d
  depends_on = [aws_sqs_queue.first]
}`, users))
		root.Files.(fstest.MapFS)["topic/main.tf"] = &fstest.MapFile{Data: []byte(`resource "aws_sns_topic" "t" {}`)}
		if merged := expectSameInParts(t, root, 1); merged.elsewhere == 0 {
			t.Errorf("with %d users, no part came from elsewhere", users)
		}
	}
}

func TestGoldenCasesInParts(t *testing.T) {
	t.Parallel()
	entries, err := os.ReadDir(goldenDir)
	must(t, err)
	parts := 0
	for _, entry := range entries {
		dir := filepath.Join(goldenDir, entry.Name())
		if !callsModule(t, dir) {
			continue
		}
		t.Run(entry.Name(), func(t *testing.T) {
			c := readCase(t, dir)
			for i, root := range c.roots {
				parts += expectSameInParts(t, root, 1).parts
				c.roots[i].Cutting = eval.Cutting{PartSteps: 1, Cores: 2}
			}
			if diff := cmp.Diff(readFolder(t, filepath.Join(dir, "want")), publish(t, c)); diff != "" {
				t.Errorf("(-want +parts):\n%s", diff)
			}
		})
	}
	if parts == 0 {
		t.Error("no case was cut")
	}
}

func callsModule(t *testing.T, dir string) bool {
	for name, text := range readFolder(t, dir) {
		if strings.HasSuffix(name, ".tf") && strings.Contains(text, `module "`) {
			return true
		}
	}
	return false
}

func TestListedRootsInParts(t *testing.T) {
	if *cutRoots == "" {
		t.Skip("-cut-roots names no file")
	}
	text, err := os.ReadFile(*cutRoots)
	must(t, err)
	for line := range strings.Lines(string(text)) {
		repository, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		t.Run(filepath.Join(filepath.Base(repository), dir), func(t *testing.T) {
			root := converttest.Root(t, "")
			root.Files = os.DirFS(repository)
			root.Dir = dir
			t.Logf("merged %+v", expectSameInParts(t, root, 1))
		})
	}
}

func rootOf(t *testing.T, source string) convert.Root {
	root := converttest.Root(t, "")
	root.Files = evaltest.Files(source)
	return root
}

// queueModule has an input and an output. More of its source may follow.
const queueModule = `
	-- m/main.tf --
	variable "in" { default = "none" }
	resource "aws_sqs_queue" "q" { name = "q-${var.in}" }
	output "out" { value = aws_sqs_queue.q.arn }
	output "name" { value = aws_sqs_queue.q.name }
	`

// independent holds what a module may do in any order, and dependent what it may not.
var (
	independent = []string{
		`resource "aws_sns_topic" "upper" { name = upper(var.in) }`,
		`data "aws_region" "r" {}
		resource "aws_sns_topic" "region" { display_name = data.aws_region.r.region }`,
		`data "aws_ssm_parameter" "p" { name = "/plain/${path.module}" }
		data "aws_vpc" "v" { default = true }
		resource "aws_subnet" "s" { vpc_id = data.aws_vpc.v.id }`,
		`resource "aws_sns_topic" "west" { region = "us-west-2" }`,
		`resource "aws_sns_topic" "workspace" { name = terraform.workspace }`,
		`resource "aws_sns_topic" "json" { policy = jsonencode({ b = var.in, a = [aws_sqs_queue.q.arn, 1.5] }) }`,
		`resource "aws_sns_topic" "many" {
		  count = 20
		  lifecycle { ignore_changes = [tags] }
		}
		resource "aws_sns_topic" "after" {
		  count      = 20
		  depends_on = [aws_sns_topic.many]
		}`,
		`resource "aws_sns_topic" "unknown" { count = length(aws_sqs_queue.q.arn) }`,
		`moved {
		  from = aws_sqs_queue.old
		  to   = aws_sqs_queue.q
		}`,
		`resource "aws_s3_object" "file" { source = "${path.module}/main.tf" }`,
		`module "inner" {
		  source = "../leaf"
		  count  = 4
		}`,
		`module "absent" { source = "../absent" }`,
	}
	dependent = []string{
		`resource "aws_db_instance" "db" { password = "Xk29-literal" }`,
		`resource "aws_db_instance" "own" { password = "Xk29-${var.in}" }`,
		`resource "aws_lambda_function" "f" {
		  environment { variables = { DB_PASSWORD = "Zq81-hidden-${var.in}" } }
		}`,
		`provider "aws" { region = "eu-north-1" }`,
		`resource "aws_sns_topic" "path" { name = basename(abspath(path.module)) }`,
	}
)

// generatedRoot calls a module several times. The calls may read one another, even in a cycle.
func generatedRoot(random *rand.Rand) string {
	var source strings.Builder
	source.WriteString(`variable "env" { default = "prod" }` + "\n" + `resource "aws_sqs_queue" "hub" {}` + "\n")
	if random.IntN(2) == 0 {
		source.WriteString(`provider "aws" { region = "eu-west-1" }` + "\n")
	}
	calls := 2 + random.IntN(4)
	for i := range calls {
		other := fmt.Sprintf("module.c%d", random.IntN(calls))
		inputs := []string{"var.env", "aws_sqs_queue.hub.arn", `"n${count.index}"`, other + "[0].out", other + "[0].out", other + "[0].name"}
		fmt.Fprintf(&source, "module \"c%d\" {\nsource = \"./m\"\ncount = %d\nin = %s\n", i, 1+random.IntN(3), inputs[random.IntN(len(inputs))])
		if i > 0 && random.IntN(4) == 0 {
			source.WriteString("depends_on = [module.c0]\n")
		}
		source.WriteString("}\n")
	}
	fmt.Fprintf(&source, "output \"all\" { value = module.c%d }\n", random.IntN(calls))
	source.WriteString("-- leaf/main.tf --\nresource \"aws_sns_topic\" \"t\" {}\n" + queueModule)
	for _, i := range random.Perm(len(independent))[:4] {
		source.WriteString(independent[i] + "\n")
	}
	if random.IntN(3) == 0 {
		source.WriteString(dependent[random.IntN(len(dependent))] + "\n")
	}
	return source.String()
}

func TestGeneratedRootsInParts(t *testing.T) {
	t.Parallel()
	var all merges
	for seed := range *cutSeeds {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		source := generatedRoot(random)
		partSteps := []int{1, 3, 30}[random.IntN(3)]
		merged := expectSameInParts(t, rootOf(t, source), partSteps)
		if t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, source)
		}
		all.parts += merged.parts
		all.elsewhere += merged.elsewhere
	}
	if all.elsewhere < *cutSeeds || all.parts < 2*all.elsewhere {
		t.Errorf("too few parts were merged: %+v", all)
	}
}

const sixQueues = `
	module "m" {
	  source = "./m"
	  count  = 6
	  in     = count.index
	}` + queueModule

func TestLimitsHoldForAllPartsTogether(t *testing.T) {
	lowered := map[string]func(*convert.Root){
		"INSTANCES":  func(root *convert.Root) { root.Limits.Instances = 11 },
		"STEPS":      func(root *convert.Root) { root.Limits.EvalSteps = 15 },
		"ROOT_BYTES": func(root *convert.Root) { root.Limits.RootBytes = 5000 },
	}
	for setting, lower := range lowered {
		root := rootOf(t, sixQueues)
		lower(&root)
		if refusal := mountWhole(root).Refusal; !strings.Contains(refusal, setting) {
			t.Errorf("%s: the refusal is %q", setting, refusal)
		}
		expectSameInParts(t, root, 1)
	}
}

func TestRootWithSecretsIsCutButNotShared(t *testing.T) {
	merged := expectSameInParts(t, rootOf(t, sixQueues+dependent[0]), 1)
	if merged.parts == 0 || merged.elsewhere > 0 {
		t.Errorf("merged %+v", merged)
	}
}

// A side pass frees an instance of m, and computes it again for the reader of its output.
func TestEachInstanceKeepsTheParametersOfALargeSecret(t *testing.T) {
	root := rootOf(t, `
	locals { pins = range(200) }
	module "m" {
	  source = "./m"
	  count  = 6
	  pins   = local.pins
	}
	module "reader" {
	  source = "./reader"
	  count  = 6
	  pin    = module.m[count.index].pin
	}
	-- m/main.tf --
	variable "pins" { sensitive = true }
	output "pin" { value = var.pins[3] }
	-- reader/main.tf --
	variable "pin" {}
	resource "aws_sns_topic" "t" { display_name = var.pin }`)
	if merged := expectSameInParts(t, root, 1); merged.parts == 0 {
		t.Error("the root was not cut")
	}
	if last := mountWhole(root).Lines[5]; !strings.Contains(last, "module.m[5].var.pins[3]") {
		t.Errorf("the last reader is %s", last)
	}
}

func TestPartWithSecretGivesNoBytes(t *testing.T) {
	for _, secret := range dependent[:3] {
		parts, err := convert.OpenParts(rootOf(t, sixQueues+secret))
		must(t, err)
		if data := parts.Evaluate(t.Context(), eval.Part{Children: []eval.Child{{Call: "m"}}}); data != nil {
			t.Errorf("%s gives %q", secret, data)
		}
	}
}

func TestCostlySharedLocalIsLeftToOnePass(t *testing.T) {
	source := `locals { n = length([for a in range(300) : length([for b in range(300) : a + b])]) }` +
		strings.Replace(sixQueues, "count.index", "local.n", 1)
	merged := expectSameInParts(t, rootOf(t, source), 1)
	if merged != (merges{parts: 12}) {
		t.Errorf("merged %+v", merged)
	}
}

func TestDamagedPartIsEvaluatedHere(t *testing.T) {
	root := rootOf(t, sixQueues)
	root.Cutting = eval.Cutting{PartSteps: 1, Cores: 1}
	want := mountWhole(root)
	sound := everyOtherElsewhere(t, root)
	root.Runner = func(ctx context.Context, parts []eval.Part, here func(int) error) [][]byte {
		results := sound(ctx, parts, here)
		for i, data := range results {
			results[i] = data[:len(data)/2]
		}
		return results
	}
	if diff := cmp.Diff(want, mountWhole(root)); diff != "" {
		t.Error(diff)
	}
}

// cancellingFiles cancels a context when a file is opened, and counts how often that is.
type cancellingFiles struct {
	fs.FS
	cancel context.CancelFunc
	opened *atomic.Int32
}

func (f cancellingFiles) Open(name string) (fs.File, error) {
	if name == "trigger" {
		f.opened.Add(1)
		f.cancel()
	}
	return f.FS.Open(name)
}

func TestCancellingStopsAllPasses(t *testing.T) {
	const instances = 5000
	source := strings.Replace(sixQueues, "= 6", fmt.Sprint("= ", instances), 1) +
		`resource "aws_sns_topic" "t" { name = file("trigger") }` + "\n-- trigger --\nx"
	for _, cores := range []int{1, 3} {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var opened atomic.Int32
		root := rootOf(t, source)
		root.Files = cancellingFiles{FS: root.Files, cancel: cancel, opened: &opened}
		root.Context = ctx
		root.Cutting = eval.Cutting{PartSteps: 1, Cores: cores}
		_, err := convert.Mount(root)
		if !errors.Is(err, context.Canceled) || opened.Load() > instances/5 {
			t.Errorf("on %d cores: %v, after %d reads", cores, err, opened.Load())
		}
	}
}
