package planonly

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// attribute is an attribute of an instance, or a part of one.
type attribute struct {
	in   *instance
	path []string
}

func (t attribute) String() string { return t.in.Address.Attribute(t.path...) }

// planned returns the attribute's planned value, or nil.
func (t attribute) planned() *value.Value { return plan.At(t.in.values, t.path) }

// node returns the attribute's schema, or nil.
func (t attribute) node() *schema.Node {
	node := t.in.block.body
	for _, step := range t.path {
		node = node.Child(step)
	}
	return node
}

// refer notes that the value holds an attribute, and returns what reading that gives,
// as evaluating source would. known is the scalar that was found for it, or nil.
func (a *argument) refer(t attribute, known *value.Value) *value.Value {
	a.held = append(a.held, t)
	name := t.path[0]
	use := value.Use{Address: t.in.Address, Attribute: name}
	if v := a.builder.readBack(t); v != nil {
		if known != nil && v.Scalar() {
			v = known // the provider may have rewritten it
		}
		return v.ReadFrom(use)
	}
	if param := builtin.Generated(t.in.Address, name); param != nil && len(t.path) == 1 {
		a.builder.inputs[param.Text] = graph.Input{Address: param.Text, Description: "What Terraform generates as " + param.Text}
		return param.ReadFrom(use)
	}
	if builtin.IsHelper(t.in.Type) {
		ty := cty.String
		if known != nil {
			ty = known.TypeOf()
		}
		return value.NewOpaque(t.String() + " exists only in Terraform's state").Typed(ty).Using(use)
	}
	return value.NewRef(t.in.Address, t.path, t.node().Type()).Using(use)
}

// readBack returns the configured argument that an attribute just repeats, or nil.
func (b *builder) readBack(t attribute) *value.Value {
	path := t.path
	// Terraform's own type for holding a value gives its input as its output.
	if t.in.Type == "terraform_data" && path[0] == "output" {
		path = append([]string{"input"}, path[1:]...)
	}
	if !t.in.configured(path[0]) || slices.Contains(t.in.block.hints.Rewritten, t.path[0]) {
		return nil
	}
	v := plan.At(b.resource(t.in).Args, path)
	if v == nil || v.Kind == value.Null || slices.ContainsFunc(path, isIndex) {
		return nil
	}
	return v
}

// isIndex reports whether a step may lead into a set, whose order differs between a plan and a graph.
func isIndex(step string) bool { return strings.Trim(step, "0123456789") == "" }
