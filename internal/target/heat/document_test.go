package heat_test

import (
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/dialect/dialecttest"
	"github.com/stackferry/stackferry/internal/target/heat"
)

var service = heat.New(nil)

func TestLowering(t *testing.T) {
	for _, c := range []struct {
		value *value.Value
		want  string
	}{
		{value.NewList(dialecttest.Env, dialecttest.Network), `[get_param: Env, get_resource: Net]`},
		{value.NewNative("Port", "fixed_ips.0", "ip_address"), `get_attr: [Port, fixed_ips, 0, ip_address]`},
		{dialecttest.Concat("${Env}", dialecttest.Env, dialecttest.Env), `str_replace: {template: "${Env}${Env_2}${Env_2}", params: {"${Env_2}": {get_param: Env}}}`},
		{dialecttest.Concat(dialecttest.Flag), `str_replace: {template: "${Flag}", params: {"${Flag}": {yaql: {expression: str($.data), data: {get_param: Flag}}}}}`},
		{value.NewCall(value.OpSelect, value.Int(1), dialect.Function("list_concat", dialecttest.Zones)), `yaql: {expression: "$.data?.skip(1)?.first()", data: {list_concat: [get_param: Zones]}}`},
		{value.NewCall(value.OpSelect, value.Int(1), dialecttest.Zones), `get_param: [Zones, 1]`},
		{value.NewCall(value.OpSelect, value.Int(1), value.NewCall(value.OpSplit, value.Str("/"), dialecttest.Env)), `str_split: [/, get_param: Env, 1]`},
	} {
		t.Run(c.value.String(), func(t *testing.T) { dialecttest.Expect(t, dialecttest.AsProperty(service, c.value), c.want) })
	}
}

func TestDeclarations(t *testing.T) {
	dialecttest.ExpectDeclarations(t, service,
		`{A: {type: boolean, default: false}, B: {type: comma_delimited_list, default: []},
		  C: {type: string, default: "", hidden: true, constraints: [allowed_pattern: PATTERN]}}`,
		`{type: T, depends_on: [S], deletion_policy: Retain}`)
}

func TestReadLiftsOnlyWhatComesBackTheSame(t *testing.T) {
	for text, want := range map[string]string{
		`{get_param: P}`:              `P`,
		`{get_attr: [R, ips, 0]}`:     `R.ips[0]`,
		`{get_resource: R}`:           `R`,
		`{get_resource: P}`:           `{"get_resource" = "P"}`,
		`{get_attr: [R]}`:             `{"get_attr" = ["R"]}`,
		`{get_attr: [R, "0"]}`:        `{"get_attr" = ["R", "0"]}`,
		`{get_param: [P, a.b]}`:       `{"get_param" = ["P", "a.b"]}`,
		`{get_param: "OS::stack_id"}`: `{"get_param" = "OS::stack_id"}`,
	} {
		doc := dialecttest.Parse(t, `{parameters: {P: {type: json}}, outputs: {O: {value: `+text+`}}}`)
		read, err := heat.New(dialect.Spellings{heat.HOT.Spelling}).Read(doc)
		if err != nil {
			t.Fatal(err)
		}
		if got := read.Outputs["O"].Value.String(); got != want {
			t.Errorf("%s reads as %s, want %s", text, got, want)
		}
		dialecttest.Expect(t, dialecttest.At(service.Document(read), "outputs", "O", "value"), text)
	}
}
