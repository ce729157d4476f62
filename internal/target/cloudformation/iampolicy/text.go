package iampolicy

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
)

// keyOrder is the order in which the provider writes a document's and a statement's keys.
var keyOrder = []string{
	"Version", "Id", "Statement",
	"Sid", "Effect", "Action", "NotAction", "Resource", "NotResource", "Principal", "NotPrincipal", "Condition",
}

// minifiedText writes a known policy byte for byte as the provider does, since a
// configuration may hash it.
func minifiedText(policy *value.Value) []byte {
	var out bytes.Buffer
	writeInOrder(&out, policy)
	return out.Bytes()
}

func indent(minified []byte) string {
	var out bytes.Buffer
	_ = json.Indent(&out, minified, "", "  ") // the text is valid JSON
	return out.String()
}

// writeInOrder writes a document, a list of statements or a statement.
func writeInOrder(out *bytes.Buffer, v *value.Value) {
	switch v.Kind {
	case value.Map:
		writeObject(out, v)
	case value.List:
		writeList(out, v)
	default:
		out.WriteString(value.JSONText(v).Text)
	}
}

func writeList(out *bytes.Buffer, list *value.Value) {
	out.WriteByte('[')
	for i, item := range list.Items {
		if i > 0 {
			out.WriteByte(',')
		}
		writeInOrder(out, item)
	}
	out.WriteByte(']')
}

func writeObject(out *bytes.Buffer, object *value.Value) {
	keys := slices.Clone(object.Keys)
	slices.SortStableFunc(keys, func(a, b string) int { return slices.Index(keyOrder, a) - slices.Index(keyOrder, b) })
	out.WriteByte('{')
	for i, key := range keys {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString(value.JSONText(value.Str(key)).Text + ":")
		if key == "Statement" {
			writeInOrder(out, object.Get(key))
		} else { // the keys of principals and conditions are sorted, as in any JSON of Terraform's
			out.WriteString(value.JSONText(object.Get(key)).Text)
		}
	}
	out.WriteByte('}')
}
