package constraints

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template/merge"
)

func TestParse(t *testing.T) {
	all, err := Parse([]byte(`constraints:
  - {scope: application, operator: replace, node: a, replacement_node: b}
  - &edge
    scope: edge
    operator: add
    target: {source: a, target: b}
  - {scope: resource, operator: equals, target: a, property: "A[0]", value: 010}
  - {scope: output, name: Out, ref: a#Id}
  - *edge
`), "c.yaml", limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, c := range all {
		fmt.Fprintf(&got, "%s %s %s %q %q %v %q %q", c.Pos, c.Scope, c.Operator, c.Node, c.Other, c.Property, c.Name, c.Ref)
		if c.Value != nil {
			got.WriteString(" " + c.Value.Text)
		}
		got.WriteString("\n")
	}
	const want = `c.yaml:2 application replace "a" "b" [] "" ""
c.yaml:3 edge add "a" "b" [] "" ""
c.yaml:7 resource equals "a" "" [{A false} {0 true}] "" "" 8
c.yaml:8 output  "" "" [] "Out" "a#Id"
c.yaml:9 edge add "a" "b" [] "" ""
`
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}

func TestMistakes(t *testing.T) {
	const top = "constraints:\n- "
	for _, c := range [][2]string{
		{"", "c:1: the file must hold `constraints:` with a list, and nothing else"},
		{"constraints: []\nmore: 1", "c:1: the file must hold"},
		{top + "{scope: construct}", `c:2: the scope is "construct"`},
		{top + "{scope: edge, operator: equals}", `c:2: the operator is "equals"; in the scope edge use add, must_exist,`},
		{top + "{scope: output, nme: a}", `c:2: "nme" is not a key in the scope output (did you mean "name"?)`},
		{top + "{scope: application, operator: replace, node: a}", "c:2: it needs `node`"},
		{top + "{scope: edge, operator: add, target: {source: a, target: a}}", "c:2: it needs `target` with"},
		{top + "{scope: resource, operator: add, target: a}", "c:2: it needs `target`, `property` and `value`"},
		{top + "{scope: output, name: a, ref: b, value: c}", "c:2: it needs `name`"},
		{top + "{}\n- {}", "c:2: the scope is \"\"; use application, edge, resource or output\nc:3: the scope"},
		{"{\"constraints\": [\n\n\t{}]}", "c:3: the scope"},
	} {
		if _, err := Parse([]byte(c[0]), "c", limits.Default()); err == nil || !strings.HasPrefix(err.Error(), c[1]) {
			t.Errorf("%q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestAddress(t *testing.T) {
	for node, want := range map[string]string{
		"aws:subnet":       "aws_subnet",
		"aws:subnet:x":     "aws_subnet.x",
		"aws:subnet:vpc:x": "aws_subnet.x",
		"aws_subnet.x":     "aws_subnet.x",
		"arn:aws:s3":       "arn:aws:s3",
		"AWS::S3":          "AWS::S3",
	} {
		if got, ok := Address(node); got != want || ok != (want != node) {
			t.Errorf("%s: got %s, %t", node, got, ok)
		}
	}
}

func TestWhatIsNotAPath(t *testing.T) {
	for _, text := range []string{"", ".A", "A.", "[0]", "A[]", "A[0", "A]", "A[0]B", strings.Repeat("A.", maxSteps) + "A"} {
		if path, err := ParsePath(text); err == nil {
			t.Errorf("%q gives %v", text, path)
		}
	}
}

func TestEdit(t *testing.T) {
	parsed := func(text string) *value.Value {
		v, err := merge.Parse([]byte(text), "test", limits.Default())
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	const tags = "T: [{Key: a.b, Value: x}]"
	for _, c := range []struct{ before, path, operator, operand, after, fault string }{
		{"{}", "A.B", Equals, "1", "A: {B: 1}", ""},
		{"{A: 1, B: 2}", "A", Equals, "null", "B: 2", ""},
		{"A: [1, 2]", "A[0]", Equals, "null", "A: [2]", ""},
		{"A: {}", "A[0]", Equals, "1", "A: {0: 1}", ""},
		{tags, "T[a.b]", Equals, "z", "T: [{Key: a.b, Value: z}]", ""},
		{"T: []", "T.c", Equals, "z", "T: [{Key: c, Value: z}]", ""},
		{tags, "T", Remove, "a.b", "T: []", ""},
		{"{}", "A", Add, "[1]", "A: [1]", ""},
		{"A: [1]", "A", Add, "[2, 3]", "A: [1, 2, 3]", ""},
		{"A: {b: 1}", "A", Add, "c: 2", "A: {b: 1, c: 2}", ""},
		{"A: [80, 443]", "A", Remove, "'80'", "A: [443]", ""},
		{"A: {b: 1, c: 2}", "A", Remove, "b: 9", "A: {c: 2}", ""},
		{"A: [1]", "A[1]", Equals, "1", "", "the index 1 is past the end of a list of 1"},
		{"A: [1]", "A.B", Equals, "1", "", `"B" is not an index, and the value there is a list`},
		{"A: 1", "A.B", Equals, "1", "", `"B" lies inside a value that is not a map; set that value whole`},
		{"A: 1", "A", Add, "1", "", "add needs a list or a map there; use equals"},
		{"A: {}", "A", Add, "1", "", "only a map can be added to a map"},
		{"A: [1]", "A", Remove, "2", "", "it holds no 2 to remove"},
	} {
		path, err := ParsePath(c.path)
		if err != nil {
			t.Fatal(err)
		}
		got, err := path.Edit(parsed(c.before), func(old *value.Value) (*value.Value, error) {
			return Apply(c.operator, old, parsed(c.operand))
		})
		if c.fault != "" {
			if err == nil || err.Error() != c.fault {
				t.Errorf("%+v: the error is %v", c, err)
			}
		} else if err != nil || !value.Same(got, parsed(c.after)) {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}
