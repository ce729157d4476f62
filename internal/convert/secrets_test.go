package convert_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// holder is a resource with a place for a value, written VALUE. planned is its arguments as a plan has them.
type holder struct{ kind, body, planned string }

const function = `function_name = "f"
	role = "arn:aws:iam::123456789012:role/f"
	package_type = "Image"
	image_uri = "123456789012.dkr.ecr.eu-west-1.amazonaws.com/f:1"
`

var (
	environment = holder{"aws_lambda_function", function + "environment { variables = VALUE }", function + "environment = [{ variables = VALUE }]"}
	mapHolders  = []holder{
		environment,
		{kind: "aws_glue_connection", body: "name = \"c\"\nconnection_properties = VALUE"},
		{kind: "alicloud_fcv3_function", body: "function_name = \"f\"\nruntime = \"go1\"\nhandler = \"main\"\nenvironment_variables = VALUE"},
		{kind: "openstack_compute_instance_v2", body: "name = \"s\"\nflavor_name = \"m\"\nimage_name = \"i\"\nmetadata = VALUE"},
	}
	textHolders = []holder{
		{kind: "aws_instance", body: "ami = \"ami-0123abcd\"\ninstance_type = \"t3.micro\"\nuser_data_base64 = base64encode(VALUE)"},
		{kind: "aws_instance", body: "ami = \"ami-0123abcd\"\ninstance_type = \"t3.micro\"\nuser_data_base64 = base64gzip(VALUE)"},
		{kind: "aws_ssm_parameter", body: "name = \"p\"\ntype = \"String\"\nvalue = VALUE"},
		{kind: "openstack_compute_instance_v2", body: "name = \"s\"\nflavor_name = \"m\"\nimage_name = \"i\"\nuser_data = VALUE"},
		{"aws_lambda_function", function + "environment { variables = { CONFIG = VALUE } }", function + "environment = [{ variables = { CONFIG = VALUE } }]"},
	}
	pairHolders = []holder{
		{kind: "aws_ssm_parameter", body: "name = \"/app/KEY\"\ntype = \"String\"\nvalue = VALUE"},
		{kind: "aws_ecs_task_definition", body: `family = "t"
			container_definitions = jsonencode([{ name = "c", image = "i", environment = [{ name = "A", value = "b" }, { name = "KEY", value = VALUE }] }])`},
		{kind: "aws_ecs_task_definition", body: `family = "t"
			container_definitions = jsonencode([{ name = "c", image = "i", command = ["run", "--KEY", VALUE] }])`},
		{
			"aws_db_parameter_group",
			"family = \"mysql8.0\"\nparameter {\nname = \"KEY\"\nvalue = VALUE\n}",
			"family = \"mysql8.0\"\nparameter = [{ name = \"KEY\", value = VALUE }]",
		},
		{
			"aws_elastic_beanstalk_environment",
			"name = \"e\"\napplication = \"a\"\nsetting {\nnamespace = \"n\"\nname = \"KEY\"\nvalue = VALUE\n}",
			"name = \"e\"\napplication = \"a\"\nsetting = [{ namespace = \"n\", name = \"KEY\", value = VALUE }]",
		},
	}
	// documents are texts with the secret, written PW, somewhere in them.
	documents = []string{
		`jsonencode({ db = { KEY = PW, host = "h" } })`,
		`jsonencode({ inner = jsonencode({ KEY = PW }) })`,
		`jsonencode({ env = [{ Name = "KEY", Value = PW }] })`,
		`yamlencode({ KEY = PW, host = "h" })`,
		`yamlencode([{ name = "KEY", value = PW }])`,
		`"{\n  \"value\": \"${PW}\",\n  \"name\": \"KEY\"\n}"`,
		`"env:\n  - name: KEY\n    value: ${PW}\n"`,
		`"#!/bin/sh\nexport KEY='${PW}'\nrun\n"`,
		`"Server=h;KEY=${PW};Timeout=5"`,
		`"postgres://app:${PW}@db:5432/app"`,
		`"redis://:${urlencode(PW)}@cache"`,
		`format("amqps://%s:%s@mq", "app", PW)`,
		`join("", ["https://h/hook?KEY=", PW, "&a=b"])`,
		`replace("KEY: X", "X", PW)`,
		`templatestring("KEY = \"$${p}\"", { p = PW })`,
	}
	// carriers give the secret, written TEXT, by what they declare.
	carriers = []struct{ declaration, use string }{
		{"", `"TEXT"`},
		{`variable "v" { default = "TEXT" }`, "var.v"},
		{`variable "m" { default = { a = "TEXT", b = "open" } }`, "var.m.a"},
		{`variable "l" { default = ["open", "TEXT"] }`, "var.l[1]"},
		{`locals { l = "TEXT" }`, "local.l"},
		{`variable "v" { default = "TEXT" }`, "trimspace(var.v)"},
	}
	secretKeys = []string{"DB_PASSWORD", "password", "dbPassword", "PGPASSWORD", "MYSQL_PWD", "API_KEY", "client_secret", "GITHUB_TOKEN"}
)

