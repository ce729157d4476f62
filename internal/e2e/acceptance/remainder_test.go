package acceptance

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/report"
)

const probeType = "aws_ssm_parameter"

// shownPlan is what the tests read of `terraform show -json`.
type shownPlan struct {
	Variables map[string]struct{ Value json.RawMessage }
	Changes   []struct {
		Address, Mode, Type string
		Change              struct{ After map[string]any }
	} `json:"resource_changes"`
	Outputs map[string]any `json:"output_changes"`
}

// language is a root of probes.
type language struct {
	source string
	// probes gives the name of each, by its address.
	probes map[string]string
	// secrets are settings of TF_VAR_ variables.
	secrets []string
}

// madeUpSecrets are the sensitive variables of the language cases.
var madeUpSecrets = []string{"db_password", "api_token"}

func languageCase(t *testing.T, src string) (language, shownPlan) {
	var applied shownPlan
	readJSON(t, filepath.Join(src, "..", "applied.json"), &applied)
	l := language{source: src, probes: map[string]string{}}
	for _, c := range applied.Changes {
		if c.Type == probeType && c.Mode == "managed" {
			l.probes[c.Address] = c.Change.After["name"].(string)
		}
	}
	for _, name := range madeUpSecrets {
		if given, ok := applied.Variables[name]; ok {
			l.secrets = append(l.secrets, "TF_VAR_"+name+"="+strings.Trim(string(given.Value), `"`))
		}
	}
	return l, applied
}

// allLanguageCases makes the cases modules of one root, as each start of the provider takes seconds.
func allLanguageCases(t *testing.T) language {
	all := language{source: t.TempDir(), probes: map[string]string{}}
	var main strings.Builder
	for _, src := range cases(t, "language", 8) {
		name := filepath.Base(filepath.Dir(src))
		one, applied := languageCase(t, src)
		if err := os.CopyFS(filepath.Join(all.source, name), os.DirFS(src)); err != nil {
			t.Fatal(err)
		}
		// Each provider block would be a process of its own.
		if err := os.Remove(filepath.Join(all.source, name, "versions.tf")); err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&main, "module \"of_%s\" {\nsource = \"./%[1]s\"\n", name)
		for variable, given := range applied.Variables {
			if slices.Contains(madeUpSecrets, variable) {
				given.Value = []byte("var." + variable)
			}
			fmt.Fprintf(&main, "%s = %s\n", variable, strings.NewReplacer("${", "$${", "%{", "%%{").Replace(string(given.Value)))
		}
		main.WriteString("}\n")
		for output := range applied.Outputs {
			fmt.Fprintf(&main, "output \"%s_%s\" { value = module.of_%[1]s.%[2]s }\n", name, output)
		}
		for address, probe := range one.probes {
			all.probes["module.of_"+name+"."+address] = probe
		}
		all.secrets = append(all.secrets, one.secrets...)
	}
	for _, name := range madeUpSecrets {
		fmt.Fprintf(&main, "variable %q { sensitive = true }\n", name)
	}
	main.WriteString(`provider "aws" { region = "us-east-1" }`)
	if err := os.WriteFile(filepath.Join(all.source, "main.tf"), []byte(main.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return all
}

// leaving returns the flags that leave every second probe, from the first or the second.
func (l language) leaving(half int) []string {
	flags := []string{"--remainder"}
	for i, address := range slices.Sorted(maps.Keys(l.probes)) {
		if i%2 == half {
			flags = append(flags, "--leave", address)
		}
	}
	return flags
}

func startEmulator(t *testing.T) *url.URL {
	emulator, _ := url.Parse(startMoto(t, testenv.Python(t, "moto"), "testdata/moto_with_acl.py"))
	return emulator
}

// outputsIn returns those in the local state of a root.
func outputsIn(t *testing.T, top, folder string) map[string]any {
	t.Helper()
	var state struct {
		Outputs map[string]struct{ Value any }
	}
	readJSON(t, filepath.Join(top, folder, "terraform.tfstate"), &state)
	outputs := map[string]any{}
	for name, output := range state.Outputs {
		outputs[name] = output.Value
	}
	return outputs
}

// withoutInstalling makes `terraform init` only find modules, as it would hash the provider in each folder.
func withoutInstalling(t *testing.T) []string {
	plugins, _ := providerFolder(t)
	builds, _ := filepath.Glob(filepath.Join(plugins, "*", "hashicorp", "aws", "*", "*_*"))
	config := write(t, "terraformrc", fmt.Sprintf("provider_installation {\n dev_overrides {\n \"hashicorp/aws\" = %q\n }\n}\n", builds[0]))
	script := fmt.Sprintf("#!/bin/sh\n[ \"$2\" != init ] || set -- \"$1\" get\nexec %q \"$@\"\n", testenv.Program(t, "terraform"))
	program := write(t, "terraform", script)
	if err := os.Chmod(program, 0o700); err != nil {
		t.Fatal(err)
	}
	return []string{"TF_CLI_CONFIG_FILE=" + config, "DEPLOY_TERRAFORM=" + program, "CHECKPOINT_DISABLE=1", "AWS_REGION=us-east-1"}
}

// TestStackAndRemainderGiveTerraformsValues deploys all language cases once. With STACKFERRY_TEST_LONG
// it also hands their state over, and does both for each case alone, for both halves, and with --helpers.
func TestStackAndRemainderGiveTerraformsValues(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "aws")
	roots := map[string]language{"all": allLanguageCases(t)}
	variants := [][]string{nil}
	halves := []int{1}
	steps := map[string]func(remainderTrial){"deploy": remainderTrial.deploy}
	isLong := os.Getenv("STACKFERRY_TEST_LONG") != ""
	if isLong {
		for _, src := range cases(t, "language", 8) {
			roots[filepath.Base(filepath.Dir(src))], _ = languageCase(t, src)
		}
		variants = append(variants, []string{"--helpers"})
		halves = []int{0, 1}
		steps["import"] = remainderTrial.applyAndTakeOver
	}
	emulator := startEmulator(t)
	number := 100_000_000_000
	for _, name := range slices.Sorted(maps.Keys(roots)) {
		for _, half := range halves {
			for _, more := range variants {
				for step, try := range steps {
					t.Run(fmt.Sprint(name, "/", half, "/", cmp.Or(strings.Join(more, ""), "plain"), "/", step), func(t *testing.T) {
						number++
						l := roots[name]
						trial := remainderTrial{t: t, language: l, account: newAWSAccount(t, emulator, fmt.Sprint(number)), isLong: isLong}
						trial.flags = append(l.leaving(half), more...)
						trial.settings = slices.Concat(trial.account.settings(), withoutInstalling(t), l.secrets)
						try(trial)
					})
				}
			}
		}
	}
}

