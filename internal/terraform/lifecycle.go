package terraform

import (
	"cmp"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/eval"
	"github.com/stackferry/stackferry/internal/graph"
)

// laterChanges says what becomes of the settings that only steer Terraform's later runs.
var laterChanges = []struct {
	name     string
	severity graph.Severity
	note     string
}{
	{"create_before_destroy", graph.Info, "the stack service chooses the order of a replacement itself"},
	{"ignore_changes", graph.Info, "the template holds the configured values, and a later update of the stack may write them again"},
	{"replace_triggered_by", graph.Warning, "the order is kept, but a stack does not replace a resource because another changes; replace this one yourself then"},
}

func (in *instance) lifecycle(r *graph.Resource, body *hclsyntax.Body) {
	m := in.block.module
	if x := expr(body, "prevent_destroy"); x != nil {
		protected := m.Condition(m.Eval(x, in.scope))
		if r.Retain = protected.Kind == graph.Opaque || protected.Truth(); protected.Kind == graph.Opaque {
			m.say(graph.Warning, "assumed-retain", r.At("lifecycle"), "the resource is retained, as prevent_destroy is not known: %s", protected.Text)
		}
	}
	r.Retain = r.Retain || constant(body, "destroy").Text == "false"
	if list, ok := expr(body, "ignore_changes").(*hclsyntax.TupleConsExpr); ok {
		for _, x := range list.Exprs {
			name, _, _ := strings.Cut(dotted(x), ".")
			r.Ignored = append(r.Ignored, cmp.Or(name, "*"))
		}
	} else if expr(body, "ignore_changes") != nil {
		r.Ignored = []string{"*"}
	}
	for _, setting := range laterChanges {
		if x := expr(body, setting.name); x != nil && constant(body, setting.name).Text != "false" {
			m.say(setting.severity, "lifecycle", graph.Note{Address: r.Address, Attribute: "lifecycle." + setting.name, Pos: graph.PosOf(x.Range())}, "%s", setting.note)
		}
	}
	for _, trigger := range nested(body, "action_trigger") {
		m.say(graph.Error, "provisioner", graph.Note{Address: r.Address, Attribute: "lifecycle", Pos: graph.PosOf(trigger.TypeRange)},
			"a stack service runs no Terraform action; move its work into a step of your deployment")
	}
	for _, check := range nested(body, "precondition") {
		m.check(check, in.scope, graph.Note{Address: r.Address, Attribute: "lifecycle"})
	}
}

// check reports a validation or precondition that is known to fail.
func (m *module) check(b *hclsyntax.Block, scope *eval.Scope, at graph.Note) {
	x := expr(b.Body, "condition")
	if x == nil {
		return
	}
	holds := m.Muted(func() *graph.Value { return m.Condition(m.Eval(x, scope)) })
	if holds.Kind != graph.Bool || holds.Truth() {
		return
	}
	message := ""
	if x := expr(b.Body, "error_message"); x != nil {
		if v := m.Muted(func() *graph.Value { return m.Shape(m.Eval(x, scope)) }); v.Scalar() {
			message = strings.TrimSpace(v.Text)
		}
	}
	at.Pos = graph.PosOf(x.Range())
	m.say(graph.Error, "validation", at, "Terraform would refuse this value; change it. The %s says: %s", b.Type, message)
}
