package template

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Nesting is how a dialect holds one template in another.
type Nesting struct {
	// Type is that of the holding resource. If it is empty, the child's file is the type.
	Type string
	// OutputPrefix goes before an output's name to make it an attribute of the holder.
	OutputPrefix string
	// NeedsURL is set if no tool of the service turns a relative path into a URL.
	NeedsURL bool
	// Depth is how many levels may lie below the top template, and Stacks how many
	// stacks an account may have.
	Depth, Stacks int
}

// File returns the name of a child template's file.
func (n Nesting) File(child string, format Format) string {
	if n.Type == "" && format != YAML { // Heat knows a template by its ending
		return child + ".template"
	}
	return child + "." + string(format)
}

func (n Nesting) holder(location string, parameters *value.Value) *Resource {
	if n.Type == "" {
		return &Resource{Type: location, Properties: parameters}
	}
	properties := value.Pair("TemplateURL", value.Str(location))
	if !parameters.Empty() {
		properties = properties.Set("Parameters", parameters)
	}
	return &Resource{Type: n.Type, Properties: properties}
}

// Holder returns a resource that holds a child template, and passes it the
// holding template's own parameters of the same names.
func (n Nesting) Holder(location string, parameters map[string]*Parameter) *Resource {
	passed := make(map[string]*value.Value, len(parameters))
	for name, p := range parameters {
		passed[name] = p.passed(name)
	}
	return n.holder(location, value.NewMap(passed))
}

// passed returns a parameter's value as a child is given it.
func (p *Parameter) passed(name string) *value.Value {
	if p.Kind == TextList || p.Kind == NumberList {
		return asText(value.NewNative(name).Typed(cty.List(cty.String)))
	}
	return value.NewNative(name)
}

// HolderID returns the logical id of the resource that holds a child template.
func HolderID(child string) string { return "Nested" + Name(child) }

// wireName names what a value needs from outside its template, or returns "".
func wireName(leaf *value.Value) string {
	switch {
	case leaf.Kind == value.Pseudo && leaf.Text == value.StackToken: // a child has an id of its own
		return "StackferryToken"
	case leaf.Kind != value.Native:
		return ""
	case len(leaf.Keys) == 0:
		return leaf.Text
	}
	// What is passed through several levels keeps the name that it has.
	if name, ok := strings.CutPrefix(leaf.Keys[0], "Outputs."); ok && strings.HasPrefix(leaf.Text, "Nested") {
		return name
	}
	name := leaf.Text + Name(strings.Join(leaf.Keys, "."))
	if len(leaf.Keys) > 1 || len(name) > 255 {
		return LogicalID(name, strings.Join(leaf.Keys, "\x00"))
	}
	return name
}

// wireNamer returns wireName for the values of t, with a suffix where an attribute
// would take the name of something else, as Db.Name would that of DbName.
func wireNamer(t *Template) func(leaf *value.Value) string {
	owners, shared := map[string]*value.Value{}, map[string]bool{}
	for _, v := range t.Values() {
		for leaf := range (*v).Leaves() {
			if leaf.Kind == value.Native && len(leaf.Keys) > 0 {
				name := wireName(leaf)
				if t.Parameters[name] != nil || t.Resources[name] != nil || owners[name] != nil && !value.Same(owners[name], leaf) {
					shared[name] = true
				}
				owners[name] = leaf
			}
		}
	}
	return func(leaf *value.Value) string {
		name := wireName(leaf)
		if shared[name] && len(leaf.Keys) > 0 {
			return LogicalID(leaf.Text, strings.Join(leaf.Keys, "\x00"))
		}
		return name
	}
}

var comma = value.Str(",")

// asText returns a value as text that can pass between stacks.
func asText(v *value.Value) *value.Value {
	if v.PendingList() {
		return value.NewCall(value.OpJoin, comma, v)
	}
	return v
}

// fromText undoes asText for a value that was like original.
func fromText(text, original *value.Value) *value.Value {
	if text = text.Typed(cty.String); original.PendingList() {
		return value.NewCall(value.OpSplit, comma, text)
	}
	return text
}

