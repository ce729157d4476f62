package template

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/stackferry/stackferry/internal/model/value"
)

// concat joins strings and values.
func concat(parts ...any) *value.Value {
	items := make([]*value.Value, len(parts))
	for i, part := range parts {
		switch part := part.(type) {
		case string:
			items[i] = value.Str(part)
		case *value.Value:
			items[i] = part
		}
	}
	return value.NewConcat(items...)
}

var (
	env, size, flagged = value.NewNative("Env"), value.NewNative("Size"), value.NewNative("Flag")
	zones, ports       = value.NewNative("Zones"), value.NewNative("Ports")
	network            = value.NewNative("Net")
	token              = value.NewPseudo(value.StackToken, "")
)

// withParameters returns a template with a parameter of each kind.
func withParameters() *Template {
	t := New()
	t.Parameters = map[string]*Parameter{
		"Env":   {Default: value.Str("dev"), Allowed: []string{"dev", "yes"}},
		"Size":  {Kind: Number, Default: value.Int(2), Allowed: []string{"2", "2.5"}},
		"Flag":  {Kind: Bool, Default: value.True},
		"Zones": {Kind: TextList, Default: value.Strings([]string{"a", "b"})},
		"Ports": {Kind: NumberList, Default: value.NewList(value.Int(80), value.Int(443))},
	}
	return t
}

// at follows a path of keys, in upper or lower case.
func at(v *value.Value, path ...string) *value.Value {
	for _, key := range path {
		if next := v.Get(key); next != nil {
			v = next
		} else {
			v = v.Get(strings.ToLower(key))
		}
	}
	return v
}

func asProperty(d Dialect, v *value.Value) *value.Value {
	t := withParameters()
	t.Resources["R"] = &Resource{Type: "T", Properties: value.Pair("P", v)}
	return at(d.Document(t), "Resources", "R", "Properties", "P")
}

func expect(t *testing.T, got *value.Value, wantYAML string) {
	t.Helper()
	if want := readYAML(t, []byte(wantYAML)); !value.Same(got, want) || !got.Known() {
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
		value  *value.Value
		want   string
	}{
		{"cloudformation", value.NewNative("Db", "Endpoint", "Port"), `Fn::GetAtt: [Db, Endpoint.Port]`},
		{"cloudformation", concat("${HOME}/", env, value.NewNative("Net", "Arn")), `Fn::Sub: ${!HOME}/${Env}${Net.Arn}`},
		{"cloudformation", concat("${!x}", env), `Fn::Join: ["", ["${!x}", Ref: Env]]`},
		{"cloudformation", concat("$", env), `Fn::Join: ["", [$, Ref: Env]]`},
		{"cloudformation", value.Str("${HOME}"), `${HOME}`},
		{"cloudformation", value.Str("${AWS::AccountId}"), `Fn::Sub: ${!AWS::AccountId}`},
		{"cloudformation", value.Str("${Env} ${"), `Fn::Join: ["", [$, "{Env} ${"]]`},
		{"cloudformation", value.Pair("Fn::Sub", value.Str("${Env}")), `Fn::Sub: ${Env}`},
		{"cloudformation", function("Fn::Sub", value.Str("${Env}${A}"), value.Pair("A", network)), `Fn::Sub: ["${Env}${A}", A: {Ref: Net}]`},
		{"cloudformation", value.NewList(network).Disordered(), `[Ref: Net]`},
		{"cloudformation", concat("a", token), `Fn::Sub: ["a${Part1}", Part1: {Fn::Select: [0, Fn::Split: ["-", Fn::Select: [2, Fn::Split: [/, Ref: AWS::StackId]]]]}]`},
		{"cloudformation", value.NewCall(value.OpJSON, value.NewList(env, size)), `Fn::Sub: '["${Env}",${Size}]'`},
		{"ros", value.NewPseudo(value.Account, ""), `Ref: ALIYUN::TenantId`},
		{"ros", value.NewNative("Child", "Outputs", "Ids", "0"), `Fn::Select: ["0", Fn::GetAtt: [Child, Outputs.Ids]]`},
		{"ros", value.NewCall(value.OpBase64, env), `Fn::Replace: ["\n": "", Fn::Base64Encode: {Ref: Env}]`},
		{"ros", concat("n", size), `Fn::Sub: n${Size}`},
		{"ros", concat("$", size), `Fn::Join: ["", [$, Fn::Sub: "${Size}"]]`},
		{"ros", concat(flagged), `Fn::Replace: [{"True": "true", "False": "false"}, Fn::Sub: "${Flag}"]`},
		{"heat", value.NewList(env, network), `[get_param: Env, get_resource: Net]`},
		{"heat", value.NewNative("Port", "fixed_ips.0", "ip_address"), `get_attr: [Port, fixed_ips, 0, ip_address]`},
		{"heat", concat("${Env}", env, env), `str_replace: {template: "${Env}${Env_2}${Env_2}", params: {"${Env_2}": {get_param: Env}}}`},
		{"heat", concat(flagged), `str_replace: {template: "${Flag}", params: {"${Flag}": {yaql: {expression: str($.data), data: {get_param: Flag}}}}}`},
		{"heat", value.NewCall(value.OpSelect, value.Int(1), function("list_concat", zones)), `yaql: {expression: "$.data?.skip(1)?.first()", data: {list_concat: [get_param: Zones]}}`},
		{"heat", value.NewCall(value.OpSelect, value.Int(1), zones), `get_param: [Zones, 1]`},
		{"heat", value.NewCall(value.OpSelect, value.Int(1), value.NewCall(value.OpSplit, value.Str("/"), env)), `str_split: [/, get_param: Env, 1]`},
	} {
		t.Run(c.target+" "+c.value.String(), func(t *testing.T) { expect(t, asProperty(Named(c.target), c.value), c.want) })
	}
}

