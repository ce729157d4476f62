package expr

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

type entries = map[string]*value.Value

// testScope holds one name for each sort of value that the evaluator may meet.
func testScope() *Scope {
	texts := cty.List(cty.String)
	variable := func(name string, ty cty.Type, def *value.Value) *value.Value {
		return value.NewParam(addr.Variable(name), ty, def)
	}
	a := resource("net.a")
	b := resource("net.b")
	loop := &object{name: "module.loop", whole: true}
	loop.attributes = entries{"self": value.NewLazy(loop)}

	names := entries{
		"var": value.NewMap(entries{
			// These have defaults, and so can be inlined.
			"env":   variable("env", cty.String, value.Str("prod")),
			"size":  variable("size", cty.Number, value.Int(2)),
			"on":    variable("on", cty.Bool, value.True),
			"zones": variable("zones", texts, value.Strings([]string{"b", "a"}).Typed(texts)),
			"motto": variable("motto", cty.String, value.Str(`say "hi"`)).With(value.NeedsEscape),
			// These have none.
			"name":     variable("name", cty.String, nil),
			"port":     variable("port", cty.Number, nil),
			"cidrs":    variable("cidrs", texts, nil),
			"labels":   variable("labels", cty.Map(cty.String), nil),
			"db":       variable("db", cty.Object(map[string]cty.Type{"id": cty.String}), nil),
			"password": variable("password", cty.String, nil).With(value.Secret),
		}),
		"zones":   value.NewParam("data.zones.all.names", texts, nil).Starting("eu-west-1"),
		"subnets": value.NewParam("data.subnets.all.ids", texts, nil),
		"images":  value.NewParam("data.images.all.found", cty.List(cty.Object(map[string]cty.Type{"id": cty.String})), nil),
		"region":  value.NewPseudo(value.Region, "eu-west-1"),
		"account": value.NewPseudo(value.Account, ""),
		"a":       a,
		"b":       b,
		"both":    value.NewList(a, b),
		"mod": value.NewLazy(&object{
			name:       "module.m",
			whole:      true,
			attributes: entries{"id": a.Object.Attr("id"), "size": value.Int(3)},
		}),
		"loop":  value.NewLazy(loop),
		"murky": value.NewOpaque("it is murky"),
	}
	return NewScope(func(name string) *value.Value {
		if v := names[name]; v != nil {
			return v
		}
		return value.NewInvalid("there is no " + name)
	})
}

// resource returns an instance of which only the argument "name" is known.
func resource(address string) *value.Value {
	instance := addr.ParseInstance(address)
	types := map[string]cty.Type{
		"id":      cty.String,
		"arn":     cty.String,
		"dns":     cty.String,
		"port":    cty.Number,
		"ips":     cty.List(cty.String),
		"groups":  cty.Set(cty.String),
		"tags":    cty.Map(cty.String),
		"peers":   cty.List(cty.Object(map[string]cty.Type{"id": cty.String})),
		"untyped": cty.NilType,
	}
	attributes := entries{"name": value.Str("main").ReadFrom(value.Use{Address: instance, Attribute: "name"})}
	for name, ty := range types {
		attributes[name] = value.NewRef(instance, []string{name}, ty).Using(value.Use{Address: instance, Attribute: name})
	}
	return value.NewLazy(&object{name: address, attributes: attributes})
}

// object is a resource, or a module if it may be used whole.
type object struct {
	name       string
	whole      bool
	attributes entries
}

func (o *object) String() string { return o.name }

func (o *object) Attr(name string) *value.Value {
	if v := o.attributes[name]; v != nil {
		return v
	}
	return value.NewInvalid(o.name + " has no " + name)
}

func (o *object) Names() ([]string, bool) { return slices.Sorted(maps.Keys(o.attributes)), o.whole }

// files serves text by its path. Whatever starts with a slash is out of reach.
type files map[string]string

