package constraints

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Apply returns what a resource constraint's operator makes of a property, with
// the constraint's value as its operand. Nil stands for a property that is not set.
func Apply(operator string, old, operand *value.Value) (*value.Value, error) {
	isCollection := old != nil && (old.Kind == value.List || old.Kind == value.Map)
	switch {
	case operator == Equals && operand.Kind == value.Null:
		return nil, nil
	case operator == Equals, operator == Add && old == nil:
		return operand, nil
	case !isCollection:
		return nil, fmt.Errorf("%s needs a list or a map there; use equals", operator)
	case operator == Add:
		return add(old, operand)
	case old.Kind == value.Map:
		return removeKeys(old, operand)
	}
	return removeItems(old, operand)
}

// itemsOf returns the items of a list, or any other value as the only one.
func itemsOf(operand *value.Value) []*value.Value {
	if operand.Kind == value.List {
		return operand.Items
	}
	return []*value.Value{operand}
}

func add(collection, operand *value.Value) (*value.Value, error) {
	if collection.Kind == value.List {
		return value.NewList(slices.Concat(collection.Items, itemsOf(operand))...), nil
	}
	if operand.Kind != value.Map {
		return nil, errors.New("only a map can be added to a map")
	}
	for key, item := range operand.All() {
		collection = collection.Set(key, item)
	}
	return collection, nil
}

// removeKeys takes a key, a list of keys, or a map whose values do not matter.
func removeKeys(from, operand *value.Value) (*value.Value, error) {
	keys := itemsOf(operand)
	if operand.Kind == value.Map {
		keys = value.Strings(operand.Keys).Items
	}
	for _, key := range keys {
		if from.Get(key.Text) == nil {
			return nil, nothingToRemove(key)
		}
		from = from.Set(key.Text, nil)
	}
	return from, nil
}

// removeItems removes the first match of each item. A scalar also matches the pair that has it as its Key.
func removeItems(from, operand *value.Value) (*value.Value, error) {
	for _, item := range itemsOf(operand) {
		index := slices.IndexFunc(from.Items, func(have *value.Value) bool {
			namesPair := item.Scalar() && have.TextAt(pairKey) == item.Text
			return namesPair || alike(have, item)
		})
		if index < 0 {
			return nil, nothingToRemove(item)
		}
		from = replaced(from.Items, index, nil)
	}
	return from, nil
}

func nothingToRemove(item *value.Value) error {
	return fmt.Errorf("it holds no %s to remove", item)
}

// alike compares values as a template would give them, where 80 is "80".
func alike(a, b *value.Value) bool {
	if a.Text != b.Text {
		return false
	}
	if a.Scalar() && b.Scalar() {
		return true
	}
	return a.Kind == b.Kind && a.Kind != value.Opaque && slices.Equal(a.Keys, b.Keys) && slices.EqualFunc(a.Items, b.Items, alike)
}
