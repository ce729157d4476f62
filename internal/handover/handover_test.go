package handover_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/template"
)

// live is an instance in the plan of an applied estate. Its type may follow module.m., and its attributes are JSON.
type live struct{ resourceType, name, attributes string }

func applied(t *testing.T, source string, instances ...live) convert.Root {
	var changes []string
	for _, in := range instances {
		changes = append(changes, fmt.Sprintf(
			`{"address": "%[1]s.%[2]s", "mode": "managed", "type": "%[4]s", "name": "%[2]s", "change": {"actions": ["no-op"], "before": %[3]s, "after": %[3]s}}`,
			in.resourceType, in.name, in.attributes, strings.TrimPrefix(in.resourceType, "module.m.")))
	}
	plan := `{"format_version": "1.2", "planned_values": {}, "configuration": {"root_module": {}}, "resource_changes": [` + strings.Join(changes, ",") + `]}`
	root := converttest.Root(t, source)
	root.Plan = &convert.File{Name: "plan.json", Data: []byte(plan)}
	root.Import = true
	return root
}

func network(t *testing.T) convert.Root {
	const source = `
resource "aws_vpc" "z" { cidr_block = "10.0.0.0/16" }
resource "aws_subnet" "a" {
  vpc_id     = aws_vpc.z.id
  cidr_block = "10.0.1.0/24"
}`
	return applied(t, source,
		live{"aws_vpc", "z", `{"id": "vpc-0a1b2c3d", "cidr_block": "10.0.0.0/16"}`},
		live{"aws_subnet", "a", `{"id": "subnet-0a1b2c3d", "vpc_id": "vpc-0a1b2c3d", "cidr_block": "10.0.1.0/24"}`})
}

func TestResourcesAreImportedAfterWhatTheyNeedAndRetained(t *testing.T) {
	o := converttest.Run(t, network(t))
	o.Complete()
	step := o.Import.Steps[0]
	want := "[{'LogicalResourceId':'aws_vpc.z','ResourceIdentifier':{'VpcId':'vpc-0a1b2c3d'},'ResourceType':'AWS::EC2::VPC'}," +
		"{'LogicalResourceId':'aws_subnet.a','ResourceIdentifier':{'SubnetId':'subnet-0a1b2c3d'},'ResourceType':'AWS::EC2::Subnet'}]"
	if got := o.At(step.Resources); got != want {
		t.Errorf("the list is %s", got)
	}
	if got := o.At(step.Template, "Resources", "aws_subnet.a", "DeletionPolicy"); got != "'Retain'" {
		t.Errorf("the step's policy is %s", got)
	}
	o.Has("Resources/aws_subnet.a/DeletionPolicy", "")
}

func TestAChildIsImportedAloneWithLiveValuesAndThenTakenIn(t *testing.T) {
	root := network(t)
	root.Previous = converttest.Run(t, network(t)).Result.Stacks
	previous := &root.Previous[0]
	previous.Placement = previous.Homes()
	previous.Placement[template.LogicalID("aws_subnet.a", "")] = "stack-1.json"

	o := converttest.Run(t, root)
	if len(o.Import.Steps) != 2 || o.Import.Steps[0].Stack != "stack-1" {
		t.Fatalf("the steps are %+v", o.Import.Steps)
	}
	if got := o.At(o.Import.Steps[0].Template, "Resources", "aws_subnet.a", "Properties", "VpcId"); got != "'vpc-0a1b2c3d'" {
		t.Errorf("the child's VpcId is %s", got)
	}
	if list := o.At(o.Import.Steps[1].Resources); !strings.Contains(list, "{'StackId':'@STACK_ID_OF_stack-1@'}") {
		t.Errorf("the top's list is %s", list)
	}
	if runbook := string(o.Result.Files[o.Import.Runbook]); !strings.Contains(runbook, "s|@STACK_ID_OF_stack-1@|$id|") {
		t.Errorf("the runbook does not fill in the child's id:\n%s", runbook)
	}
}

func TestWhatCannotBeImportedIsListed(t *testing.T) {
	root := applied(t, `resource "aws_vpc" "z" { cidr_block = "10.0.0.0/16" }`, live{"aws_vpc", "z", `{"cidr_block": "10.0.0.0/16"}`})
	o := converttest.Run(t, root)
	o.Says(diag.NotImportable, "does not hold the VpcId")
	if len(o.Import.NotImportable) != 1 || o.Import.Steps != nil || o.Import.DeleteBlocks != nil {
		t.Errorf("the kit is %+v", o.Import)
	}
}

