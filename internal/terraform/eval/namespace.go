package eval

import (
	"fmt"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

const localPrefix = "local"

// namespace returns what the start of a reference stands for.
func (m *module) namespace(prefix string) *value.Value {
	v := m.namespaces[prefix]
	if v == nil {
		v = value.NewLazy(namespace{module: m, prefix: prefix})
		m.namespaces[prefix] = v
	}
	return v
}

// namespace is the start of a reference, such as var, data or data.aws_ami.
type namespace struct {
	module *module
	prefix string
}

// Names says that a namespace cannot be used whole.
func (namespace) Names() ([]string, bool) { return nil, false }

// Attr takes a reference one name further.
func (n namespace) Attr(name string) *value.Value {
	m := n.module
	switch n.prefix {
	case config.DataPrefix, config.EphemeralPrefix:
		return m.namespace(addr.Qualify(n.prefix, name))
	case "resource": // resource.aws_vpc.a is another way to write aws_vpc.a
		return m.namespace(name)
	case localPrefix:
		return n.local(name)
	case "path":
		if v := n.path(name); v != nil {
			return v
		}
	case "terraform", "tofu":
		if name == "workspace" {
			return m.workspace()
		}
	}
	return n.block(name)
}

// path returns path.module, path.root or path.cwd, and nil for any other name.
func (n namespace) path(name string) *value.Value {
	m := n.module
	switch name {
	case "module":
		return value.Str(m.checkout.files.relative(m.config.Dir))
	case "root":
		return value.Str(".")
	case "cwd":
		return m.checkout.abspath(m.evaluator, []*value.Value{value.Str(".")})
	}
	return nil
}

func (n namespace) local(name string) *value.Value {
	m := n.module
	attribute := m.config.Locals[name]
	if attribute == nil {
		return n.undeclared(name, slices.Collect(maps.Keys(m.config.Locals)))
	}
	return m.named(localPrefix, name, func() *value.Value { return m.evaluator.Eval(attribute.Expr, m.scope) })
}

func (n namespace) block(name string) *value.Value {
	m := n.module
	if b := m.config.Block(n.prefix, name); b != nil {
		switch b.Type {
		case config.VariableBlock:
			return variable{module: m, block: b}.value()
		case config.CallBlock:
			return m.call(b).value
		case config.ResourceBlock, config.DataBlock, config.EphemeralBlock:
			return m.resource(b).value
		}
	}
	return n.undeclared(name, m.config.Names(n.prefix))
}

// stepsPerSuggestion is the work of comparing a name with one that may have been meant.
const stepsPerSuggestion = 4

// undeclared is not Invalid, so that try() does not pass over it: Terraform refuses
// such a reference before it evaluates anything.
func (n namespace) undeclared(name string, declared []string) *value.Value {
	n.module.evaluator.Spend(stepsPerSuggestion * len(declared))
	return value.NewOpaque(fmt.Sprintf("%s.%s is not declared here%s", n.prefix, name, diag.DidYouMean(name, declared)))
}
