package convert

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/rules"
)

// importOf converts a source with a plan that has nothing to do. states holds attributes as JSON, by address.
func importOf(t *testing.T, source string, states map[string]string) Result {
	t.Helper()
	var changes []string
	for address, attributes := range states {
		resourceType, name, _ := strings.Cut(address, ".")
		changes = append(changes, fmt.Sprintf(`{"address":%q,"mode":"managed","type":%q,"name":%q,"change":{"actions":["no-op"],"before":%s,"after":%[4]s}}`,
			address, resourceType, name, attributes))
	}
	plan := `{"format_version":"1.2","planned_values":{},"resource_changes":[` + strings.Join(changes, ",") + "]}"
	set, err := rules.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	return Run(Root{
		Files:  fstest.MapFS{"main.tf": {Data: []byte(source)}},
		Dir:    ".",
		Plan:   &File{Name: "plan.json", Data: []byte(plan)},
		Import: true,
		Format: template.JSON,
		Rules:  set,
		Limits: limits.Default(),
	})
}

func TestImportsHaveLiveValues(t *testing.T) {
	const function = `
resource "aws_lambda_function" "f" {
  function_name = "f"
  role          = "arn:aws:iam::111122223333:role/f"
  package_type  = "Image"
  image_uri     = "repo/f:1"
  environment { variables = { MODE = "a" } }
  lifecycle { ignore_changes = [environment] }
}`
	functionWith := func(variables string) map[string]string {
		return map[string]string{"aws_lambda_function.f": `{"id":"f","function_name":"f","role":"arn:aws:iam::111122223333:role/f",
			"package_type":"Image","image_uri":"repo/f:1","environment":[{"variables":{"MODE":"a",` + variables + `}}]}`}
	}
	const withheld = "error live-value environment[0].variables"
	for _, c := range []struct {
		name, source string
		states       map[string]string
		// has is in the step and in the final template, without white space. says lists all findings above an info.
		has  []string
		says string
	}{{
		name: "a rule's default, a parameter, and who reads them",
		source: `
variable "class" { default = "db.t4g.small" }
variable "size" { default = 30 }
resource "aws_db_instance" "d" {
  identifier                  = "books"
  engine                      = "mysql"
  instance_class              = var.class
  allocated_storage           = var.size
  username                    = "admin"
  manage_master_user_password = true
  lifecycle { ignore_changes = [instance_class] }
}
resource "aws_sns_topic" "t" { display_name = "days-${aws_db_instance.d.backup_retention_period}" }
output "class" { value = aws_db_instance.d.instance_class }`,
		states: map[string]string{
			"aws_db_instance.d": `{"id":"db-1","identifier":"books","engine":"mysql","instance_class":"db.m7g.large","allocated_storage":30,
				"username":"admin","manage_master_user_password":true,"backup_retention_period":21,"backup_window":"01:00-02:00","iops":0}`,
			"aws_sns_topic.t": `{"id":"arn:t","arn":"arn:t","display_name":"days-21"}`,
		},
		has: []string{`"BackupRetentionPeriod":21`, `"DBInstanceClass":"db.m7g.large"`, `"AllocatedStorage":{"Ref":"Size"}`,
			`"PreferredBackupWindow":"01:00-02:00"`, `"DisplayName":"days-21"`},
		says: "warning live-value , warning live-value backup_retention_period, warning live-value instance_class",
	}, {
		name: "tags and blocks keep their references",
		source: `
provider "aws" {
  default_tags { tags = { Gone = "x", Team = "a" } }
}
resource "aws_vpc" "v" { cidr_block = "10.0.0.0/16" }
resource "aws_security_group" "g" {
  vpc_id = aws_vpc.v.id
  tags   = { Net = aws_vpc.v.id }
  ingress {
    protocol    = "tcp"
    from_port   = 80
    to_port     = 80
    description = aws_vpc.v.id
    cidr_blocks = ["10.0.0.0/8"]
  }
  lifecycle { ignore_changes = all }
}`,
		states: map[string]string{
			"aws_vpc.v": `{"id":"vpc-1","cidr_block":"10.0.0.0/16","tags_all":{"Gone":"x","Team":"a"}}`,
			"aws_security_group.g": `{"id":"sg-1","vpc_id":"vpc-1","tags":{"Net":"vpc-1"},"tags_all":{"Net":"vpc-1","Team":"b"},"ingress":[
				{"protocol":"tcp","from_port":22,"to_port":22,"description":"","self":false,"cidr_blocks":["10.1.0.0/16"]},
				{"protocol":"tcp","from_port":80,"to_port":80,"description":"vpc-1","self":false,"cidr_blocks":["10.0.0.0/8"]}]}`,
		},
		has:  []string{`"FromPort":22`, `"Description":{"Ref":"Vpc`, `"Tags":[{"Key":"Net","Value":{"Ref":"Vpc`, `"}},{"Key":"Team","Value":"b"}]`},
		says: "warning live-value ingress, warning live-value tags",
	}, {
		name: "a folded resource",
		source: `
resource "aws_s3_bucket" "b" { bucket = "books" }
resource "aws_s3_bucket_versioning" "b" {
  bucket = aws_s3_bucket.b.id
  versioning_configuration { status = "Suspended" }
  lifecycle { ignore_changes = all }
}`,
		states: map[string]string{
			"aws_s3_bucket.b":            `{"id":"books","bucket":"books","versioning":[{"enabled":true,"mfa_delete":false}]}`,
			"aws_s3_bucket_versioning.b": `{"id":"books","bucket":"books","versioning_configuration":[{"status":"Enabled","mfa_delete":""}]}`,
		},
		has:  []string{`"Status":"Enabled"`},
		says: "warning live-value versioning_configuration[0].status",
	}, {
		name: "a secret beside its name",
		source: `
resource "aws_db_parameter_group" "g" {
  name   = "g"
  family = "mysql8.0"
  parameter {
    name  = "autocommit"
    value = "1"
  }
  lifecycle { ignore_changes = all }
}`,
		states: map[string]string{"aws_db_parameter_group.g": `{"id":"g","name":"g","family":"mysql8.0","parameter":[{"name":"ldap_password","value":"CANARY"}]}`},
		says:   "error live-value parameter[0].value, warning live-value parameter[0].name",
	}, {
		name: "a hash is no value",
		source: `
resource "aws_instance" "i" {
  ami           = "ami-12345678"
  instance_type = "t3.micro"
  user_data     = "echo"
  lifecycle { ignore_changes = [user_data] }
}`,
		states: map[string]string{"aws_instance.i": `{"id":"i-1","ami":"ami-12345678","instance_type":"t3.micro","user_data":"` + strings.Repeat("ab", 20) + `"}`},
		says:   "error live-value user_data",
	},
		{name: "a new entry", source: function, states: functionWith(`"SIZE":"9"`), has: []string{`"SIZE":"9"`}, says: "warning live-value environment[0].variables"},
		{name: "a secret by its key", source: function, states: functionWith(`"DB_PASSWORD":"CANARY"`), says: withheld},
		{name: "a secret in a URL", source: function, states: functionWith(`"DB":"mysql://app:CANARY@db/books"`), says: withheld},
		{name: "a secret in a document", source: function, states: functionWith(`"ENV":"[{\"name\":\"DB_PASSWORD\",\"value\":\"CANARY\"}]"`), says: withheld},
		{name: "a script", source: function, states: functionWith(`"RUN":"set -e\nlogin CANARY"`), says: withheld},
	} {
		t.Run(c.name, func(t *testing.T) {
			result := importOf(t, c.source, c.states)
			stack := result.Stacks[0]
			var says []string
			for _, d := range stack.Diagnostics {
				if d.Severity != diag.Info {
					says = append(says, fmt.Sprintf("%s %s %s", d.Severity, d.Code, d.Attribute))
				}
			}
			slices.Sort(says)
			if got := strings.Join(says, ", "); got != c.says {
				t.Errorf("the report has %s, and not %s:\n%v", got, c.says, stack.Diagnostics)
			}
			for _, name := range []string{stack.Template, stack.Import.Steps[0].Template} {
				text := strings.Join(strings.Fields(string(result.Files[name])), "")
				for _, want := range c.has {
					if !strings.Contains(text, want) {
						t.Errorf("%s lacks %s:\n%s", name, want, text)
					}
				}
			}
			if all := fmt.Sprintf("%s %v", result.Files, result.Stacks); strings.Contains(all, "CANARY") {
				t.Errorf("a secret is published:\n%s", all)
			}
		})
	}
}
