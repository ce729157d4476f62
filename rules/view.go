package rules

import (
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// view is the arguments of a resource or block as a rule sees them. It notes
// which are read, so that the rest can be reported.
type view struct {
	c      *conversion
	path   string
	args   *value.Value
	node   *schema.Node
	layout *layout // may be nil
	// read holds, for each argument that was read, the views of its blocks, if it has any.
	read map[string][]*view
}

func (v *view) entry(name string) *argument {
	if v.layout != nil && v.layout.arguments[name] != nil {
		return v.layout.arguments[name]
	}
	return noEntry
}

var noEntry = &argument{}

func (v *view) pathOf(name string) string {
	if v.path == "" {
		return name
	}
	return v.path + "." + name
}

// peek returns an argument or its default without counting it as read, or nil if it is not set.
func (v *view) peek(name string) *value.Value {
	value, entry := v.args.Get(name), v.entry(name)
	switch {
	case value == nil && entry.fallback != nil:
		return defaulted(entry.fallback)
	case value == nil || value.Empty() && !entry.keepEmpty:
		return nil
	}
	return v.c.stamp(value, v.pathOf(name))
}

// defaulted marks a value, or each value in a map, as one that yields to a configured one.
func defaulted(v *value.Value) *value.Value {
	if v.Kind == value.Map {
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return defaulted(item) })
	}
	return v.With(value.Defaulted)
}

// whole counts an argument, and all that it holds, as read.
func (v *view) whole(name string) {
	if v.read == nil {
		v.read = map[string][]*view{}
	}
	v.read[name] = nil
}

// blocks returns views of an argument's blocks, or nil if it is not a list of blocks.
func (v *view) blocks(name string, val *value.Value) []*view {
	node := v.node.Child(name)
	if node != nil && node.Kind != schema.Object {
		if node = node.Elem; node != nil && node.Kind == schema.Any {
			node = nil // the schema is cut off here, and what lies below must still be accounted for
		}
	}
	if val.Kind != value.List || node != nil && node.Kind != schema.Object ||
		slices.ContainsFunc(val.Items, func(item *value.Value) bool { return item.Kind != value.Map }) {
		return nil
	}
	if v.read[name] != nil {
		return v.read[name]
	}
	views := make([]*view, len(val.Items))
	for i, item := range val.Items {
		views[i] = &view{c: v.c, path: v.pathOf(name) + "[" + strconv.Itoa(i) + "]", args: item, node: node, layout: v.entry(name).inner}
	}
	if _, whole := v.read[name]; !whole {
		v.whole(name)
		v.read[name] = views
	}
	return views
}

// Attr reads an argument.
func (v *view) Attr(name string) *value.Value {
	val := v.peek(name)
	if val == nil {
		switch node := v.node.Child(name); {
		case node == nil && v.entry(name).inner == nil || node != nil && node.Kind.Scalar():
			return value.Nil
		case node != nil && node.Kind == schema.Map:
			return value.NewMap(nil)
		}
		return value.NewList()
	}
	views := v.blocks(name, val)
	if views == nil {
		v.whole(name)
		return val
	}
	items := make([]*value.Value, len(views))
	for i, block := range views {
		items[i] = value.NewLazy(block)
	}
	return value.NewList(items...)
}

// Names refuses use of the whole block, which would pass its arguments on unmapped.
func (v *view) Names() ([]string, bool) { return nil, false }

// stamp notes in each reference or untranslatable part of an argument where it
// is used. It also makes it count as set: if it is not, the report says so anyway.
func (c *conversion) stamp(v *value.Value, path string) *value.Value {
	switch {
	case v.Known():
		return v
	case v.Kind == value.List && v.Items[0].Kind == value.Map: // each block's own view stamps it
		return v
	}
	v = v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Inlinable() && leaf.Kind != value.Pseudo || leaf.Note != nil && leaf.Note.Attribute != "" {
			return leaf.With(value.NotEmpty)
		}
		return leaf.UsedAt(c.resource.At(path)).Without(value.Invalid).With(value.NotNull | value.NotEmpty)
	})
	if v.Pending() {
		return v.With(value.NotNull | value.NotEmpty)
	}
	return v
}

