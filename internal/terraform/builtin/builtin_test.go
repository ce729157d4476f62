package builtin_test

import (
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/eval/evaltest"
)

func TestHelper(t *testing.T) {
	for resourceType, want := range map[string]diag.Severity{
		"random_id": diag.Info, "terraform_data": diag.Info, "archive_file": diag.Info, "time_sleep": diag.Warning, "local_file": "",
	} {
		severity, _, ok := builtin.Helper(resourceType)
		if severity != want || ok != (want != "") || ok != builtin.IsHelper(resourceType) {
			t.Errorf("%s: %q, %v", resourceType, severity, ok)
		}
	}
}

func TestGenerated(t *testing.T) {
	for _, c := range []struct {
		resourceType, attribute, ty string
		flags                       value.Flags
	}{
		{"random_id", "hex", "string", 0},
		{"random_integer", "result", "number", 0},
		{"random_shuffle", "result", "list of string", 0},
		{"random_password", "result", "string", value.Secret},
		{"tls_private_key", "private_key_pem", "string", value.Secret | value.NeedsEscape},
		{"tls_private_key", "public_key_openssh", "string", value.NeedsEscape},
		{"tls_private_key", "public_key_fingerprint_md5", "string", 0},
	} {
		got := builtin.Generated(addr.Module{}.Resource(addr.Managed, c.resourceType, "a"), c.attribute)
		flags := got.Flags & (value.Secret | value.NeedsEscape)
		if got.Text != c.resourceType+".a."+c.attribute || got.Type.FriendlyName() != c.ty || flags != c.flags {
			t.Errorf("%s is a %s with flags %b", got, got.Type.FriendlyName(), flags)
		}
	}
	if got := builtin.Generated(addr.ParseInstance("null_resource.a"), "id"); got != nil {
		t.Errorf("a null_resource generates %s", got)
	}
}

func TestHelpers(t *testing.T) {
	const generated = `
		resource "random_id" "a" { byte_length = 4 }
		resource "random_password" "b" {}
		output "o" { value = [random_id.a.hex, random_id.a.byte_length, random_password.b.result] }`
	const rest = `
		input random_id.a.hex
		input random_password.b.result
		info external random_id.a
		info external random_password.b`
	const resources = `
		random_id.a {"byte_length" = 4} external
		random_password.b {} external
	`
	evaltest.Run(t, []evaltest.Case{{
		Name:   "generated values are parameters",
		Source: generated,
		Want:   resources + `output o = [random_id.a.hex, 4, secret(random_password.b.result)]` + rest,
	}, {
		Name:   "a live value is taken unless it is secret",
		Source: generated,
		With: func(r *eval.Request) {
			r.Pinned = evaltest.Answers(`{"random_id.a": {"hex": "c0ffee"}, "random_password.b": {"result": "p"}}`)
		},
		Want: resources + `output o = ["c0ffee", 4, secret(random_password.b.result)]` + rest,
	}, {
		Name: "terraform_data passes its input on",
		Source: `
			resource "terraform_data" "a" { input = "in" }
			output "o" { value = [terraform_data.a.output, terraform_data.a.id] }`,
		Want: `
			terraform_data.a {"input" = "in"} external
			output o = ["in", opaque(terraform_data.a.id exists only in Terraform's state)]
			info external terraform_data.a`,
	}})
}

func TestAGeneratedParameterSaysWhatItIsFor(t *testing.T) {
	g := evaltest.Evaluate(t, evaltest.Request(`
		resource "random_id" "a" { byte_length = 4 }
		output "o" { value = random_id.a.hex }`))
	if got := g.Inputs[0].Description; got != `What Terraform generates as random_id.a.hex, for {"byte_length" = 4}` {
		t.Error(got)
	}
}

func TestDataSources(t *testing.T) {
	evaltest.Run(t, []evaltest.Case{{
		Name: "template_file and null_data_source",
		Source: `
			resource "x_a" "a" {}
			data "template_file" "t" {
				template = "$${n}:$${id}"
				vars     = { n = 1, id = x_a.a.id }
			}
			data "null_data_source" "n" { inputs = { k = "v" } }
			output "o" { value = [data.template_file.t.rendered, data.null_data_source.n.outputs.k] }`,
		Want: `
			x_a.a {}
			output o = [concat("1:", x_a.a.id), "v"]`,
	}, {
		Name: "local_file",
		Source: `
			resource "x_a" "a" {}
			data "local_file" "now" { filename = "f" }
			data "local_file" "later" {
				filename   = "f"
				depends_on = [x_a.a]
			}
			output "later" { value = data.local_file.later.content }
			output "now" { value = [data.local_file.now.content, data.local_file.now.content_base64, data.local_file.now.id] }
			-- f --
			abc`,
		Want: `
			x_a.a {}
			output later = opaque(data.local_file.later reads a file that exists only once Terraform has run)
			output now = ["abc", "YWJj", "a9993e364706816aba3e25717850c26c9cd0d89d"]`,
	}})
}

func TestCloudInit(t *testing.T) {
	render := func(settings, content string) (*value.Value, diag.List) {
		g := evaltest.Evaluate(t, evaltest.Request(fmt.Sprintf(`
			resource "x_a" "a" {}
			data "cloudinit_config" "c" {
				%s
				part {
					filename = "run.sh"
					content  = %s
				}
			}
			output "o" { value = data.cloudinit_config.c.rendered }`, settings, content)))
		return g.Outputs[0].Value, g.Diagnostics
	}
	const document = "Content-Type: multipart/mixed; boundary=\"MIMEBOUNDARY\"\nMIME-Version: 1.0\r\n\r\n" +
		"--MIMEBOUNDARY\r\nContent-Disposition: attachment; filename=\"run.sh\"\r\nContent-Transfer-Encoding: 7bit\r\n" +
		"Content-Type: text/plain\r\nMime-Version: 1.0\r\n\r\nls\r\n--MIMEBOUNDARY--\r\n"
	if got, _ := render("gzip = false\nbase64_encode = false", `"ls"`); got.Text != document {
		t.Errorf("plain: %s", got)
	}
	if got, _ := render("gzip = false", `"ls"`); got.Text != base64.StdEncoding.EncodeToString([]byte(document)) {
		t.Errorf("encoded: %s", got)
	}

	compressed, _ := render("", `"ls"`)
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(compressed.Text)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(unzipped); err != nil || string(got) != document {
		t.Errorf("compressed: %q, %v", got, err)
	}

	got, diags := render("", "x_a.a.id")
	if got.Text != value.OpBase64 || len(diags) != 1 || diags[0].Code != diag.NotCompressed {
		t.Errorf("with a reference: %s, %v", got, diags)
	}
}
