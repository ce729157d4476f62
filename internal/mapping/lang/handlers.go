package lang

import (
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Handler is a conversion of one value, which a rule asks for by name.
type Handler func(c *Context, v *value.Value) *value.Value

// handlers are those that rostran's format names. A rule for any target may use any of them.
var handlers = map[string]Handler{
	"colon_join":             joinWith(":"),
	"comma_join":             joinWith(","),
	"json_load":              document,
	"replace_slash_to_colon": slashToColon,
	"select_first":           selectFirst,
	"slash_join":             joinWith("/"),
	"tags_dict_to_list":      tagList,
	"to_boolean":             toBoolean,
	"to_int":                 toNumber,

	"ots_search_index_sorters": overBlocks(sorters),
	"ros_parameters":           overBlocks(stackParameters),
	"slb_x_forwarded_for":      overBlocks(forwardedFor),
}

// FindHandler returns the handler of that name, or nil.
func FindHandler(name string) Handler { return handlers[name] }

// HandlerNames lists the handlers in order.
func HandlerNames() []string { return slices.Sorted(maps.Keys(handlers)) }

func tagList(c *Context, tags *value.Value) *value.Value {
	return pairs(c, []*value.Value{tags})
}

func joinWith(separator string) Handler {
	return func(c *Context, v *value.Value) *value.Value {
		if v.MaybeScalar() {
			return v
		}
		return c.Call("join", value.Str(separator), v)
	}
}

func slashToColon(c *Context, v *value.Value) *value.Value {
	return c.Call("replace", v, value.Str("/"), value.Str(":"))
}

// selectFirst refuses a list of several, as all but the first would be lost.
func selectFirst(c *Context, v *value.Value) *value.Value {
	v = c.Shape(v)
	switch {
	case v.Kind == value.List && len(v.Items) == 1:
		return v.Items[0]
	case v.Kind == value.List:
		return value.NewOpaque(c.Outcome.TargetName() + " takes only one of these").Typed(cty.String)
	case v.Kind == value.Native:
		return value.NewCall(value.OpSelect, value.Int(0), v)
	case v.MaybeScalar():
		return v
	}
	return expr.Unknown("telling whether there is only one element", v).Typed(cty.String)
}

// toNumber leaves what is no number as it is.
func toNumber(c *Context, v *value.Value) *value.Value {
	number := c.Convert(v, cty.Number)
	if number.Is(value.Invalid) {
		return v
	}
	return number
}

func toBoolean(c *Context, v *value.Value) *value.Value {
	v = c.Shape(v)
	if v.Kind == value.Number {
		return value.Boolean(v.Text != "0")
	}
	return c.Convert(v, cty.Bool)
}
