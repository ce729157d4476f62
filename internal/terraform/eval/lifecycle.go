package eval

import (
	"cmp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/config"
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

// lifecycle carries a lifecycle block over to a resource of the graph, and reports what a stack cannot do.
type lifecycle struct {
	instance *instance
	resource *graph.Resource
	body     *hclsyntax.Body
}

func (l lifecycle) apply() {
	m := l.instance.module
	l.readRetain()
	l.readIgnored()
	for _, setting := range laterChanges {
		x := config.Expression(l.body, setting.name)
		if x != nil && !config.IsFalse(l.body, setting.name) {
			m.say(setting.severity, diag.Lifecycle, l.at(addr.Qualify("lifecycle", setting.name), x.Range()), "%s", setting.note)
		}
	}
	for _, trigger := range config.Nested(l.body, "action_trigger") {
		m.say(diag.Error, diag.Provisioner, l.at("lifecycle", trigger.TypeRange),
			"a stack service runs no Terraform action; move its work into a step of your deployment")
	}
	for _, precondition := range config.Nested(l.body, "precondition") {
		m.check(precondition, l.instance.scope, l.at("lifecycle", precondition.TypeRange))
	}
}

func (l lifecycle) at(attribute string, where hcl.Range) diag.Place {
	return diag.Place{Address: l.resource.Address.String(), Attribute: attribute, Pos: diag.PosOf(where)}
}

// readRetain retains the resource if it may be protected, as deleting it cannot be undone.
func (l lifecycle) readRetain() {
	m := l.instance.module
	if x := config.Expression(l.body, "prevent_destroy"); x != nil {
		protected := m.evaluator.Condition(m.evaluator.Eval(x, l.instance.scope))
		l.resource.Retain = protected.Truth()
		if protected.Kind == value.Opaque {
			l.resource.Retain = true
			m.say(diag.Warning, diag.AssumedRetain, l.resource.At("lifecycle"), "the resource is retained, as prevent_destroy is not known: %s", protected.Text)
		}
	}
	if config.IsFalse(l.body, "destroy") {
		l.resource.Retain = true
	}
}

// readIgnored lists the top-level arguments of ignore_changes: tags for tags["Name"].
func (l lifecycle) readIgnored() {
	const all = "*"
	x := config.Expression(l.body, "ignore_changes")
	if x == nil {
		return
	}
	list, ok := x.(*hclsyntax.TupleConsExpr)
	if !ok {
		l.resource.Ignored = []string{all}
		return
	}
	for _, item := range list.Exprs {
		name, _, _ := strings.Cut(config.Dotted(item), ".")
		l.resource.Ignored = append(l.resource.Ignored, cmp.Or(name, all))
	}
}

// check reports a validation or precondition that is known to fail, on the line of its
// condition. It reaches no template, so it inlines no variable.
func (p *pass) check(b *hclsyntax.Block, scope *expr.Scope, at diag.Place) {
	condition := config.Expression(b.Body, "condition")
	if condition == nil {
		return
	}
	e := p.evaluator
	holds := e.Muted(func() *value.Value { return e.Condition(e.Eval(condition, scope)) })
	if holds.Kind != value.Bool || holds.Truth() {
		return
	}
	message := ""
	if x := config.Expression(b.Body, "error_message"); x != nil {
		text := e.Muted(func() *value.Value { return e.Shape(e.Eval(x, scope)) })
		if text.Scalar() {
			message = strings.TrimSpace(text.Text)
		}
	}
	at.Pos = diag.PosOf(condition.Range())
	p.say(diag.Error, diag.Validation, at, "Terraform would refuse this value; change it. The %s says: %s", b.Type, message)
}
