package rule

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

const (
	maxConstantDepth = 100
	// A number past these bounds stays text, as 1e999999999 would take a gigabyte to write out.
	// The exponent is a power of two.
	maxNumberLength   = 39
	maxNumberExponent = 199
)

// constant reads a key that holds any YAML value.
func (r *reader) constant(into **value.Value) field {
	return func(n yamldoc.Node) { *into = r.constantOf(n, 1) }
}

// constants reads a key that holds a map of such values.
func (r *reader) constants(into *map[string]*value.Value) field {
	return overlay(r, into, func(_ string, n yamldoc.Node) *value.Value { return r.constantOf(n, 1) })
}

// constantOf walks the nodes itself, since they count toward the file's one limit.
func (r *reader) constantOf(n yamldoc.Node, depth int) *value.Value {
	if depth > maxConstantDepth {
		r.fail(n.Line(), "the value nests too deep, or holds itself")
		return value.Nil
	}
	switch n.Kind() {
	case yamldoc.Mapping:
		entries := map[string]*value.Value{}
		r.entries(n, func(key string, item yamldoc.Node) { entries[key] = r.constantOf(item, depth+1) })
		return value.NewMap(entries)
	case yamldoc.List:
		var items []*value.Value
		for _, item := range r.items(n) {
			items = append(items, r.constantOf(item, depth+1))
		}
		return value.NewList(items...)
	}
	return r.scalar(n)
}

func (r *reader) scalar(n yamldoc.Node) *value.Value {
	text := n.Text()
	switch n.Tag() {
	case yamldoc.NullTag:
		return value.Nil
	case yamldoc.BoolTag:
		return value.Boolean(r.flagOf(n))
	case yamldoc.IntTag, yamldoc.FloatTag:
		return numberOrText(text)
	}
	return value.Str(text)
}

// numberOrText reads a number as Terraform does, so YAML's 0x10 and .inf stay text.
func numberOrText(text string) *value.Value {
	if len(text) > maxNumberLength {
		return value.Str(text)
	}
	number, err := cty.ParseNumberVal(text)
	if err != nil {
		return value.Str(text)
	}
	exponent := number.AsBigFloat().MantExp(nil)
	if exponent > maxNumberExponent || exponent < -maxNumberExponent {
		return value.Str(text)
	}
	return value.FromCty(number)
}
