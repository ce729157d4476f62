package mapping

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/mapping/rule"
)

func ruleFor(from, to, rest string) []byte {
	return fmt.Appendf(nil, "Version: 1\nResourceType: {From: %s, To: '%s'}\n%s", from, to, rest)
}

var builtIn = fstest.MapFS{
	"cloudformation/aws_vpc.yaml":          {Data: ruleFor("aws_vpc", "AWS::EC2::VPC", "Properties: {key: {Secret: true}}")},
	"cloudformation/drafts/aws_vpc.yaml":   {Data: ruleFor("aws_vpc", "Outdated", "Draft: true")},
	"cloudformation/drafts/aws_draft.yaml": {Data: ruleFor("aws_draft", "Drafted", "Draft: true")},
	"cloudformation/aws_misnamed.yaml":     {Data: ruleFor("aws_other", "Other", "")},
	"cloudformation/aws_faulty.yaml":       {Data: []byte("[]")},
	"ros/alicloud_none.yaml":               {Data: []byte("Version: 1\nResourceType: {From: alicloud_none}\nUnsupported: no such service")},
}

func load(t *testing.T, texts ...[]byte) *Set {
	t.Helper()
	var files []rule.File
	for _, text := range texts {
		files = append(files, rule.File{Name: "f.yaml", Data: text})
	}
	set, err := NewLibrary(builtIn).Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("%s:\n got %s\nwant %s", what, text, want)
	}
}

// watched notes each file that is opened.
type watched struct{ opened []string }

func (w *watched) Open(name string) (fs.File, error) {
	w.opened = append(w.opened, name)
	return builtIn.Open(name)
}

func TestBuiltInRulesAreReadOnceAndOnlyWhenNeeded(t *testing.T) {
	files := &watched{}
	library := NewLibrary(files)
	set, err := library.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "files opened by loading", files.opened, "[]")
	expect(t, "the type", set.TargetType("aws_vpc"), "AWS::EC2::VPC")
	expect(t, "the type in another set", library.Set().TargetType("aws_vpc"), "AWS::EC2::VPC")
	expect(t, "files opened", files.opened, "[cloudformation/aws_vpc.yaml]")
}

func TestUserRulesReplaceBuiltInOnesButKeepTheirSecrets(t *testing.T) {
	set := load(t, ruleFor("aws_vpc", "Own", "Properties: {word: {Secret: true}}"), ruleFor("aws_new", "New", ""))
	expect(t, "the type", set.TargetType("aws_vpc"), "Own")
	expect(t, "the type of a draft", set.TargetType("aws_draft"), "Drafted")
	expect(t, "the type of a faulty rule", set.TargetType("aws_faulty"), "")
	expect(t, "secrets", set.Hints("aws_vpc").Secret, "[word key]")
	expect(t, "the user's types", set.UserTypes(), "[aws_new aws_vpc]")
	expect(t, "all types", set.Types(), "[alicloud_none aws_draft aws_faulty aws_misnamed aws_new aws_vpc]")
}

func TestTwoRulesForOneTypeAreRefused(t *testing.T) {
	text := ruleFor("aws_vpc", "Own", "")
	_, err := NewLibrary(builtIn).Load([]rule.File{{Name: "a.yaml", Data: text}, {Name: "b.yaml", Data: text}})
	expect(t, "the error", err, "b.yaml:1: a.yaml also has a rule for aws_vpc; remove one")
}

func TestCheckFindsWhatTheSchemaLacks(t *testing.T) {
	for _, c := range []struct{ keys, want string }{
		{"Properties: {a: CidrBlock, b: Tags.0.Key}\nAttributes: {id: VpcId}", ""},
		{"Properties: {a: CidrBlok}", `3: the target has no property CidrBlok in CidrBlok (did you mean "CidrBlock"?)`},
		{"Properties:\n  a: {To: Tags, Type: List, Schema: {b: Wrong}}", "4: the target has no property Wrong in Wrong"},
		{"Properties:\n  a: {Type: Map, Constants: {Wrong: 1}}", "4: the target has no property Wrong in Wrong"},
		{"Set:\n  Tags.0.Wrong: '1'", "4: the target has no property Wrong in Tags.0.Wrong"},
		{"Attributes: {id: Wrong}", "3: the target has no attribute Wrong"},
		{"Identity: att(\"VpcID\")", `3: the target has no attribute VpcID (did you mean "VpcId"?)`},
		{"Resources: {A: {Type: Wrong, Set: {Any: '1'}}}", "3: the schema has no type Wrong"},
		{"Cases:\n- {When: self.a, To: Wrong}", "4: the schema has no type Wrong"},
		{"Fold: {Into: self.a, Type: aws_vpc, Constants: {Wrong: 1}}", "3: the target has no property Wrong in Wrong"},
		{"Fold: {Into: self.a, Type: aws_none}", "3: aws_none has no rule that makes a resource to fold into"},
	} {
		faults := load(t, ruleFor("aws_new", "AWS::EC2::VPC", c.keys)).Check("aws_new")
		expect(t, c.keys, strings.TrimPrefix(strings.Join(faults, "\n"), "f.yaml:"), c.want)
	}
}

