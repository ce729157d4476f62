package convert_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
)

// sensitiveRoot gives a map to the sensitive variable of two module instances, whose queues are tagged with its entry key.
func sensitiveRoot(t *testing.T, entries, variableType, key string) convert.Root {
	root := converttest.Root(t, "")
	root.Files = fstest.MapFS{
		"main.tf": {Data: []byte(`
			variable "env" { default = "prod" }
			variable "zone" { default = 7 }
			module "m" {
			  source = "./m"
			  count  = 2
			  creds  = {
			    token = "Xk29-a"
			    ` + entries + `
			  }
			}`)},
		"m/main.tf": {Data: []byte(`
			variable "creds" {
			  type      = ` + variableType + `
			  sensitive = true
			}
			resource "aws_sqs_queue" "q" { tags = { a = var.creds.` + key + ` } }`)},
	}
	return root
}

func TestEntriesOfASensitiveMap(t *testing.T) {
	const own = "module.m.var.creds"
	for _, c := range []struct{ entry, variableType, wantValue, wantSecrets string }{
		// These parameters have the names that the first release gave them.
		{`name = "zqx-${count.index}"`, "any", `{'Fn::Sub':'${MCreds}1'}`, own},
		{`name = join("-", ["zqx", count.index])`, "any", `{'Fn::Sub':'${MCreds}-1'}`, own},
		{`name = "${var.env}-zqx"`, "any", `{'Fn::Sub':'${Env}${MCreds}'}`, own + " var.env"},
		{`name = "zqx-${var.zone}"`, "any", `{'Fn::Sub':'${MCreds}${Zone}'}`, own + " var.zone"},

		{`name = upper("zqx")`, "any", `{'Ref':'MCredsNamePart'}`, own + ".name#part"},
		{`name = upper("zqx${count.index}")`, "any", `{'Ref':'M1CredsNamePart'}`,
			"module.m[0].var.creds.name#part module.m[1].var.creds.name#part"},
		{`password = 48151623`, "any", `{'Ref':'MCredsPasswordPart'}`, own + ".password#part"},
		{`password = 48151623`, "map(string)", `{'Ref':'MCredsPasswordPart'}`, own + ".password#part"},
		{`code = 48151623`, "map(string)", `{'Ref':'MCredsCodePart'}`, own + ".code#part"},
		{`other = jsonencode({ a = "zqx" })`, "any", `{'Ref':'MCredsOtherPart'}`, own + ".other#part"},
		{`name = "zqx-${48151623}"`, "any", `{'Ref':'MCredsNamePart'}`, own + ".name#part"},
		{`name = "${lower(var.env)}-zqx"`, "any", `{'Ref':'MCredsNamePart'}`, own + ".name#part"},
		{`size = 20`, "any", `'20'`, ""},
		{`password_length = 20`, "any", `'20'`, ""},
	} {
		t.Run(c.entry, func(t *testing.T) {
			key, _, _ := strings.Cut(c.entry, " ")
			root := sensitiveRoot(t, c.entry, c.variableType, key)
			o := converttest.Run(t, root)
			o.Complete()
			o.Has("Resources/module.m[1].aws_sqs_queue.q/Properties/Tags", "[{'Key':'a','Value':"+c.wantValue+"}]")
			if got := secretParameters(o); got != c.wantSecrets {
				t.Errorf("the secrets are %s, want %s", got, c.wantSecrets)
			}
			if all := published(t, root); shows(all, "zqx") || shows(all, "48151623") {
				t.Errorf("the entry shows in\n%s", all)
			}
		})
	}
}

func TestACountUnderASecretKeyStaysKnown(t *testing.T) {
	o := converttest.Run(t, sensitiveRoot(t, `db_password = { versions = 2 }`, "any", "db_password.versions * 2"))
	o.Complete()
	o.Has("Resources/module.m[1].aws_sqs_queue.q/Properties/Tags", "[{'Key':'a','Value':'4'}]")
}

func TestWhatIsGivenToSensitiveIsHidden(t *testing.T) {
	for _, use := range []string{
		"sensitive(48151623)", "sensitive(tostring(48151623))",
		"sensitive({ password = 48151623 }).password", "sensitive(jsonencode({ password = 48151623 }))",
		`sensitive(yamlencode({ answer = "zqx", token = "Xk29-a" }))`,
	} {
		root := converttest.Root(t, `resource "aws_sqs_queue" "q" { tags = { a = `+use+` } }`)
		o := converttest.Run(t, root)
		o.Complete()
		if all := published(t, root); shows(all, "48151623") || shows(all, "zqx") || secretParameters(o) == "" {
			t.Errorf("%s gives\n%s", use, all)
		}
	}
}
