package target_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/merge"
)

// handWritten is spelled as Document spells, so it must come back unchanged.
var handWritten = map[string]string{
	"cloudformation": `
AWSTemplateFormatVersion: 2010-09-09
Description: By hand
Metadata: {Owner: ops}
Parameters:
  Env: {Type: String, Default: dev, AllowedValues: [dev, prod], MinLength: 3}
Mappings: {Days: {dev: {Keep: 60}, prod: {Keep: 600}}}
Conditions: {Prod: !Equals [!Ref Env, prod]}
Resources:
  Topic: {Type: "AWS::SNS::Topic", Condition: Prod}
  First: {Type: "AWS::SNS::Topic", DeletionPolicy: Retain}
  Queue:
    Type: AWS::SQS::Queue
    DependsOn: [First]
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      QueueName: !Sub "${AWS::StackName}-${Env}"
      MessageRetentionPeriod: !FindInMap [Days, !Ref Env, Keep]
      Tags:
        - {Key: a, Value: !If [Prod, !GetAtt Topic.TopicName, !Ref "AWS::Region"]}
        - {Key: b, Value: !Sub ["${Zone} ${AWS::Region}", {Zone: !Select [0, !GetAZs ""]}]}
Outputs:
  Arn: {Condition: Prod, Value: !Sub "${!Literal} ${Queue.Arn}", Export: {Name: !Sub "${Env}-arn"}}
`,
	"ros": `
ROSTemplateFormatVersion: 2015-09-01
Parameters:
  Env: {Type: String, Default: dev, Label: Environment}
Conditions: {Prod: !Equals [!Ref Env, prod]}
Resources:
  First: {Type: "ALIYUN::ECS::VPC"}
  Queue:
    Type: ALIYUN::ECS::VPC
    DependsOn: [First]
    DeletionPolicy: Retain
    Properties:
      VpcName: !Sub "${ALIYUN::StackName}-${Env}"
      Description: !If [Prod, !GetAtt First.VpcId, !Ref "ALIYUN::Region"]
Outputs:
  Id: {Condition: Prod, Value: [!Ref Queue]}
`,
	"heat": `
heat_template_version: 2021-04-16
parameter_groups: [{label: All, parameters: [Env, Names]}]
parameters:
  Env: {type: string, default: dev, constraints: [{length: {min: 3}}]}
  Names: {type: json, default: {a: [x], b.c: y}}
conditions: {Prod: {equals: [{get_param: Env}, prod]}}
resources:
  First: {type: "OS::Neutron::Net", condition: Prod}
  Queue:
    type: OS::Neutron::Net
    depends_on: [First]
    deletion_policy: Retain
    properties:
      name: {list_join: ["-", [{get_param: "OS::stack_name"}, {get_param: Env}, {get_param: [Names, a, 0]}, {get_param: [Names, b.c]}]]}
outputs:
  Id: {condition: Prod, value: [{get_resource: First}, {get_attr: [Queue, subnets, 0]}, {get_attr: [Queue]}]}
`,
}

func parse(t *testing.T, text string) *value.Value {
	t.Helper()
	doc, err := merge.Parse([]byte(text), "template", limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestReadInvertsDocument(t *testing.T) {
	for _, d := range target.All() {
		t.Run(d.Name(), func(t *testing.T) {
			t.Parallel()
			doc := parse(t, handWritten[d.Name()])
			read, err := d.Read(doc)
			if err != nil {
				t.Fatal(err)
			}
			queue := read.Resources["Queue"]
			if !queue.Retain || !slices.Equal(queue.DependsOn, []string{"First"}) || queue.Properties.Find(value.Native) == nil {
				t.Errorf("Queue is %+v", queue)
			}
			written := d.Document(read)
			if !value.Same(written, doc) {
				t.Errorf("got  %v\nwant %v", written, doc)
			}
			path := filepath.Join(t.TempDir(), "template.json")
			if err := os.WriteFile(path, template.Render(written, template.JSON), 0o600); err != nil {
				t.Fatal(err)
			}
			testenv.Validate(t, d.Name(), path)
		})
	}
}

func TestReadValues(t *testing.T) {
	for text, want := range map[string]string{
		`!Ref Other`:                  `Other`,
		`{"Fn::GetAtt": A.Outputs.B}`: `A["Outputs.B"]`,
		`!Sub "${!A}"`:                `"${A}"`,
		`!Sub ["${A}${B}-${C}", {A: 1, B: !Ref D}]`: `concat("1", D, "-", C)`,
		`!Sub ["${A}${B.C}", {A: !ImportValue x}]`:  `{"Fn::Sub" = ["${A}${Part1}", {"A" = {"Fn::ImportValue" = "x"}, "Part1" = B.C}]}`,
	} {
		read, err := named(t, "cloudformation").Read(parse(t, "Outputs:\n  O:\n    Value: "+text))
		if err != nil {
			t.Fatal(err)
		}
		if got := read.Outputs["O"].Value.String(); got != want {
			t.Errorf("%s reads as %s, want %s", text, got, want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for _, c := range []struct{ dialect, text, want string }{
		{"ros", handWritten["cloudformation"], "a CloudFormation template"},
		{"cloudformation", handWritten["heat"], "a Heat template"},
		{"heat", "Resources: {A: {Type: 'ALIYUN::ECS::VPC'}}", "a ROS template"},
		{"heat", "Outputs: {}", "as outputs"},
		{"heat", "outputs: {A: {value: {'Fn::Select': [0, [a]]}}}", "outputs.A: current versions of HOT have no Fn::Select"},
		{"ros", "{Resources: {A: 1}, Outputs: {B: {}}}", "Outputs.B: an output needs a Value"},
		{"ros", "[]", "must be a mapping"},
	} {
		if _, err := named(t, c.dialect).Read(parse(t, c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: the error is %v, want one with %q", c.dialect, err, c.want)
		}
	}
}

func TestIsCall(t *testing.T) {
	for _, d := range target.All() {
		hot := d.Name() == "heat"
		for text, want := range map[string]bool{"!If [a, b, c]": !hot, "if: [a, b, c]": hot, "{Ref: a, if: b}": false, "Ref": false} {
			if d.IsCall(parse(t, text)) != want {
				t.Errorf("%s: IsCall(%s) is not %v", d.Name(), text, want)
			}
		}
	}
}
