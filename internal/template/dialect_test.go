package template

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/stackferry/stackferry/internal/graph"
)

// concat joins strings and values.
func concat(parts ...any) *graph.Value {
	items := make([]*graph.Value, len(parts))
	for i, part := range parts {
		switch part := part.(type) {
		case string:
			items[i] = graph.Str(part)
		case *graph.Value:
			items[i] = part
		}
	}
	return graph.NewConcat(items...)
}

var (
	env, size, flagged = graph.NewNative("Env"), graph.NewNative("Size"), graph.NewNative("Flag")
	zones, ports       = graph.NewNative("Zones"), graph.NewNative("Ports")
	network            = graph.NewNative("Net")
	token              = graph.NewPseudo(graph.StackToken, "")
)

// withParameters returns a template with a parameter of each kind.
func withParameters() *Template {
	t := New()
	t.Parameters = map[string]*Parameter{
		"Env":   {Default: graph.Str("dev"), Allowed: []string{"dev", "yes"}},
		"Size":  {Kind: Number, Default: graph.Int(2), Allowed: []string{"2", "2.5"}},
		"Flag":  {Kind: Bool, Default: graph.True},
		"Zones": {Kind: TextList, Default: graph.Strings([]string{"a", "b"})},
		"Ports": {Kind: NumberList, Default: graph.NewList(graph.Int(80), graph.Int(443))},
	}
	return t
}

// at follows a path of keys, in upper or lower case.
func at(v *graph.Value, path ...string) *graph.Value {
	for _, key := range path {
		if next := v.Get(key); next != nil {
			v = next
		} else {
			v = v.Get(strings.ToLower(key))
		}
	}
	return v
}

func asProperty(d Dialect, v *graph.Value) *graph.Value {
	t := withParameters()
	t.Resources["R"] = &Resource{Type: "T", Properties: graph.Pair("P", v)}
	return at(d.Document(t), "Resources", "R", "Properties", "P")
}

