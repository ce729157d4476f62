package iampolicy_test

import (
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

func document(t *testing.T, body, attribute string) *value.Value {
	t.Helper()
	return evaltest.Evaluate(t, evaltest.Request(`
		variable "unset" {}
		resource "aws_s3_bucket" "b" {}
		data "aws_iam_policy_document" "d" {
			`+body+`
		}
		output "o" { value = data.aws_iam_policy_document.d.`+attribute+` }`)).Outputs[0].Value
}

func TestKnownDocumentsHaveTheProvidersText(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"nothing", "", `{"Version":"2012-10-17"}`},
		{"keys and names in the provider's order", `
			policy_id = "p"
			statement {
				resources = ["home/&{aws:username}"]
				actions   = ["a", "c", "b"]
				sid       = "S"
			}`,
			`{"Version":"2012-10-17","Id":"p","Statement":[{"Sid":"S","Effect":"Allow","Action":["c","b","a"],"Resource":"home/${aws:username}"}]}`},
		{"principals and conditions", `
			version = "2008-10-17"
			statement {
				effect = "Deny"
				principals {
					type        = "*"
					identifiers = ["*"]
				}
				not_principals {
					type        = "AWS"
					identifiers = ["a"]
				}
				not_principals {
					type        = "AWS"
					identifiers = ["b"]
				}
				condition {
					test     = "T"
					variable = "v"
					values   = ["1"]
				}
				condition {
					test     = "T"
					variable = "v"
					values   = ["2"]
				}
			}`,
			`{"Version":"2008-10-17","Statement":[{"Effect":"Deny","Principal":"*","NotPrincipal":{"AWS":["a","b"]},"Condition":{"T":{"v":["1","2"]}}}]}`},
		{"statements replace those of the same Sid", `
			source_policy_documents   = [jsonencode({ Statement = [{ Sid = "A", Action = "source" }, { Sid = "B" }, { Action = "kept" }] })]
			override_policy_documents = [jsonencode({ Id = "o", Statement = { Sid = "B", Action = "override" } })]
			statement { sid = "A" }`,
			`{"Version":"2012-10-17","Id":"o","Statement":[{"Sid":"A","Effect":"Allow"},{"Sid":"B","Action":"override"},{"Action":"kept"}]}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := document(t, c.body, "minified_json")
			if got.Text != c.want {
				t.Errorf("got %s", evaltest.Text(got))
			}
		})
	}
	if got := document(t, "", "json").Text; got != "{\n  \"Version\": \"2012-10-17\"\n}" {
		t.Errorf("indented: %q", got)
	}
}

func TestDocumentsThatAreNotKnown(t *testing.T) {
	for body, want := range map[string]string{
		`statement { resources = ["${aws_s3_bucket.b.arn}/&{x}"] }`:                               `json({"Statement" = [{"Effect" = "Allow", "Resource" = concat(aws_s3_bucket.b.arn, "/${x}")}], "Version" = "2012-10-17"})`,
		`statement { actions = var.unset }`:                                                       `json({"Statement" = [{"Action" = var.unset, "Effect" = "Allow"}], "Version" = "2012-10-17"})`,
		`source_policy_documents = [for i in [1, 2] : jsonencode({ Statement = { Sid = "A" } })]`: `opaque(two source policy documents have the Sid "A")`,
	} {
		if got := evaltest.Text(document(t, body, "json")); got != want {
			t.Errorf("%s gives %s", body, got)
		}
	}
}
