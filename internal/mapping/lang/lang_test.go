package lang

import (
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// network is the outcome of a rule that makes a VPC, and a queue as a further part.
type network struct{}

func (network) TargetName() string { return "the network" }

func (network) TypeOfPart(part string) string {
	if part == "" {
		return "AWS::EC2::VPC"
	}
	return "AWS::SQS::Queue"
}

func newContext() *Context {
	other := graph.Peer{Address: addr.ParseInstance("t.other"), Attributes: value.Pair("zone", value.Str("z"))}
	c := &Context{
		Evaluator: expr.New(limits.Default()),
		Resource:  &graph.Resource{Address: addr.ParseInstance("t.a"), Peers: []graph.Peer{other}},
		Outcome:   network{},
		Schemas:   schema.Open("cloudformation"),
	}
	c.Funcs = Funcs(func() *Context { return c })
	return c
}

// evaluate gives an expression three names: id is a reference, env a variable, and lost untranslatable.
func evaluate(t *testing.T, c *Context, source string) *value.Value {
	t.Helper()
	x, faults := hclsyntax.ParseExpression([]byte(source), "rule", hcl.InitialPos)
	if faults.HasErrors() {
		t.Fatal(faults)
	}
	names := map[string]*value.Value{
		"id":   value.NewRef(addr.ParseInstance("t.other"), []string{"id"}, cty.String),
		"env":  value.NewParam("var.env", cty.String, value.Str("dev")),
		"lost": value.NewOpaque("lost"),
	}
	return c.Eval(x, expr.NewScope(func(name string) *value.Value { return names[name] }))
}

func expect(t *testing.T, what string, v *value.Value, want string) {
	t.Helper()
	got := v.String()
	if v.Kind == value.Opaque {
		got = "opaque: " + v.Text
	}
	if got != want {
		t.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}

func TestFunctions(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{`[given(""), given([]), given(null), given(false), given(id), given(env)]`, "[false, false, false, true, true, true]"},
		{`given(lost)`, "opaque: lost"},
		{`given([1, 2]...)`, "opaque: given() is given the wrong number of arguments"},
		{`[first(null, "", 0, 1), first([])]`, "[0, null]"},
		{`unsupported("why")`, "opaque: why"},
		{`[ref(), att("CidrBlock"), att("A", "0")]`, "[t.a, t.a.CidrBlock, t.a.A[0]]"},
		{`[ref("Queue"), att_of("Queue", "Arn")]`, "[t.a\x00Queue, t.a\x00Queue.Arn]"},
		{`[peer(id, "zone"), peer(id, "other"), peer("text", "zone")]`, `["z", null, null]`},
		{`[peer_type(id), peer_type("text")]`, `["t", ""]`},
		{`unique_name("app-")`, `concat("app-ef2765", stack_token)`},
		{`document("{\"a\": [\"${id}\", null]}")`, `{"a" = [t.other.id, null]}`},
		{`[document(""), document({ a = 1 })]`, `[null, {"a" = 1}]`},
		{`pairs({ b = id, a = 1, c = null })`, `[{"Key" = "a", "Value" = 1}, {"Key" = "b", "Value" = t.other.id}]`},
		{`[pairs({ a = 1 }, "Name", "Val"), pairs(null)]`, `[[{"Name" = "a", "Val" = 1}], []]`},
		{`pairs([1])`, "opaque: only a map has entries to list"},
		{`[plain_text("aGk="), plain_text("echo hi"), plain_text(base64encode(id))]`, `["hi", "echo hi", t.other.id]`},
		{`plain_text("echo ${env}")`, `concat("echo ", var.env)`},
		{`[base64_once("echo hi"), base64_once("/w=="), base64_once(base64gzip("hi")) == base64gzip("hi")]`, `["ZWNobyBoaQ==", "/w==", true]`},
		{`[base64_once("a ${id}"), base64_once(base64encode(id))]`, `[base64(concat("a ", t.other.id)), base64(t.other.id)]`},
		{`[fit_text("ab${id}", 2), fit_text(env, 3), fit_base64("YWI=", 2)]`, `[concat("ab", t.other.id), var.env, "YWI="]`},
		{`fit_text("ab${id}c", 2)`, tooBig},
		{`fit_text(jsonencode([id]), 3)`, strings.NewReplacer("3", "4", "2", "3").Replace(tooBig)},
		{`fit_base64("YWJj", 2)`, tooBig},
		{`fit_base64(base64encode("abc${id}"), 2)`, tooBig},
		{`plain_text("/w==")`, "opaque: the value is base64 of bytes that are not text, and the target takes text"},
	} {
		expect(t, c.source, evaluate(t, newContext(), c.source), c.want)
	}
}

const tooBig = "opaque: it is at least 3 bytes as the template must pass it, and the service takes 2; shorten it, or have it fetch the rest"

func TestPlainTextWarnsThatItUndoesGzip(t *testing.T) {
	c := newContext()
	expect(t, "the text", evaluate(t, c, `plain_text(base64gzip("hi"))`), `"hi"`)
	if len(c.Diagnostics) != 1 || c.Diagnostics[0].Code != diag.NotCompressed {
		t.Errorf("the diagnostics are %v", c.Diagnostics)
	}
}

func TestAttributesHaveTheTypesOfTheSchema(t *testing.T) {
	c := newContext()
	for name, want := range map[string]cty.Type{
		"CidrBlock":      cty.String,
		"Ipv6CidrBlocks": cty.List(cty.String),
		"Unknown":        cty.String,
	} {
		if got := c.NamedAttribute(name).Type; !got.Equals(want) {
			t.Errorf("%s is a %s", name, got.FriendlyName())
		}
	}
	expect(t, "an element", c.NamedAttribute("Ipv6CidrBlocks.1"), "select(1, t.a.Ipv6CidrBlocks)")
}

func TestHandlers(t *testing.T) {
	tested := map[string]bool{}
	for _, c := range []struct{ handler, source, want string }{
		{"colon_join", `["a", id]`, `concat("a:", t.other.id)`},
		{"comma_join", `["a", "b"]`, `"a,b"`},
		{"slash_join", `"alone"`, `"alone"`},
		{"json_load", `"[1]"`, "[1]"},
		{"replace_slash_to_colon", `"a/b/c"`, `"a:b:c"`},
		{"select_first", "[id]", "t.other.id"},
		{"select_first", `att("Ipv6CidrBlocks")`, "select(0, t.a.Ipv6CidrBlocks)"},
		{"select_first", "[1, 2]", "opaque: the network takes only one of these"},
		{"tags_dict_to_list", "{ a = env }", `[{"Key" = "a", "Value" = var.env}]`},
		{"to_boolean", "0", "false"},
		{"to_boolean", `"true"`, "true"},
		{"to_int", `"7"`, "7"},
		{"to_int", `"seven"`, `"seven"`},
		{"ros_parameters", `[{ parameter_key = "A", parameter_value = id }, { parameter_key = "B" }]`, `{"A" = t.other.id, "B" = ""}`},
		{"slb_x_forwarded_for", "{ retrive_slb_proto = true }", `{"XForwardedFor" = "on", "XForwardedFor_proto" = "on"}`},
		{"slb_x_forwarded_for", "{ retrive_slb_id = false }", `{"XForwardedFor" = null}`},
		{"slb_x_forwarded_for", "{ other = true }", "opaque: the handler has no place for other"},
		{"ots_search_index_sorters", `[{ sorter_type = "FieldSort", mode = "Min" }]`, `[{"FieldSort" = {"SortMode" = "Min"}}]`},
		{"ots_search_index_sorters", `[{ mode = "Min" }]`, "opaque: a PrimaryKeySort has no place for mode"},
		{"ots_search_index_sorters", `[{ sorter_type = "Other" }]`, "opaque: the type of a sorter is not known"},
	} {
		tested[c.handler] = true
		context := newContext()
		expect(t, c.handler+" of "+c.source, FindHandler(c.handler)(context, evaluate(t, context, c.source)), c.want)
	}
	for _, name := range HandlerNames() {
		if !tested[name] {
			t.Errorf("no case tests %s", name)
		}
	}
}

func TestStampNamesTheArgumentOnce(t *testing.T) {
	c := newContext()
	stamped := c.Stamp(c.Stamp(evaluate(t, c, "lost"), "inner"), "outer")
	if got := stamped.Note.Attribute; got != "inner" {
		t.Errorf("the argument is %q", got)
	}
	expect(t, "whether it is given", given(c, stamped), "true")
}
