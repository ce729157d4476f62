package cloudformation_test

import (
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/cloudformation"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/dialect/dialecttest"
	"github.com/stackferry/stackferry/internal/template"
)

var service = cloudformation.New(nil)

func TestLowering(t *testing.T) {
	for _, c := range []struct {
		value *value.Value
		want  string
	}{
		{value.NewNative("Db", "Endpoint", "Port"), `Fn::GetAtt: [Db, Endpoint.Port]`},
		{dialecttest.Concat("${HOME}/", dialecttest.Env, value.NewNative("Net", "Arn")), `Fn::Sub: ${!HOME}/${Env}${Net.Arn}`},
		{dialecttest.Concat("${!x}", dialecttest.Env), `Fn::Join: ["", ["${!x}", Ref: Env]]`},
		{dialecttest.Concat("$", dialecttest.Env), `Fn::Join: ["", [$, Ref: Env]]`},
		{value.Str("${HOME}"), `${HOME}`},
		{value.Str("${AWS::AccountId}"), `Fn::Sub: ${!AWS::AccountId}`},
		{value.Str("${Env} ${"), `Fn::Join: ["", [$, "{Env} ${"]]`},
		{value.Pair("Fn::Sub", value.Str("${Env}")), `Fn::Sub: ${Env}`},
		{dialect.Function("Fn::Sub", value.Str("${Env}${A}"), value.Pair("A", dialecttest.Network)), `Fn::Sub: ["${Env}${A}", A: {Ref: Net}]`},
		{value.NewList(dialecttest.Network).Disordered(), `[Ref: Net]`},
		{dialecttest.Concat("a", dialecttest.Token), `Fn::Sub: ["a${Part1}", Part1: {Fn::Select: [0, Fn::Split: ["-", Fn::Select: [2, Fn::Split: [/, Ref: AWS::StackId]]]]}]`},
		{value.NewCall(value.OpJSON, value.NewList(dialecttest.Env, dialecttest.Size)), `Fn::Sub: '["${Env}",${Size}]'`},
	} {
		t.Run(c.value.String(), func(t *testing.T) { dialecttest.Expect(t, dialecttest.AsProperty(service, c.value), c.want) })
	}
}

func TestDeclarations(t *testing.T) {
	dialecttest.ExpectDeclarations(t, service,
		`{A: {Type: String, Default: "false", AllowedValues: ["true", "false"]}, B: {Type: CommaDelimitedList, Default: ""},
		  C: {Type: String, Default: "", NoEcho: true, AllowedPattern: PATTERN}}`,
		`{Type: T, DependsOn: [S], DeletionPolicy: Retain, UpdateReplacePolicy: Retain}`)
}

func TestOutputsAreText(t *testing.T) {
	for want, v := range map[string]*value.Value{
		`"3"`:                         value.Int(3),
		`"true"`:                      value.True,
		`""`:                          value.NewList(),
		`"{}"`:                        value.NewMap(nil),
		`"[1,2]"`:                     value.NewList(value.Int(1), value.Int(2)),
		`'[["a"]]'`:                   value.NewList(value.Strings([]string{"a"})),
		`Fn::Sub: a,${Net}`:           value.NewList(value.Str("a"), dialecttest.Network),
		`Fn::Sub: '{"a":"${Net}"}'`:   value.Pair("a", dialecttest.Network),
		`Fn::Join: [",", Ref: Zones]`: dialecttest.Zones,
		`Fn::Sub: ["[${Part1}]", Part1: {Fn::Join: [",", Ref: Ports]}]`: dialecttest.Ports,
	} {
		tmpl := dialecttest.WithParameters()
		tmpl.Outputs["O"] = &template.Output{Value: v}
		dialecttest.Expect(t, dialecttest.At(service.Document(tmpl), "Outputs", "O", "Value"), want)
	}
}

func TestAnEmptyTemplateGetsAPlaceholder(t *testing.T) {
	empty := template.New()
	empty.Parameters["Placeholder"] = &template.Parameter{}
	dialecttest.Expect(t, service.Document(empty).Get("Resources"), `PlaceholderX: {Type: "AWS::CloudFormation::WaitConditionHandle"}`)
}

func TestRetainMeansBothPolicies(t *testing.T) {
	read, err := service.Read(dialecttest.Parse(t, `Resources:
  Both: {DeletionPolicy: Retain, UpdateReplacePolicy: Retain}
  One: {DeletionPolicy: retain}`))
	if err != nil {
		t.Fatal(err)
	}
	if !read.Resources["Both"].Retain || read.Resources["One"].Retain {
		t.Errorf("Both is %+v, and One is %+v", read.Resources["Both"], read.Resources["One"])
	}
	dialecttest.Expect(t, read.Resources["One"].Attributes, `DeletionPolicy: Retain`)
}
