package eval

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// config is one folder of Terraform files, with its override files applied.
type config struct {
	dir string
	// blocks holds each named block by its address within the module: var.x,
	// output.x, module.x, provider.x[.alias], data.t.x, ephemeral.t.x or t.x.
	blocks map[string]*block
	// names lists the last part of those addresses, in order, by the rest.
	names  map[string][]string
	locals map[string]*hclsyntax.Attribute
	// resources lists the managed resources' addresses in order.
	resources []string
	// providers maps the local names of required providers to their types.
	providers map[string]string
	// versions holds the providers' version constraints by their local names.
	versions       map[string]string
	providerBlocks []*block
	imports        []*hclsyntax.Block
}

// block is a top-level block.
type block struct {
	*hclsyntax.Block
	arguments []argument // filled on first use

	// The type constraint of a variable.
	constraint cty.Type
	defaults   *typeexpr.Defaults
}

// argument is an attribute, or all nested blocks of one type, dynamic ones too.
type argument struct {
	name   string
	attr   *hclsyntax.Attribute
	blocks []*hclsyntax.Block
}

func (a argument) pos() diag.Pos {
	if a.attr != nil {
		return diag.PosOf(a.attr.NameRange)
	}
	return diag.PosOf(a.blocks[0].TypeRange)
}

var metaArguments = map[string]bool{
	"count": true, "for_each": true, "depends_on": true, "provider": true, "lifecycle": true, "provisioner": true, "connection": true,
}

func blockName(b *hclsyntax.Block) string {
	if b.Type == "dynamic" && len(b.Labels) == 1 {
		return b.Labels[0]
	}
	return b.Type
}

// argumentsOf lists a body's arguments by name, leaving out those in skip.
func argumentsOf(body *hclsyntax.Body, skip map[string]bool) []argument {
	args := make([]argument, 0, len(body.Attributes)+len(body.Blocks))
	for name, attr := range body.Attributes {
		if !skip[name] {
			args = append(args, argument{name: name, attr: attr})
		}
	}
	var places map[string]int
	if len(body.Blocks) > 0 {
		places = make(map[string]int, len(args))
		for i, a := range args {
			places[a.name] = i
		}
	}
	for _, b := range body.Blocks {
		name := blockName(b)
		if i, ok := places[name]; ok {
			args[i].blocks = append(args[i].blocks, b)
		} else if !skip[b.Type] {
			places[name] = len(args)
			args = append(args, argument{name: name, blocks: []*hclsyntax.Block{b}})
		}
	}
	slices.SortFunc(args, func(a, b argument) int { return cmp.Compare(a.name, b.name) })
	return args
}

func (b *block) args() []argument {
	if b.arguments == nil {
		b.arguments = argumentsOf(b.Body, metaArguments)
	}
	return b.arguments
}

func (b *block) pos() diag.Pos { return diag.PosOf(b.TypeRange) }

// expr returns the expression of an attribute, or nil.
func attrExpr(body *hclsyntax.Body, name string) hclsyntax.Expression {
	if attr := body.Attributes[name]; attr != nil {
		return attr.Expr
	}
	return nil
}

// constant returns an attribute's value if it needs no names, else null.
func constant(body *hclsyntax.Body, name string) *value.Value {
	if x := attrExpr(body, name); x != nil {
		return expr.Constant(x)
	}
	return value.Nil
}

// flag reports whether an attribute is the constant true, or "true".
func flag(body *hclsyntax.Body, name string) bool { return constant(body, name).Text == "true" }

func nested(body *hclsyntax.Body, blockType string) []*hclsyntax.Block {
	var found []*hclsyntax.Block
	for _, b := range body.Blocks {
		if b.Type == blockType {
			found = append(found, b)
		}
	}
	return found
}

// unquoted returns the expression that a string spells, as JSON syntax and
// older Terraform write references and types. Anything else is returned as it is.
func unquoted(x hclsyntax.Expression) hclsyntax.Expression {
	if t, ok := x.(*hclsyntax.TemplateExpr); ok && t.IsStringLiteral() {
		text := []byte(expr.Constant(t).Text)
		if _, err := limits.Default().CheckConfig(slices.Concat([]byte("("), text), ""); err != nil {
			return x
		}
		if inner, diags := hclsyntax.ParseExpression(text, t.SrcRange.Filename, t.SrcRange.Start); !diags.HasErrors() {
			return inner
		}
	}
	if wrap, ok := x.(*hclsyntax.TemplateWrapExpr); ok {
		return wrap.Wrapped
	}
	return x
}

// dotted returns the names of a static reference, such as aws.west, or "".
func dotted(x hclsyntax.Expression) string {
	if key, ok := x.(*hclsyntax.ObjectConsKeyExpr); ok {
		x = key.Wrapped
	}
	traversal, _ := hcl.AbsTraversalForExpr(unquoted(x))
	var names []string
	for _, step := range traversal {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			names = append(names, step.Name)
		case hcl.TraverseAttr:
			names = append(names, step.Name)
		}
	}
	return strings.Join(names, ".")
}

// labelled gives, for each type of named block, its number of labels and the
// start of its address.
var labelled = map[string]struct {
	labels int
	prefix string
}{
	"resource": {2, ""}, "data": {2, "data."}, "ephemeral": {2, "ephemeral."},
	"variable": {1, "var."}, "output": {1, "output."}, "module": {1, "module."}, "provider": {1, "provider."},
}

