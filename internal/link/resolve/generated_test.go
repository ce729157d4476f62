package resolve_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

// builtIn converts with the built-in rules.
func builtIn(t *testing.T, helpers bool, source string) converttest.Outcome {
	t.Helper()
	root := converttest.Root(t, source)
	root.Helpers = helpers
	return converttest.Run(t, root)
}

func required(got converttest.Outcome) []string {
	var addresses []string
	for _, s := range got.Result.Stacks {
		for _, p := range s.Parameters {
			if p.Required {
				addresses = append(addresses, p.Address)
			}
		}
	}
	return addresses
}

func queueNamed(name string) string { return `resource "aws_sqs_queue" "q" { name = ` + name + " }\n" }

func databaseWith(password string) string {
	return "resource \"aws_rds_cluster\" \"db\" {\nengine = \"aurora-mysql\"\nmaster_password = " + password + "\n}\n"
}

func functionWith(variable string) string {
	return `resource "aws_lambda_function" "f" {
	  function_name = "f"
	  role          = "arn:aws:iam::123456789012:role/r"
	  package_type  = "Image"
	  image_uri     = "image"
	  environment { variables = { ` + variable + " } }\n}\n"
}

// A change in these texts would rename the resources of deployed stacks.
func TestAValueFromTheStacksIDIsTheSameWithHelpers(t *testing.T) {
	for _, c := range []struct{ block, attribute, want string }{
		{`"random_id" "bucket" { byte_length = 6 }`, "random_id.bucket.hex", "'${Part1}3e41'"},
		{"\"random_string\" \"queue\" {\nlength = 12\nmin_upper = 2\n}", "random_string.queue.id", "'${Part1}xpXP'"},
		{`"random_string" "short" { length = 4 }`, "random_string.short.id", "{'Fn::Select':[3,{'Fn::Split':['-',"},
		{`"random_id" "short" { byte_length = 3 }`, "random_id.short.hex", "{'Fn::Select':[3,{'Fn::Split':['-',"},
		{`"random_pet" "topic" { separator = "" }`, "random_pet.topic.id", "'nywo${Part1}'"},
		{`"random_uuid" "run" {}`, "random_uuid.run.result", "'${Part1}-5a9d-4efc-82df-66ef386e364b'"},
	} {
		source := "resource " + c.block + "\n" + queueNamed(c.attribute)
		plain := builtIn(t, false, source)
		plain.Says(diag.StackDiffers, "no secret")
		resources := plain.At(plain.Template, "Resources")
		if !strings.Contains(resources, c.want) || required(plain) != nil {
			t.Errorf("%s gives %s", c.block, resources)
		}
		builtIn(t, true, source).Has("Resources", resources)
	}
}

func TestKnownKeepersChangeTheValue(t *testing.T) {
	name := func(release string) string {
		got := builtIn(t, false, `resource "random_uuid" "r" { keepers = { release = `+release+" } }\n"+queueNamed("random_uuid.r.id"))
		return got.At(got.Template, "Resources")
	}
	if name("1") == name("2") {
		t.Errorf("both give %s", name("1"))
	}
}

func TestAPasswordIsAGeneratedSecret(t *testing.T) {
	for _, kind := range []string{"random_password", "random_string"} {
		got := builtIn(t, false, `resource "`+kind+"\" \"p\" {\nlength = 30\nupper = false\n}\n"+databaseWith(kind+".p.result"))
		got.Complete()
		got.Says(diag.StackDiffers, "billed")
		got.Has("Resources/"+kind+".p/Properties/GenerateSecretString", `{'ExcludeCharacters':'\'',./;\\^`+"`"+`|~','ExcludeLowercase':false,`+
			`'ExcludeNumbers':false,'ExcludePunctuation':false,'ExcludeUppercase':true,'PasswordLength':30,'RequireEachIncludedType':false}`)
		if text := got.At(got.Template); !strings.Contains(text, "{{resolve:secretsmanager:${"+kind+".p}}}") || strings.Contains(text, "StackId") {
			t.Errorf("got %s", text)
		}
	}
}

const (
	password = `resource "random_password" "p" { length = 20 }` + "\n"
	secret   = `data "aws_secretsmanager_secret_version" "s" { secret_id = "app" }` + "\n"
	setting  = `data "aws_ssm_parameter" "p" { name = "/app/setting" }` + "\n"
	stored   = "data.aws_secretsmanager_secret_version.s.secret_string"
)

