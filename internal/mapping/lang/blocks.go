package lang

import (
	"cmp"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// The handlers in this file each reshape one particular kind of block.

// overBlocks makes a handler that takes a list of blocks, or a single one.
func overBlocks(reshape func(c *Context, blocks []*value.Value) *value.Value) Handler {
	return func(c *Context, v *value.Value) *value.Value {
		if v.Kind == value.Map {
			v = value.NewList(v)
		}
		if v.Kind != value.List {
			return expr.Unknown("mapping blocks", v).Typed(AnyMap)
		}
		return reshape(c, v.Items)
	}
}

// stackParameters turns [{parameter_key = "K", parameter_value = "v"}] into {K = "v"}.
func stackParameters(c *Context, blocks []*value.Value) *value.Value {
	parameters := value.NewMap(nil)
	for _, block := range blocks {
		key := c.Shape(cmp.Or(block.Get("parameter_key"), value.Nil))
		if !key.Scalar() {
			return expr.Unknown("the name of a parameter", key).Typed(AnyMap)
		}
		parameters = parameters.Set(key.Text, cmp.Or(block.Get("parameter_value"), value.Str("")))
	}
	return parameters
}

// forwardedHeaders gives the property for each switch of an x_forwarded_for block.
var forwardedHeaders = map[string]string{
	"retrive_slb_id":    "XForwardedFor_SLBID",
	"retrive_slb_ip":    "XForwardedFor_SLBIP",
	"retrive_slb_proto": "XForwardedFor_proto",
}

// forwardedFor sets the property of each switch that is true to "on", and with it the main one.
func forwardedFor(c *Context, blocks []*value.Value) *value.Value {
	const mainHeader = "XForwardedFor"
	headers := value.Pair(mainHeader, value.Nil)
	for _, block := range blocks {
		for name, setting := range block.All() {
			enabled := c.Condition(setting)
			header := forwardedHeaders[name]
			switch {
			case header == "":
				return value.NewOpaque("the handler has no place for " + name).Typed(AnyMap)
			case enabled.Kind == value.Opaque:
				headers = headers.Set(header, enabled.Typed(cty.String))
			case enabled.Truth():
				headers = headers.Set(header, value.Str("on"))
				headers = headers.Set(mainHeader, value.Str("on"))
			}
		}
	}
	return headers
}

// sorterProperties gives, for each type of sorter, the property of each argument that it takes.
var sorterProperties = map[string]map[string]string{
	"PrimaryKeySort":  {"order": "SortOrder"},
	"ScoreSort":       {"order": "SortOrder"},
	"FieldSort":       {"order": "SortOrder", "mode": "SortMode", "field_name": "FieldName"},
	"GeoDistanceSort": {"order": "SortOrder", "mode": "SortMode", "field_name": "FieldName"},
}

// sorters turns [{sorter_type = "ScoreSort", order = "Asc"}] into [{ScoreSort = {SortOrder = "Asc"}}].
func sorters(c *Context, blocks []*value.Value) *value.Value {
	const typeArgument = "sorter_type"
	items := make([]*value.Value, len(blocks))
	for i, block := range blocks {
		sorterType := c.Shape(cmp.Or(block.Get(typeArgument), value.Str("PrimaryKeySort"))).Text
		properties := sorterProperties[sorterType]
		if properties == nil {
			return value.NewOpaque("the type of a sorter is not known").Typed(AnyMap)
		}
		sorter := value.NewMap(nil)
		for name, setting := range block.Set(typeArgument, nil).All() {
			if properties[name] == "" {
				return value.NewOpaque("a " + sorterType + " has no place for " + name).Typed(AnyMap)
			}
			sorter = sorter.Set(properties[name], setting)
		}
		items[i] = value.Pair(sorterType, sorter)
	}
	return value.NewList(items...)
}
