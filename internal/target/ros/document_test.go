package ros_test

import (
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect/dialecttest"
	"github.com/stackferry/stackferry/internal/target/ros"
)

var service = ros.New(nil)

func TestLowering(t *testing.T) {
	for _, c := range []struct {
		value *value.Value
		want  string
	}{
		{value.NewPseudo(value.Account, ""), `Ref: ALIYUN::TenantId`},
		{value.NewNative("Child", "Outputs", "Ids", "0"), `Fn::Select: ["0", Fn::GetAtt: [Child, Outputs.Ids]]`},
		{value.NewCall(value.OpBase64, dialecttest.Env), `Fn::Replace: ["\n": "", Fn::Base64Encode: {Ref: Env}]`},
		{dialecttest.Concat("n", dialecttest.Size), `Fn::Sub: n${Size}`},
		{dialecttest.Concat("$", dialecttest.Size), `Fn::Join: ["", [$, Fn::Sub: "${Size}"]]`},
		{dialecttest.Concat(dialecttest.Flag), `Fn::Replace: [{"True": "true", "False": "false"}, Fn::Sub: "${Flag}"]`},
	} {
		t.Run(c.value.String(), func(t *testing.T) { dialecttest.Expect(t, dialecttest.AsProperty(service, c.value), c.want) })
	}
}

func TestDeclarations(t *testing.T) {
	dialecttest.ExpectDeclarations(t, service,
		`{A: {Type: Boolean, Default: false}, B: {Type: Json, Default: []}, C: {Type: String, Default: "", NoEcho: true, AllowedPattern: PATTERN}}`,
		`{Type: T, DependsOn: [S], DeletionPolicy: Retain}`)
}
