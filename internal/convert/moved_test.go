package convert_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/template"
)

// queue has a generated name, which must outlast a move as its id does.
func queue(name, more string) string {
	return fmt.Sprintf("resource \"aws_sqs_queue\" %q {\n name_prefix = \"jobs-\"\n %s\n}\n", name, more)
}

func call(name, source, more string) string {
	return fmt.Sprintf("module %q {\n source = %q\n %s\n}\n", name, source, more)
}

func moved(from, to string) string {
	return fmt.Sprintf("moved {\n from = %s\n to = %s\n}\n", from, to)
}

// convertAfter converts a root that may call three modules: one with the queue a, one in
// which that has moved to b, and one with a random value and a look-up.
func convertAfter(t *testing.T, source string, previous ...report.Stack) converttest.Outcome {
	t.Helper()
	root := converttest.Root(t, source)
	maps.Copy(root.Files.(fstest.MapFS), fstest.MapFS{
		"a/main.tf": {Data: []byte(queue("a", ""))},
		"b/main.tf": {Data: []byte(queue("b", "") + moved("aws_sqs_queue.a", "aws_sqs_queue.b"))},
		"p/main.tf": {Data: []byte(`resource "tls_private_key" "k" { algorithm = "RSA" }
			data "aws_kms_alias" "k" { name = "alias/jobs" }` +
			"\n" + queue("a", "kms_master_key_id = data.aws_kms_alias.k.target_key_id\n tags = { Key = tls_private_key.k.public_key_openssh }"))},
	})
	root.Previous = previous
	return converttest.Run(t, root)
}

func resourcesOf(o converttest.Outcome) string {
	text := string(o.Result.Files[o.Template])
	return text[strings.Index(text, `"Resources"`):]
}

func TestAMoveLeavesTheResourcesAsTheyWere(t *testing.T) {
	const each = `for_each = toset(["x", "y"])`
	for name, c := range map[string]struct{ before, after string }{
		"a rename":                {queue("a", ""), queue("b", "") + moved("aws_sqs_queue.a", "aws_sqs_queue.b")},
		"a block keeps its keys":  {queue("a", each), queue("b", each) + moved("aws_sqs_queue.a", "aws_sqs_queue.b")},
		"into a module":           {queue("q", ""), call("m", "./a", "") + moved("aws_sqs_queue.q", "module.m.aws_sqs_queue.a")},
		"out of a module":         {call("m", "./a", ""), queue("q", "") + moved("module.m.aws_sqs_queue.a", "aws_sqs_queue.q")},
		"a module with instances": {call("m", "./a", each), call("n", "./a", each) + moved("module.m", "module.n")},
		"a module gets count":     {call("m", "./a", ""), call("m", "./a", "count = 1") + moved("module.m", "module.m[0]")},
		"inside a moved module":   {call("m", "./a", each), call("n", "./b", each) + moved("module.m", "module.n")},
		"count is added":          {queue("a", ""), queue("a", "count = 1")},
		"count is removed":        {queue("a", "count = 1"), queue("a", "")},
		"parameters of a module":  {call("m", "./p", ""), call("n", "./p", "") + moved("module.m", "module.n")},
		"count to for_each": {queue("a", "count = 2"),
			queue("a", each) + moved("aws_sqs_queue.a[0]", `aws_sqs_queue.a[ "y" ]`) + moved("aws_sqs_queue.a[1]", `aws_sqs_queue.a["\u0078"]`)},
		"a chain": {queue("a", ""), queue("c", "") + moved("aws_sqs_queue.b", "aws_sqs_queue.c") + moved("aws_sqs_queue.a", "aws_sqs_queue.b")},
		"the middle of a chain": {queue("b", ""),
			queue("c", "") + moved("aws_sqs_queue.a", "aws_sqs_queue.b") + moved("aws_sqs_queue.b", "aws_sqs_queue.c")},
	} {
		t.Run(name, func(t *testing.T) {
			before := convertAfter(t, c.before)
			after := convertAfter(t, c.after, before.Stack)
			after.Complete()
			if resourcesOf(after) != resourcesOf(before) {
				t.Errorf("before %s\nafter %s", resourcesOf(before), resourcesOf(after))
			}
			withoutBlocks, _, _ := strings.Cut(c.after, "moved {")
			if later := convertAfter(t, withoutBlocks, after.Stack); resourcesOf(later) != resourcesOf(before) {
				t.Errorf("before %s\nin a later run %s", resourcesOf(before), resourcesOf(later))
			}
			if alone := convertAfter(t, c.after); resourcesOf(alone) == resourcesOf(before) {
				t.Error("the case changes nothing even without a previous report")
			}
		})
	}
}