func (f files) ReadFile(path string) ([]byte, error) {
	if strings.HasPrefix(path, "/") {
		return nil, fmt.Errorf("%s %w", path, ErrUnreadable)
	}
	text, ok := f[path]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

func (f files) Stat(path string) (bool, error) {
	_, err := f.ReadFile(path)
	return false, err
}

func (files) Walk(string, func(funcs.Entry) bool) ([]string, error) { return nil, nil }

func (files) Locate(path string) string { return "root/" + path }

func newEvaluator() *Evaluator {
	e := New(limits.Default())
	e.Files = files{
		"hello.tpl":  "Hello, ${who}!",
		"broken.tpl": "${",
		"self.tpl":   `${templatefile("self.tpl", {})}`,
	}
	e.LeastFields = func(ref *value.Value, separator string) int {
		if ref.Keys[0] == "arn" && separator == ":" {
			return 6
		}
		return 0
	}
	e.Cloud = cloud{}
	return e
}

// cloud knows that the dns of an instance is a /56, and that net.b has the word TEAM_NAME among its arguments.
type cloud struct{}

func (cloud) HostBits(ref *value.Value) int {
	if ref.Keys[0] == "dns" {
		return 128 - 56
	}
	return 0
}

func (cloud) Mentions(ref *value.Value, word string) bool {
	return ref.Text == "net.b" && word == "TEAM_NAME"
}

func (cloud) RoleName(ref *value.Value) *value.Value {
	return value.NewRef(ref.Instance(), []string{"id"}, cty.String)
}

func parse(t *testing.T, source string) hclsyntax.Expression {
	t.Helper()
	x, diags := hclsyntax.ParseExpression([]byte(source), "main.tf", hcl.InitialPos)
	if diags.HasErrors() {
		t.Fatalf("%s: %v", source, diags)
	}
	return x
}

// evaluate returns the value of an expression in testScope, or the limit that it passes.
func evaluate(t *testing.T, e *Evaluator, source string) (v *value.Value, err error) {
	t.Helper()
	defer limits.Recover(&err)
	return e.Eval(parse(t, source), testScope()), nil
}

// A row is an expression and what is expected of it.
type row struct{ source, want string }

// A view spells the side of a result that a table is about.
type view func(e *Evaluator, v *value.Value) string

// check compares each row with the value as show spells it, followed by the variables that were inlined.
func check(t *testing.T, rows []row) {
	t.Helper()
	checkView(t, newEvaluator, outcome, rows)
}

func checkView(t *testing.T, fresh func() *Evaluator, spell view, rows []row) {
	t.Helper()
	for _, r := range rows {
		e := fresh()
		v, err := evaluate(t, e, r.source)
		got := fmt.Sprint("limit: ", err)
		if err == nil {
			got = spell(e, v)
		}
		if got != r.want {
			t.Errorf("%s\n got %s\nwant %s", r.source, got, r.want)
		}
	}
}

func outcome(e *Evaluator, v *value.Value) string {
	if len(e.Inlined) == 0 {
		return show(v)
	}
	return show(v) + " inlining " + strings.Join(slices.Sorted(maps.Keys(e.Inlined)), ", ")
}

// show spells a value as String does, and adds what that leaves out: the reason of an
// Opaque value, the sort of a collection, and whether its order is known.
func show(v *value.Value) string {
	items := make([]string, len(v.Items))
	for i, item := range v.Items {
		items[i] = show(item)
		if v.Kind == value.Map {
			items[i] = v.Keys[i] + " = " + items[i]
		}
	}
	inside := strings.Join(items, ", ")
	switch {
	case v.Is(value.Invalid):
		return "invalid(" + v.Text + ")"
	case v.Kind == value.Opaque:
		return "opaque(" + v.Text + ")"
	case v.Kind == value.List:
		return sortOf(v) + "[" + inside + "]"
	case v.Kind == value.Map:
		return sortOf(v) + "{" + inside + "}"
	case v.Kind == value.Concat:
		return "concat(" + inside + ")"
	case v.Kind == value.Call:
		return v.Text + "(" + inside + ")"
	case v.Is(value.Quoted):
		return "quoted " + v.String()
	}
	return v.String()
}

func sortOf(collection *value.Value) string {
	order := ""
	if collection.Is(value.Unordered) {
		order = "unordered "
	}
	switch {
	case collection.IsSet():
		return order + "set"
	case collection.Type.IsListType():
		return order + "list"
	case collection.Type.IsMapType():
		return "map"
	}
	return order
}
