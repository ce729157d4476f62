package rules

import (
	"cmp"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/value"
)

type handler func(c *conversion, v *value.Value) *value.Value

// handlers are the conversions that rostran's format names.
var handlers = map[string]handler{
	"tags_dict_to_list": func(c *conversion, v *value.Value) *value.Value { return pairs(c, []*value.Value{v}) },
	"json_load":         document,
	"colon_join":        joiner(":"),
	"comma_join":        joiner(","),
	"slash_join":        joiner("/"),
	"select_first":      selectFirst,
	"replace_slash_to_colon": func(c *conversion, v *value.Value) *value.Value {
		return c.Call("replace", v, value.Str("/"), value.Str(":"))
	},
	"to_int": func(c *conversion, v *value.Value) *value.Value {
		if n := c.Convert(v, cty.Number); !n.Is(value.Invalid) {
			return n
		}
		return v
	},
	"to_boolean":               toBoolean,
	"ros_parameters":           overBlocks(stackParameters),
	"slb_x_forwarded_for":      overBlocks(forwardedFor),
	"ots_search_index_sorters": overBlocks(sorters),
}

func joiner(separator string) handler {
	return func(c *conversion, v *value.Value) *value.Value {
		if v.MaybeScalar() {
			return v
		}
		return c.Call("join", value.Str(separator), v)
	}
}

func selectFirst(c *conversion, v *value.Value) *value.Value {
	switch v = c.Shape(v); {
	case v.Kind == value.List && len(v.Items) == 1:
		return v.Items[0]
	case v.Kind == value.List:
		return value.NewOpaque(c.targetName() + " takes only one of these").Typed(cty.String)
	case v.Kind == value.Native:
		return value.NewCall(value.OpSelect, value.Int(0), v)
	case v.MaybeScalar():
		return v
	}
	return expr.Unknown("telling whether there is only one element", v).Typed(cty.String)
}

func toBoolean(c *conversion, v *value.Value) *value.Value {
	if v = c.Shape(v); v.Kind == value.Number {
		return value.Boolean(v.Text != "0")
	}
	return c.Convert(v, cty.Bool)
}

func overBlocks(f func(c *conversion, blocks []*value.Value) *value.Value) handler {
	return func(c *conversion, v *value.Value) *value.Value {
		if v.Kind == value.Map {
			v = value.NewList(v)
		}
		if v.Kind != value.List {
			return expr.Unknown("mapping blocks", v).Typed(mapType)
		}
		return f(c, v.Items)
	}
}

func stackParameters(c *conversion, blocks []*value.Value) *value.Value {
	out := value.NewMap(nil)
	for _, b := range blocks {
		key := c.Shape(cmp.Or(b.Get("parameter_key"), value.Nil))
		if !key.Scalar() {
			return expr.Unknown("the name of a parameter", key).Typed(mapType)
		}
		out = out.Set(key.Text, cmp.Or(b.Get("parameter_value"), value.Str("")))
	}
	return out
}

func forwardedFor(c *conversion, blocks []*value.Value) *value.Value {
	headers := map[string]string{"retrive_slb_ip": "XForwardedFor_SLBIP", "retrive_slb_id": "XForwardedFor_SLBID", "retrive_slb_proto": "XForwardedFor_proto"}
	out := value.Pair("XForwardedFor", value.Nil)
	for _, b := range blocks {
		for name, v := range b.All() {
			switch on := c.Condition(v); {
			case headers[name] == "":
				return value.NewOpaque("the handler has no place for " + name).Typed(mapType)
			case on.Kind == value.Opaque:
				out = out.Set(headers[name], on.Typed(cty.String))
			case on.Truth():
				out = out.Set(headers[name], value.Str("on")).Set("XForwardedFor", value.Str("on"))
			}
		}
	}
	return out
}

func sorters(c *conversion, blocks []*value.Value) *value.Value {
	takes := map[string]map[string]string{
		"PrimaryKeySort":  {"order": "SortOrder"},
		"ScoreSort":       {"order": "SortOrder"},
		"FieldSort":       {"order": "SortOrder", "mode": "SortMode", "field_name": "FieldName"},
		"GeoDistanceSort": {"order": "SortOrder", "mode": "SortMode", "field_name": "FieldName"},
	}
	items := make([]*value.Value, len(blocks))
	for i, b := range blocks {
		kind := c.Shape(cmp.Or(b.Get("sorter_type"), value.Str("PrimaryKeySort")))
		if takes[kind.Text] == nil {
			return value.NewOpaque("the type of a sorter is not known").Typed(mapType)
		}
		sorter := value.NewMap(nil)
		for name, v := range b.Set("sorter_type", nil).All() {
			if takes[kind.Text][name] == "" {
				return value.NewOpaque("a " + kind.Text + " has no place for " + name).Typed(mapType)
			}
			sorter = sorter.Set(takes[kind.Text][name], v)
		}
		items[i] = value.Pair(kind.Text, sorter)
	}
	return value.NewList(items...)
}