func TestCheckOfWhatIsNoRule(t *testing.T) {
	for resourceType, want := range map[string]string{
		"aws_none":     "[there is no rule for aws_none]",
		"aws_faulty":   "[cloudformation/aws_faulty.yaml:1: a map is needed here]",
		"aws_misnamed": "[cloudformation/aws_misnamed.yaml:1: the rule is for aws_other, which is not the type of its name or has no target]",
	} {
		expect(t, resourceType, load(t).Check(resourceType), want)
	}
}

func TestExplainGivesTheFateOfEachArgument(t *testing.T) {
	set := load(t, ruleFor("aws_new", "New", `
Properties:
  a: {To: [A, B], Default: 1, Only: [1, 2]}
  b: {Harmless: why}
  c: {Unsupported: why}
  d: {Default: x}
  e: {}
Set: {D: self.d}
Attributes: {id: Id, hidden: {}}
Cases:
  - {When: 'true', Properties: {a: Other}, Fold: {Into: self.host, Type: aws_vpc}}
`))
	text, _ := set.Explain("aws_new")
	expect(t, "aws_new", text, `aws_new becomes New, part of aws_vpc (reviewed, f.yaml)
Checked against: nothing

  a  A, B (default 1) (only 1, 2); or Other
  b  left out: why
  c  error: why
  d  read by the rule's expressions (default "x")
  e  error: not mapped

Others can read its configured arguments, and: id
`)
	text, _ = set.Explain("alicloud_none")
	expect(t, "alicloud_none", text, "alicloud_none is not converted: no such service\n")
	_, found := set.Explain("aws_none")
	expect(t, "whether aws_none is found", found, "false")
}

func TestExplainSaysWhatTheProviderDoes(t *testing.T) {
	text, _ := load(t, ruleFor("aws_new", "New", `
Properties:
  a: {To: A, ZeroIsUnset: true, When: self.b}
  b: {OnDelete: why}
  c: {To: C, Type: List, Unless: block.d, Respelled: value}
Attributes: {id: {To: Id, Warning: mind}}
Cases: [{When: self.b, Adopts: it exists}]
`)).Explain("aws_new")
	expect(t, "aws_new", text, `aws_new becomes New (reviewed, f.yaml)
Checked against: nothing

  a  A (0 or false is not set) (dropped where it does not apply)
  b  a warning, as deletion differs: why
  c  C (without the blocks that the provider skips) (respelled when read back)

Others can read its configured arguments, and: id
In one case no resource is written: it exists
Reading id may give a warning: mind
`)
}

func TestCoverageCountsTheProvidersArguments(t *testing.T) {
	set := load(t, ruleFor("aws_route_table_association", "Association", "Properties: {subnet_id: S, route_table_id: R}"))
	expect(t, "the tables", set.Coverage("aws_r"), totalsHeader+`| ros | 0 | 0% | 0 | 0% | 0 |
| cloudformation | 1 | 66% | 0 | 0% | 0 |
| heat | 0 | 0% | 0 | 0% | 0 |

`+typesHeader+"| `aws_route_table_association` | reviewed | 2 of 3 | Association | nothing |\n")

	const draftRow = "| `aws_draft` | draft | 0 of 0 | Drafted | nothing |"
	expect(t, "a draft's row with no prefix", strings.Contains(set.Coverage(""), draftRow), "false")
	expect(t, "a draft's row with a prefix", strings.Contains(set.Coverage("aws"), draftRow), "true")
}
