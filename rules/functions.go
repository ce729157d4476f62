package rules

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// function is one that only rules can call.
type function struct {
	minArgs, maxArgs int
	apply            func(c *conversion, args []*value.Value) *value.Value
}

func unary(f func(*conversion, *value.Value) *value.Value) function {
	return function{1, 1, func(c *conversion, args []*value.Value) *value.Value { return f(c, args[0]) }}
}

var functions map[string]function

func init() {
	functions = map[string]function{
		"given": unary(given), "document": unary(document), "plain_text": unary(plainText), "raw": unary(raw), "unique_name": unary(uniqueName),
		"first": {1, 32, first}, "pairs": {1, 3, pairs}, "peer": {2, 2, peer},
		"keep":        unary(func(_ *conversion, v *value.Value) *value.Value { return v.With(value.Verbatim) }),
		"unsupported": unary(func(_ *conversion, v *value.Value) *value.Value { return value.NewOpaque(v.Defaults().Text) }),
		"peer_type":   unary(func(_ *conversion, v *value.Value) *value.Value { return value.Str(v.Owner().Type()) }),
		"ref": {0, 1, func(c *conversion, args []*value.Value) *value.Value {
			return c.native(append(args, value.Str(""))[0].Text)
		}},
		"att": {1, 8, func(c *conversion, args []*value.Value) *value.Value { return c.native("", texts(args)...) }},
		"att_of": {2, 8, func(c *conversion, args []*value.Value) *value.Value {
			return c.native(args[0].Text, texts(args[1:])...)
		}},
	}
}

func texts(values []*value.Value) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = v.Text
	}
	return out
}

// given counts an untranslatable argument as set, but not the untranslatable
// result of an expression, which may have been null.
func given(_ *conversion, v *value.Value) *value.Value {
	if v.Kind == value.Opaque && !v.Is(value.NotNull) {
		return v.Typed(cty.Bool)
	}
	return value.Boolean(!v.Empty())
}

func first(_ *conversion, args []*value.Value) *value.Value {
	if i := slices.IndexFunc(args, func(v *value.Value) bool { return !v.Empty() }); i >= 0 {
		return args[i]
	}
	return value.Nil
}

// native refers to a part of the resource, or to an attribute of it.
func (c *conversion) native(part string, path ...string) *value.Value {
	v := value.NewNative(graph.PartName(c.resource.Address, part), path...).Typed(cty.String)
	to := c.variant.to
	if x := c.variant.resources[strings.SplitN(part, "[", 2)[0]]; x != nil {
		to = x.to
	}
	if t := c.target.Type(to); t != nil && len(path) == 1 && t.Attributes[path[0]] != nil {
		switch t.Attributes[path[0]].Kind {
		case schema.List, schema.Set:
			return v.Typed(cty.List(cty.String))
		case schema.Number:
			return v.Typed(cty.Number)
		case schema.Bool:
			return v.Typed(cty.Bool)
		case schema.Map, schema.Object:
			return v.Typed(mapType)
		case schema.Any:
			return v.Typed(cty.DynamicPseudoType)
		}
	}
	return v
}

// namedAttribute reads Name, or Name.0 for an element of it.
func (c *conversion) namedAttribute(name string) *value.Value {
	if dot := strings.LastIndex(name, "."); dot > 0 {
		if i, err := strconv.Atoi(name[dot+1:]); err == nil {
			return value.NewCall(value.OpSelect, value.Int(i), c.native("", name[:dot]).Typed(cty.List(cty.String)))
		}
	}
	return c.native("", name)
}

func peer(c *conversion, args []*value.Value) *value.Value {
	for _, p := range c.resource.Peers {
		if v := p.Attributes.Get(args[1].Text); p.Address == args[0].Owner() && v != nil {
			from := ""
			if args[0].Note != nil {
				from = args[0].Note.Attribute
			}
			return c.stamp(v, from)
		}
	}
	return value.Nil
}

func uniqueName(c *conversion, prefix *value.Value) *value.Value {
	sum := sha256.Sum256([]byte(c.resource.Address.String()))
	return c.Concat(prefix, value.Str(fmt.Sprintf("%x", sum[:3])), value.NewPseudo(value.StackToken, ""))
}

func document(c *conversion, v *value.Value) *value.Value {
	if v.Empty() {
		return value.Nil
	}
	if v.MaybeScalar() {
		v = c.Call("jsondecode", v)
	}
	if v.Kind == value.Opaque {
		return v.Without(value.Invalid).Typed(mapType)
	}
	return v.With(value.Verbatim)
}

func pairs(c *conversion, args []*value.Value) *value.Value {
	v, names := c.Shape(args[0]), []string{"Key", "Value"}
	copy(names, texts(args[1:]))
	if v.Pending() {
		return expr.Unknown("listing the entries of a map", v).Typed(cty.List(mapType))
	}
	if v.Kind != value.Map && !v.Empty() {
		return value.NewOpaque("only a map has entries to list", v).Typed(cty.List(mapType))
	}
	var items []*value.Value
	for key, item := range v.All() {
		if item.Kind != value.Null {
			items = append(items, value.Pair(names[0], value.Str(key)).Set(names[1], item))
		}
	}
	return value.NewList(items...)
}

func plainText(c *conversion, v *value.Value) *value.Value {
	if v.Kind == value.Call && v.Text == value.OpBase64 {
		return v.Items[0]
	}
	alphabet := func(r rune) bool {
		return strings.ContainsRune("+/=\r\n", r) || r < 128 && (r|32 >= 'a' && r|32 <= 'z' || r >= '0' && r <= '9')
	}
	for _, part := range v.Items {
		if v.Kind == value.Concat && part.Scalar() && strings.ContainsFunc(part.Text, func(r rune) bool { return !alphabet(r) }) {
			return v // it cannot be base64, whatever the rest is
		}
	}
	if v = c.Shape(v); v.Pending() {
		return expr.Unknown("telling whether the text is base64", v).Typed(cty.String)
	}
	decoded, err := base64.StdEncoding.DecodeString(v.Text)
	if err == nil && bytes.HasPrefix(decoded, []byte("\x1f\x8b")) {
		if text := c.Call("base64gunzip", v); text.Kind == value.String {
			c.diags.Add(diag.Warning, diag.NotCompressed, c.resource.At("user_data"), "the target takes only text, so it is passed on without gzip; cloud-init reads both forms, but check the size limit of user data")
			return text
		}
	}
	switch {
	case err != nil || v.Kind != value.String:
		return v
	case !utf8.Valid(decoded):
		return value.NewOpaque("the value is base64 of bytes that are not text, and the target takes text").Typed(cty.String)
	}
	return value.Str(string(decoded))
}

func raw(_ *conversion, v *value.Value) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if block, ok := leaf.Object.(*view); ok {
			return block.all()
		}
		return leaf
	})
}