func TestCustomResourcesAreCreatedOverWhatIsLive(t *testing.T) {
	const source = `
resource "aws_s3_bucket" "b" {
  bucket        = "site"
  force_destroy = true
}
resource "aws_s3_object" "o" {
  bucket  = aws_s3_bucket.b.id
  key     = "k"
  content = "text"
}
resource "aws_ssm_parameter" "p" {
  name  = "p"
  type  = "SecureString"
  value = "a dummy"
}`
	root := applied(t, source,
		live{"aws_s3_bucket", "b", `{"id": "site", "bucket": "site", "force_destroy": true}`},
		live{"aws_s3_object", "o", `{"id": "site/k", "bucket": "site", "key": "k", "content": "text"}`},
		live{"aws_ssm_parameter", "p", `{"id": "p", "name": "p", "type": "SecureString", "value": "a dummy"}`})
	root.Helpers = true
	o := converttest.Run(t, root)
	o.Complete()
	o.Has("Resources/aws_s3_object.o/DeletionPolicy", "'Retain'")
	o.Has("Resources/aws_ssm_parameter.p/Properties/Exists", "true")
	o.Has("Resources/aws_s3_bucket.b/Properties/Tags", "")
	o.Says(diag.DeletionDiffers, "empty it first")
	if len(o.Import.NotImportable) != 2 {
		t.Errorf("the kit is %+v", o.Import)
	}
	if first := o.At(o.Import.Steps[0].Template); strings.Contains(first, "Custom::") || strings.Contains(first, "StackferryHelper") {
		t.Errorf("the import has %s", first)
	}
	book := string(o.Result.Files[o.Import.Runbook])
	forgets := strings.Contains(book, "terraform state rm 'aws_s3_object.o'")
	if !forgets || !strings.Contains(book, "Leave the live ones") || strings.Contains(book, "remove the live one") {
		t.Errorf("the runbook is\n%s", book)
	}
}

func TestAnEditThatWouldReplaceALiveResourceIsAnError(t *testing.T) {
	root := network(t)
	text := "constraints: [{scope: resource, operator: equals, target: aws_vpc.z, property: CidrBlock, value: 10.1.0.0/16}]"
	root.Edits.Constraints = []convert.File{{Name: "c.yaml", Data: []byte(text)}}
	converttest.Run(t, root).Says(diag.WouldReplace, "changes CidrBlock")
}

func TestAServiceThatCannotImportRefersToWhatIsLive(t *testing.T) {
	const kind = "openstack_networking_network_v2"
	o := converttest.Run(t, applied(t, `resource "`+kind+`" "a" { name = "a" }`, live{kind, "a", `{"id": "net-1", "name": "a"}`}))
	o.Has("resources/"+kind+".a/external_id", "'net-1'")
	if o.Import.Steps != nil {
		t.Errorf("the steps are %+v", o.Import.Steps)
	}
}

func TestWhatStaysOfADeletedBlockGetsABlockOfItsOwn(t *testing.T) {
	const source = `
resource "aws_vpc" "z" { cidr_block = "10.0.0.0/16" }
module "m" {
  source = "./m"
  vpc    = aws_vpc.z.id
}`
	const module = `
variable "vpc" {}
resource "aws_route_table" "goes" { vpc_id = var.vpc }
resource "random_password" "p" { length = 20 }
resource "other_user" "u" {
  name     = "$${x}-${aws_route_table.goes.id}"
  password = random_password.p.result
}
resource "other_user" "v" { password = sensitive("CANARY") }`
	root := applied(t, source,
		live{"aws_vpc", "z", `{"id": "vpc-1", "cidr_block": "10.0.0.0/16"}`},
		live{"module.m.aws_route_table", "goes", `{"id": "rtb-1", "vpc_id": "vpc-1"}`},
		live{"module.m.random_password", "p", `{"id": "none", "length": 20}`},
		live{"module.m.other_user", "u", `{"id": "u", "name": "${x}-rtb-1"}`},
		live{"module.m.other_user", "v", `{"id": "v"}`})
	root.Files = fstest.MapFS{"main.tf": {Data: []byte(source)}, "m/main.tf": {Data: []byte(module)}}
	o := converttest.Run(t, root)
	kept := string(o.Result.Files[o.Import.Kept])
	for _, want := range []string{
		`"name": "$${x}-rtb-1"`,
		`"password": "${random_password.kept_m_p.result}"`,
		`"password": "${var.other_user_kept_m_v_password}"`,
		`"from": "module.m.random_password.p"`,
	} {
		if !strings.Contains(kept, want) || strings.Contains(kept, "CANARY") {
			t.Fatalf("want %s and no secret in:\n%s", want, kept)
		}
	}
	if runbook := string(o.Result.Files[o.Import.Runbook]); !strings.Contains(runbook, "`other_user_kept_m_v_password`") {
		t.Errorf("the runbook does not ask for the password:\n%s", runbook)
	}
}
