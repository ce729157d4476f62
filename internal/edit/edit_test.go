package edit_test

import (
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
)

const source = `
variable "stage" { default = "dev" }
resource "aws_sns_topic" "alerts" { name = var.stage }
resource "aws_sns_topic" "audit" { name = "audit" }
resource "aws_ssm_parameter" "arn" {
  name           = "/arn"
  type           = "String"
  insecure_value = aws_sns_topic.alerts.arn
  depends_on     = [aws_sns_topic.audit]
}
`

func run(t *testing.T, edits convert.Edits) converttest.Outcome {
	root := converttest.Root(t, source)
	root.Edits = edits
	return converttest.Run(t, root)
}

func overlays(texts ...string) []convert.File {
	var files []convert.File
	for i, text := range texts {
		files = append(files, convert.File{Name: string(rune('a'+i)) + ".yaml", Data: []byte(text)})
	}
	return files
}

// constraints makes a file of items that are written without their braces.
func constraints(items ...string) []convert.File {
	text := "constraints:\n- {" + strings.Join(items, "}\n- {") + "}\n"
	return []convert.File{{Name: "c.yaml", Data: []byte(text)}}
}

func TestAnOverlayAddsResourcesAndPropertiesThatReferToAddressesAndVariables(t *testing.T) {
	o := run(t, convert.Edits{Overlays: overlays(`
Resources:
  aws_sns_topic.audit: {Properties: {DisplayName: {Ref: Stage}}}
  Extra:
    Type: AWS::SNS::Topic
    DependsOn: [aws_sns_topic.audit]
    Properties: {DisplayName: {Ref: aws_sns_topic.alerts}}
`)})
	o.Complete()
	o.Has("Resources/aws_sns_topic.audit/Properties/DisplayName", "{'Ref':'Stage'}")
	o.Has("Resources/Extra", "{'DependsOn':['aws_sns_topic.audit'],'Properties':{'DisplayName':{'Ref':'aws_sns_topic.alerts'}},'Type':'AWS::SNS::Topic'}")
}

func TestWhatIsWrongInAnOverlay(t *testing.T) {
	const named = "Resources: {aws_sns_topic.audit: {Properties: {DisplayName: "
	for _, c := range []struct {
		overlays []convert.File
		code     diag.Code
		text     string
	}{
		{overlays("Resources: {aws_sns_topic.audit: {Properties: {TopicName: other}}}"), diag.Link, "a.yaml and main.tf give"},
		{overlays(named+"x}}}", named+"y}}}"), diag.Link, "b.yaml and a.yaml give"},
		{overlays("Resources: {aws_sns_topic.audit: {Type: AWS::SQS::Queue}}"), diag.Link, "the type of aws_sns_topic.audit"},
		{overlays("Resources: {aws_sns_topic.audt: {Properties: {}}}"), diag.NoMatch, `did you mean "aws_sns_topic.audit"`},
		{overlays(named + "{Ref: Nothing}}}}"), diag.Dangling, "it refers to Nothing"},
		{overlays("Resources: {aws_sns_topic.audit: {DependsOn: [Nothing]}}"), diag.Dangling, "it depends on Nothing"},
		{overlays(named + "{'Fn::GetAtt': [aws_sns_topic.alerts, Size]}}}}"), diag.NoSuchAttribute, "has no attribute Size"},
		{overlays("heat_template_version: 2018-08-31\nresources: {}"), diag.Link, "a.yaml cannot be laid over this root"},
	} {
		run(t, convert.Edits{Overlays: c.overlays}).Says(c.code, c.text)
	}
}

func TestScalingCopiesAResourceWithItsOutputs(t *testing.T) {
	extra := overlays(`
Resources:
  Node0: {Type: AWS::SNS::Topic, DependsOn: [aws_sns_topic.audit], DeletionPolicy: Retain, UpdateReplacePolicy: Retain}
Outputs:
  Node0Arn: {Value: {Ref: Node0}}
`)
	o := run(t, convert.Edits{Overlays: extra, Scale: []string{"Node=3,0"}})
	o.Has("Resources/Node0", "")
	o.Has("Resources/Node2/DependsOn", "['aws_sns_topic.audit']")
	o.Has("Resources/Node2/DeletionPolicy", "'Retain'")
	o.Has("Outputs/Node1Arn/Value", "{'Ref':'Node1'}")
	o.Says(diag.External, "--scale leaves it out")

	run(t, convert.Edits{Scale: []string{"Node=3"}}).Says(diag.NoMatch, "no logical id starts with Node0")
}

