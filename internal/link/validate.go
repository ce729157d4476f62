package link

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// validate holds every resource against the target's schema, and leaves the
// stack valid: what cannot be written becomes a parameter or is left out.
func (p *pass) validate(s *stack) {
	ids := sortedKeys(s.entries)
	if len(p.Overlays)+len(p.Scalings)+len(p.Constraints) > 0 {
		p.tieLooseEnds(s, ids)
	}
	for _, id := range ids {
		e := s.entries[id]
		c := &checker{pass: p, stack: s, entry: e, byHand: e.mended != nil || s.sources[id] != "" || len(p.Scalings) > 0 && len(p.Overlays) > 0}
		body := anything
		if t := s.schemas.Type(e.Type); t == nil {
			p.diags.Add(diag.Warning, diag.Unchecked, e.owner.At(""), "%s is not in the built-in schema, so its properties are not checked", e.Type)
		} else if t.Body != nil {
			body = t.Body
		}
		properties := c.object(e.Properties, body)
		if e.Attributes != nil {
			e.Attributes = c.object(e.Attributes, anything)
		}
		if properties == nil {
			c.found.Add(diag.Error, diag.UnsupportedResource, e.owner.At(""), "left out, as %s cannot be made without what the other errors here name", e.Type)
			p.drop(e.owner, c.found)
			continue
		}
		e.Properties, p.diags = properties, append(p.diags, c.found...)
	}
	p.breakCycles(s, ids)
	s.outputs = slices.DeleteFunc(s.outputs, func(o *output) bool { return !p.validOutput(o) })
}

var anything = &schema.Node{Kind: schema.Any}

func (p *pass) validOutput(o *output) bool {
	at := diag.Place{Address: o.address, Attribute: "value", Pos: o.pos}
	o.value = expressible(o.value, o.stack)
	reason, code := "", diag.Untranslatable
	if failed := o.value.Find(value.Opaque); failed != nil {
		failed = failed.UsedAt(at)
		reason, code = failed.Text, cmp.Or(failed.Note.Code, code)
	} else if o.value.Is(value.Secret) {
		reason, code = "it holds a secret, and a stack shows its outputs in clear", diag.SecretOutput
	} else if o.value.Is(value.Unordered) {
		p.diags.Add(diag.Warning, diag.UnknownOrder, at, "Terraform orders these elements by values that are known only at deployment; the template keeps the order of the source")
	}
	for leaf := range o.value.Leaves() {
		if leaf.Kind == value.Param && !parameterType(leaf.TypeOf()) {
			reason = cmp.Or(reason, "no parameter can hold "+leaf.Text)
		}
	}
	if reason == "" {
		reason = o.stack.dialect.Expresses(o.value.Substitute(asNamed))
	}
	if reason != "" {
		p.diags.Add(diag.Error, code, at, "the output is left out: %s. Remove it, or output what it is made from", reason)
	}
	return reason == "" && o.value.Kind != value.Null
}

// expressible makes opaque whatever the stack's dialect cannot write.
func expressible(v *value.Value, s *stack) *value.Value {
	if v.Known() {
		return v
	}
	if v.Kind == value.Pseudo || v.Kind == value.Call || v.Kind == value.Concat {
		// Parameters and untranslatable parts are dealt with later; any name stands in for them.
		named := v.Substitute(asNamed)
		if reason := s.dialect.Expresses(named); reason != "" {
			return value.NewOpaque(reason, v).Typed(v.Type).Noted(noteIn(v))
		}
	}
	if v.Kind == value.Call && v.Text == value.OpJSON {
		v = value.JSONText(v.Items[0])
	}
	if v.Kind == value.Param || v.Kind == value.Pseudo {
		return v
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return expressible(item, s) })
}

func asNamed(leaf *value.Value) *value.Value {
	if leaf.Kind == value.Param || leaf.Kind == value.Opaque {
		return value.NewNative("Parameter").Typed(leaf.Type)
	}
	return leaf
}

// holdsFunction reports whether a document has a map that reads as a function call.
func (c *checker) holdsFunction(v *value.Value) bool {
	return v.Kind == value.Map && c.stack.dialect.IsCall(v) || slices.ContainsFunc(v.Items, c.holdsFunction)
}

// noteIn returns where some part of a value is used, or nil.
func noteIn(v *value.Value) *value.Note {
	for leaf := range v.Leaves() {
		if leaf.Note != nil && leaf.Note.Address != "" {
			return &value.Note{Place: diag.Place{Address: leaf.Note.Address, Attribute: leaf.Note.Attribute, Pos: leaf.Note.Pos}}
		}
	}
	return nil
}