func TestCloudFormationOutputsAreText(t *testing.T) {
	for want, v := range map[string]*value.Value{
		`"3"`:                         value.Int(3),
		`"true"`:                      value.True,
		`""`:                          value.NewList(),
		`"{}"`:                        value.NewMap(nil),
		`"[1,2]"`:                     value.NewList(value.Int(1), value.Int(2)),
		`'[["a"]]'`:                   value.NewList(value.Strings([]string{"a"})),
		`Fn::Sub: a,${Net}`:           value.NewList(value.Str("a"), network),
		`Fn::Sub: '{"a":"${Net}"}'`:   value.Pair("a", network),
		`Fn::Join: [",", Ref: Zones]`: zones,
		`Fn::Sub: ["[${Part1}]", Part1: {Fn::Join: [",", Ref: Ports]}]`: ports,
	} {
		template := withParameters()
		template.Outputs["O"] = &Output{Value: v}
		expect(t, at(cloudFormation{}.Document(template), "Outputs", "O", "Value"), want)
	}
}

func TestExpresses(t *testing.T) {
	list := value.NewNative("Net", "Ids").Typed(cty.List(cty.String))
	for _, c := range []struct {
		value   *value.Value
		refuses string
	}{
		{token, ""},
		{list, ""},
		{value.NewPseudo(value.Region, "RegionOne"), ""},
		{value.NewPseudo(value.Account, ""), "heat"},
		{concat("a", value.NewPseudo(value.Partition, "")), "ros heat"},
		{value.NewList(value.NewCall(value.OpBase64, env)), "heat"},
		{value.Pair("ids", list), "cloudformation"},
		{network.Typed(cty.Map(cty.String)), "cloudformation"},
		{network.Typed(cty.List(cty.List(cty.String))), "cloudformation"},
		{value.Str("{{resolve:ssm:a}}"), "cloudformation"},
		{value.NewCall(value.OpJSON, list), "ros cloudformation heat"},
		{value.NewOpaque("no way"), "ros cloudformation heat"},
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
		"A": {Kind: Bool, Default: value.False},
		"B": {Kind: TextList, Default: value.NewList()},
		"C": {Secret: true, Default: value.Str("")},
	}
	template.Resources["R"] = &Resource{Type: "T", Properties: value.NewMap(nil), Retain: true, DependsOn: []string{"S"}}
	template.Resources["S"] = &Resource{Type: "T", Properties: value.Pair("P", value.NewCall(value.OpJSON, value.NewNative("C")))}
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
func evaluate(v *value.Value) string {
	if v.Kind == value.String {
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
	literals := rapid.Map(pieced("$", "{", "}", "${", "${", "!", " ", "\n", "Env", "${Env}", "${Env_2}", "${AWS::Region}"), value.Str)
	parts := rapid.SliceOfN(rapid.OneOf(literals, rapid.SampledFrom([]*value.Value{env, size, network})), 1, 5)
	rapid.Check(t, func(t *rapid.T) {
		v := value.NewConcat(parts.Draw(t, "parts")...)
		want := v.Substitute(func(leaf *value.Value) *value.Value { return value.Str("<" + leaf.Text + ">") }).Text
		for _, d := range Dialects() {
			if lowered := asProperty(d, v); evaluate(lowered) != want {
				t.Fatalf("%s writes %s, which gives %q and not %q", d.Name(), lowered, evaluate(lowered), want)
			}
		}
	})
}
