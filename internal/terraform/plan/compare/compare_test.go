package compare

import (
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/jsonvalue"
)

func parse(text string) *value.Value { return jsonvalue.Parse([]byte(text)) }

func TestTextsThatProvidersRespell(t *testing.T) {
	const hashOfABC = "a9993e364706816aba3e25717850c26c9cd0d89d"
	for _, c := range []struct {
		kind, argument, ours, theirs string
		same                         bool
	}{
		{"x_y", "user_data", "YWJj", hashOfABC, true},
		{"x_y", "user_data", "abc", "YWJj", true},
		{"x_y", "user_data", `{"a": 1}`, `{"a":1}`, false},
		{"x_y", "description", `{"a": 1}`, `{"a":1}`, false},
		{"x_y", "pattern", `{"a": 1}`, `{"a":1}`, true},
		{"x_y", "pattern", `[1, 2]`, `[2,1]`, false},
		{"x_y", "container_definitions", `[{"a":1},{"a":2}]`, `[{"a":2,"b":0},{"a":1}]`, true},
		{"x_y", "ip_protocol", "6", "TCP", true},
		{"x_y", "ip_protocol", "6", "udp", false},
		{"x_y", "engine", "MySQL", "mysql", true},
		{"aws_db_subnet_group", "name", "Main", "main", true},
		{"aws_iam_role", "name", "Main", "main", false},
		{"aws_route53_zone", "name", "Example.com.", "example.com", true},
		{"x_y", "domain_name", "example.com", "example.com.", true},
		{"x_y", "certificate_body", " abc\n", hashOfABC, true},
		{"x_y", "public_key", "abc\n", "abc", true},
		{"x_y", "value", `{"Statement":{"Principal":{"AWS":"*"}}}`, `{"Statement":[{"Principal":"*","Sid":""}]}`, true},
		{"x_y", "policy", `{"Statement":{"AWS":"123456789012"}}`, `{"Statement":{"AWS":["arn:aws:iam::123456789012:root"]}}`, true},
		{"x_y", "policy", `{"Statement":{"Resource":[]}}`, `{"Statement":{}}`, false},
	} {
		result := Values(value.Str(c.ours), value.Str(c.theirs), Argument(c.kind, nil, c.argument))
		if result.Agrees() != c.same || result.Count != 1 {
			t.Errorf("%s.%s: %q against %q gives %v", c.kind, c.argument, c.ours, c.theirs, result)
		}
	}
}

func TestShapes(t *testing.T) {
	for _, c := range []struct {
		kind, argument, ours, theirs, differs string
		count                                 int
	}{
		{"x_y", "a", `["1", 0.50, true]`, `[true, "0.5", "1"]`, "", 3},
		{"x_y", "a", `[{"b": 1}]`, `{"b": 2, "c": 3}`, "a[0].b", 1},
		{"x_y", "a", `{"b": 1, "c_wo": 2}`, `[{"b": 1}]`, "", 1},
		{"x_y", "a", `[0, false, ""]`, `null`, "", 0},
		{"x_y", "period", `1`, `null`, "period", 0},
		{"alicloud_instance", "period", `1`, `null`, "", 0},
		{"aws_vpc", "tags", `{"engine": "A"}`, `{"engine": "a", "more": "b"}`, "tags.engine tags.more", 1},
		{"aws_lb", "subnets", `["a", "b", "a"]`, `["b", "a"]`, "", 3},
		{"aws_lb", "subnets", `["a", "b", "c"]`, `[]`, "subnets", 0},
	} {
		at := Argument(c.kind, plan.BodyOf(c.kind), c.argument)
		at.Written = true
		result := Values(parse(c.ours), parse(c.theirs), at)
		var paths []string
		for _, d := range result.Differences {
			paths = append(paths, d.At.Path)
		}
		if got := strings.Join(paths, " "); got != c.differs || result.Count != c.count {
			t.Errorf("%s against %s: %q differ of %d, want %q of %d", c.ours, c.theirs, got, result.Count, c.differs, c.count)
		}
	}
}

func TestExempt(t *testing.T) {
	for _, c := range []struct {
		argument, attributes string
		want                 bool
	}{
		{"password_wo", `{}`, true},
		{"to_port", `{"protocol": "-1", "to_port": 0}`, true},
		{"to_port", `{"protocol": "-1", "to_port": 1}`, false},
		{"to_port", `{"protocol": "tcp", "to_port": 0}`, false},
	} {
		if got := Exempt(c.argument, parse(c.attributes)); got != c.want {
			t.Errorf("%s in %s: got %t", c.argument, c.attributes, got)
		}
	}
}