func expect(t *testing.T, got *graph.Value, wantYAML string) {
	t.Helper()
	if want := readYAML(t, []byte(wantYAML)); !graph.Same(got, want) || !got.Known() {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLookup(t *testing.T) {
	for name, provider := range map[string]string{"ros": "alicloud", "cloudformation": "aws", "heat": "openstack"} {
		if d := ForProvider(provider); d == nil || d.Name() != name {
			t.Errorf("%s is not the dialect of %s", name, provider)
		}
	}
	if ForProvider("google") != nil {
		t.Error("an unknown name has a dialect")
	}
}

func TestLowering(t *testing.T) {
	for _, c := range []struct {
		target string
		value  *graph.Value
		want   string
	}{
		{"cloudformation", graph.NewNative("Db", "Endpoint", "Port"), `Fn::GetAtt: [Db, Endpoint.Port]`},
		{"cloudformation", concat("${HOME}/", env, graph.NewNative("Net", "Arn")), `Fn::Sub: ${!HOME}/${Env}${Net.Arn}`},
		{"cloudformation", concat("${!x}", env), `Fn::Join: ["", ["${!x}", Ref: Env]]`},
		{"cloudformation", concat("$", env), `Fn::Join: ["", [$, Ref: Env]]`},
		{"cloudformation", graph.Str("${HOME}"), `${HOME}`},
		{"cloudformation", graph.Str("${AWS::AccountId}"), `Fn::Sub: ${!AWS::AccountId}`},
		{"cloudformation", graph.Str("${Env} ${"), `Fn::Join: ["", [$, "{Env} ${"]]`},
		{"cloudformation", graph.Pair("Fn::Sub", graph.Str("${Env}")), `Fn::Sub: ${Env}`},
		{"cloudformation", function("Fn::Sub", graph.Str("${Env}${A}"), graph.Pair("A", network)), `Fn::Sub: ["${Env}${A}", A: {Ref: Net}]`},
		{"cloudformation", graph.NewList(network).Disordered(), `[Ref: Net]`},
		{"cloudformation", concat("a", token), `Fn::Sub: ["a${Part1}", Part1: {Fn::Select: [0, Fn::Split: ["-", Fn::Select: [2, Fn::Split: [/, Ref: AWS::StackId]]]]}]`},
		{"cloudformation", graph.NewCall(graph.OpJSON, graph.NewList(env, size)), `Fn::Sub: '["${Env}",${Size}]'`},
		{"ros", graph.NewPseudo(graph.Account, ""), `Ref: ALIYUN::TenantId`},
		{"ros", graph.NewNative("Child", "Outputs", "Ids", "0"), `Fn::Select: ["0", Fn::GetAtt: [Child, Outputs.Ids]]`},
		{"ros", graph.NewCall(graph.OpBase64, env), `Fn::Replace: ["\n": "", Fn::Base64Encode: {Ref: Env}]`},
		{"ros", concat("n", size), `Fn::Sub: n${Size}`},
		{"ros", concat("$", size), `Fn::Join: ["", [$, Fn::Sub: "${Size}"]]`},
		{"ros", concat(flagged), `Fn::Replace: [{"True": "true", "False": "false"}, Fn::Sub: "${Flag}"]`},
		{"heat", graph.NewList(env, network), `[get_param: Env, get_resource: Net]`},
		{"heat", graph.NewNative("Port", "fixed_ips.0", "ip_address"), `get_attr: [Port, fixed_ips, 0, ip_address]`},
		{"heat", concat("${Env}", env, env), `str_replace: {template: "${Env}${Env_2}${Env_2}", params: {"${Env_2}": {get_param: Env}}}`},
		{"heat", concat(flagged), `str_replace: {template: "${Flag}", params: {"${Flag}": {yaql: {expression: str($.data), data: {get_param: Flag}}}}}`},
		{"heat", graph.NewCall(graph.OpSelect, graph.Int(1), function("list_concat", zones)), `yaql: {expression: "$.data?.skip(1)?.first()", data: {list_concat: [get_param: Zones]}}`},
		{"heat", graph.NewCall(graph.OpSelect, graph.Int(1), zones), `get_param: [Zones, 1]`},
		{"heat", graph.NewCall(graph.OpSelect, graph.Int(1), graph.NewCall(graph.OpSplit, graph.Str("/"), env)), `str_split: [/, get_param: Env, 1]`},
	} {
		t.Run(c.target+" "+c.value.String(), func(t *testing.T) { expect(t, asProperty(Named(c.target), c.value), c.want) })
	}
}

func TestCloudFormationOutputsAreText(t *testing.T) {
	for want, v := range map[string]*graph.Value{
		`"3"`:                         graph.Int(3),
		`"true"`:                      graph.True,
		`""`:                          graph.NewList(),
		`"{}"`:                        graph.NewMap(nil),
		`"[1,2]"`:                     graph.NewList(graph.Int(1), graph.Int(2)),
		`'[["a"]]'`:                   graph.NewList(graph.Strings([]string{"a"})),
		`Fn::Sub: a,${Net}`:           graph.NewList(graph.Str("a"), network),
		`Fn::Sub: '{"a":"${Net}"}'`:   graph.Pair("a", network),
		`Fn::Join: [",", Ref: Zones]`: zones,
		`Fn::Sub: ["[${Part1}]", Part1: {Fn::Join: [",", Ref: Ports]}]`: ports,
	} {
		template := withParameters()
		template.Outputs["O"] = &Output{Value: v}
		expect(t, at(cloudFormation{}.Document(template), "Outputs", "O", "Value"), want)
	}
}

func TestExpresses(t *testing.T) {
	list := graph.NewNative("Net", "Ids").Typed(cty.List(cty.String))
	for _, c := range []struct {
		value   *graph.Value
		refuses string
	}{
		{token, ""},
		{list, ""},
		{graph.NewPseudo(graph.Region, "RegionOne"), ""},
		{graph.NewPseudo(graph.Account, ""), "heat"},
		{concat("a", graph.NewPseudo(graph.Partition, "")), "ros heat"},
		{graph.NewList(graph.NewCall(graph.OpBase64, env)), "heat"},
		{graph.Pair("ids", list), "cloudformation"},
		{network.Typed(cty.Map(cty.String)), "cloudformation"},
		{network.Typed(cty.List(cty.List(cty.String))), "cloudformation"},
		{graph.Str("{{resolve:ssm:a}}"), "cloudformation"},
		{graph.NewCall(graph.OpJSON, list), "ros cloudformation heat"},
		{graph.NewOpaque("no way"), "ros cloudformation heat"},
	} {
		var refusing []string
		for _, d := range Dialects() {
			if d.Expresses(c.value) != "" {
				refusing = append(refusing, d.Name())
			}
		}
		if got := strings.Join(refusing, " "); got != c.refuses {
			t.Errorf("%s is refused by %q, want %q", c.value, got, c.refuses)
		}
	}
}

func TestDeclarations(t *testing.T) {
	template := New()
	template.Parameters = map[string]*Parameter{
		"A": {Kind: Bool, Default: graph.False},
		"B": {Kind: TextList, Default: graph.NewList()},
		"C": {Secret: true, Default: graph.Str("")},
	}
	template.Resources["R"] = &Resource{Type: "T", Properties: graph.NewMap(nil), Retain: true, DependsOn: []string{"S"}}
	template.Resources["S"] = &Resource{Type: "T", Properties: graph.Pair("P", graph.NewCall(graph.OpJSON, graph.NewNative("C")))}
	pattern := "'" + quotablePattern + "'"
	for target, want := range map[string][2]string{
		"ros": {
			`{A: {Type: Boolean, Default: false}, B: {Type: Json, Default: []}, C: {Type: String, Default: "", NoEcho: true, AllowedPattern: ` + pattern + `}}`,
			`{Type: T, DependsOn: [S], DeletionPolicy: Retain}`,
		},
		"cloudformation": {
			`{A: {Type: String, Default: "false", AllowedValues: ["true", "false"]}, B: {Type: CommaDelimitedList, Default: ""},
			  C: {Type: String, Default: "", NoEcho: true, AllowedPattern: ` + pattern + `}}`,
			`{Type: T, DependsOn: [S], DeletionPolicy: Retain, UpdateReplacePolicy: Retain}`,
		},
		"heat": {
			`{A: {type: boolean, default: false}, B: {type: comma_delimited_list, default: []},
			  C: {type: string, default: "", hidden: true, constraints: [allowed_pattern: ` + pattern + `]}}`,
			`{type: T, depends_on: [S], deletion_policy: Retain}`,
		},
	} {
		doc := Named(target).Document(template)
		expect(t, at(doc, "Parameters"), want[0])
		expect(t, at(doc, "Resources", "R"), want[1])
		if len(doc.Keys) != 3 {
			t.Errorf("%s has the sections %v", target, doc.Keys)
		}
	}
}

func TestCutKeepsCharactersWhole(t *testing.T) {
	if got := cut(strings.Repeat("网", 500), 1024); len(got) != 1023 || !utf8.ValidString(got) {
		t.Errorf("%d bytes are left: %q", len(got), got)
	}
}

var subPlaceholder = regexp.MustCompile(`\$\{[^}]*\}?`)

// evaluate reads lowered text as its service does, with "<Name>" for each reference.
func evaluate(v *graph.Value) string {
	if v.Kind == graph.String {
		return v.Text
	}
	arg := v.Items[0]
	switch v.Keys[0] {
	case "Fn::Join":
		var text strings.Builder
		for _, item := range arg.Items[1].Items {
			text.WriteString(evaluate(item))
		}
		return text.String()
	case "Fn::Sub":
		return subPlaceholder.ReplaceAllStringFunc(arg.Text, func(match string) string {
			name, closed := strings.CutSuffix(match[2:], "}")
			if literal, escaped := strings.CutPrefix(name, "!"); escaped && closed {
				return "${" + literal + "}"
			}
			return "<" + name + ">"
		})
	case "str_replace":
		text := arg.TextAt("template")
		for placeholder, item := range arg.Get("params").All() {
			text = strings.ReplaceAll(text, placeholder, evaluate(item))
		}
		return text
	}
	return "<" + arg.Text + ">"
}

func TestTextIsExact(t *testing.T) {
	literals := rapid.Map(pieced("$", "{", "}", "${", "${", "!", " ", "\n", "Env", "${Env}", "${Env_2}", "${AWS::Region}"), graph.Str)
	parts := rapid.SliceOfN(rapid.OneOf(literals, rapid.SampledFrom([]*graph.Value{env, size, network})), 1, 5)
	rapid.Check(t, func(t *rapid.T) {
		v := graph.NewConcat(parts.Draw(t, "parts")...)
		want := v.Substitute(func(leaf *graph.Value) *graph.Value { return graph.Str("<" + leaf.Text + ">") }).Text
		for _, d := range Dialects() {
			if lowered := asProperty(d, v); evaluate(lowered) != want {
				t.Fatalf("%s writes %s, which gives %q and not %q", d.Name(), lowered, evaluate(lowered), want)
			}
		}
	})
}
