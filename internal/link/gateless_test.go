package link_test

import (
	"fmt"
	"testing"

	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/template/templatetest"
)

func TestANewGateMovesNothingThatIsDeployed(t *testing.T) {
	const source = `
	resource "aws_sqs_queue" "early" { count = 52 }
	resource "aws_sns_topic" "late" {
	  count      = %d
	  depends_on = [%s]
	}`
	const all = "aws_sqs_queue.early"
	tooFewForAGate := fmt.Sprintf(source, 48, all)
	for _, c := range []struct {
		name, earlier       string
		earlierQuota, quota int
		gates               int
	}{
		{name: "full nested templates", earlier: tooFewForAGate, earlierQuota: 50, quota: 40},
		{name: "one full template", earlier: fmt.Sprintf(source, 52, ""), earlierQuota: 104, quota: 104},
		{name: "room for the gate", earlier: tooFewForAGate, earlierQuota: 50, quota: 50, gates: 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			root := converttest.Root(t, c.earlier)
			root.Nesting.Resources = c.earlierQuota
			earlier := converttest.Run(t, root)

			root = converttest.Root(t, fmt.Sprintf(source, 52, all))
			root.Nesting.Resources = c.quota
			root.Previous = earlier.Result.Stacks
			o := converttest.Run(t, root)
			if len(o.Diagnostics) > 0 || len(o.Added) != c.gates {
				t.Fatalf("it adds %v, and says %v", o.Added, o.Diagnostics)
			}
			homes := o.Homes()
			for id, was := range earlier.Homes() {
				if homes[id] != was {
					t.Errorf("%s was in %s, and is in %s", id, was, homes[id])
				}
			}

			deployed, err := templatetest.Deploy(templatetest.Request{Files: o.Result.Files, Template: o.Template})
			if err != nil {
				t.Fatal(err)
			}
			for _, a := range o.Resources {
				for _, b := range o.Resources {
					if a.Type == "aws_sns_topic" && b.Type == "aws_sqs_queue" && !deployed.Waits[a.LogicalID][b.LogicalID] {
						t.Fatalf("%s does not wait for %s", a.Address, b.Address)
					}
				}
			}
		})
	}
}
