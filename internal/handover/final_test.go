package handover_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

func TestACustomResourceThatCannotTakeOverIsAnErrorWithAWayOut(t *testing.T) {
	for resourceType, c := range map[string]struct{ body, attributes, says string }{
		"aws_default_security_group": {
			"vpc_id = \"vpc-0a1b2c3d\"\n ingress {\n protocol = \"-1\"\n from_port = 0\n to_port = 0\n self = true\n}",
			`"vpc_id": "vpc-0a1b2c3d", "ingress": [{"protocol": "-1", "from_port": 0, "to_port": 0, "self": true}]`,
			"its rules exist",
		},
		"aws_default_route_table": {
			"default_route_table_id = \"rtb-0a1b2c3d\"\n route {\n cidr_block = \"0.0.0.0/0\"\n gateway_id = \"igw-0a1b2c3d\"\n}",
			`"default_route_table_id": "rtb-0a1b2c3d", "route": [{"cidr_block": "0.0.0.0/0", "gateway_id": "igw-0a1b2c3d"}]`,
			"its routes exist",
		},
		"aws_default_network_acl": {
			"default_network_acl_id = \"acl-0a1b2c3d\"\n egress {\n rule_no = 1\n action = \"allow\"\n protocol = \"-1\"\n" +
				"from_port = 0\n to_port = 0\n cidr_block = \"0.0.0.0/0\"\n}",
			`"default_network_acl_id": "acl-0a1b2c3d",
			 "egress": [{"rule_no": 1, "action": "allow", "protocol": "-1", "from_port": 0, "to_port": 0, "cidr_block": "0.0.0.0/0"}]`,
			"its entries exist",
		},
		"aws_iam_user_login_profile": {`user = "ann"`, `"user": "ann"`, "the user has a password"},
	} {
		t.Run(resourceType, func(t *testing.T) {
			source := fmt.Sprintf("resource %q \"a\" {\n%s\n}\nresource \"aws_ecs_cluster\" \"c\" { name = \"c\" }", resourceType, c.body)
			root := applied(t, source, live{resourceType, "a", `{"id": "a", ` + c.attributes + "}"}, live{"aws_ecs_cluster", "c", `{"id": "c", "name": "c"}`})
			root.Helpers = true
			refused := converttest.Run(t, root)
			refused.Says(diag.RuleCheck, c.says)
			if refused.Status != report.Incomplete {
				t.Errorf("the stack is %s", refused.Status)
			}
			text := "constraints: [{scope: application, operator: import, node: " + resourceType + ".a}]"
			root.Edits.Constraints = []convert.File{{Name: "c.yaml", Data: []byte(text)}}
			converttest.Run(t, root).Complete()
		})
	}
}

func TestAnImportedInvocationHasNoResult(t *testing.T) {
	const source = `
resource "aws_lambda_invocation" "a" {
  function_name = "seed"
  input         = "{}"
}
output "result" { value = aws_lambda_invocation.a.result }`
	root := applied(t, source, live{"aws_lambda_invocation", "a", `{"id": "a", "function_name": "seed", "input": "{}"}`})
	root.Helpers = true
	converttest.Run(t, root).Says(diag.RuleCheck, "a second time")
}

const twoRegions = `
provider "aws" { region = "eu-west-1" }
provider "aws" {
  alias  = "us"
  region = "us-east-1"
}`

func TestAStackThatIsDeployedTwiceKeepsWhatIsLiveAtOnce(t *testing.T) {
	const replicated = `
resource "aws_s3_bucket" "%[1]s" { provider = %[3]s }
resource "aws_s3_bucket_replication_configuration" "%[1]s" {
  provider = %[3]s
  bucket   = aws_s3_bucket.%[1]s.id
  role     = "arn:aws:iam::123456789012:role/r"
  rule {
    status = "Enabled"
    destination { bucket = aws_s3_bucket.%[2]s.arn }
  }
}`
	const bucket = `{"id": "%[1]s", "bucket": "%[1]s", "arn": "arn:aws:s3:::%[1]s"}`
	const replication = `{"id": "%[1]s", "bucket": "%[1]s", "role": "arn:aws:iam::123456789012:role/r",
		"rule": [{"status": "Enabled", "destination": [{"bucket": "arn:aws:s3:::%[2]s"}]}]}`
	source := twoRegions + fmt.Sprintf(replicated, "one", "two", "aws") + fmt.Sprintf(replicated, "two", "one", "aws.us")
	o := converttest.Run(t, applied(t, source,
		live{"aws_s3_bucket", "one", fmt.Sprintf(bucket, "one")},
		live{"aws_s3_bucket", "two", fmt.Sprintf(bucket, "two")},
		live{"aws_s3_bucket_replication_configuration", "one", fmt.Sprintf(replication, "one", "two")},
		live{"aws_s3_bucket_replication_configuration", "two", fmt.Sprintf(replication, "two", "one")}))
	o.Complete()
	if values := o.At(o.Import.Parameters); o.Again == 0 || !strings.Contains(values, "arn:aws:s3:::two") {
		t.Errorf("its second turn is %d, and its values are %s", o.Again, values)
	}
}

func TestAValueFromWhatAnotherStackMakesAnewIsNamed(t *testing.T) {
	const source = twoRegions + `
resource "aws_acm_certificate" "c" {
  provider          = aws.us
  domain_name       = "example.com"
  validation_method = "EMAIL"
}
resource "aws_ssm_parameter" "p" {
  name           = "p"
  type           = "String"
  insecure_value = aws_acm_certificate.c.arn
}`
	o := converttest.Run(t, applied(t, source,
		live{"aws_acm_certificate", "c", `{"id": "arn:c", "arn": "arn:c", "domain_name": "example.com", "validation_method": "EMAIL"}`},
		live{"aws_ssm_parameter", "p", `{"id": "p", "name": "p", "type": "String", "insecure_value": "arn:c"}`}))
	o.Says(diag.NotImportable, "gives AcmCertificateCArn the value of a resource that is not imported")
}