// parameterType reports whether a parameter can hold a value of the type.
func parameterType(ty cty.Type) bool {
	if ty.IsListType() || ty.IsSetType() {
		ty = ty.ElementType()
	}
	return ty.IsPrimitiveType() || ty == cty.DynamicPseudoType
}

// checker validates one resource. Its methods return nil for a value that must be left out.
type checker struct {
	*pass
	stack *stack
	entry *entry
	// byHand is set if the resource may hold function calls that a person wrote.
	byHand bool
	path   []string
	found  diag.List
}

func (c *checker) property() string { return addr.JoinPath("", c.path...) }

func (c *checker) child(step string, v *value.Value, node *schema.Node) *value.Value {
	c.path = append(c.path, step)
	v = c.value(v, cmp.Or(node, anything))
	c.path = c.path[:len(c.path)-1]
	return v
}

func (c *checker) value(v *value.Value, node *schema.Node) *value.Value {
	listWanted := node.Kind == schema.List || node.Kind == schema.Set
	switch {
	case v.Is(value.Packaged) || v.Kind == value.Null:
		return v
	case c.byHand && v.Kind == value.Map && c.stack.dialect.IsCall(v): // its result cannot be checked
		if failed := v.Find(value.Opaque); failed != nil {
			return c.pending(failed, node)
		}
		return v
	case listWanted && (v.Scalar() || v.Kind == value.Map || v.Pending() && v.Kind != value.Opaque && v.TypeOf().IsPrimitiveType()):
		return c.value(value.NewList(v), node)
	case v.Pending():
		return c.pending(expressible(v, c.stack), node)
	case v.Scalar() && (node.Kind.Scalar() || node.Kind == schema.Any):
		return c.scalar(v, node)
	case v.Kind == value.Map && node.Kind == schema.Object:
		return c.object(v, node)
	case v.Kind == value.Map && node.Kind == schema.Map || v.Kind == value.List && listWanted || !v.Scalar() && node.Kind == schema.Any:
		if v.Known() && node.Elem == nil && c.path[0] == "TemplateBody" { // its functions are meant
			return v
		}
		if !c.byHand && (v.Is(value.Verbatim) || node.Kind == schema.Map) && c.holdsFunction(v) {
			return c.invalid(node, "the document in %s has a key that the service would read as a function", c.property())
		}
		if listWanted && node.MaxLength > 0 && len(v.Items) > node.MaxLength {
			return c.invalid(node, "%s takes at most %d elements for %s, not %d", c.entry.Type, node.MaxLength, c.property(), len(v.Items))
		}
		items := make([]*value.Value, len(v.Items))
		for i, item := range v.Items {
			step := strconv.Itoa(i)
			if v.Kind == value.Map {
				step = v.Keys[i]
			}
			items[i] = c.child(step, item, node.Elem)
		}
		if slices.Contains(items, nil) {
			return nil
		} else if slices.Equal(items, v.Items) {
			return v
		}
		return v.WithItems(items)
	}
	return c.invalid(node, "%s wants a %s there", c.entry.Type, node.Kind)
}

// object checks the fields of a map. One that fails is left out, unless it is required.
func (c *checker) object(v *value.Value, node *schema.Node) *value.Value {
	keys, items := make([]string, 0, len(v.Keys)), make([]*value.Value, 0, len(v.Keys))
	whole := true
	for name, field := range node.Fields {
		if field.Required && (v.Get(name) == nil || v.Get(name).Kind == value.Null) {
			missing := fmt.Sprintf("required property %s is not set on resource %s", addr.JoinPath(c.property(), name), c.entry.id)
			v = v.Set(name, value.NewOpaque(missing).Noted(&value.Note{Code: diag.ConfigInvalid}))
		}
	}
	for name, item := range v.All() {
		field := node.Fields[name]
		if field == nil && len(node.Fields) > 0 {
			reason := fmt.Sprintf("%s has no property %s%s", c.entry.Type, addr.JoinPath(c.property(), name), diag.DidYouMean(name, sortedKeys(node.Fields)))
			item, field = value.NewOpaque(reason).Noted(&value.Note{Code: diag.ConfigInvalid}), &schema.Node{Kind: schema.Object}
		}
		if field != nil {
			if i := slices.IndexFunc(field.Excludes, func(other string) bool { return slices.Contains(keys, other) }); i >= 0 && item.Kind != value.Null {
				reason := fmt.Sprintf("%s takes %s or %s, but not both", c.entry.Type, field.Excludes[i], name)
				item, field = value.NewOpaque(reason).Noted(&value.Note{Code: diag.ConfigInvalid}), &schema.Node{Kind: schema.Object}
			}
		}
		switch item = c.child(name, item, field); {
		case item == nil:
			whole = whole && (field == nil || !field.Required)
		case item.Kind != value.Null || v.Is(value.Verbatim):
			keys, items = append(keys, name), append(items, item)
		}
	}
	if !whole {
		return nil
	} else if slices.Equal(items, v.Items) {
		return v
	}
	return value.SortedMap(keys, items)
}