// plain returns an argument with its blocks as maps, all of them counted as read.
func (v *view) plain(name string) *value.Value {
	val := v.peek(name)
	if views := v.blocks(name, val); views != nil {
		return val.MapItems(func(i int, _ *value.Value) *value.Value { return views[i].all() })
	}
	v.whole(name)
	return val
}

func (v *view) all() *value.Value {
	entries := map[string]*value.Value{}
	for name := range v.args.All() {
		if v.peek(name) != nil {
			entries[name] = v.plain(name)
		}
	}
	return value.NewMap(entries)
}

// account reports each configured argument that the rule did not carry over.
func (v *view) account() {
	c := v.c
	for name, value := range v.args.All() {
		entry := v.entry(name)
		views, read := v.read[name]
		if value.Empty() && !entry.keepEmpty {
			continue
		}
		at := func() diag.Place { return c.resource.At(v.pathOf(name)) }
		if entry.warning != "" {
			c.diags.Add(diag.Warning, diag.RuleWarning, at(), "%s", entry.warning)
		}
		switch {
		case entry.only != nil && !c.among(value, entry.only):
			c.diags.Add(diag.Error, diag.UnsupportedValue, at(), "this value is not carried over: %s", c.onlyReason(entry))
		case entry.harmless != "":
			c.diags.Add(diag.Info, diag.Omitted, at(), "left out, which changes nothing: %s", entry.harmless)
		case v.path == "" && name == "timeouts":
			c.diags.Add(diag.Info, diag.Omitted, at(), "left out, which changes nothing: it only says how long Terraform waits")
		case read:
			for _, block := range views {
				block.account()
			}
		case v.path == "" && name == "tags" && c.tagsAreDefaults:
			c.diags.Add(diag.Warning, diag.DefaultTags, at(), "the provider's default_tags are not set, as %s is given no tags; tag the stack instead", c.targetName())
		case entry.unsupported != "":
			c.diags.Add(diag.Error, diag.UnsupportedArgument, at(), "not carried over: %s. %s", entry.unsupported, wayOut)
		default:
			c.diags.Add(diag.Error, diag.UnsupportedArgument, at(), "not carried over: the rule has no place for it in %s. %s", c.targetName(), wayOut)
		}
	}
}

const wayOut = "Remove it, set it after deployment, or map it in a rule of your own with --rules"

// among reports whether a value, or each element of it, is known to be one of the allowed.
func (c *conversion) among(v *value.Value, allowed []string) bool {
	if v, _ = c.Known(v); v.Kind == value.List {
		return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !c.among(item, allowed) })
	}
	return v.Scalar() && slices.Contains(allowed, v.Text)
}

func (c *conversion) onlyReason(entry *argument) string {
	reason := c.targetName() + " can express only " + value.Strings(entry.only).String()
	if entry.unsupported != "" {
		reason += ", as " + entry.unsupported
	}
	return reason + ". " + wayOut
}

// withDefaultTags returns a resource's arguments with the provider's default tags among them.
func (c *conversion) withDefaultTags() *value.Value {
	r := c.resource
	args := r.Args
	if args.Get("tags_all") != nil && args.Get("tags") != nil && value.Same(args.Get("tags_all"), args.Get("tags")) {
		args = args.Set("tags_all", nil)
	}
	if r.DefaultTags == nil {
		return args
	}
	own := args.Get("tags")
	if c.tagsAreDefaults = own == nil || own.Empty(); c.tagsAreDefaults {
		return args.Set("tags", r.DefaultTags)
	}
	return args.Set("tags", c.Call("merge", r.DefaultTags, own).Typed(cty.Map(cty.String)))
}
