package intrinsic_test

import (
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/dialect/dialecttest"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
	"github.com/stackferry/stackferry/internal/template"
)

// plainWriter has a resource named Part1, and no habits of any service.
func plainWriter() *intrinsic.Writer {
	t := dialecttest.WithParameters()
	t.Resources["Part1"] = &template.Resource{}
	return &intrinsic.Writer{
		Scope:     dialect.NewScope(t),
		Pseudos:   intrinsic.Pseudos(map[string]*value.Value{value.Region: intrinsic.Ref("My::Region")}),
		Attribute: func(name string, path []string) *value.Value { return intrinsic.GetAtt(name, strings.Join(path, ".")) },
		Base64:    func(text *value.Value) *value.Value { return value.Pair("Fn::Encode", text) },
		AsText:    func(lowered *value.Value, _ cty.Type) *value.Value { return lowered },
	}
}

func TestLower(t *testing.T) {
	encoded := value.NewCall(value.OpBase64, dialecttest.Env)
	pieces := value.NewCall(value.OpSplit, value.Str("/"), dialecttest.Env)
	for want, v := range map[string]*value.Value{
		`Ref: My::Region`:                value.NewPseudo(value.Region, ""),
		`Ref: My::Stack`:                 value.NewPseudo("My::Stack", ""),
		`fixed`:                          value.NewPseudo(value.Account, "fixed"),
		`Fn::Sub: ${!a}-${Env}${Db.Ip}`:  dialecttest.Concat("${a}-", dialecttest.Env, value.NewNative("Db", "Ip")),
		`Fn::Join: ["", [a$, Ref: Env]]`: dialecttest.Concat("a$", dialecttest.Env),
		`Fn::Sub: ["${Part2}-${Part2}", Part2: {Fn::Encode: {Ref: Env}}]`: dialecttest.Concat(encoded, "-", encoded),
		`Fn::Select: [1, Fn::Split: [/, Ref: Env]]`:                       value.NewCall(value.OpSelect, value.Int(1), pieces),
	} {
		dialecttest.Expect(t, plainWriter().Lower(v), want)
	}
}

func TestLiftCall(t *testing.T) {
	own := dialect.Spelling{Service: "My", VersionKey: "Version", PseudoPrefix: "My::", Keys: intrinsic.Keys}
	for text, want := range map[string]string{
		`Ref: A`:                      `A`,
		`Ref: My::Region`:             `{"Ref" = "My::Region"}`,
		`Fn::GetAtt: [A, B, C]`:       `A.B.C`,
		`Fn::GetAtt: [A, Ref: B]`:     `{"Fn::GetAtt" = ["A", B]}`,
		`Fn::Sub: ["a${ B.C }${!D}"]`: `concat("a", B.C, "${D}")`,
		`Fn::Sub: a${My::Region}`:     `concat("a", My::Region)`,
		`Fn::Sub: ["${Part1}${B}${My::Region}", Part1: []]`: `{"Fn::Sub" = ["${Part1}${Part2}${My::Region}", {"Part1" = [], "Part2" = B}]}`,
	} {
		doc := value.Pair("Outputs", value.Pair("O", value.Pair("Value", dialecttest.Parse(t, text))))
		read, err := own.Read(doc, dialect.Spellings{own}, intrinsic.LiftCall)
		if err != nil {
			t.Fatal(err)
		}
		if got := read.Outputs["O"].Value.String(); got != want {
			t.Errorf("%s reads as %s, want %s", text, got, want)
		}
	}
}

func TestSubRenamed(t *testing.T) {
	sub, ok := intrinsic.AsSub(dialecttest.Parse(t, `Fn::Sub: ["${a} ${ a.b } ${!a} ${local}", local: a]`))
	if !ok {
		t.Fatal("the call is not recognised")
	}
	dialecttest.Expect(t, sub.Renamed(strings.ToUpper).Value(), `Fn::Sub: ["${A} ${ A.b } ${!a} ${local}", local: a]`)
}

func TestAsSubRefusesOtherShapes(t *testing.T) {
	for _, text := range []string{`Fn::Sub`, `{Fn::Sub: a, b: c}`, `Fn::Sub: []`, `Fn::Sub: [1]`, `Fn::Sub: [a, b]`, `Ref: a`} {
		if _, ok := intrinsic.AsSub(dialecttest.Parse(t, text)); ok {
			t.Errorf("%s is taken for a call", text)
		}
	}
}
