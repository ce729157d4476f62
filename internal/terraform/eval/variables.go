package eval

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/textfile"
)

// Assignment is one --var, with Name and Value, or one --var-file, with File and its content in Value.
type Assignment struct {
	Name  string `json:"name,omitempty"`
	File  string `json:"file,omitempty"`
	Value []byte `json:"value"`
}

// Sets reports whether the assignment gives a variable a value. A file that does not parse gives none.
func (a Assignment) Sets(name string, l limits.Limits) bool {
	if a.File == "" {
		return a.Name == name
	}
	body, err := parseValues(textfile.Clean(a.Value), a.File, l)
	return err == nil && body.Attributes[name] != nil
}

// parseValues parses a variable file in the syntax that its name implies.
func parseValues(src []byte, file string, l limits.Limits) (*hclsyntax.Body, error) {
	if strings.HasSuffix(file, ".json") {
		return parseJSONValues(src, file, l)
	}
	return parseNative(src, file, l)
}

// givens holds the values that root variables were given, before conversion.
type givens struct {
	values map[string]*value.Value
	diags  diag.List
}

func givenValues(req Request, l *loader, root *config) (*givens, error) {
	g := &givens{values: map[string]*value.Value{}}
	e := expr.New(req.Limits)
	constants := expr.NewScope(func(name string) *value.Value { return value.NewInvalid("a variable's value cannot refer to " + name) })
	readFile := func(file string, src []byte) error {
		body, err := parseValues(src, file, req.Limits)
		if err != nil {
			return err
		}
		if len(body.Blocks) > 0 {
			b := body.Blocks[0]
			return failure(diag.Syntax, diag.PosOf(b.TypeRange), "%s", mapAsBlock(b.Type))
		}
		for name, attr := range body.Attributes {
			g.values[name] = e.Eval(attr.Expr, constants)
		}
		return nil
	}
	for _, file := range automaticFiles(req.Files, req.Root) {
		src, err := l.source(file)
		if err == nil {
			err = readFile(file, src)
		}
		if err != nil {
			return nil, err
		}
	}
	maps.Copy(g.values, req.PlanVariables)
	for _, a := range req.Assignments {
		b := root.blocks["var."+a.Name]
		switch {
		case a.File != "":
			if err := readFile(a.File, textfile.Clean(a.Value)); err != nil {
				return nil, err
			}
		case b == nil:
			g.diags.Add(diag.Warning, diag.UnusedVariable, diag.Place{Address: "var." + a.Name}, "a value is given for %s, which this root does not declare%s", a.Name, diag.DidYouMean(a.Name, root.names["var"]))
		case attrExpr(b.Body, "type") == nil || b.constraint.IsPrimitiveType():
			g.values[a.Name] = value.Str(string(a.Value))
		default:
			body, err := parseNative(slices.Concat([]byte("value = "), a.Value), "--var "+a.Name, req.Limits)
			if err != nil {
				return nil, err
			}
			g.values[a.Name] = e.Eval(attrExpr(body, "value"), constants)
		}
	}
	return g, nil
}

// automaticFiles lists the variable files that Terraform loads unasked, weakest first.
func automaticFiles(files fs.FS, root string) []string {
	entries, _ := fs.ReadDir(files, root) // the root has been read already
	var first, rest []string
	for _, entry := range entries {
		switch name := strings.TrimSuffix(entry.Name(), ".json"); {
		case entry.IsDir():
		case name == "terraform.tfvars":
			first = append(first, path.Join(root, entry.Name()))
		case strings.HasSuffix(name, ".auto.tfvars"):
			rest = append(rest, path.Join(root, entry.Name()))
		}
	}
	return append(first, rest...)
}

func (m *module) variable(name string) *value.Value {
	return m.named("var", name, func() *value.Value {
		b := m.config.blocks["var."+name]
		if m.parent == nil {
			return m.rootVariable("var."+name, b, m.valueOf(b, m.given.values[name]))
		}
		var given *value.Value
		if x := attrExpr(m.parent.Body, name); x != nil {
			given = m.Eval(x, m.caller)
		}
		v := m.valueOf(b, given)
		if v == nil {
			return value.NewOpaque(m.address.String() + " is not given its variable " + name)
		}
		if sensitive(b) {
			address := addr.WithoutKeys(m.address.String()) + ".var." + name
			v = m.hide(v, address, m.address.String()+".var."+name, b.pos())
		}
		if v.Is(value.Invalid) { // try() in this module does not catch the caller's fault
			v = v.Without(value.Invalid)
		}
		return v
	})
}

func sensitive(b *block) bool { return flag(b.Body, "sensitive") || flag(b.Body, "ephemeral") }

// valueOf applies a variable's default and type to what it was given. It returns
// nil if there is neither.
func (m *module) valueOf(b *block, v *value.Value) *value.Value {
	def := attrExpr(b.Body, "default")
	notNull := constant(b.Body, "nullable").Text == "false"
	switch {
	case def != nil && (v == nil || notNull && v.Kind == value.Null):
		v = m.Eval(def, m.scope)
	case v == nil:
		return nil
	case def != nil && notNull && v.Pending() && !v.Is(value.NotNull):
		v = expr.Unknown("choosing the default of a variable that is not nullable", v).Typed(v.Type)
	}
	if m.parent == nil { // rootVariable hides it whole
		v = m.revealed(b, v)
	}
	converted := m.Convert(m.ApplyDefaults(v, b.defaults, &b.TypeRange), b.constraint)
	if converted.Is(value.Invalid) && !v.Is(value.Invalid) {
		return value.NewOpaque("the value of the variable " + b.Labels[0] + " does not fit its type: " + converted.Text).Noted(&value.Note{Place: diag.Place{Pos: b.pos()}})
	}
	return converted
}