// nest moves resources of t into child templates, as home says, and wires them
// up by parameters and outputs. It changes t, but not its resources.
func nest(t *Template, home map[string]string, n Nesting, locate func(child string) string) map[string]*Template {
	children, passed, waits := map[string]*Template{}, map[string]map[string]*value.Value{}, map[string][]string{}
	for _, child := range home {
		if child != "" && children[child] == nil {
			children[child], passed[child] = New(), map[string]*value.Value{}
			children[child].Description = t.Description
		}
	}
	nameOf := wireNamer(t)
	// inParent is how t itself now reads a leaf.
	inParent := func(leaf *value.Value) *value.Value {
		from := home[leaf.Text]
		if leaf.Kind != value.Native || from == "" {
			return leaf
		}
		name := nameOf(leaf)
		children[from].Outputs[name] = &Output{Value: asText(leaf)}
		return fromText(value.NewNative(HolderID(from), n.OutputPrefix+name), leaf)
	}
	inChild := func(child string, leaf *value.Value) *value.Value {
		name := nameOf(leaf)
		if name == "" || leaf.Kind == value.Native && home[leaf.Text] == child {
			return leaf
		}
		given := inParent(leaf)
		if given.Kind == value.Call { // the text that was split
			given = given.Items[1]
		}
		if own := t.Parameters[leaf.Text]; own != nil && leaf.Kind == value.Native {
			children[child].Parameters[leaf.Text] = &Parameter{Kind: own.Kind, Secret: own.Secret, Quoted: own.Quoted}
			passed[child][leaf.Text] = own.passed(leaf.Text)
			return leaf
		}
		children[child].Parameters[name], passed[child][name] = &Parameter{}, asText(given)
		return fromText(value.NewNative(name), leaf)
	}
	resources := t.Resources
	t.Resources = map[string]*Resource{}
	for id, original := range resources {
		r, child := *original, home[id]
		rewrite, into := inParent, t
		if child != "" {
			rewrite, into = func(leaf *value.Value) *value.Value { return inChild(child, leaf) }, children[child]
		}
		if r.Properties = r.Properties.Substitute(rewrite); r.Attributes != nil {
			r.Attributes = r.Attributes.Substitute(rewrite)
		}
		r.DependsOn = nil
		for _, other := range original.DependsOn {
			outer := other
			if home[other] != "" {
				outer = HolderID(home[other])
			}
			switch {
			case home[other] == child:
				r.DependsOn = append(r.DependsOn, other)
			case child == "":
				r.DependsOn = append(r.DependsOn, outer)
			default:
				waits[child] = append(waits[child], outer)
			}
		}
		r.DependsOn, into.Resources[id] = r.unreferred(r.DependsOn), &r
	}
	outputs := t.Outputs
	t.Outputs = map[string]*Output{}
	for name, original := range outputs {
		o := *original
		o.Value, t.Outputs[name] = o.Value.Substitute(inParent), &o
	}
	for _, child := range slices.SortedFunc(maps.Keys(children), cmp.Compare) {
		holder := n.holder(locate(child), value.NewMap(passed[child]))
		holder.DependsOn, t.Resources[HolderID(child)] = holder.unreferred(waits[child]), holder
	}
	return children
}

// Leaves lists the parts of a resource's values that are not known.
func (r *Resource) Leaves() []*value.Value {
	return slices.AppendSeq(slices.Collect(r.Properties.Leaves()), r.Attributes.Leaves())
}

// unreferred returns, in order, those of the names that the resource does not refer to.
func (r *Resource) unreferred(names []string) []string {
	if len(names) == 0 {
		return nil
	}
	referred := map[string]bool{}
	for _, leaf := range r.Leaves() {
		referred[leaf.Text] = leaf.Kind == value.Native
	}
	names = slices.DeleteFunc(names, func(name string) bool { return referred[name] })
	slices.Sort(names)
	return slices.Compact(names)
}
