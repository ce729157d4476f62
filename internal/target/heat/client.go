package heat

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
)

// definitionProperties hold a resource's definition, as in OS::Heat::ResourceGroup.
// A file that is named as its type is meant.
var definitionProperties = []string{"resource_def", "resource"}

// shieldProperties is shield for the properties of a resource.
func shieldProperties(properties *value.Value) *value.Value {
	return properties.MapItems(func(i int, item *value.Value) *value.Value {
		if slices.Contains(definitionProperties, properties.Keys[i]) {
			return item
		}
		return shieldEntry(properties, i)
	})
}

// shield keeps Heat's client from taking text in a lowered value for the name of a file.
// The client searches the whole template, users' maps too, and sends each file that it finds.
func shield(v *value.Value) *value.Value {
	return v.MapItems(func(i int, _ *value.Value) *value.Value { return shieldEntry(v, i) })
}

func shieldEntry(collection *value.Value, i int) *value.Value {
	item := collection.Items[i]
	if collection.Kind == value.Map && item.Kind == value.String && namesFile(collection, i) {
		return dialect.Function("list_join", value.Str(""), value.NewList(item))
	}
	return shield(item)
}

// namesFile reports whether the client reads the text of a map's entry as a file that was not meant.
func namesFile(entries *value.Value, i int) bool {
	text := entries.Items[i].Text
	switch entries.Keys[i] {
	case "type":
		return strings.HasSuffix(text, ".yaml") || strings.HasSuffix(text, ".template")
	case "get_file":
		return len(entries.Keys) > 1 // alone, it is the function
	}
	return false
}
