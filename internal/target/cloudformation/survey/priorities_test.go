package survey_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
)

const (
	listeners = `
resource "aws_lb_listener" "l" {
  count             = 2
  load_balancer_arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/a/1"
  port              = 80 + count.index
  default_action {
    type             = "forward"
    target_group_arn = "group"
  }
}
`
	own     = "aws_lb_listener.l[0].arn"
	foreign = `"arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/a/1/2"`
)

func listenerRule(name, listener, more string) string {
	return fmt.Sprintf(`
resource "aws_lb_listener_rule" %q {
  listener_arn = %s
  action {
    type             = "forward"
    target_group_arn = "group"
  }
  condition {
    path_pattern { values = ["/%[1]s"] }
  }
  %[3]s
}
`, name, listener, more)
}

func hasPriorities(got converttest.Outcome, want map[string]string) {
	for name, priority := range want {
		got.Has("Resources/aws_lb_listener_rule."+name+"/Properties/Priority", priority)
	}
}

func TestARuleTakesTheNextPriorityOfItsListener(t *testing.T) {
	got := run(t, listeners+`variable "p" { default = 10 }`+
		listenerRule("late", own, "depends_on = [aws_lb_listener_rule.z]")+
		listenerRule("z", "aws_lb_listener.l[0].id", "")+
		listenerRule("a", own, "")+
		listenerRule("fixed", own, "priority = var.p")+
		listenerRule("other", "aws_lb_listener.l[1].arn", "")+
		`output "p" { value = aws_lb_listener_rule.a.priority }`)
	got.Complete()
	hasPriorities(got, map[string]string{"fixed": "10", "z": "11", "late": "12", "a": "13", "other": "1"})
	got.Has("Outputs/P/Value", "'13'")

	var raced []string
	for _, d := range got.Diagnostics {
		if d.Code == diag.StackDiffers {
			raced = append(raced, strings.TrimPrefix(d.Address, "aws_lb_listener_rule."))
		}
	}
	if fmt.Sprint(raced) != "[z a]" {
		t.Errorf("the order of %v is in doubt", raced)
	}
}

func TestADeployedRuleKeepsItsPriority(t *testing.T) {
	before := run(t, listeners+listenerRule("a", own, "")+listenerRule("b", own, "")+listenerRule("c", own, ""))
	root := converttest.Root(t, listeners+listenerRule("new", own, "")+listenerRule("b", own, ""))
	root.Previous = before.Result.Stacks
	// The stack still has c when it makes the new rule.
	hasPriorities(converttest.Run(t, root), map[string]string{"b": "2", "new": "4"})
}

func TestAPriorityThatTheSourceCannotTellNeedsHelpers(t *testing.T) {
	for _, source := range []string{
		listenerRule("a", foreign, ""),
		listeners + `variable "p" {}` + listenerRule("fixed", own, "priority = var.p") + listenerRule("a", own, ""),
	} {
		run(t, source).Says(diag.RuleCheck, "--helpers")
	}
}

func TestRulesFindTheirPrioritiesInTurn(t *testing.T) {
	root := converttest.Root(t, listenerRule("a", foreign, "")+listenerRule("b", foreign, "")+listenerRule("fixed", foreign, "priority = 7"))
	root.Helpers = true
	got := converttest.Run(t, root)
	got.Complete()
	finder := got.Resources[1].Parts[0]
	hasPriorities(got, map[string]string{"fixed": "7", "b": "{'Fn::GetAtt':['" + finder + "','Priority']}"})
	got.Has("Resources/"+finder+"/Properties/Above", "7")
	if waits := got.At(got.Template, "Resources", finder, "DependsOn"); !strings.Contains(waits, "'aws_lb_listener_rule.a'") {
		t.Errorf("it waits for %s", waits)
	}
}
