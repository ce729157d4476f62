package eval

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// module is one instance of a module.
type module struct {
	*run
	config  *config
	address addr.Module
	parent  *call
	depth   int
	// caller is the scope of the module call's arguments.
	caller *expr.Scope
	// chosen lists the instances that decided that this one exists.
	chosen []value.Use
	scope  *expr.Scope

	cells     map[[2]string]*cell
	spaces    map[string]*value.Value
	resources map[string]*resourceBlock
	calls     map[string]*call
	providers map[string]*providerBlock
}

func (r *run) newModule(c *config, parent *call, address addr.Module) *module {
	r.countInstance(address.String())
	m := &module{
		run: r, config: c, address: address, parent: parent, cells: map[[2]string]*cell{}, spaces: map[string]*value.Value{},
		resources: map[string]*resourceBlock{}, calls: map[string]*call{}, providers: map[string]*providerBlock{},
	}
	m.scope = expr.NewScope(m.space)
	return m
}

func (r *run) countInstance(address string) {
	r.Keep(2 * len(address))
	if r.instances++; r.instances > r.Limits.Instances {
		panic(limits.Exceeded(limits.Instances, r.Limits.Instances, "the number of instances at "+address))
	}
}

// cellBytes is the memory of a cell and of its place in a map.
const cellBytes = 128

func (m *module) named(kind, name string, compute func() *value.Value) *value.Value {
	c := m.cells[[2]string{kind, name}]
	if c != nil && c.value != nil {
		return c.value
	}
	if c == nil {
		m.Keep(cellBytes)
		c = &cell{owner: m.address.String(), name: kind + "." + name}
		m.cells[[2]string{kind, name}] = c
	}
	return m.once(c, compute)
}

// space returns what the first name of a reference stands for.
func (m *module) space(prefix string) *value.Value {
	if m.spaces[prefix] == nil {
		m.spaces[prefix] = value.NewLazy(namespace{m, prefix})
	}
	return m.spaces[prefix]
}

// namespace is the start of a reference, such as var, data or data.aws_ami.
type namespace struct {
	m      *module
	prefix string
}

func (namespace) Names() ([]string, bool) { return nil, false }

func (n namespace) Attr(name string) *value.Value {
	m, address := n.m, n.prefix+"."+name
	switch address {
	case "path.module":
		return value.Str(m.files.relative(m.config.dir))
	case "path.root":
		return value.Str(".")
	case "path.cwd":
		return m.abspath(m.Evaluator, []*value.Value{value.Str(".")})
	case "terraform.workspace", "tofu.workspace":
		return value.Str(cmp.Or(m.req.Workspace, "default"))
	}
	known := m.config.names[n.prefix]
	switch b := m.config.blocks[address]; {
	case n.prefix == "data" || n.prefix == "ephemeral":
		return m.space(address)
	case n.prefix == "resource":
		return m.space(name)
	case n.prefix == "local":
		if attr := m.config.locals[name]; attr != nil {
			return m.named("local", name, func() *value.Value { return m.Eval(attr.Expr, m.scope) })
		}
		known = slices.Collect(maps.Keys(m.config.locals))
	case b == nil || b.Type == "output" || b.Type == "provider":
	case b.Type == "variable":
		return m.variable(name)
	case b.Type == "module":
		return m.call(name).value
	default:
		return m.resource(address).value
	}
	m.Spend(4 * len(known))
	// Terraform refuses this before it evaluates, so try() does not pass over it.
	return value.NewOpaque(fmt.Sprintf("%s is not declared here%s", address, diag.DidYouMean(name, known)))
}

func (m *module) output(name string) *value.Value {
	return m.named("output", name, func() *value.Value {
		b := m.config.blocks["output."+name]
		x := attrExpr(b.Body, "value")
		if x == nil {
			return value.NewOpaque("the output " + name + " has no value")
		}
		v := m.Eval(x, m.scope)
		if attrExpr(b.Body, "type") != nil && b.readConstraint() == nil {
			v = m.Convert(m.ApplyDefaults(v, b.defaults, &b.TypeRange), b.constraint)
		}
		return v.Using(m.after(&cell{owner: m.address.String(), name: "output." + name + ".depends_on"}, b.Body)...)
	})
}

// Attr reads an output, as the caller does.
func (m *module) Attr(name string) *value.Value {
	if m.config.blocks["output."+name] == nil {
		return value.NewInvalid(fmt.Sprintf("%s has no output %q%s", m.address, name, diag.DidYouMean(name, m.config.names["output"])))
	}
	return m.output(name)
}