// remainderTrial has Terraform judge what is made of a root.
type remainderTrial struct {
	t *testing.T
	language
	account         *awsAccount
	flags, settings []string
	isLong          bool
}

func (r remainderTrial) deploy() {
	converted := run(r.t, append([]string{"--repo", r.source}, r.flags...)...).complete()
	if slices.ContainsFunc(converted.stacks, func(s report.Stack) bool { return s.Assets != nil }) ||
		strings.Contains(converted.text(converted.Template), "ServiceToken") {
		r.t.Skip("moto runs a helper function only in Docker")
	}
	r.account.request(http.MethodPut, "/uploads-"+r.account.id, "s3", "", "")
	d := converted.deployer(r.settings...).with("DEPLOY_BUCKET=uploads-{account}")
	d.succeeds("--yes")
	r.compareWithTerraform(converted)
}

// applyAndTakeOver has Terraform make all, in a copy of the source.
func (r remainderTrial) applyAndTakeOver() {
	dir := r.copyOfSource()
	r.terraform(dir, "terraform get; terraform apply -auto-approve -no-color -parallelism=30")
	r.takeOver(dir)
}

func (r remainderTrial) copyOfSource() string {
	dir := filepath.Join(r.t.TempDir(), filepath.Base(r.source))
	if err := os.CopyFS(dir, os.DirFS(r.source)); err != nil {
		r.t.Fatal(err)
	}
	return dir
}

// terraform runs commands in a folder.
func (r remainderTrial) terraform(dir, script string) {
	r.t.Helper()
	if out, err := shell(r.t, dir, script, r.settings...); err != nil {
		r.t.Fatalf("%v\n%s", err, out)
	}
}

// deployedStack is moto's answer about a stack.
type deployedStack struct {
	Resources []struct{ LogicalResourceId, PhysicalResourceId string } `xml:"DescribeStackResourcesResult>StackResources>member"`
	Outputs   []struct{ OutputKey, OutputValue string }                `xml:"DescribeStacksResult>Stacks>member>Outputs>member"`
}

