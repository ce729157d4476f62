package rules

import (
	"cmp"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/eval"
	"github.com/stackferry/stackferry/internal/graph"
)

type handler func(c *conversion, v *graph.Value) *graph.Value

// handlers are the conversions that rostran's format names.
var handlers = map[string]handler{
	"tags_dict_to_list": func(c *conversion, v *graph.Value) *graph.Value { return pairs(c, []*graph.Value{v}) },
	"json_load":         document,
	"colon_join":        joiner(":"),
	"comma_join":        joiner(","),
	"slash_join":        joiner("/"),
	"select_first":      selectFirst,
	"replace_slash_to_colon": func(c *conversion, v *graph.Value) *graph.Value {
		return c.Call("replace", v, graph.Str("/"), graph.Str(":"))
	},
	"to_int": func(c *conversion, v *graph.Value) *graph.Value {
		if n := c.Convert(v, cty.Number); !n.Is(graph.Invalid) {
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
	return func(c *conversion, v *graph.Value) *graph.Value {
		if v.MaybeScalar() {
			return v
		}
		return c.Call("join", graph.Str(separator), v)
	}
}

func selectFirst(c *conversion, v *graph.Value) *graph.Value {
	switch v = c.Shape(v); {
	case v.Kind == graph.List && len(v.Items) == 1:
		return v.Items[0]
	case v.Kind == graph.List:
		return graph.NewOpaque(c.targetName() + " takes only one of these").Typed(cty.String)
	case v.Kind == graph.Native:
		return graph.NewCall(graph.OpSelect, graph.Int(0), v)
	case v.MaybeScalar():
		return v
	}
	return eval.Unknown("telling whether there is only one element", v).Typed(cty.String)
}

func toBoolean(c *conversion, v *graph.Value) *graph.Value {
	if v = c.Shape(v); v.Kind == graph.Number {
		return graph.Boolean(v.Text != "0")
	}
	return c.Convert(v, cty.Bool)
}

func overBlocks(f func(c *conversion, blocks []*graph.Value) *graph.Value) handler {
	return func(c *conversion, v *graph.Value) *graph.Value {
		if v.Kind == graph.Map {
			v = graph.NewList(v)
		}
		if v.Kind != graph.List {
			return eval.Unknown("mapping blocks", v).Typed(mapType)
		}
		return f(c, v.Items)
	}
}

func stackParameters(c *conversion, blocks []*graph.Value) *graph.Value {
	out := graph.NewMap(nil)
	for _, b := range blocks {
		key := c.Shape(cmp.Or(b.Get("parameter_key"), graph.Nil))
		if !key.Scalar() {
			return eval.Unknown("the name of a parameter", key).Typed(mapType)
		}
		out = out.Set(key.Text, cmp.Or(b.Get("parameter_value"), graph.Str("")))
	}
	return out
}

func forwardedFor(c *conversion, blocks []*graph.Value) *graph.Value {
	headers := map[string]string{"retrive_slb_ip": "XForwardedFor_SLBIP", "retrive_slb_id": "XForwardedFor_SLBID", "retrive_slb_proto": "XForwardedFor_proto"}
	out := graph.Pair("XForwardedFor", graph.Nil)
	for _, b := range blocks {
		for name, v := range b.All() {
			switch on := c.Condition(v); {
			case headers[name] == "":
				return graph.NewOpaque("the handler has no place for " + name).Typed(mapType)
			case on.Kind == graph.Opaque:
				out = out.Set(headers[name], on.Typed(cty.String))
			case on.Truth():
				out = out.Set(headers[name], graph.Str("on")).Set("XForwardedFor", graph.Str("on"))
			}
		}
	}
	return out
}

func sorters(c *conversion, blocks []*graph.Value) *graph.Value {
	takes := map[string]map[string]string{
		"PrimaryKeySort":  {"order": "SortOrder"},
		"ScoreSort":       {"order": "SortOrder"},
		"FieldSort":       {"order": "SortOrder", "mode": "SortMode", "field_name": "FieldName"},
		"GeoDistanceSort": {"order": "SortOrder", "mode": "SortMode", "field_name": "FieldName"},
	}
	items := make([]*graph.Value, len(blocks))
	for i, b := range blocks {
		kind := c.Shape(cmp.Or(b.Get("sorter_type"), graph.Str("PrimaryKeySort")))
		if takes[kind.Text] == nil {
			return graph.NewOpaque("the type of a sorter is not known").Typed(mapType)
		}
		sorter := graph.NewMap(nil)
		for name, v := range b.Set("sorter_type", nil).All() {
			if takes[kind.Text][name] == "" {
				return graph.NewOpaque("a " + kind.Text + " has no place for " + name).Typed(mapType)
			}
			sorter = sorter.Set(takes[kind.Text][name], v)
		}
		items[i] = graph.Pair(kind.Text, sorter)
	}
	return graph.NewList(items...)
}