func (h holder) with(v string) holder {
	if h.planned == "" {
		h.planned = h.body
	}
	return holder{h.kind, strings.ReplaceAll(h.body, "VALUE", v), strings.ReplaceAll(h.planned, "VALUE", v)}
}

func (h holder) source() string { return fmt.Sprintf("resource %q \"x\" {\n%s\n}\n", h.kind, h.body) }

// planOf writes the plan of one new resource, whose arguments all come from a local.
func planOf(t *testing.T, kind, arguments string) *convert.File {
	t.Helper()
	x, diags := hclsyntax.ParseExpression([]byte("{\n"+arguments+"\n}"), "plan", hcl.InitialPos)
	if diags.HasErrors() {
		t.Fatal(diags)
	}
	after := expr.New(limits.Default()).Eval(x, expr.NewScope(func(string) *value.Value { return value.Nil }))
	if !after.Known() {
		t.Fatalf("%s gives %s", arguments, after)
	}
	var expressions []string
	for _, name := range after.Keys {
		if after.Get(name).Kind != value.List {
			expressions = append(expressions, fmt.Sprintf(`%q: {"references": ["local.l"]}`, name))
		}
	}
	provider, _, _ := strings.Cut(kind, "_")
	identity := fmt.Sprintf(`"address": "%s.x", "mode": "managed", "type": %q, "name": "x"`, kind, kind)
	text := fmt.Sprintf(`{"format_version": "1.2", "terraform_version": "1.9.0", "planned_values": {},
		"resource_changes": [{%s, "change": {"actions": ["create"], "after": %s, "after_unknown": {}, "after_sensitive": {}}}],
		"configuration": {"root_module": {"resources": [{%s, "provider_config_key": %q, "expressions": {%s}}]}}}`,
		identity, value.JSONText(after).Text, identity, provider, strings.Join(expressions, ","))
	return &convert.File{Name: "plan.json", Data: []byte(text)}
}

// published returns all that a conversion gives out: its graph, files and report, with excerpts.
func published(t *testing.T, root convert.Root) string {
	t.Helper()
	g, err := convert.Mount(root)
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for _, r := range g.Resources {
		fmt.Fprintln(&all, r.Args, r.Args.Defaults())
	}
	result := convert.Run(root)
	convert.Quote(root, g, result.Stacks)
	fmt.Fprintf(&all, "%+v %+v", g.Diagnostics, result.Stacks)
	for _, data := range result.Files {
		all.Write(data)
	}
	return all.String()
}

var base64Run = regexp.MustCompile(`[A-Za-z0-9+/]{12,}={0,2}`)

// shows reports whether text holds a mark, also under any layers of base64 and gzip.
func shows(text, mark string) bool {
	if strings.Contains(strings.ToLower(text), strings.ToLower(mark)) {
		return true
	}
	return slices.ContainsFunc(base64Run.FindAllString(text, -1), func(run string) bool {
		data, _ := base64.StdEncoding.DecodeString(run)
		if reader, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
			data, _ = io.ReadAll(reader)
		}
		return shows(string(data), mark)
	})
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func TestPlantedPasswordShowsNowhere(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 1))
	var shapes []holder
	for _, h := range mapHolders {
		shapes = append(shapes, h.with(`{ USER = "app", KEY = PW }`))
	}
	for _, h := range pairHolders {
		shapes = append(shapes, h.with("PW"))
	}
	for _, document := range documents {
		shapes = append(shapes, pick(random, textHolders).with(document), pick(random, textHolders).with(document))
	}
	root := converttest.Root(t, "")
	for _, shape := range shapes {
		for _, i := range random.Perm(len(carriers))[:2] {
			carrier := carriers[i]
			// The mark is letters and digits, which escaping leaves as they are. Alone it is too short to be looked for.
			mark := fmt.Sprintf("Zq%dx", 1000+random.IntN(9000))
			text := pick(random, []string{"", "Aa!", "a<b+"}) + mark + pick(random, []string{"", "-long-1", "@b9"})
			key := pick(random, secretKeys)
			source := strings.NewReplacer("KEY", key, "PW", carrier.use).Replace(shape.source()) + carrier.declaration
			source = strings.ReplaceAll(source, "TEXT", text)
			planned := func(text string) *convert.File {
				return planOf(t, shape.kind, strings.NewReplacer("KEY", key, "PW", `"`+text+`"`).Replace(shape.planned))
			}
			files := fstest.MapFS{"main.tf": {Data: []byte(source)}}
			check := func(mode string) {
				if all := published(t, root); shows(all, mark) {
					t.Errorf("%s shows %s of\n%s\n%.900s", mode, text, source, all)
				}
			}
			root.Files = files
			root.Plan = nil
			check("the source")
			root.Plan = planned(text + "2") // so that there is a difference to report
			check("the source with a plan")
			root.Files = nil
			root.Plan = planned(text)
			check("a plan alone")
		}
	}
}

