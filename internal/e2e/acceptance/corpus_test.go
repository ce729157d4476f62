package acceptance

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

func cases(t *testing.T, corpus string, want int) []string {
	t.Helper()
	sources, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "corpus", corpus), "*", "src"))
	if len(sources) != want {
		t.Fatalf("%s has %d cases, not %d", corpus, len(sources), want)
	}
	return sources
}

func TestRostransCasesAreValid(t *testing.T) {
	t.Parallel()
	var templates []string
	for _, src := range cases(t, "rostran", 48) {
		for _, args := range [][]string{{"--repo", src}, {"--repo", src, "--plan", filepath.Join(src, "..", "plan.json")}} {
			templates = append(templates, run(t, args...).path())
		}
	}
	testenv.Validate(t, "ros", templates...)
}

func TestLanguageCasesReplay(t *testing.T) {
	t.Parallel()
	var templates []string
	for _, src := range cases(t, "language", 8) {
		dir := filepath.Dir(src)
		for _, plan := range []string{"", "plan.json", "applied.json"} {
			args := []string{"--repo", src}
			if plan != "" {
				args = append(args, "--plan", filepath.Join(dir, plan))
			}
			r := run(t, args...)
			if out, err := exec.CommandContext(t.Context(), testenv.Shared(t, "tools", "replay"), r.out, dir).CombinedOutput(); err != nil {
				t.Errorf("%s %s: %v\n%s", filepath.Base(dir), plan, err, out)
			}
			templates = append(templates, r.path())
		}
	}
	testenv.Validate(t, "cloudformation", templates...)
}

func TestInputsFromOtherToolsBugReports(t *testing.T) {
	load := func(name string, instances int) *result {
		r := run(t, "--repo", testenv.Shared(t, "corpus", "reports", name, "src")).complete()
		if len(r.Resources) != instances {
			t.Errorf("%s has %d instances, not %d", name, len(r.Resources), instances)
		}
		return r
	}
	arn := func(address string) string {
		return "{'Fn::GetAtt':['" + strings.ReplaceAll(address, `"`, "'") + "','Arn']}"
	}

	r := load("nested-count-pairs", 6)
	const net = "module.site.module.net."
	for i, cidr := range []string{"10.40.0.0/24", "10.40.1.0/24", "10.41.2.0/24", "10.41.3.0/24"} {
		slice, ring := fmt.Sprintf("%saws_subnet.slice[%d]", net, i), fmt.Sprintf("%saws_vpc.ring[%d]", net, i/2)
		r.has(ring, "Properties.CidrBlock", fmt.Sprintf("'10.%d.0.0/16'", 40+i/2))
		r.has(slice, "Properties.CidrBlock", "'"+cidr+"'")
		r.has(slice, "Properties.VpcId", "{'Ref':'"+ring+"'}")
		r.has(slice, "DependsOn", "")
	}

	r = load("keyed-module-output", 4)
	for key, delay := range map[string]string{"eu.fast": "5", "eu-fast": "90"} {
		queue := `module.lane["` + key + `"].aws_sqs_queue.this`
		r.has(queue, "Properties.DelaySeconds", delay)
		r.has(`aws_ssm_parameter.lane_arn["`+key+`"]`, "Properties.Value", arn(queue))
	}

	r = load("cross-module-ref", 3)
	r.has("module.core.alicloud_vpc.guest", "Properties.CidrBlock", "'10.60.0.0/16'")
	r.has("module.edge.alicloud_vswitch.lobby", "Properties",
		"{'CidrBlock':'10.60.7.0/24','VpcId':{'Fn::GetAtt':['module.core.alicloud_vpc.guest','VpcId']},'ZoneId':'cn-hangzhou-h'}")
	r.has("module.edge.alicloud_vswitch.lobby", "DependsOn", "")

	r = load("sibling-order", 2)
	for _, name := range []string{"ledger-in", "ledger-out"} {
		r.has(`module.aa_queues.aws_sqs_queue.named["`+name+`"]`, "Properties.QueueName", "'"+name+"'")
	}

	r = load("for-each-over-locals", 4)
	for key, delay := range map[string]string{"id": "40", "name": "20"} {
		r.has(`aws_ssm_parameter.index["`+key+`"]`, "Properties.Value", "{'Fn::Sub':'"+delay+"s via ${aws_sqs_queue.step['"+key+"'].Arn}'}")
	}

	r = load("optional-defaults", 3)
	for key, want := range map[string][2]string{"bare": {"15", "7200"}, "nulled": {"15", "7200"}, "given": {"0", "600"}} {
		r.has(`aws_sqs_queue.tuned["`+key+`"]`, "Properties.DelaySeconds", want[0])
		r.has(`aws_sqs_queue.tuned["`+key+`"]`, "Properties.MessageRetentionPeriod", want[1])
	}

	r = load("override-order", 1)
	for property, want := range map[string]string{"QueueName": "'intake-final'", "DelaySeconds": "9", "VisibilityTimeout": "45", "Tags": "[{'Key':'tier','Value':'high'}]"} {
		r.has("aws_sqs_queue.intake", "Properties."+property, want)
	}

	r = load("big-number", 3)
	r.has("aws_ssm_parameter.serial", "Properties.Value", "'9007199254740993'")
	r.has("aws_ssm_parameter.limits", "Properties.Value", `'{\'next\':9007199254740995,\'step\':0.3}'`)
	r.has("aws_sqs_queue.archive", "Properties.MessageRetentionPeriod", "1209600")
}
