package eval

import (
	"cmp"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// helper describes a resource type that makes nothing in a cloud, and so stays
// outside the stack by design.
type helper struct {
	severity diag.Severity
	note     string
	// generates is set if its attributes become parameters.
	generates bool
	// attr reads an attribute that is not configured.
	attr func(in *instance, name string) *value.Value
}

var helpers = map[string]*helper{}

func init() {
	generated := &helper{diag.Info, "Terraform generates this value; each attribute that is used becomes a parameter", true, generatedAttr}
	for _, name := range []string{
		"random_bytes", "random_id", "random_integer", "random_password", "random_pet", "random_shuffle", "random_string", "random_uuid", "random_uuid4", "random_uuid7",
		"tls_cert_request", "tls_locally_signed_cert", "tls_private_key", "tls_self_signed_cert", "time_offset", "time_rotating", "time_static",
	} {
		helpers[name] = generated
	}
	ordering := &helper{diag.Info, "it makes nothing; the order that it imposes is kept", false, orderingAttr}
	helpers["null_resource"], helpers["terraform_data"] = ordering, ordering
	helpers["time_sleep"] = &helper{diag.Warning, "the order that it imposes is kept, but a stack does not pause; if the wait matters, deploy in two steps", false, orderingAttr}
	helpers["archive_file"] = &helper{diag.Info, "the archive is built and published beside the template", false, func(in *instance, name string) *value.Value {
		return cmp.Or(archiveFile(in).Get(name), value.NewOpaque("a template has no use for "+in.address.String()+"."+name))
	}}
}

// Helper reports whether a resource type makes nothing in a cloud, with the note that says what becomes of it.
func Helper(resourceType string) (severity diag.Severity, note string, ok bool) {
	if h := helpers[resourceType]; h != nil {
		return h.severity, h.note, true
	}
	return "", "", false
}

// Generated returns the parameter that stands for an attribute of an instance
// whose values Terraform generates, such as a random_id, or nil for any other.
func Generated(address addr.Instance, name string) *value.Value {
	kind := address.Type()
	if h := helpers[kind]; h == nil || !h.generates {
		return nil
	}
	ty, flags := cty.String, value.NotEmpty
	switch {
	case kind == "random_password" || kind == "random_bytes" || strings.HasPrefix(name, "private_key"):
		flags |= value.Secret
	case kind == "random_integer" && name == "result":
		ty = cty.Number
	case kind == "random_shuffle" && name == "result":
		ty = cty.List(cty.String)
	}
	if strings.HasPrefix(kind, "tls_") && name != "id" && !strings.Contains(name, "fingerprint") {
		flags |= value.NeedsEscape // several lines
	}
	return value.NewParam(addr.JoinPath(address.String(), name), ty, nil).With(flags)
}

func generatedAttr(in *instance, name string) *value.Value {
	m, param := in.block.module, Generated(in.address, name)
	address := addr.JoinPath(in.address.String(), name)
	description := "What Terraform generates as " + address
	if args := in.args().Defaults(); args.Known() && len(args.Items) > 0 && len(args.String()) < 200 {
		description += ", for " + args.String()
	}
	m.inputs[address] = graph.Input{Address: address, Description: description, Pos: in.block.pos()}
	if live := m.req.Pinned[in.address.String()].Get(name); live != nil && !param.Is(value.Secret) && !m.secrets.params[address] {
		return live.At(&value.Origin{From: []*value.Value{value.NewParam(address, param.Type, nil)}})
	}
	return param
}

func orderingAttr(in *instance, name string) *value.Value {
	if name == "output" && in.block.kind() == "terraform_data" {
		return in.arg("input")
	}
	return value.NewOpaque(in.address.String() + "." + name + " exists only in Terraform's state").Typed(cty.String)
}

func templateFile(in *instance) *value.Value {
	m := in.block.module
	vars := in.arg("vars")
	if vars.Kind == value.Null {
		vars = value.NewMap(nil)
	}
	return value.Pair("rendered", m.Render(in.arg("template"), value.Str(in.address.String()), m.Convert(vars, tagsType)))
}

func localFile(in *instance) *value.Value {
	m, name := in.block.module, in.arg("filename")
	if len(in.needs()) > 0 {
		return value.NewOpaque(in.address.String()+" reads a file that exists only once Terraform has run", in.args())
	}
	entries := map[string]*value.Value{}
	for attribute, function := range map[string]string{
		"content": "file", "content_base64": "filebase64", "content_md5": "filemd5", "content_sha1": "filesha1", "id": "filesha1",
		"content_sha256": "filesha256", "content_sha512": "filesha512", "content_base64sha256": "filebase64sha256", "content_base64sha512": "filebase64sha512",
	} {
		entries[attribute] = m.Call(function, name)
	}
	return value.NewMap(entries)
}

// cloudInit writes the MIME document that the cloudinit provider does.
func cloudInit(in *instance) *value.Value {
	m := in.block.module
	setting := func(name string, fallback *value.Value) *value.Value {
		if v := m.Shape(in.arg(name)); v.Kind != value.Null {
			return v
		}
		return fallback
	}
	boundary, gzip, encode := setting("boundary", value.Str("MIMEBOUNDARY")), setting("gzip", value.True), setting("base64_encode", value.True)
	parts := in.arg("part")
	if parts.Kind != value.List || !value.NewList(boundary, gzip, encode).Known() {
		return expr.Unknown("a cloud-init document", in.args())
	}
	doc := []*value.Value{value.Str("Content-Type: multipart/mixed; boundary=\"" + boundary.Text + "\"\nMIME-Version: 1.0\r\n\r\n")}
	header := func(before string, v *value.Value, after string) {
		if v != nil && !v.Empty() {
			doc = append(doc, value.Str(before), v, value.Str(after+"\r\n"))
		}
	}
	for _, part := range parts.Items {
		header("--", boundary, "")
		header(`Content-Disposition: attachment; filename="`, part.Get("filename"), `"`)
		header("Content-Transfer-Encoding: ", value.Str("7bit"), "")
		header("Content-Type: ", cmp.Or(part.Get("content_type"), value.Str("text/plain")), "")
		header("Mime-Version: ", value.Str("1.0"), "")
		header("X-Merge-Type: ", part.Get("merge_type"), "")
		doc = append(doc, value.Str("\r\n"), cmp.Or(part.Get("content"), value.Str("")), value.Str("\r\n"))
	}
	header("--", boundary, "--")
	text := m.Concat(doc...)
	switch {
	case gzip.Text == "true" && text.Inlinable():
		return value.Pair("rendered", m.Call("base64gzip", text))
	case gzip.Text == "true":
		m.say(diag.Warning, diag.NotCompressed, diag.Place{Address: in.address.String(), Attribute: "gzip", Pos: in.block.pos()},
			"the document holds references, so it is passed on without gzip; cloud-init reads both forms, but check the size limit of user data")
	case encode.Text != "true":
		return value.Pair("rendered", text)
	}
	return value.Pair("rendered", m.Call("base64encode", text))
}
