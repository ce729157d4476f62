package convert_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

// objectRoot has an object whose file holds content, and more source.
func objectRoot(t *testing.T, content, more string) convert.Root {
	const object = `
resource "aws_s3_bucket" "b" { bucket = "code" }
resource "aws_s3_object" "o" {
  bucket = aws_s3_bucket.b.bucket
  key    = "app.zip"
  source = "app.zip"
  tags   = { Team = "web" }
}
`
	root := converttest.Root(t, object+more)
	root.Files.(fstest.MapFS)["app.zip"] = &fstest.MapFile{Data: []byte(content)}
	return root
}

func functionWith(code string) string {
	return fmt.Sprintf(`resource "aws_lambda_function" "f" {
  function_name = "f"
  role          = "arn:aws:iam::111111111111:role/r"
  runtime       = "python3.13"
  handler       = "index.h"
  %s
}
`, code)
}

const codeFromObject = "s3_bucket = aws_s3_bucket.b.id\ns3_key = aws_s3_object.o.key\n"

func objectStatus(o converttest.Outcome) report.ResourceStatus {
	for _, r := range o.Resources {
		if r.Address == "aws_s3_object.o" {
			return r.Status
		}
	}
	return ""
}

func TestCodeThatGoesThroughAnObjectIsPackaged(t *testing.T) {
	const functionCode = "aws_lambda_function.f/Properties/Code"
	for source, path := range map[string]string{
		functionWith(codeFromObject): functionCode,
		functionWith(codeFromObject + "s3_object_version = aws_s3_object.o.version_id"):              functionCode,
		functionWith("s3_bucket = \"code\"\ns3_key = \"app.zip\"\ndepends_on = [aws_s3_object.o]"):   functionCode,
		"resource \"aws_lambda_layer_version\" \"l\" {\nlayer_name = \"l\"\n" + codeFromObject + "}": "aws_lambda_layer_version.l/Properties/Content",
	} {
		for _, helpers := range []bool{false, true} {
			root := objectRoot(t, "the code", source)
			root.Helpers = helpers
			o := converttest.Run(t, root)
			o.Complete()
			if len(o.Assets) != 1 || string(o.Result.Files[o.Assets[0]]) != "the code" {
				t.Fatalf("%s publishes %v", source, o.Assets)
			}
			o.Has("Resources/"+path, "'"+strings.TrimPrefix(o.Assets[0], "cloudformation/")+"'")
			if helpers {
				o.Has("Resources/aws_s3_object.o/Type", "'Custom::S3Object'")
			} else {
				o.Says(diag.StackDiffers, "the object is not made")
			}
		}
	}
}

func TestAnObjectThatIsMoreThanCodeNeedsHelpers(t *testing.T) {
	const reader = `resource "aws_sns_topic" "t" { display_name = aws_s3_object.o.key }`
	for _, source := range []string{
		"",
		functionWith(codeFromObject) + reader,
		functionWith("s3_bucket = \"elsewhere\"\ns3_key = aws_s3_object.o.key"),
	} {
		o := converttest.Run(t, objectRoot(t, "the code", source))
		o.Says(diag.UnsupportedResource, "--helpers")
		if objectStatus(o) != report.Unsupported {
			t.Errorf("with %s the object is %s", source, objectStatus(o))
		}
	}
}

func TestAnObjectWithoutItsFileIsAnError(t *testing.T) {
	for _, helpers := range []bool{false, true} {
		root := objectRoot(t, "", functionWith(codeFromObject))
		delete(root.Files.(fstest.MapFS), "app.zip")
		root.Helpers = helpers
		o := converttest.Run(t, root)
		o.Says(diag.Untranslatable, "app.zip cannot be packaged")
		o.Has("Resources/aws_lambda_function.f/Properties/Code/S3Key", "'app.zip'")
		o.Has("Resources/aws_s3_object.o", "")
	}
}

func TestCustomResourcesShowNoSecret(t *testing.T) {
	root := objectRoot(t, "DB_PASSWORD=Xk29-in-a-file\n", `resource "aws_ssm_parameter" "p" {
  name  = "p"
  type  = "SecureString"
  value = "Xk29-as-a-value"
}`)
	root.Helpers = true
	text := published(t, root)
	for _, secret := range []string{"Xk29-in-a-file", "Xk29-as-a-value"} {
		if shows(text, secret) {
			t.Errorf("%s shows in\n%s", secret, text)
		}
	}
}

func TestARoleThatCannotHoldItsPoliciesIsAnError(t *testing.T) {
	root := converttest.Root(t, `resource "aws_s3_bucket" "b" {
  count         = 40
  force_destroy = true
}`)
	root.Helpers = true
	converttest.Run(t, root).Says(diag.RuleCheck, "a role holds 10240")
}
