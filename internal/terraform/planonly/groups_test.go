package planonly

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

const (
	byDependsOn = `"depends_on":["module.a"]`
	byOutput    = `"expressions":{"name":{"references":["module.a.ready"]}}`
)

// waitingPlan has n instances in module.a, and n more whose block waits for those as it is told.
func waitingPlan(t *testing.T, n int, how string) *plan.Plan {
	t.Helper()
	const change = `"mode":"managed","type":"x_queue","name":"q","change":{"actions":["create"],"after":{"name":"yes"}}`
	var changes []string
	for i := range n {
		changes = append(changes,
			fmt.Sprintf(`{"address":"module.a.x_queue.q[%d]","module_address":"module.a","index":%d,%s}`, i, i, change),
			fmt.Sprintf(`{"address":"x_queue.q[%d]","index":%d,%s}`, i, i, change))
	}
	block := fmt.Sprintf(`"mode":"managed","type":"x_queue","name":"q","count_expression":{"constant_value":%d}`, n)
	return plantest.ReadText(t, fmt.Sprintf(`{"format_version":"1.2","resource_changes":[%s],
	"configuration":{"root_module":{"resources":[{%s,%s}],"module_calls":{"a":{"module":{"resources":[{%s}],
	 "outputs":{"ready":{"expression":{"constant_value":"yes"},"depends_on":["x_queue.q"]}}}}}}}}`, strings.Join(changes, ","), block, how, block))
}

func TestAnOrderBetweenGroupsIsOneEdge(t *testing.T) {
	for _, how := range []string{byDependsOn, byOutput} {
		g := alone(t, waitingPlan(t, 60, how))
		if len(g.Edges) != 0 || len(g.GroupEdges) != 1 {
			t.Fatalf("%s: %d edges, and %d between groups", how, len(g.Edges), len(g.GroupEdges))
		}
		edge := g.GroupEdges[0]
		if len(edge.From) != 60 || len(edge.To) != 60 || !edge.From[0].Module().IsRoot() || edge.To[0].Module().IsRoot() {
			t.Errorf("%s: got %v", how, edge)
		}
		if few := alone(t, waitingPlan(t, 20, how)); len(few.Edges) != 20*20 || few.GroupEdges != nil {
			t.Errorf("%s: twenty have %d edges, and %d between groups", how, len(few.Edges), len(few.GroupEdges))
		}
	}
}

func TestAPlanIsHeldToTheLimitsOfARoot(t *testing.T) {
	for setting, lower := range map[string]func(*limits.Limits){
		limits.Edges:     func(l *limits.Limits) { l.Edges = 99 },
		limits.RootBytes: func(l *limits.Limits) { l.RootBytes = 50_000 },
	} {
		p := waitingPlan(t, 10, byDependsOn)
		lower(&p.Limits)
		if _, err := Graph(p, plantest.NoHints); err == nil || !strings.Contains(err.Error(), setting) {
			t.Errorf("got %v, want %s", err, setting)
		}
	}
}