func TestPlanHidesOtherSpellingsOfASecretArgument(t *testing.T) {
	const password = `"Zq81x!w<rd"`
	for _, use := range []string{
		"urlencode(PW)", "base64encode(PW)", `"Basic ${base64encode("u:${PW}")}"`, `base64gzip("run ${PW}")`,
		"jsonencode([PW])", "jsonencode([jsonencode([PW])])", "upper(PW)",
	} {
		root := converttest.Root(t, "")
		root.Files = nil
		root.Plan = planOf(t, "aws_db_instance", strings.ReplaceAll(`engine = "mysql"
			instance_class = "db.t3.micro"
			password = PW
			tags = { note = `+use+` }`, "PW", password))
		if all := published(t, root); shows(all, "Zq81x") || !strings.Contains(all, "db.t3.micro") {
			t.Errorf("%s gives\n%.900s", use, all)
		}
	}
}

func secretParameters(o converttest.Outcome) string {
	var addresses []string
	for _, p := range o.Parameters {
		if p.Secret {
			addresses = append(addresses, p.Address)
		}
	}
	slices.Sort(addresses)
	return strings.Join(addresses, " ")
}

func TestWhatOnlyLooksSecretStaysOpen(t *testing.T) {
	source := environment.with(`{
		PASSWORD_MIN_LENGTH = "12"
		SECRET_ARN          = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:db-Ab12Cd"
		DB_SECRET           = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:db-Ab12Cd:password::"
		DB_PASSWORD_PARAM   = "Prod-Db-1"
		TOKEN_URL           = "https://auth.example.com:8443/token@v1"
		REQUIRE_PASSWORD    = true
		MQ_PASSWORD         = "/prod/mq/password"
		API_KEY             = aws_secretsmanager_secret.s.name
		APP_SECRET          = aws_secretsmanager_secret.s.arn
		MAIL_PASSWORD       = var.secret_arn
		SCRIPT              = "PASSWORD=$(get)\nTOKEN=$TOKEN\nops ALL=NOPASSWD: ALL\npassword = os.environ['P']"
		SECRETS             = jsonencode([{ name = "DB_PASSWORD", valueFrom = "Db-Param-1" }])
		BUILD               = jsonencode([{ name = "DB_PASSWORD", value = "Db-Param-1", type = "PARAMETER_STORE" }])
	}`).source() + `
		variable "secret_arn" {}
		resource "aws_secretsmanager_secret" "s" { name = "Key-of-2024" }`
	o := converttest.Run(t, converttest.Root(t, source))
	o.Complete()
	doubts := slices.ContainsFunc(o.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.PossibleSecret })
	if got := secretParameters(o); got != "" || doubts {
		t.Errorf("the secrets are %q, and the report says %+v", got, o.Diagnostics)
	}
}

