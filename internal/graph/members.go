package graph

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// Members tells the repeats among the elements or blocks of a set, which a provider merges.
type Members struct {
	node *schema.Node
	seen map[string]bool
}

// NewMembers returns an empty set of values that have a schema, which may be nil.
func NewMembers(element *schema.Node) *Members {
	return &Members{node: element, seen: map[string]bool{}}
}

// Repeats adds a value, and reports whether it equals an earlier one in every deployment.
// A null field is as good as none, and the order within a nested set does not count.
func (m *Members) Repeats(v *value.Value) bool {
	if v.Find(value.Opaque) != nil || v.Find(value.Lazy) != nil {
		return false // all of these read alike
	}
	key := memberKey(v, m.node)
	repeats := m.seen[key]
	m.seen[key] = true
	return repeats
}

// memberKey spells a value so that only equal ones are spelled alike.
func memberKey(v *value.Value, node *schema.Node) string {
	var parts []string
	switch v.Kind {
	case value.Map:
		parts = fieldKeys(v, node)
	case value.List:
		parts = elementKeys(v, node)
	default:
		parts = operandKeys(v)
	}
	return strconv.Itoa(int(v.Kind)) + "(" + strings.Join(parts, ",") + ")"
}

func fieldKeys(object *value.Value, node *schema.Node) []string {
	var keys []string
	for name, field := range object.All() {
		if field.Kind != value.Null {
			keys = append(keys, strconv.Quote(name)+memberKey(field, node.Child(name)))
		}
	}
	return keys
}

func elementKeys(list *value.Value, node *schema.Node) []string {
	element := node.Element()
	if node != nil && node.Kind == schema.Object { // a single block is a list of one
		element = node
	}
	keys := make([]string, len(list.Items))
	for i, item := range list.Items {
		keys[i] = memberKey(item, element)
	}
	if node != nil && node.Kind == schema.Set {
		slices.Sort(keys)
		return slices.Compact(keys)
	}
	return keys
}

// operandKeys spells what a scalar or a pending value is made of.
func operandKeys(v *value.Value) []string {
	keys := []string{strconv.Quote(v.Text)}
	for _, step := range v.Keys {
		keys = append(keys, strconv.Quote(step))
	}
	for _, item := range v.Items {
		keys = append(keys, memberKey(item, nil))
	}
	if v.Kind == value.Pseudo && v.Note != nil && v.Note.Provider != "" { // two providers may have two accounts
		keys = append(keys, strconv.Quote(v.Note.Provider))
	}
	return keys
}
