package lang

import (
	"bytes"
	"encoding/base64"
	"strings"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// gzipMagic starts all that gzip writes.
const gzipMagic = "\x1f\x8b"

// plainText decodes a value if it is base64 of text or of gzipped text, and else leaves it as it is.
func plainText(c *Context, v *value.Value) *value.Value {
	if v.Kind == value.Call && v.Text == value.OpBase64 {
		return v.Items[0]
	}
	if cannotBeBase64(v) {
		return v
	}
	v = c.Shape(v)
	if v.Pending() {
		return expr.Unknown("telling whether the text is base64", v).Typed(cty.String)
	}
	decoded, err := base64.StdEncoding.DecodeString(v.Text)
	if err != nil {
		return v
	}
	if bytes.HasPrefix(decoded, []byte(gzipMagic)) {
		if text := c.Call("base64gunzip", v); text.Kind == value.String {
			c.Diagnostics.Add(diag.Warning, diag.NotCompressed, c.Resource.At("user_data"),
				"the target takes only text, so it is passed on without gzip; cloud-init reads both forms, but check the size limit of user data")
			return text
		}
	}
	if v.Kind != value.String {
		return v
	}
	if !utf8.Valid(decoded) {
		return value.NewOpaque("the value is base64 of bytes that are not text, and the target takes text").Typed(cty.String)
	}
	return value.Str(string(decoded))
}

// base64Once encodes a value unless it is base64 already. So gzipped bytes stay as they are.
func base64Once(c *Context, v *value.Value) *value.Value {
	if v.IsCall(value.OpBase64) || cannotBeBase64(v) {
		return c.Call("base64encode", plainText(c, v))
	}
	v = c.Shape(v)
	if decoded, err := base64.StdEncoding.DecodeString(v.Text); err == nil && v.Kind == value.String {
		return value.Str(base64.StdEncoding.EncodeToString(decoded)) // without any line breaks
	}
	return c.Call("base64encode", plainText(c, v))
}

// cannotBeBase64 reports whether the known parts of a text settle that, whatever the
// rest is. The space in "echo ${var.name}" does, so the variable can stay a parameter.
func cannotBeBase64(v *value.Value) bool {
	if v.Kind != value.Concat {
		return false
	}
	for _, part := range v.Items {
		if part.Scalar() && strings.ContainsFunc(part.Text, outsideBase64) {
			return true
		}
	}
	return false
}

func outsideBase64(r rune) bool {
	switch {
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z', '0' <= r && r <= '9':
		return false
	}
	return !strings.ContainsRune("+/=\r\n", r)
}