func TestConstraintsThatHold(t *testing.T) {
	const (
		parameter    = "Resources/aws_ssm_parameter.arn/"
		importAlerts = "scope: application, operator: import, node: aws_sns_topic.alerts"
		importAudit  = "scope: application, operator: import, node: aws_sns_topic.audit"
		setAlertsArn = "scope: resource, operator: equals, target: aws_sns_topic.alerts, property: Arn, value: "
		setAuditName = "scope: resource, operator: equals, target: aws_sns_topic.audit, property: Name, value: "
	)
	for _, c := range []struct {
		name       string
		items      []string
		path, want string
	}{
		{"rename", []string{"scope: application, operator: replace, node: aws_sns_topic.audit, replacement_node: Audit"}, parameter + "DependsOn", "['Audit']"},
		{"remove", []string{"scope: application, operator: remove, node: aws_sns_topic.audit"}, parameter + "DependsOn", ""},
		{"import", []string{importAlerts}, parameter + "Properties/Value", "{'Ref':'SnsTopicAlertsArn'}"},
		{"import with a value", []string{importAlerts, setAlertsArn + "given"}, parameter + "Properties/Value", "'given'"},
		{
			"an import's value from another",
			[]string{importAlerts, importAudit, setAlertsArn + "'aws_sns_topic.audit#Name'", setAuditName + "given"},
			parameter + "Properties/Value", "'given'",
		},
		{
			"imports that take their values from each other",
			[]string{importAlerts, importAudit, setAlertsArn + "'aws_sns_topic.audit#Name'", setAuditName + "'aws_sns_topic.alerts#Arn'"},
			parameter + "Properties/Value", "{'Ref':'SnsTopicAlertsArn'}",
		},
		{
			"a copy of a property",
			[]string{"scope: resource, operator: equals, target: aws_ssm_parameter, property: Description, value: 'aws_ssm_parameter.arn#Name'"},
			parameter + "Properties/Description", "'/arn'",
		},
		{
			"add to a list that is not set",
			[]string{"scope: resource, operator: add, target: aws_sns_topic.audit, property: Tags, value: {Key: k, Value: v}"},
			"Resources/aws_sns_topic.audit/Properties/Tags", "[{'Key':'k','Value':'v'}]",
		},
		{
			"add an edge",
			[]string{"scope: edge, operator: add, target: {source: aws_sns_topic.audit, target: aws_sns_topic.alerts}"},
			"Resources/aws_sns_topic.audit/DependsOn", "['aws_sns_topic.alerts']",
		},
		{"remove an edge", []string{"scope: edge, operator: remove, target: {source: aws_ssm_parameter.arn, target: aws_sns_topic.audit}"}, parameter + "DependsOn", ""},
		{"an output", []string{"scope: output, name: topic, ref: 'aws_sns_topic.audit#TopicName'"}, "Outputs/Topic/Value", "{'Fn::GetAtt':['aws_sns_topic.audit','TopicName']}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := run(t, convert.Edits{Constraints: constraints(c.items...)})
			o.Complete()
			o.Has(c.path, c.want)
		})
	}
}

func TestConstraintsThatDoNotHold(t *testing.T) {
	const edge = "scope: edge, target: {source: aws_ssm_parameter.arn, target: aws_sns_topic.alerts}, operator: "
	for _, c := range []struct {
		item string
		code diag.Code
		text string
	}{
		{"scope: application, operator: remove, node: aws_sns_topic.alerts", diag.Removed, "which a constraint removes"},
		{"scope: application, operator: must_exist, node: aws_sns_topic.alert", diag.NoMatch, `did you mean "aws_sns_topic.alerts"`},
		{"scope: application, operator: add, node: aws_sns_topic.audit", diag.Constraint, "it exists already"},
		{"scope: application, operator: replace, node: aws_sns_topic, replacement_node: One", diag.Constraint, "needs one resource"},
		{"scope: application, operator: replace, node: aws_sns_topic.audit, replacement_node: aws_vpc.a", diag.Constraint, "is of another type"},
		{"scope: resource, operator: equals, target: aws_sns_topic.audit, property: DisplayName, value: aws_vpc.none", diag.NoMatch, "names no single resource"},
		{edge + "must_not_exist", diag.EdgeInvalid, "must not depend on"},
		{edge + "remove", diag.EdgeInvalid, "in a property"},
		{"scope: edge, operator: add, target: {source: aws_sns_topic.audit, target: aws_ssm_parameter.arn}", diag.EdgeInvalid, "would make a cycle"},
		{"scope: edge, operator: must_exist, target: {source: aws_sns_topic.audit, target: aws_sns_topic.alerts}", diag.EdgeInvalid, "must depend on"},
	} {
		run(t, convert.Edits{Constraints: constraints(c.item)}).Says(c.code, c.text)
	}
}