func (c *checker) invalid(node *schema.Node, format string, args ...any) *value.Value {
	return c.pending(value.NewOpaque(fmt.Sprintf(format, args...)).Noted(&value.Note{Code: diag.ConfigInvalid}), node)
}

// wanted returns the parameter type that fits a node, if one does.
func wanted(node *schema.Node, v *value.Value) (cty.Type, bool) {
	switch node.Kind {
	case schema.String:
		return cty.String, true
	case schema.Number:
		return cty.Number, true
	case schema.Bool:
		return cty.Bool, true
	case schema.List, schema.Set:
		if node.Elem == nil || node.Elem.Kind == schema.Any {
			return v.Type, v.PendingList() && parameterType(v.Type)
		}
		elem, ok := wanted(node.Elem, value.Nil)
		return cty.List(elem), ok && elem.IsPrimitiveType()
	case schema.Any:
		return v.TypeOf(), parameterType(v.TypeOf()) && (v.Kind == value.Param || v.TypeOf() != cty.DynamicPseudoType)
	}
	return cty.String, false
}

func (c *checker) pending(v *value.Value, node *schema.Node) *value.Value {
	if !v.Pending() {
		return c.value(v, node)
	}
	ty, plain := wanted(node, v)
	if def := v.Default(); v.Kind == value.Param && def != nil && def.Scalar() {
		// A default that the schema refuses is judged as a value. So is a bool as
		// text, which the services spell in different ways.
		if _, fault := convertScalar(def, node); fault != "" || def.Kind == value.Bool && node.Kind == schema.String {
			c.inlined[v.Text] = true
		}
	}
	switch {
	case v.Kind == value.Opaque:
		return c.standIn(v, ty, plain)
	case v.Kind == value.Param && (!plain || !parameterType(v.TypeOf())):
		if v.Inlinable() {
			c.inlined[v.Text] = true
		}
		reason := "no parameter can hold " + v.Text + "; supply it with --var, --data or --plan"
		return c.standIn(value.NewOpaque(reason, v).Noted(noteIn(v)), ty, plain)
	case v.Kind == value.Param && v.TypeOf() == cty.DynamicPseudoType:
		return v.Typed(ty)
	case node.Kind.Scalar() && !v.MaybeScalar() || !plain && node.Kind != schema.Any && (v.Kind == value.Concat || v.Kind == value.Pseudo):
		return c.invalid(node, "%s wants a %s for %s", c.entry.Type, node.Kind, c.property())
	}
	for leaf := range v.Leaves() {
		if leaf.Kind == value.Opaque && !leaf.MaybeScalar() {
			return c.standIn(leaf.With(v.Flags&value.Secret), ty, plain)
		}
	}
	n := 0
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind != value.Opaque {
			return leaf
		}
		n++
		c.path = append(c.path, "part"+strconv.Itoa(n))
		defer func() { c.path = c.path[:len(c.path)-1] }()
		return c.standIn(leaf, cty.String, true)
	})
}

// standIn reports an untranslatable value, and returns a parameter in its place
// if one can hold it.
func (c *checker) standIn(v *value.Value, ty cty.Type, plain bool) *value.Value {
	at := *cmp.Or(v.Note, &value.Note{})
	if at.Address == "" {
		at.Address, at.Attribute, at.Pos = c.entry.owner.Address, "", c.entry.owner.Pos
	}
	property := c.property()
	var param *value.Value
	outcome := property + " is left out; rewrite the source so that it can be translated, or set it after deployment"
	if plain {
		address := addr.JoinPath(c.entry.owner.Address, c.entry.part)
		if c.entry.part == "" {
			address = c.entry.owner.Address
		}
		address += "#" + property
		param = value.NewParam(address, ty, nil).With(v.Flags & value.Secret).With(secrecy(c.path))
		c.stack.describe(address, fmt.Sprintf("%s of %s (%s), which could not be translated", property, at.Address, at.Pos))
		outcome = "Give the value as the parameter for " + address + ", or rewrite the source"
	}
	c.found.Add(diag.Error, cmp.Or(at.Code, diag.Untranslatable), at.Place, "%s. %s", v.Text, outcome)
	c.found[len(c.found)-1].Property = property
	return param
}