func TestOnlyTheSecretPartIsHidden(t *testing.T) {
	const stored = `
		variable "engine" { default = "postgres" }
		variable "tier" { default = "gold" }
		variable "pw" { default = "Zq81x-word" }
		resource "random_password" "p" { length = 20 }
		resource "aws_sqs_queue" "q" {
			count = var.engine == "postgres" && var.tier == "gold" ? 1 : 0
			tags  = { host = "db.example.com", tier = var.tier }
		}
		resource "aws_secretsmanager_secret" "s" { name = "db" }
		resource "aws_secretsmanager_secret_version" "v" {
			secret_id     = aws_secretsmanager_secret.s.id
			secret_string = VALUE
		}`
	const own = "aws_secretsmanager_secret_version.v.secret_string"
	for text, want := range map[string]string{
		`jsonencode({ engine = var.engine, host = "db.example.com", password = random_password.p.result })`: "random_password.p.result",
		`jsonencode({ engine = var.engine, host = "db.example.com", password = "Zq81x-1" })`:                own + "#2",
		`yamlencode({ engine = var.engine, host = "db.example.com", password = var.pw })`:                   "var.pw",
		`sensitive(jsonencode({ DB_ENGINE = var.engine, DB_URL = "${var.engine}://u:${var.pw}@h" }))`:       "var.pw",
		`jsonencode(sensitive({ engine = var.engine, password = var.pw }))`:                                 "var.engine var.pw",
		`yamlencode({ host = "db.example.com", pin = "gold", password = var.pw })`:                          own + ".pin var.pw",
		`yamlencode({ a = ["Zq81x"], password = random_password.p.result })`:                                own + " random_password.p.result",
		`jsonencode({ tier = var.tier, password = var.pw })`:                                                "var.pw var.tier",
		`jsonencode({ host = "db.example.com", stripe = "Zq81x-1" })`:                                       own + "#2",
		`jsonencode({ url = "https://h/hook/Zq81x", password = var.pw })`:                                   own + " var.pw",
		`"${var.engine}://app:${var.pw}@db.example.com/app"`:                                                "var.pw",
		`"{\"engine\": \"${var.engine}\", \"password\": \"${var.pw}\"}"`:                                    "var.pw",
		`"{\"licence\": \"Zq81x\", \"password\": \"${random_password.p.result}\"}"`:                         own + ".licence random_password.p.result",
		`jsonencode({ username = "Zq81x" })`:                                                                own,
	} {
		t.Run(text, func(t *testing.T) {
			root := converttest.Root(t, strings.ReplaceAll(stored, "VALUE", text))
			o := converttest.Run(t, root)
			o.Complete()
			o.Has("Resources/aws_sqs_queue.q[0]/Properties/Tags", "[{'Key':'host','Value':'db.example.com'},{'Key':'tier','Value':'gold'}]")
			if got := secretParameters(o); got != want {
				t.Errorf("the secrets are %s, want %s", got, want)
			}
			if all := published(t, root); shows(all, "Zq81x") {
				t.Errorf("the secret shows in\n%s", all)
			}
		})
	}
}

func TestContainerKeepsAllButItsPassword(t *testing.T) {
	const definitions = `[{"name": "c", "image": "i", "environment": [{"name": "DB_PASSWORD", "value": "Zq81x-1"}]}]`
	const task = "resource \"aws_ecs_task_definition\" \"t\" {\nfamily = \"t\"\ncontainer_definitions = %s\n}\n"
	heredoc := "<<E\n" + definitions + "\nE"
	for _, source := range []string{
		fmt.Sprintf(task, heredoc),
		fmt.Sprintf(task, `file("c.json")`),
		fmt.Sprintf(task, `templatefile("c.json", {})`),
		fmt.Sprintf(task, `jsonencode(jsondecode(file("c.json")))`),
		fmt.Sprintf(task, "var.d") + "variable \"d\" {\ndefault = " + heredoc + "\n}",
	} {
		root := converttest.Root(t, source)
		root.Files.(fstest.MapFS)["c.json"] = &fstest.MapFile{Data: []byte(definitions)}
		o := converttest.Run(t, root)
		o.Complete()
		if len(o.Parameters) != 1 || !o.Parameters[0].Secret {
			t.Fatalf("%s has the parameters %+v", source, o.Parameters)
		}
		o.Has("Resources/aws_ecs_task_definition.t/Properties/ContainerDefinitions",
			"[{'Environment':[{'Name':'DB_PASSWORD','Value':{'Ref':'"+o.Parameters[0].Name+"'}}],'Image':'i','Name':'c'}]")
	}
}

func TestListVariableKeepsItsOtherElements(t *testing.T) {
	source := environment.with(`{ ARGS = join(" ", var.args) }`).source() + `variable "args" { default = ["A=b", "DB_PASSWORD=Zq81x"] }`
	o := converttest.Run(t, converttest.Root(t, source))
	o.Has("Resources/aws_lambda_function.x/Properties/Environment/Variables/ARGS",
		"{'Fn::Sub':'A=b DB_PASSWORD=${"+o.Parameters[0].Name+"}'}")
}

func TestTemplateVariableIsAKey(t *testing.T) {
	root := converttest.Root(t, textHolders[0].with(`templatefile("boot.sh", { db_password = "Zq81x" })`).source())
	root.Files.(fstest.MapFS)["boot.sh"] = &fstest.MapFile{Data: []byte("mysql -p${db_password}\n")}
	converttest.Run(t, root).Complete()
	if all := published(t, root); shows(all, "Zq81x") {
		t.Errorf("the secret shows in\n%s", all)
	}
}
