package terraform

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
)

// policyKeys is the order in which the provider writes a document's and a statement's keys.
var policyKeys = []string{"Version", "Id", "Statement", "Sid", "Effect", "Action", "NotAction", "Resource", "NotResource", "Principal", "NotPrincipal", "Condition"}

// policyText writes a known policy byte for byte as the provider does, since a
// configuration may hash it.
func policyText(doc *graph.Value) (indented, minified string) {
	var compact, spaced bytes.Buffer
	var write func(v *graph.Value, ordered bool)
	write = func(v *graph.Value, ordered bool) {
		if !ordered || v.Kind != graph.Map && v.Kind != graph.List {
			compact.WriteString(graph.JSONText(v).Text)
			return
		}
		brackets, keys := "[]", slices.Clone(v.Keys)
		if v.Kind == graph.Map {
			brackets = "{}"
			slices.SortStableFunc(keys, func(a, b string) int { return slices.Index(policyKeys, a) - slices.Index(policyKeys, b) })
		}
		compact.WriteByte(brackets[0])
		for i, item := range v.Items {
			if i > 0 {
				compact.WriteByte(',')
			}
			if v.Kind == graph.List {
				write(item, true)
				continue
			}
			compact.WriteString(graph.JSONText(graph.Str(keys[i])).Text + ":")
			write(v.Get(keys[i]), keys[i] == "Statement")
		}
		compact.WriteByte(brackets[1])
	}
	write(doc, true)
	_ = json.Indent(&spaced, compact.Bytes(), "", "  ") // the text is valid JSON
	return spaced.String(), compact.String()
}

// descending orders a set of names as the provider does, if they are known.
func descending(set *graph.Value) *graph.Value {
	if set == nil || set.Kind != graph.List || !set.Foldable() {
		return set
	}
	return set.WithItems(slices.SortedFunc(slices.Values(set.Items), func(a, b *graph.Value) int {
		return cmp.Compare(b.Defaults().Text, a.Defaults().Text)
	}))
}
