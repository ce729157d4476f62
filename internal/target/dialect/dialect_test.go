package dialect_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/dialect/dialecttest"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
	"github.com/stackferry/stackferry/internal/template"
)

func TestCutKeepsCharactersWhole(t *testing.T) {
	if got := dialect.Cut(strings.Repeat("网", 500), 1024); len(got) != 1023 || !utf8.ValidString(got) {
		t.Errorf("%d bytes are left: %q", len(got), got)
	}
}

var (
	own   = dialect.Spelling{Service: "Own", VersionKey: "OwnVersion", TypePrefixes: []string{"Own::"}, Keys: intrinsic.Keys}
	other = dialect.Spelling{Service: "Other", VersionKey: "OtherVersion", TypePrefixes: []string{"Other::"}, Keys: intrinsic.Keys}
)

// read reads a template of a service whose one function is {Name: x}.
func read(t *testing.T, text string) (*template.Template, error) {
	t.Helper()
	liftName := func(_ *dialect.Reader, function string, args *value.Value) *value.Value {
		if function != "Name" {
			return nil
		}
		return value.NewNative(args.Text)
	}
	return own.Read(dialecttest.Parse(t, text), dialect.Spellings{own, other}, liftName)
}

func TestReadFillsTheModel(t *testing.T) {
	got, err := read(t, `
OwnVersion: 1
Description: By hand
Extra: {a: 1}
Parameters:
  Zones: {Type: CommaDelimitedList, Default: "a,b", NoEcho: "True"}
Resources:
  A: {Type: "Own::T", DependsOn: [C, B, C], DeletionPolicy: Retain, Properties: {Name: {Name: B}}}
  B: {DependsOn: {Name: C}, DeletionPolicy: Snapshot}
Outputs:
  O: {Value: [{Name: A}], Export: x}
`)
	if err != nil {
		t.Fatal(err)
	}
	zones := got.Parameters["Zones"]
	a := got.Resources["A"]
	b := got.Resources["B"]
	o := got.Outputs["O"]
	for _, c := range []struct{ got, want string }{
		{fmt.Sprintln(got.Description, got.Sections), `By hand {"Extra" = {"a" = 1}}`},
		{fmt.Sprintln(zones.Kind == template.TextList, zones.Default, zones.Secret), `true ["a", "b"] true`},
		{fmt.Sprintln(a.Type, a.DependsOn, a.Retain, a.Properties, a.Attributes), `Own::T [B C] true {"Name" = B} <nil>`},
		{fmt.Sprintln(b.DependsOn, b.Retain, b.Properties, b.Attributes), `[] false {} {"DeletionPolicy" = "Snapshot", "DependsOn" = C}`},
		{fmt.Sprintln(o.Value, o.Written), `[A] {"Export" = "x"}`},
	} {
		if c.got != c.want+"\n" {
			t.Errorf("got  %swant %s", c.got, c.want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                                 "a template must be a mapping of sections such as Resources",
		`OtherVersion: 1`:                    "this is a Other template (it has OtherVersion), and the stack is for Own; write it for Own",
		`Resources: {A: {Type: "Other::T"}}`: "this is a Other template (it has the type Other::T), and the stack is for Own; write it for Own",
		`outputs: {}`:                        "Own spells the section outputs as Outputs; rename it",
		`{Parameters: {P: {}}, Resources: {A: {Properties: 1}}, Outputs: []}`: "Parameters.P: a parameter needs a Type\n" +
			"Resources.A: Properties must be a mapping\nOutputs: the section must be a mapping of names to declarations",
	} {
		if _, err := read(t, text); err == nil || err.Error() != want {
			t.Errorf("%s: the error is %v, want %s", text, err, want)
		}
	}
}

func TestFinishPrefersWhatWasWritten(t *testing.T) {
	written := template.New()
	written.Parameters["P"] = &template.Parameter{Written: dialecttest.Parse(t, `Type: Mine`)}
	written.Outputs["O"] = &template.Output{Written: dialecttest.Parse(t, `Export: x`)}
	written.Sections = dialecttest.Parse(t, `Metadata: {a: mine}`)
	doc := dialecttest.Parse(t, `{Parameters: {P: {Type: String}}, Outputs: {O: {Value: 1, Description: d}}, Metadata: {a: 1, b: 2}}`)
	dialecttest.Expect(t, own.Finish(doc.Entries(), written),
		`{Parameters: {P: {Type: Mine}}, Outputs: {O: {Value: 1, Export: x}}, Metadata: {a: mine, b: 2}}`)
}

func TestOnlyTextInJSONIsQuoted(t *testing.T) {
	scope := dialect.NewScope(dialecttest.WithParameters())
	scope.JSONText(value.NewList(dialecttest.Env, value.NewCall(value.OpBase64, dialecttest.Size)))
	if !scope.Quoted("Env") || scope.Quoted("Size") || scope.Quoted("Flag") {
		t.Errorf("Env, Size and Flag are quoted: %v, %v, %v", scope.Quoted("Env"), scope.Quoted("Size"), scope.Quoted("Flag"))
	}
}

func TestRefusal(t *testing.T) {
	var none dialect.Pseudos = func(string) *value.Value { return nil }
	verdict := func(part *value.Value) string { return none.Refusal("Own", part) }
	for want, v := range map[string]*value.Value{
		"":      value.NewList(dialecttest.Env, value.NewPseudo(value.Region, "fixed")),
		"first": value.NewList(value.NewOpaque("first"), value.NewOpaque("second")),
		"Own has no pseudo parameter for the dns suffix; pass it in as a variable": dialecttest.Concat("a", value.NewPseudo(value.DNSSuffix, "")),
	} {
		if got := dialect.Refusal(v, verdict); got != want {
			t.Errorf("%s is refused with %q, want %q", v, got, want)
		}
	}
}