func idOf(o converttest.Outcome, address string) string {
	i := slices.IndexFunc(o.Resources, func(r report.Resource) bool { return r.Address == address })
	return o.Resources[i].LogicalID
}

func TestANewInstanceAtAnOldAddressGetsItsOwnID(t *testing.T) {
	first := convertAfter(t, queue("a", ""))
	second := convertAfter(t, queue("b", "")+moved("aws_sqs_queue.a", "aws_sqs_queue.b"), first.Stack)
	third := convertAfter(t, queue("a", "")+queue("b", ""), second.Stack)
	third.Complete()
	if old := idOf(first, "aws_sqs_queue.a"); idOf(third, "aws_sqs_queue.b") != old || idOf(third, "aws_sqs_queue.a") == old {
		t.Errorf("the first queue was %s; now there are %+v", old, third.Resources)
	}
	if fourth := convertAfter(t, queue("a", ""), third.Stack); idOf(fourth, "aws_sqs_queue.a") != idOf(third, "aws_sqs_queue.a") {
		t.Errorf("the new queue changed its id when the old one went: %+v", fourth.Resources)
	}
}

func TestAMoveOfOneInstanceTakesNoOther(t *testing.T) {
	first := convertAfter(t, queue("a", ""))
	second := convertAfter(t, queue("a", "count = 2")+moved("aws_sqs_queue.a", "aws_sqs_queue.a[1]"), first.Stack)
	if want := map[string]string{"aws_sqs_queue.a[1]": "aws_sqs_queue.a"}; !maps.Equal(second.NamedAfter, want) {
		t.Errorf("named after %v", second.NamedAfter)
	}
}

func TestNamesOutlastARunInWhichTheModuleIsMissing(t *testing.T) {
	first := convertAfter(t, call("m", "./a", ""))
	second := convertAfter(t, call("n", "./a", "")+moved("module.m", "module.n"), first.Stack)
	broken := convertAfter(t, call("n", "./absent", ""), second.Stack)
	if mended := convertAfter(t, call("n", "./a", ""), broken.Stack); resourcesOf(mended) != resourcesOf(first) {
		t.Errorf("got %s", resourcesOf(mended))
	}
}

func TestAMoveOutlastsAFirstRunInWhichTheModuleIsMissing(t *testing.T) {
	first := convertAfter(t, call("m", "./a", ""))
	broken := convertAfter(t, call("n", "./absent", "")+moved("module.m", "module.n"), first.Stack)
	if mended := convertAfter(t, call("n", "./a", "")+moved("module.m", "module.n"), broken.Stack); resourcesOf(mended) != resourcesOf(first) {
		t.Errorf("got %s", resourcesOf(mended))
	}
}

func TestAMoveGoesBeforeADeletedInstanceThatIsRemembered(t *testing.T) {
	absent := call("m", "./absent", "")
	first := convertAfter(t, queue("a", "")+queue("b", ""))
	second := convertAfter(t, queue("a", "")+absent, first.Stack)
	third := convertAfter(t, queue("b", "")+absent+moved("aws_sqs_queue.a", "aws_sqs_queue.b"), second.Stack)
	if idOf(third, "aws_sqs_queue.b") != idOf(first, "aws_sqs_queue.a") {
		t.Errorf("got %+v", third.Resources)
	}
}