func TestDynamicReferencesAreSpelled(t *testing.T) {
	const own = `variable "creds" {}
		resource "aws_secretsmanager_secret" "s" {}
		resource "aws_secretsmanager_secret_version" "v" {
		  secret_id     = aws_secretsmanager_secret.s.id
		  secret_string = var.creds
		}` + "\n"
	for want, source := range map[string]string{
		"secretsmanager:app}}":                           secret + databaseWith(stored),
		"secretsmanager:app:SecretString:pass word}}":    secret + "locals { all = jsondecode(" + stored + ") }\n" + databaseWith(`local.all["pass word"]`),
		"secretsmanager:app:SecretString::AWSPREVIOUS}}": strings.Replace(secret, `{ secret_id = "app" }`, "{\nsecret_id = \"app\"\nversion_stage = \"AWSPREVIOUS\"\n}", 1) + databaseWith(stored),
		"ssm-secure:/app/setting}}":                      setting + databaseWith("data.aws_ssm_parameter.p.value"),
		"ssm:/app/setting}}":                             setting + functionWith("LEVEL = data.aws_ssm_parameter.p.value"),

		"secretsmanager:${aws_secretsmanager_secret.s}:SecretString:a}}": own + databaseWith("jsondecode(aws_secretsmanager_secret_version.v.secret_string).a"),
		"secretsmanager:${aws_secretsmanager_secret.s}:SecretString:b}}": own + databaseWith("jsondecode("+stored+").b") +
			`data "aws_secretsmanager_secret_version" "s" { secret_id = aws_secretsmanager_secret_version.v.secret_id }`,
	} {
		got := builtIn(t, false, source)
		got.Complete()
		if text := got.At(got.Template, "Resources"); !strings.Contains(text, "'{{resolve:"+want+"'") {
			t.Errorf("no %s in %s", want, text)
		}
	}
}

func TestOneUseThatCannotHaveTheValueKeepsItsParametersRequired(t *testing.T) {
	instance := func(text string) string {
		return "resource \"aws_instance\" \"i\" {\nami = \"ami-1\"\ninstance_type = \"t3.micro\"\nuser_data = \"run ${" + text + "}\"\n}\n"
	}
	elsewhere := strings.Replace(databaseWith("random_password.p.result"), `"db" {`, "\"far\" {\nprovider = aws.us", 1)
	regions, _, _ := strings.Cut(twoRegions, "resource")
	for _, c := range []struct{ why, source string }{
		{"UserData of aws_instance.i", password + databaseWith("random_password.p.result") + instance("random_password.p.result")},
		{"two stacks", regions + password + databaseWith("random_password.p.result") + elsewhere},
		{"identifies the resource", secret + `resource "aws_iam_user" "u" { name = ` + stored + " }"},
		{"escaping", secret + functionWith("ALL = jsonencode({ a = "+stored+" })")},
		{"colon", secret + databaseWith("jsondecode("+stored+`)["a:b"]`)},
		{`no "b" there`, secret + databaseWith("jsondecode("+stored+").a.b")},
		{"SecureString", setting + functionWith("API_TOKEN = data.aws_ssm_parameter.p.value")},
		{"--helpers", setting + queueNamed(`split(",", data.aws_ssm_parameter.p.value)[0]`)},
		{"--helpers", setting + queueNamed("data.aws_ssm_parameter.p.insecure_value") + `output "o" { value = data.aws_ssm_parameter.p.insecure_value }`},
		{"--helpers", "resource \"random_password\" \"p\" {\nlength = 9\nmin_upper = 2\n}\n" + databaseWith("random_password.p.result")},
		{"--helpers", "resource \"random_string\" \"r\" {\nlength = 9\nnumeric = false\n}\n" + queueNamed("random_string.r.id")},
		{"must agree with random_id.r.dec", `resource "random_id" "r" { byte_length = 8 }` + "\n" + queueNamed(`"${random_id.r.hex}${random_id.r.dec}"`)},
		{"it is a secret", `resource "random_pet" "r" {}` + "\n" + databaseWith("random_pet.r.id")},
	} {
		got := builtIn(t, false, c.source)
		got.Says(diag.DataParameter, c.why)
		for _, s := range got.Result.Stacks {
			isOptional := func(p report.Parameter) bool { return !p.Required }
			if slices.ContainsFunc(s.Parameters, isOptional) || strings.Contains(got.At(s.Template), "{{resolve") {
				t.Errorf("%s: got %s", c.why, got.At(s.Template))
			}
		}
	}
}