// revealed evaluates a root variable's default again if secrets were hidden in it.
func (m *module) revealed(b *block, v *value.Value) *value.Value {
	if !v.Is(value.Secret) {
		return v
	}
	source := m.Source
	m.Source = nil
	defer func() { m.Source = source }()
	return m.Eval(attrExpr(b.Body, "default"), m.scope)
}

// rootVariable returns a root variable in both its forms: as a parameter, with
// its value as the default. What no parameter type can hold is just its value.
func (m *module) rootVariable(address string, b *block, v *value.Value) *value.Value {
	input := graph.Input{Address: address, Description: constant(b.Body, "description").Text, Pos: b.pos()}
	secret := sensitive(b) || m.secrets.params[address]
	if !secret {
		input.Allowed = allowedValues(address, b)
	} else if x := attrExpr(b.Body, "default"); x != nil {
		m.secrets.hideLines(x.Range())
	}
	m.inputs[address] = input
	switch {
	case v == nil && secret:
		return unsetVariable(address, b.constraint, value.Secret)
	case v == nil:
		return m.secrets.mark(unsetVariable(address, b.constraint, 0))
	case secret:
		return m.secrets.parameters(address, v)
	case !v.Known():
		return v
	case (v.Scalar() && v.Text != "" || plainList(v)) && v.Size() < maxParameterBytes:
		if m.secrets.holdsText(v) {
			return m.secrets.parameters(address, v)
		}
		param := value.NewParam(address, v.TypeOf(), v)
		if v.Kind == value.List {
			param = param.Typed(cty.List(cty.String))
		}
		if !value.Quotable(v.Text) {
			param = param.With(value.NeedsEscape)
		}
		return param
	}
	return m.members(address, v)
}

// members marks each text in a structured variable with its own address, so that
// one that turns out secret can become a parameter alone.
func (m *module) members(address string, v *value.Value) *value.Value {
	if v.Kind == value.String && v.Text != "" {
		if m.secrets.params[address] || m.secrets.holdsText(v) {
			return m.secrets.parameters(address, v)
		}
		return v.At(&value.Origin{From: []*value.Value{value.NewParam(address, cty.String, v)}})
	}
	return v.MapItems(func(i int, item *value.Value) *value.Value { return m.members(value.ItemPath(address, v, i), item) })
}

// maxParameterBytes is the longest value that every service takes as a parameter.
const maxParameterBytes = 4096

// plainList reports whether a list survives being written as comma-separated text.
func plainList(v *value.Value) bool {
	return v.Kind == value.List && !v.IsSet() && len(v.Items) > 0 && !slices.ContainsFunc(v.Items, func(item *value.Value) bool {
		return item.Kind != value.String || item.Text == "" || strings.Contains(item.Text, ",") || strings.TrimSpace(item.Text) != item.Text
	})
}

// unsetVariable returns the parameters of a variable that has no value.
func unsetVariable(address string, ty cty.Type, flags value.Flags) *value.Value {
	if !ty.IsObjectType() {
		return value.NewParam(address, ty.WithoutOptionalAttributesDeep(), nil).With(flags)
	}
	fields := map[string]*value.Value{}
	for name, field := range ty.AttributeTypes() {
		if fields[name] = unsetVariable(addr.JoinPath(address, name), field, flags); ty.AttributeOptional(name) {
			fields[name] = fields[name].Without(value.NotNull)
		}
	}
	return value.NewMap(fields)
}

// allowedValues reads the list of a validation of the form contains([...], var.x).
func allowedValues(address string, b *block) []string {
	for _, validation := range nested(b.Body, "validation") {
		call, ok := attrExpr(validation.Body, "condition").(*hclsyntax.FunctionCallExpr)
		if !ok || call.Name != "contains" || len(call.Args) != 2 {
			continue
		}
		if traversal, _ := hcl.AbsTraversalForExpr(call.Args[1]); len(traversal) != 2 || dotted(call.Args[1]) != address {
			continue
		}
		if list := expr.Constant(call.Args[0]); list.Kind != value.Null {
			var allowed []string
			for _, item := range list.Elements() {
				if item.Scalar() {
					allowed = append(allowed, item.Text)
				}
			}
			return allowed
		}
	}
	return nil
}

// checkVariables runs the validations, and finds the secrets of sensitive
// variables that nothing reads.
func (m *module) checkVariables() {
	for _, name := range m.config.names["var"] {
		b := m.config.blocks["var."+name]
		if sensitive(b) {
			m.variable(name)
		}
		for _, validation := range nested(b.Body, "validation") {
			m.check(validation, m.scope, diag.Place{Address: addr.Qualify(m.address.String(), "var."+name)})
		}
	}
}
