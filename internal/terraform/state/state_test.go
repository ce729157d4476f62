package state

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

// planOf makes a plan of x_y resources, from a name and the members of a change for each.
func planOf(t *testing.T, changes ...[2]string) *plan.Plan {
	var list []string
	for _, c := range changes {
		list = append(list, fmt.Sprintf(`{"address":"x_y.%s","mode":"managed","type":"x_y","name":"%[1]s","change":{%s}}`, c[0], c[1]))
	}
	return plantest.ReadText(t, `{"format_version":"1.2","planned_values":{},"variables":{"db_password":{"value":"4711"}},
		"resource_changes":[`+strings.Join(list, ",")+"]}")
}

func TestFromPlanNeedsLiveValues(t *testing.T) {
	p := planOf(t, [2]string{"a", `"before":null,"after":{}`})
	if _, err := FromPlan(p); err == nil || !strings.Contains(err.Error(), "plan.json shows no resource that exists") {
		t.Errorf("got %v", err)
	}
	p.Source = fstest.MapFS{}
	if _, err := FromPlan(p); err == nil || !strings.Contains(err.Error(), "plan.json is a saved plan") {
		t.Errorf("got %v", err)
	}
}

func TestAdoptGivesOpenValuesAndFindsDrift(t *testing.T) {
	p := planOf(t,
		[2]string{"a", `"before":{"id":"i-1","none":null,"password":"p","masked":"m","note":"pin 4711","script":"cGluIDQ3MTE="},
			"after_sensitive":{"masked":true}`},
		[2]string{"b", `"before":{"same":"i-1","other":"i-2","size":3}`})
	g := plantest.Evaluate(t, fstest.MapFS{"main.tf": {Data: []byte(`
resource "x_y" "a" {}
resource "x_y" "b" {
  same  = x_y.a.id
  other = x_y.a.id
  size  = 2
}`)}}, ".", p)
	WarnIfLive(p, g)
	if got := len(plantest.WithCode(g, diag.LiveResources)); got != 1 {
		t.Errorf("%d warnings of live resources", got)
	}
	Adopt(p, g, plantest.NoHints)
	var drifted []string
	for _, d := range g.Resources[1].Drifts {
		drifted = append(drifted, d.Path)
	}
	got := fmt.Sprint(g.Resources[0].Live, drifted, plantest.WithCode(g, diag.LiveResources))
	if want := `{"id" = "i-1"} [other size] []`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAdoptReportsWhatIsNotSettled(t *testing.T) {
	p := planOf(t,
		[2]string{"kept", `"actions":["no-op"],"before":{}`},
		[2]string{"gone", `"actions":["delete"],"before":{}`},
		[2]string{"new", `"actions":["create"]`},
		[2]string{"replaced", `"actions":["delete","create"],"before":{}`},
		[2]string{"updated", `"actions":["update"],"before":{}`})
	g := plantest.Evaluate(t, fstest.MapFS{"main.tf": {Data: []byte(`resource "x_y" "kept" {}`)}}, ".", p)
	Adopt(p, g, plantest.NoHints)
	got := ""
	for _, d := range plantest.WithCode(g, diag.PendingChange) {
		got += fmt.Sprintln(d.Severity, d.Address, d.Message[:strings.IndexAny(d.Message, ",;")])
	}
	const want = `error x_y.new the plan has still to create it
error x_y.replaced the plan would replace it
warning x_y.updated the plan would update it
error x_y.gone the plan would delete it
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
