package witness

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
)

func witnessed(t *testing.T, kind, body, change string) *graph.Graph {
	t.Helper()
	p := plantest.ReadText(t, fmt.Sprintf(`{"format_version":"1.2","planned_values":{},"variables":{"v":{"value":"S3cret-text"}},
"resource_changes":[{"address":"%[1]s.a","mode":"managed","type":"%[1]s","name":"a","change":{%[2]s}}]}`, kind, change))
	source := fmt.Sprintf("variable \"v\" {}\nresource %q \"a\" {\n%s\n}\n", kind, body)
	g := plantest.Evaluate(t, fstest.MapFS{"main.tf": {Data: []byte(source)}}, ".", p)
	Compare(p, g)
	return g
}

func TestWitnessAllowsOnlyWhatProvidersNormalise(t *testing.T) {
	const ingress = "ingress {\nfrom_port = 1\nprotocol = \"TCP\"\n}\ningress {\nfrom_port = 2\nprotocol = 17\n}"
	for _, c := range []struct{ kind, body, after, differs string }{
		{"x_y", `n = "80"`, `{"n":80}`, ""},
		{"x_y", `n = 9007199254740993`, `{"n":9007199254740992}`, "n"},
		{"x_y", `n = "a"`, `{"n":"A"}`, "n"},
		{"x_y", `n = "a"`, `{"n":null}`, "n"},
		{"x_y", `n = []`, `{"n":null}`, ""},
		{"x_y", "n = 1\nlifecycle {\nignore_changes = [n]\n}", `{"n":2}`, ""},
		{"x_y", `user_data = "abc"`, `{"user_data":"a9993e364706816aba3e25717850c26c9cd0d89d"}`, ""},
		{"x_y", `user_data = "abd"`, `{"user_data":"a9993e364706816aba3e25717850c26c9cd0d89d"}`, "user_data"},
		{"x_y", `policy = jsonencode({Statement = [{Action = ["b", "a"], Resource = ["*"]}]})`, `{"policy":"{\"Statement\": {\"Sid\":\"\",\"Resource\":\"*\",\"Action\":[\"a\",\"b\"]}}"}`, ""},
		{"x_y", `policy = jsonencode({Statement = [{Action = ["b", "a"]}]})`, `{"policy":"{\"Statement\":[{\"Action\":\"a\"}]}"}`, "policy"},
		{"aws_lb", `subnets = ["b", "a"]`, `{"subnets":["a","b"]}`, ""},
		{"aws_lb", `subnets = ["b", "a"]`, `{"subnets":["a","b","c"]}`, "subnets"},
		{"aws_vpc_dhcp_options", `ntp_servers = ["b", "a", "c"]`, `{"ntp_servers":["b","a","d"]}`, "ntp_servers[2]"},
		{"aws_vpc", `tags = {a = 1}`, `{"tags":{"a":"1","b":"2"}}`, "tags.b"},
		{"aws_security_group", ingress, `{"ingress":[{"from_port":2,"protocol":"udp"},{"from_port":1,"protocol":"tcp","self":false}]}`, ""},
		{"aws_security_group", ingress, `{"ingress":[{"from_port":3,"protocol":"udp"},{"from_port":1,"protocol":"tcp"}]}`, "ingress[1].from_port"},
	} {
		var got []string
		for _, d := range plantest.WithCode(witnessed(t, c.kind, c.body, `"after":`+c.after), diag.PlanDifference) {
			if got = append(got, d.Attribute); d.File != "main.tf" || d.Line < 3 {
				t.Errorf("%s: placed at %s:%d", c.body, d.File, d.Line)
			}
		}
		if strings.Join(got, " ") != c.differs {
			t.Errorf("%s against %s: %q differ, want %q", c.body, c.after, got, c.differs)
		}
	}
}

func TestWitnessAllowsAPlanThatIsNotRespelledYet(t *testing.T) {
	for planned, differences := range map[string]int{"https://API.example.com./": 0, "https://api.example.com/": 0, "https://WWW.example.com./": 1} {
		p := plantest.ReadText(t, `{"format_version":"1.2","planned_values":{},"resource_changes":[
{"address":"x_y.a","mode":"managed","type":"x_y","name":"a","change":{"after":{"url":"`+planned+`"}}}]}`)
		source := `resource "x_y" "a" { url = "https://api.example.com/" }`
		g := plantest.Evaluate(t, fstest.MapFS{"main.tf": {Data: []byte(source)}}, ".", p)
		g.Respellings = []graph.Respelling{{Written: "example.com.", Read: "example.com"}, {Written: "API.example.com", Read: "api.example.com"}}
		Compare(p, g)
		if found := plantest.WithCode(g, diag.PlanDifference); len(found) != differences {
			t.Errorf("%s: got %v", planned, found)
		}
	}
}

func TestWitnessComparesInstanceKeys(t *testing.T) {
	found := plantest.WithCode(witnessed(t, "x_y", "count = 1", `"after":{}`), diag.PlanDifference)
	if len(found) != 2 || found[0].Address != "x_y.a[0]" || found[1].Address != "x_y.a" {
		t.Errorf("got %v", found)
	}
}

func TestWitnessShowsNoSecret(t *testing.T) {
	g := witnessed(t, "x_y", "password = var.v\nmasked = \"ours-masked\"\nnote = \"a\"\nopen = \"b\"",
		`"before":{},"after":{"password":"S3cret-text","masked":"theirs-masked","note":"is S3cret-text","open":"c"},"after_sensitive":{"masked":true}`)
	text := fmt.Sprint(g.Diagnostics)
	if len(plantest.WithCode(g, diag.PlanDifference)) != 3 || strings.Contains(text, "S3cret") || strings.Contains(text, "-masked") || !strings.Contains(text, `gives "b" and the plan "c"`) {
		t.Errorf("got %s", text)
	}
	if len(plantest.WithCode(g, diag.LiveResources)) != 1 {
		t.Errorf("no one warning of live resources in %s", text)
	}
}