func TestAnOutputThatIsLeftOutDoesNotStopAPassword(t *testing.T) {
	got := builtIn(t, false, password+databaseWith("random_password.p.result")+"output \"o\" {\nvalue = random_password.p.result\nsensitive = true\n}")
	got.Says(diag.SecretOutput, "secret")
	if required(got) != nil {
		t.Errorf("got %v", required(got))
	}
}

func TestAPublicParameterIsReadByItsOwnType(t *testing.T) {
	source := strings.Replace(setting, "/app/", "/aws/service/", 1) + queueNamed("data.aws_ssm_parameter.p.value")
	for _, helpers := range []bool{false, true} {
		builtIn(t, helpers, source).Has("Parameters/SsmParameterPValue/Type", "'AWS::SSM::Parameter::Value<String>'")
	}
}

func TestAValueThatIsNotSuppliedHasNoWarning(t *testing.T) {
	got := builtIn(t, false, setting+functionWith("ARN = data.aws_ssm_parameter.p.arn, TOKEN = data.aws_ssm_parameter.p.value"))
	if slices.ContainsFunc(got.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.StackDiffers && d.Attribute == "value" }) {
		t.Errorf("got %+v", got.Diagnostics)
	}
}

func TestATemplateHoldsSixtyReferences(t *testing.T) {
	for count, want := range map[int]int{60: 0, 61: 1} {
		got := builtIn(t, false, fmt.Sprintf(`data "aws_ssm_parameter" "p" {
			  count = %[1]d
			  name  = "/n${count.index}"
			}
			resource "aws_sqs_queue" "q" {
			  count = %[1]d
			  name  = data.aws_ssm_parameter.p[count.index].insecure_value
			}`, count))
		if len(required(got)) != want {
			t.Errorf("of %d, these are required: %v", count, required(got))
		}
	}
}

func TestAnImageIsReadFromItsPublisherOnlyWhereTheSearchMeansThat(t *testing.T) {
	const (
		jammy     = "ubuntu/images/hvm-ssd/ubuntu-jammy-22.04-amd64-server-*"
		canonical = "099720109477"
	)
	filter := func(name, value string) string {
		return fmt.Sprintf("filter {\nname = %q\nvalues = [%q]\n}\n", name, value)
	}
	for _, c := range []struct{ owner, name, more, want string }{
		{canonical, jammy, filter("virtualization-type", "hvm"), "canonical/ubuntu/server/22.04/stable/current/amd64/hvm/ebs-gp2/ami-id"},
		{canonical, "ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-arm64-server-*", "", "canonical/ubuntu/server/24.04/stable/current/arm64/hvm/ebs-gp3/ami-id"},
		{"amazon", "amzn2-ami-hvm-*-x86_64-gp2", filter("architecture", "x86_64"), "ami-amazon-linux-latest/amzn2-ami-hvm-x86_64-gp2"},
		{"self", jammy, "", ""},
		{canonical, strings.Replace(jammy, "*", "2023*", 1), "", ""},
		{canonical, "ubuntu/images/hvm-ssd/ubuntu-noble-24.04-amd64-server-*", "", ""},
		{canonical, jammy, filter("architecture", "arm64"), ""},
		{canonical, jammy, filter("creation-date", "2023*"), ""},
		{canonical, jammy, `name_regex = "2023"`, ""},
	} {
		got := builtIn(t, false, fmt.Sprintf("data \"aws_ami\" \"base\" {\nmost_recent = true\nowners = [%q]\n%s%s\n}\n", c.owner, filter("name", c.name), c.more)+
			"resource \"aws_instance\" \"web\" {\nami = data.aws_ami.base.id\ninstance_type = \"t3.micro\"\n}")
		got.Complete()
		want := "{'Ref':'AmiBaseId'}"
		if c.want != "" {
			want = "{'Fn::If':['NoAmiBaseId','{{resolve:ssm:/aws/service/" + c.want + "}}'," + want + "]}"
			got.Says(diag.StackDiffers, "public SSM parameter")
		} else {
			got.Says(diag.DataParameter, "--helpers")
		}
		got.Has("Resources/aws_instance.web/Properties/ImageId", want)
	}
}
