package eval

import (
	"cmp"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// laterChanges says what becomes of the settings that only steer Terraform's later runs.
var laterChanges = []struct {
	name     string
	severity diag.Severity
	note     string
}{
	{"create_before_destroy", diag.Info, "the stack service chooses the order of a replacement itself"},
	{"ignore_changes", diag.Info, "the template holds the configured values, and a later update of the stack may write them again"},
	{"replace_triggered_by", diag.Warning, "the order is kept, but a stack does not replace a resource because another changes; replace this one yourself then"},
}

func (in *instance) lifecycle(r *graph.Resource, body *hclsyntax.Body) {
	m := in.block.module
	if x := attrExpr(body, "prevent_destroy"); x != nil {
		protected := m.Condition(m.Eval(x, in.scope))
		if r.Retain = protected.Kind == value.Opaque || protected.Truth(); protected.Kind == value.Opaque {
			m.say(diag.Warning, diag.AssumedRetain, r.At("lifecycle"), "the resource is retained, as prevent_destroy is not known: %s", protected.Text)
		}
	}
	r.Retain = r.Retain || constant(body, "destroy").Text == "false"
	if list, ok := attrExpr(body, "ignore_changes").(*hclsyntax.TupleConsExpr); ok {
		for _, x := range list.Exprs {
			name, _, _ := strings.Cut(dotted(x), ".")
			r.Ignored = append(r.Ignored, cmp.Or(name, "*"))
		}
	} else if attrExpr(body, "ignore_changes") != nil {
		r.Ignored = []string{"*"}
	}
	for _, setting := range laterChanges {
		if x := attrExpr(body, setting.name); x != nil && constant(body, setting.name).Text != "false" {
			m.say(setting.severity, diag.Lifecycle, diag.Place{Address: r.Address.String(), Attribute: "lifecycle." + setting.name, Pos: diag.PosOf(x.Range())}, "%s", setting.note)
		}
	}
	for _, trigger := range nested(body, "action_trigger") {
		m.say(diag.Error, diag.Provisioner, diag.Place{Address: r.Address.String(), Attribute: "lifecycle", Pos: diag.PosOf(trigger.TypeRange)},
			"a stack service runs no Terraform action; move its work into a step of your deployment")
	}
	for _, check := range nested(body, "precondition") {
		m.check(check, in.scope, diag.Place{Address: r.Address.String(), Attribute: "lifecycle"})
	}
}

// check reports a validation or precondition that is known to fail.
func (m *module) check(b *hclsyntax.Block, scope *expr.Scope, at diag.Place) {
	x := attrExpr(b.Body, "condition")
	if x == nil {
		return
	}
	holds := m.Muted(func() *value.Value { return m.Condition(m.Eval(x, scope)) })
	if holds.Kind != value.Bool || holds.Truth() {
		return
	}
	message := ""
	if x := attrExpr(b.Body, "error_message"); x != nil {
		if v := m.Muted(func() *value.Value { return m.Shape(m.Eval(x, scope)) }); v.Scalar() {
			message = strings.TrimSpace(v.Text)
		}
	}
	at.Pos = diag.PosOf(x.Range())
	m.say(diag.Error, diag.Validation, at, "Terraform would refuse this value; change it. The %s says: %s", b.Type, message)
}
