package link

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/template"
)

// The properties of the custom resource that makes a call, and the attribute that gives its result.
const (
	functionProperty  = "Function"
	argumentsProperty = "Arguments"
	// quotedProperty has the helper fail on a result that would need escaping.
	quotedProperty  = "Quoted"
	resultAttribute = "Value"
)

// caller replaces the deferred calls of one stack by custom resources, one for each distinct call.
type caller struct {
	root  *stack.Root
	stack *stack.Stack
	made  map[string]*stack.Entry
	// conditions gives, by logical id, those of the resources that are not always made.
	conditions map[string]*value.Value
	// siblings gives, by logical id, the other resources of the same instance. An attribute
	// may need them, as a VPC's IPv6 block does. An instance that holds a call itself has none here.
	siblings map[string][]string
}

func addDeferredCalls(root *stack.Root, s *stack.Stack) {
	if !root.Graph.Helpers {
		return
	}
	c := &caller{
		root:       root,
		stack:      s,
		made:       map[string]*stack.Entry{},
		conditions: map[string]*value.Value{},
		siblings:   map[string][]string{},
	}
	entries := s.Sorted()
	for _, e := range entries {
		c.conditions[e.ID] = e.Condition()
		c.siblings[e.ID] = siblingsOf(e)
	}
	for _, e := range entries {
		for _, v := range e.Values() {
			*v = c.replace(*v, use{pos: e.Owner.Pos})
		}
	}
	for _, o := range s.Outputs {
		o.Value = c.replace(o.Value, use{pos: o.Pos, quoted: o.Value.IsCollection()})
	}
}

func siblingsOf(e *stack.Entry) []string {
	var ids []string
	for _, other := range e.Owner.Entries {
		if other.Properties.Holds((*value.Value).IsDeferred) {
			return nil
		}
		if other != e && other.Condition() == nil {
			ids = append(ids, other.ID)
		}
	}
	return ids
}

// use is where a value stands.
type use struct {
	pos diag.Pos
	// quoted is set between the quotes of JSON or YAML text.
	quoted bool
}

func (c *caller) replace(v *value.Value, at use) *value.Value {
	switch {
	case v.Known() || v.Kind == value.Param || v.Kind == value.Pseudo:
		return v
	case v.IsDeferred():
		return c.call(v, at)
	case v.IsCall(value.OpBase64):
		at.quoted = false
	case v.IsCall(value.OpJSON), v.Is(value.Verbatim) && v.HoldsComputedKey():
		at.quoted = true
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return c.replace(item, at) })
}

func (c *caller) call(v *value.Value, at use) *value.Value {
	at.quoted = at.quoted || v.Is(value.Quoted)
	v = v.MapItems(func(_ int, item *value.Value) *value.Value { return c.replace(item, use{pos: at.pos}) })
	function, _ := v.Deferred()
	args := value.NewList(v.Items...)
	if args.Known() {
		return undeferred(v, at)
	}
	conditions := c.conditionsOf(args)
	switch {
	case args.Is(value.Secret) || args.Holds(stack.ReadsSecret):
		reason := function + "() needs a secret, which is never sent to a custom resource"
		return value.NewOpaque(reason).Typed(cty.String).With(value.Secret)
	case args.Holds(hasOwnSpelling) && !readsNetwork(function):
		reason := function + "() needs the exact text of a value that the service may spell in another way than Terraform"
		return value.NewOpaque(reason).Typed(cty.String)
	case c.stack.Target.Linking.Calls == nil || args.Find(value.Opaque) != nil || len(conditions) > 1:
		return expr.Unknown(function+"()", args).Typed(cty.String)
	}
	e := c.resource(function, args, at.pos)
	if at.quoted {
		e.Properties = e.Properties.Set(quotedProperty, value.True)
	}
	if len(conditions) == 1 {
		e.SetCondition(conditions[0])
		c.conditions[e.ID] = conditions[0]
	}
	return value.NewNative(e.ID, resultAttribute).Typed(cty.String)
}

func undeferred(call *value.Value, at use) (result *value.Value) {
	var err error
	defer func() {
		if err != nil {
			result = value.NewOpaque(err.Error()).Typed(cty.String)
		}
	}()
	defer limits.Recover(&err)
	result = expr.New(limits.Default()).Undefer(call)
	if at.quoted && call.Is(value.Quoted) {
		return value.InQuotes(result)
	}
	return result
}

// hasOwnSpelling reports whether a part is JSON or a computed network, which have several spellings.
func hasOwnSpelling(part *value.Value) bool {
	return part.IsCall(value.OpJSON) || part.IsCall(value.OpSubnets)
}

func readsNetwork(function string) bool {
	return function == "cidrhost" || function == "cidrnetmask" || function == "cidrsubnet"
}

// conditionsOf lists the conditions under which the resources that a value reads are made.
func (c *caller) conditionsOf(v *value.Value) []*value.Value {
	if v.IsCall(value.OpGivenOr) { // it reads a resource only where that is made
		return nil
	}
	if v.Kind == value.Native && c.conditions[v.Text] != nil {
		return []*value.Value{c.conditions[v.Text]}
	}
	var all []*value.Value
	for _, item := range v.Items {
		for _, condition := range c.conditionsOf(item) {
			if !slices.ContainsFunc(all, func(other *value.Value) bool { return value.Same(other, condition) }) {
				all = append(all, condition)
			}
		}
	}
	return all
}

// resource returns the one custom resource for a call. Its logical id follows from the call alone.
func (c *caller) resource(function string, args *value.Value, pos diag.Pos) *stack.Entry {
	id := template.DigestID("Stackferry"+template.Name(function), function+args.String())
	if e := c.made[id]; e != nil {
		return e
	}
	calls := c.stack.Target.Linking.Calls
	e := c.root.AddResource(c.stack, id, calls.Type, pos)
	e.Properties = value.Pair(functionProperty, value.Str(function)).Set(argumentsProperty, args)
	e.Helper = &graph.Helper{Kind: calls.Kind, Allow: value.NewList()}
	for leaf := range args.Leaves() {
		// A resource's own id is there as soon as it is made.
		if leaf.Kind == value.Native && len(leaf.Keys) > 0 {
			e.DependsOn = append(e.DependsOn, c.siblings[leaf.Text]...)
		}
	}
	slices.Sort(e.DependsOn)
	e.DependsOn = slices.DeleteFunc(slices.Compact(e.DependsOn), func(id string) bool {
		return args.Holds(func(part *value.Value) bool { return part.Kind == value.Native && part.Text == id })
	})
	c.made[id] = e
	return e
}