// deployed returns the id of each resource, and the value of each output, by their addresses.
func (r remainderTrial) deployed(converted *result) map[string]any {
	found := map[string]any{}
	for _, s := range converted.stacks {
		var answer deployedStack
		for _, action := range []string{"DescribeStackResources", "DescribeStacks"} {
			text := r.account.request(http.MethodPost, "/?Action="+action+"&StackName="+s.StackName, "cloudformation", "", "")
			if err := xml.Unmarshal(text, &answer); err != nil {
				r.t.Fatal(err)
			}
		}
		byName := map[string]any{}
		for _, made := range answer.Resources {
			byName[made.LogicalResourceId] = made.PhysicalResourceId
		}
		for _, listed := range s.Resources {
			if id, ok := byName[listed.LogicalID]; ok {
				found[listed.Address] = id
			}
		}
		for _, o := range answer.Outputs {
			i := slices.IndexFunc(s.Outputs, func(listed report.Output) bool { return listed.Name == o.OutputKey })
			found[s.Outputs[i].Address] = o.OutputValue
		}
		for _, kept := range s.Remainders {
			outputs := outputsIn(r.t, converted.out, kept.Folder)
			for _, o := range kept.Outputs {
				found[o.Address] = outputs[o.Name]
			}
		}
	}
	return found
}

// compareWithTerraform imports what was deployed into a copy of the source, and applies that. So
// it sees what Terraform gives for those very ids.
func (r remainderTrial) compareWithTerraform(converted *result) {
	deployed := r.deployed(converted)
	values := r.account.ssmValues()
	var imports strings.Builder
	for address, id := range deployed {
		if r.probes[address] == "" && slices.ContainsFunc(converted.stacks, holds(address)) {
			fmt.Fprintf(&imports, "import {\nto = %s\nid = %q\n}\n", address, id)
		}
	}
	for address, name := range r.probes {
		fmt.Fprintf(&imports, "import {\nto = %s\nid = %q\n}\n", address, name)
	}
	dir := r.copyOfSource()
	r.terraform(dir, "cp "+write(r.t, "imports", imports.String())+` imports.tf
terraform get
terraform apply -auto-approve -no-color -parallelism=30`)

	applied := r.account.ssmValues()
	if len(applied) != len(r.probes) {
		r.t.Errorf("there are %d probes, not %d", len(applied), len(r.probes))
	}
	for name, want := range applied {
		isPolicy := strings.Contains(want, `"Statement"`)
		if values[name] != want && (!isPolicy || !sameJSON(values[name], want)) {
			r.t.Errorf("%s is %q, and Terraform gives %q", name, values[name], want)
		}
	}
	for name, want := range outputsIn(r.t, dir, ".") {
		got := deployed["output."+name]
		if text, isText := want.(string); got == nil || isText && got != text {
			r.t.Errorf("the output %s is %v, and Terraform gives %v", name, got, want)
		}
	}
}

// sameJSON allows for a template's own spacing of a policy document.
func sameJSON(a, b string) bool {
	var first, second any
	return json.Unmarshal([]byte(a), &first) == nil && json.Unmarshal([]byte(b), &second) == nil && reflect.DeepEqual(first, second)
}

func holds(address string) func(report.Stack) bool {
	return func(s report.Stack) bool {
		return slices.ContainsFunc(s.Resources, func(listed report.Resource) bool { return listed.Address == address })
	}
}

// takeOver checks that the remainder's plan against the old state only moves and forgets.
func (r remainderTrial) takeOver(original string) {
	sources := map[string]string{"--state": "terraform.tfstate"}
	if r.isLong {
		r.terraform(original, "terraform plan -out=tfplan -refresh=false -no-color; terraform show -json tfplan > plan.json")
		sources["--plan"] = "plan.json"
	}
	for flag, file := range sources {
		converted := run(r.t, append([]string{"--repo", r.source, "--import", flag, filepath.Join(original, file)}, r.flags...)...).complete()
		dir := filepath.Join(converted.out, converted.Remainders[0].Folder)
		r.terraform(dir, "cp "+filepath.Join(original, "terraform.tfstate")+` .
terraform plan -refresh=false -input=false -json > plan.log || { cat plan.log; false; }`)
		forgotten := 0
		for line := range strings.Lines(converted.text(converted.Remainders[0].Folder + "/plan.log")) {
			var event struct {
				Type   string
				Change struct {
					Action   string
					Resource struct{ Addr string }
				}
			}
			if err := json.Unmarshal([]byte(line), &event); err != nil {
				r.t.Fatal(err)
			}
			switch {
			case event.Type != "planned_change" || event.Change.Action == "move":
			case event.Change.Action == "remove":
				forgotten++
			default:
				r.t.Errorf("with %s, the remainder would %s %s", flag, event.Change.Action, event.Change.Resource.Addr)
			}
		}
		taken := 0
		for _, s := range converted.stacks {
			taken += len(s.Resources) - s.ResourceCounts()[report.External]
		}
		if forgotten != taken {
			r.t.Errorf("with %s, the remainder forgets %d instances, and the stacks take %d", flag, forgotten, taken)
		}
	}
}
