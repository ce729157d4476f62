package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/schema"
)

// writtenSecret is the name of a secret, among the properties that the service never gives back.
var writtenSecret = regexp.MustCompile(`(^|_)(secret|token|credentials?|psk|(api|auth|shared)_key|key_value)$`)

// readAWSCC reads the provider's generated source. Its printed schema would not do: that
// lacks the defaults, the properties' names, and which texts are JSON.
func readAWSCC(dir string) (types, error) {
	files, err := filepath.Glob(filepath.Join(dir, "internal", "aws", "*", "*_resource_gen.go"))
	if err != nil {
		return nil, err
	}
	all := types{}
	for _, file := range files {
		syntax, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		g := readGenerated(syntax)
		name := g.text("WithTerraformTypeName")
		if name == "" || g.attributes == nil {
			return nil, fmt.Errorf("%s declares no resource; use the version of the provider that NOTICE names", file)
		}
		all[name] = g.resourceType()
	}
	return all, nil
}

// generated is the facts in one resource's file.
type generated struct {
	attributes ast.Expr
	// options holds the arguments of each method that the file calls.
	options map[string][]ast.Expr
	// properties gives each attribute's property, at any depth.
	properties map[string]ast.Expr
	writeOnly  []string
}

func readGenerated(file *ast.File) generated {
	g := generated{options: map[string][]ast.Expr{}}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if lastName(n.Lhs[0]) == "attributes" {
				g.attributes = n.Rhs[0]
				return false
			}
		case *ast.CallExpr:
			g.options[lastName(n.Fun)] = n.Args
		}
		return true
	})
	for _, table := range g.options["WithAttributeNameMap"] {
		g.properties = entries(table)
	}
	for _, list := range g.options["WithWriteOnlyPropertyPaths"] {
		for _, path := range list.(*ast.CompositeLit).Elts {
			g.writeOnly = append(g.writeOnly, strings.ReplaceAll(literal(path), "/*", ""))
		}
	}
	return g
}

func (g generated) text(option string) string {
	if args := g.options[option]; len(args) == 1 {
		return literal(args[0])
	}
	return ""
}

func (g generated) resourceType() *schema.Type {
	t := &schema.Type{Body: g.object(g.attributes, "/properties"), Counterpart: g.text("WithCloudFormationTypeName")}
	for _, key := range g.options["WithPrimaryIdentifier"] {
		name := literal(entries(key)["Name"])
		// A property named Id gives up that name to the provider's own id.
		for other, field := range t.Body.Fields {
			if name == "id" && strings.EqualFold(field.Property, "id") {
				name = other
			}
		}
		t.Identifier = append(t.Identifier, name)
	}
	t.Body.Fields["id"] = &schema.Node{Kind: schema.String, Computed: true, ReadOnly: true}
	return t
}

func (g generated) object(attributes ast.Expr, parent string) *schema.Node {
	body := object()
	for name, declaration := range entries(attributes) {
		property := literal(g.properties[name])
		path := parent + "/" + property
		keys := entries(declaration)
		n := g.shape(lastName(declaration), keys, path)
		n.Property = property
		n.Required = keys["Required"] != nil
		n.Computed = keys["Computed"] != nil
		n.ReadOnly = !n.Required && keys["Optional"] == nil
		n.Document = lastName(keys["CustomType"]) == "NormalizedType"
		n.Sensitive = n.Kind == schema.String && writtenSecret.MatchString(name) && name != "client_token" && g.isWriteOnly(path)
		if call, ok := keys["Default"].(*ast.CallExpr); ok && n.Kind.Scalar() {
			n.Default = new(literal(call.Args[0]))
		}
		body.Fields[name] = n
	}
	return body
}

func (g generated) isWriteOnly(path string) bool {
	return slices.ContainsFunc(g.writeOnly, func(outer string) bool { return strings.HasPrefix(path+"/", outer+"/") })
}

var attributeKinds = map[string]schema.Kind{
	"String": schema.String, "Bool": schema.Bool, "Int64": schema.Number, "Float64": schema.Number,
	"List": schema.List, "Set": schema.Set, "Map": schema.Map, "RFC3339": schema.String,
}

func (g generated) shape(declared string, keys map[string]ast.Expr, path string) *schema.Node {
	kind, nested := strings.CutSuffix(strings.TrimSuffix(declared, "Attribute"), "Nested")
	if kind == "Single" {
		return g.object(keys["Attributes"], path)
	}
	n := &schema.Node{Kind: attributeKinds[kind]}
	switch {
	case nested:
		n.Elem = g.object(entries(keys["NestedObject"])["Attributes"], path)
	case keys["ElementType"] != nil:
		n.Elem = elementNode(keys["ElementType"])
	}
	return n
}

func elementNode(x ast.Expr) *schema.Node {
	n := &schema.Node{Kind: attributeKinds[strings.TrimSuffix(lastName(x), "Type")]}
	if inner := entries(x)["ElemType"]; inner != nil {
		n.Elem = elementNode(inner)
	}
	return n
}

// entries returns the keyed elements of a composite literal.
func entries(x ast.Expr) map[string]ast.Expr {
	found := map[string]ast.Expr{}
	if composite, ok := x.(*ast.CompositeLit); ok {
		for _, element := range composite.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				found[literal(pair.Key)] = pair.Value
			}
		}
	}
	return found
}

// lastName gives B for a.B and for a.B{...}.
func lastName(x ast.Expr) string {
	switch x := x.(type) {
	case *ast.Ident:
		return x.Name
	case *ast.SelectorExpr:
		return x.Sel.Name
	case *ast.CompositeLit:
		return lastName(x.Type)
	}
	return ""
}

// literal gives a string, a number or a name as text.
func literal(x ast.Expr) string {
	switch x := x.(type) {
	case *ast.UnaryExpr:
		return x.Op.String() + literal(x.X)
	case *ast.BasicLit:
		if text, err := strconv.Unquote(x.Value); err == nil {
			return text
		}
		if x.Kind == token.FLOAT {
			return strings.TrimSuffix(strings.TrimRight(x.Value, "0"), ".")
		}
		return x.Value
	}
	return lastName(x)
}