func (m *module) String() string { return m.address.String() }

// Names lists the outputs.
func (m *module) Names() ([]string, bool) { return m.config.names["output"], true }

// call is a module block within one module instance.
type call struct {
	*block
	module    *module
	name      string
	address   addr.Module
	instances []*module
	value     *value.Value
	// failed says why there are no instances to tell of, or is nil.
	failed *value.Value
	after  cell
}

func (m *module) call(name string) *call {
	c := m.calls[name]
	if c == nil {
		m.Keep(4 * cellBytes)
		c = &call{block: m.config.blocks["module."+name], module: m, name: name, address: m.address.Call(name)}
		c.after = cell{owner: c.address.String(), name: "depends_on"}
		m.calls[name] = c
	}
	c.value = m.named("module", name, c.expand)
	return c
}

func (c *call) expand() *value.Value {
	m := c.module
	child, err := c.load()
	if err != nil {
		var tooMuch *limits.Error
		if errors.As(err, &tooMuch) {
			panic(tooMuch)
		}
		c.failed = value.NewOpaque(err.Error()).Noted(&value.Note{Place: diag.Place{Attribute: "source", Pos: c.pos()}, Code: diag.ModuleUnavailable})
		return value.NewOpaque(c.address.String() + " is not available")
	}
	for _, a := range argumentsOf(c.Body, moduleMeta) {
		if child.blocks["var."+a.name] != nil && a.attr == nil {
			m.say(diag.Error, diag.Syntax, diag.Place{Address: c.address.String(), Attribute: a.name, Pos: a.pos()}, "%s", mapAsBlock(a.name))
		} else if child.blocks["var."+a.name] == nil {
			m.say(diag.Error, diag.InvalidConfiguration, diag.Place{Address: c.address.String(), Attribute: a.name, Pos: a.pos()},
				"the module has no variable that this sets%s; remove it, or declare the variable", diag.DidYouMean(a.name, child.names["var"]))
		}
	}
	var v *value.Value
	v, c.failed = m.expand(c.Block, c.address.String(), func(key addr.Key, scope *expr.Scope, chosen []value.Use) value.Object {
		in := m.newModule(child, c, c.address.WithKey(key))
		in.caller, in.depth, in.chosen = scope, m.depth+1, append(slices.Clip(m.chosen), chosen...)
		m.Keep(32 * len(in.chosen))
		c.instances = append(c.instances, in)
		return in
	})
	return v
}

var moduleMeta = map[string]bool{"source": true, "version": true, "count": true, "for_each": true, "depends_on": true, "providers": true, "lifecycle": true}

func (c *call) load() (*config, error) {
	m := c.module
	var source Source
	for name, into := range map[string]*string{"source": &source.Address, "version": &source.Version} {
		if x := attrExpr(c.Body, name); x != nil {
			*into = m.Shape(m.Eval(x, m.scope)).Text
		}
	}
	dir, err := c.locate(source)
	if err != nil {
		return nil, err
	}
	chain := []string{dir}
	for at := m; at != nil; at = at.outer() {
		if chain = append(chain, at.config.dir); at.config.dir == dir {
			slices.Reverse(chain)
			return nil, fmt.Errorf("modules call one another in a cycle: %s; break it", strings.Join(chain, " -> "))
		}
	}
	if m.depth >= m.Limits.ModuleDepth {
		return nil, limits.Exceeded(limits.ModuleDepth, m.Limits.ModuleDepth, "the depth of "+c.address.String())
	}
	return m.loader.load(dir)
}

func (m *module) outer() *module {
	if m.parent == nil {
		return nil
	}
	return m.parent.module
}

func (c *call) locate(source Source) (string, error) {
	m := c.module
	if source.Local() {
		dir := source.Dir(m.config.dir)
		if !fs.ValidPath(dir) {
			return "", fmt.Errorf("its source %s lies outside the repository; give --repo a folder that holds both, and name the root with --dir", source.Address)
		}
		return dir, nil
	}
	key := c.address.CallPath()
	if m.loader.installed == nil {
		m.loader.installed = Installed(m.req.Files, m.req.Root)
	}
	if dir := m.loader.installed.Dir(key, source); dir != "" {
		return dir, nil
	}
	if m.req.Remote == nil {
		return "", errors.New("its source is not a local folder; run `terraform init` in the root and convert that folder")
	}
	return m.req.Remote(source)
}
