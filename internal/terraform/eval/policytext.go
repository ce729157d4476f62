package eval

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
)

// policyKeys is the order in which the provider writes a document's and a statement's keys.
var policyKeys = []string{"Version", "Id", "Statement", "Sid", "Effect", "Action", "NotAction", "Resource", "NotResource", "Principal", "NotPrincipal", "Condition"}

// policyText writes a known policy byte for byte as the provider does, since a
// configuration may hash it.
func policyText(doc *value.Value) (indented, minified string) {
	var compact, spaced bytes.Buffer
	var write func(v *value.Value, ordered bool)
	write = func(v *value.Value, ordered bool) {
		if !ordered || v.Kind != value.Map && v.Kind != value.List {
			compact.WriteString(value.JSONText(v).Text)
			return
		}
		brackets, keys := "[]", slices.Clone(v.Keys)
		if v.Kind == value.Map {
			brackets = "{}"
			slices.SortStableFunc(keys, func(a, b string) int { return slices.Index(policyKeys, a) - slices.Index(policyKeys, b) })
		}
		compact.WriteByte(brackets[0])
		for i, item := range v.Items {
			if i > 0 {
				compact.WriteByte(',')
			}
			if v.Kind == value.List {
				write(item, true)
				continue
			}
			compact.WriteString(value.JSONText(value.Str(keys[i])).Text + ":")
			write(v.Get(keys[i]), keys[i] == "Statement")
		}
		compact.WriteByte(brackets[1])
	}
	write(doc, true)
	_ = json.Indent(&spaced, compact.Bytes(), "", "  ") // the text is valid JSON
	return spaced.String(), compact.String()
}

// descending orders a set of names as the provider does, if they are known.
func descending(set *value.Value) *value.Value {
	if set == nil || set.Kind != value.List || !set.Inlinable() {
		return set
	}
	return set.WithItems(slices.SortedFunc(slices.Values(set.Items), func(a, b *value.Value) int {
		return cmp.Compare(b.Defaults().Text, a.Defaults().Text)
	}))
}