// add takes in the blocks of one file.
func (c *config) add(body *hclsyntax.Body, override bool, diags *diag.List) {
	fail := func(r hcl.Range, format string, args ...any) {
		diags.Add(diag.Error, diag.InvalidConfiguration, diag.Place{Pos: diag.PosOf(r)}, format, args...)
	}
	for name, attr := range body.Attributes {
		if _, isBlock := labelled[name]; isBlock || name == "locals" || name == "terraform" {
			fail(attr.NameRange, "%s is a block, and takes no =. %s", name, upgrade)
			continue
		}
		fail(attr.NameRange, "%q stands outside any block; move it into one, or into a .tfvars file", name)
	}
	for _, b := range body.Blocks {
		refuseMapBlocks(b, diags)
		switch b.Type {
		case "locals":
			for name, attr := range b.Body.Attributes {
				if earlier := c.locals[name]; earlier != nil && !override {
					fail(attr.NameRange, "local.%s is also set at %s; remove one", name, diag.PosOf(earlier.NameRange))
				}
				c.locals[name] = attr
			}
			continue
		case "terraform":
			c.addRequirements(b.Body)
			continue
		case "import":
			c.imports = append(c.imports, b)
			continue
		case "moved", "removed", "check", "action", "language": // they leave what is deployed as it is
			continue
		}
		form, ok := labelled[b.Type]
		if !ok || len(b.Labels) != form.labels {
			fail(b.TypeRange, "Terraform has no %q block with %d labels%s; correct or remove it", b.Type, len(b.Labels), diag.DidYouMean(b.Type, slices.Collect(maps.Keys(labelled))))
			continue
		}
		address := form.prefix + strings.Join(b.Labels, ".")
		if b.Type == "provider" {
			if alias := constant(b.Body, "alias"); alias.Scalar() {
				address += "." + alias.Text
			}
		} else if i := slices.IndexFunc(b.Labels, func(l string) bool { return !identifier(l) }); i >= 0 {
			hint := ""
			if identifier("_" + b.Labels[i]) {
				hint = ". Terraform 0.11 allowed a digit first"
			}
			fail(b.TypeRange, "%q is not a valid name: use letters, digits, _ and -, and start with a letter or _%s", b.Labels[i], hint)
			continue
		}
		switch earlier := c.blocks[address]; {
		case earlier != nil && override:
			overrideBody(earlier.Body, b.Body)
		case earlier != nil:
			fail(b.TypeRange, "%s is also declared at %s; rename or remove one", address, earlier.pos())
		case override && b.Type != "provider":
			fail(b.TypeRange, "there is no %s for this file to override; declare it in an ordinary file", address)
		default:
			c.blocks[address] = &block{Block: b}
		}
	}
}

func identifier(s string) bool {
	plain := s != "" && (s[0] < '0' || s[0] > '9') && !strings.ContainsFunc(s, func(r rune) bool {
		return r != '_' && (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	return plain || hclsyntax.ValidIdentifier(s)
}

func (c *config) addRequirements(body *hclsyntax.Body) {
	for _, required := range nested(body, "required_providers") {
		for name, attr := range required.Body.Attributes {
			c.versions[name] = constant(required.Body, name).Text
			object, ok := attr.Expr.(*hclsyntax.ObjectConsExpr)
			if !ok {
				continue
			}
			for _, item := range object.Items {
				switch key, text := expr.Constant(item.KeyExpr).Text, strings.ToLower(expr.Constant(item.ValueExpr).Text); {
				case text == "":
				case key == "source":
					c.providers[name] = text[strings.LastIndex(text, "/")+1:]
				case key == "version":
					c.versions[name] = text
				}
			}
		}
	}
}

// overrideBody merges an override file's block into the original: attributes and
// whole types of nested block are replaced, and lifecycle merges by argument.
func overrideBody(into, from *hclsyntax.Body) {
	for _, a := range argumentsOf(from, nil) {
		if old := nested(into, "lifecycle"); a.name == "lifecycle" && len(old) > 0 && a.attr == nil {
			overrideBody(old[0].Body, a.blocks[0].Body)
			continue
		}
		delete(into.Attributes, a.name)
		into.Blocks = slices.DeleteFunc(into.Blocks, func(b *hclsyntax.Block) bool { return blockName(b) == a.name })
		if into.Blocks = append(into.Blocks, a.blocks...); a.attr != nil {
			into.Attributes[a.name] = a.attr
		}
	}
}

// index fills in what is derived from the blocks once all files are in.
func (c *config) index(diags *diag.List) {
	for _, address := range slices.Sorted(maps.Keys(c.blocks)) {
		b := c.blocks[address]
		dot := strings.LastIndex(address, ".")
		c.names[address[:dot]] = append(c.names[address[:dot]], address[dot+1:])
		switch b.Type {
		case "resource":
			c.resources = append(c.resources, address)
		case "provider":
			c.providerBlocks = append(c.providerBlocks, b)
		case "variable":
			if err := b.readConstraint(); err != nil {
				diags.Add(diag.Error, diag.InvalidConfiguration, diag.Place{Address: address, Pos: b.pos()}, "%v", err)
			}
		}
	}
}

func (b *block) readConstraint() error {
	b.constraint = cty.DynamicPseudoType
	x := attrExpr(b.Body, "type")
	if x == nil {
		return nil
	}
	switch x = unquoted(x); hcl.ExprAsKeyword(x) {
	case "list":
		b.constraint = cty.List(cty.DynamicPseudoType)
	case "map":
		b.constraint = cty.Map(cty.DynamicPseudoType)
	default:
		var diags hcl.Diagnostics
		if b.constraint, b.defaults, diags = expr.TypeConstraint(x); diags.HasErrors() {
			return fmt.Errorf("the type is not valid: %s", diags[0].Detail)
		}
	}
	return nil
}
