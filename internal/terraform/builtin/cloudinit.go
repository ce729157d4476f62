package builtin

import (
	"cmp"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// cloudInit writes the MIME document that the cloudinit provider does.
func cloudInit(in Instance) *value.Value {
	e := in.Evaluator()
	setting := func(name string, fallback *value.Value) *value.Value {
		if v := e.Shape(in.Arg(name)); v.Kind != value.Null {
			return v
		}
		return fallback
	}
	boundary := setting("boundary", value.Str("MIMEBOUNDARY"))
	gzip := setting("gzip", value.True)
	encode := setting("base64_encode", value.True)
	parts := in.Arg("part")
	if parts.Kind != value.List || !value.NewList(boundary, gzip, encode).Known() {
		return expr.Unknown("a cloud-init document", in.Args())
	}
	text := e.Concat(multipart(boundary, parts.Items)...)
	switch {
	case gzip.Text == "true" && text.Inlinable():
		text = e.CallFor("a cloud-init document", "base64gzip", text)
	case gzip.Text == "true":
		in.Warn(diag.NotCompressed, "gzip",
			"the document holds references, so it is passed on without gzip; cloud-init reads both forms, but check the size limit of user data")
		text = e.CallFor("a cloud-init document", "base64encode", text)
	case encode.Text == "true":
		text = e.CallFor("a cloud-init document", "base64encode", text)
	}
	return value.Pair("rendered", text)
}

const lineEnd = "\r\n"

// multipart returns the pieces of a MIME document of part blocks.
func multipart(boundary *value.Value, parts []*value.Value) []*value.Value {
	// The provider ends this first line without a carriage return.
	contentType := `Content-Type: multipart/mixed; boundary="` + boundary.Text + "\"\n"
	pieces := []*value.Value{value.Str(contentType + "MIME-Version: 1.0" + lineEnd + lineEnd)}
	lineUnlessEmpty := func(before string, v *value.Value, after string) {
		if v != nil && !v.Empty() {
			pieces = append(pieces, value.Str(before), v, value.Str(after+lineEnd))
		}
	}
	for _, part := range parts {
		lineUnlessEmpty("--", boundary, "")
		lineUnlessEmpty(`Content-Disposition: attachment; filename="`, part.Get("filename"), `"`)
		lineUnlessEmpty("Content-Transfer-Encoding: ", value.Str("7bit"), "")
		lineUnlessEmpty("Content-Type: ", cmp.Or(part.Get("content_type"), value.Str("text/plain")), "")
		lineUnlessEmpty("Mime-Version: ", value.Str("1.0"), "")
		lineUnlessEmpty("X-Merge-Type: ", part.Get("merge_type"), "")
		pieces = append(pieces, value.Str(lineEnd), cmp.Or(part.Get("content"), value.Str("")), value.Str(lineEnd))
	}
	lineUnlessEmpty("--", boundary, "--")
	return pieces
}