func TestALookUpMovesWithItsModule(t *testing.T) {
	helped := func(source string, previous ...report.Stack) converttest.Outcome {
		root := converttest.Root(t, source)
		root.Files.(fstest.MapFS)["p/main.tf"] = &fstest.MapFile{Data: []byte(
			`data "aws_kms_alias" "k" { name = "alias/jobs" }` + "\n" + queue("a", "kms_master_key_id = data.aws_kms_alias.k.target_key_id"))}
		root.Helpers = true
		root.Previous = previous
		return converttest.Run(t, root)
	}
	first := helped(call("m", "./p", ""))
	second := helped(call("n", "./p", "")+moved("module.m", "module.n"), first.Stack)
	third := helped(call("n", "./p", ""), second.Stack)
	if resourcesOf(second) != resourcesOf(first) || resourcesOf(third) != resourcesOf(first) {
		t.Errorf("there were %+v, then %+v, and then %+v", first.Added, second.Added, third.Added)
	}
	both := helped(call("m", "./p", "")+call("n", "./p", ""), third.Stack)
	both.Complete()
	if both.NamedAfter["module.n.data.aws_kms_alias.k"] != "module.m.data.aws_kms_alias.k" {
		t.Errorf("named after %v", both.NamedAfter)
	}
}

func TestAPlacementOfVersion1ListsOnlyIDs(t *testing.T) {
	id := template.LogicalID("aws_sqs_queue.a", "")
	old := report.Stack{Target: "cloudformation", Placement: map[string]string{id: "cloudformation/template.json"}}
	got := convertAfter(t, queue("b", "")+moved("aws_sqs_queue.a", "aws_sqs_queue.b"), old)
	if idOf(got, "aws_sqs_queue.b") != id {
		t.Errorf("got %+v", got.Resources)
	}
}

func TestAMovedBlockWarnsOnceWithoutAPreviousReport(t *testing.T) {
	got := convertAfter(t, call("m", "./b", "count = 3")+moved("aws_sqs_queue.gone", "aws_sqs_queue.too"))
	got.Complete()
	if len(got.Diagnostics) != 1 || got.Diagnostics[0].Code != diag.MovedBlock || got.Diagnostics[0].File != "b/main.tf" {
		t.Errorf("got %+v", got.Diagnostics)
	}
}

func TestAPlanAloneShowsItsMoves(t *testing.T) {
	first := convertAfter(t, queue("a", ""))
	root := converttest.Root(t, "")
	root.Files = nil
	root.Previous = first.Result.Stacks
	root.Plan = &convert.File{Data: []byte(`{"format_version": "1.2", "planned_values": {}, "resource_changes": [{
		"address": "aws_sqs_queue.b", "previous_address": "aws_sqs_queue.a", "mode": "managed", "type": "aws_sqs_queue", "name": "b",
		"provider_name": "registry.terraform.io/hashicorp/aws", "change": {"actions": ["no-op"], "after": {"name": "jobs"}}}]}`)}
	if got := converttest.Run(t, root); idOf(got, "aws_sqs_queue.b") != idOf(first, "aws_sqs_queue.a") {
		t.Errorf("got %+v", got.Resources)
	}
}

func TestMovedBlocksInJSON(t *testing.T) {
	first := convertAfter(t, queue("a", ""))
	root := converttest.Root(t, queue("b", "count = 1"))
	root.Files.(fstest.MapFS)["moves.tf.json"] = &fstest.MapFile{Data: []byte(`{"moved": [{"from": "aws_sqs_queue.a", "to": "aws_sqs_queue.b[0]"}]}`)}
	root.Previous = first.Result.Stacks
	if got := converttest.Run(t, root); resourcesOf(got) != resourcesOf(first) {
		t.Errorf("got %s and %+v", resourcesOf(got), got.Diagnostics)
	}
}
