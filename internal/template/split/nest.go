package split

import (
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// nester moves resources from a parent template into children.
type nester struct {
	parent  *template.Template
	nesting template.Nesting
	names   wireNames
	// resources holds all that the parent had.
	resources map[string]*template.Resource
	// homes gives, by logical id, the name of the child of each resource that moves.
	homes    map[string]string
	children map[string]*child
}

// child is a template that is being nested, with what its holder will need.
type child struct {
	*template.Template
	name string
	// ids lists the resources that move into it.
	ids []string
	// borrowed holds, by their wires' names, the values of its siblings that it reads.
	borrowed map[string]*value.Value
	// passed holds the value of each of its parameters, as the parent reads it.
	passed map[string]*value.Value
	// waits lists the parent's resources that its own must wait for, with repeats.
	waits []string
}

// nest moves resources of t into child templates, as homes says, and wires them up by
// parameters and outputs. It returns the children by name. It gives t new maps of
// resources and outputs, and changes nothing that the old ones hold.
func nest(t *template.Template, homes map[string]string, names wireNames, locate func(child string) string) map[string]*template.Template {
	n := nester{
		parent:    t,
		resources: t.Resources,
		nesting:   names.nesting,
		names:     names,
		homes:     homes,
		children:  map[string]*child{},
	}
	for id, name := range homes {
		c := n.children[name]
		if c == nil {
			c = &child{Template: template.New(), name: name, borrowed: map[string]*value.Value{}, passed: map[string]*value.Value{}}
			c.Description = t.Description
			n.children[name] = c
		}
		c.ids = append(c.ids, id)
	}
	n.moveResources()
	n.rewireOutputs()

	templates := make(map[string]*template.Template, len(n.children))
	for name, c := range n.children {
		holder := n.nesting.HolderWith(locate(name), c.passed)
		holder.DependsOn = unreferred(holder, c.waits)
		t.Resources[template.HolderID(name)] = holder
		templates[name] = c.Template
	}
	return templates
}

// moveResources fills the children on all cores. Each changes only itself, so the
// outputs that they need of one another are added afterwards.
func (n nester) moveResources() {
	children := slices.Collect(maps.Values(n.children))
	parallel.Each(len(children), func(i int) {
		c := children[i]
		c.Resources = make(map[string]*template.Resource, len(c.ids))
		for _, id := range c.ids {
			c.Resources[id] = n.resourceInChild(c, n.resources[id])
		}
	})
	for _, c := range children {
		for _, leaf := range c.borrowed {
			n.giveOut(leaf)
		}
	}

	n.parent.Resources = map[string]*template.Resource{}
	for id, r := range n.resources {
		if n.homes[id] == "" {
			n.parent.Resources[id] = n.resourceInParent(r)
		}
	}
}

func (n nester) rewireOutputs() {
	outputs := n.parent.Outputs
	n.parent.Outputs = map[string]*template.Output{}
	for name, original := range outputs {
		o := *original
		o.Value = o.Value.Substitute(n.leafInParent)
		n.parent.Outputs[name] = &o
	}
}

func (n nester) resourceInParent(r *template.Resource) *template.Resource {
	var waits []string
	for _, id := range r.DependsOn {
		waits = append(waits, n.idInParent(id))
	}
	return rewired(r, n.leafInParent, waits)
}

// resourceInChild leaves it to the holder to wait for what is outside the child.
func (n nester) resourceInChild(c *child, r *template.Resource) *template.Resource {
	var waits []string
	for _, id := range r.DependsOn {
		if n.homes[id] == c.name {
			waits = append(waits, id)
		} else {
			c.waits = append(c.waits, n.idInParent(id))
		}
	}
	return rewired(r, func(leaf *value.Value) *value.Value { return n.leafInChild(c, leaf) }, waits)
}

// idInParent returns the resource of the parent that is, or holds, a resource.
func (n nester) idInParent(id string) string {
	if home := n.homes[id]; home != "" {
		return template.HolderID(home)
	}
	return id
}

// leafInParent returns a leaf as the parent reads it. If it is a value of a child's, the
// child gets an output for it.
func (n nester) leafInParent(leaf *value.Value) *value.Value {
	if !n.isNested(leaf) {
		return leaf
	}
	n.giveOut(leaf)
	return n.outputFor(leaf)
}

// isNested reports whether a leaf is a value of a child's.
func (n nester) isNested(leaf *value.Value) bool {
	return leaf.Kind == value.Native && n.homes[leaf.Text] != ""
}

// giveOut gives the child that has a value an output for it.
func (n nester) giveOut(leaf *value.Value) {
	c := n.children[n.homes[leaf.Text]]
	inChild := func(param *value.Value) *value.Value { return n.leafInChild(c, param) }
	c.Outputs[n.names.of(leaf)] = &template.Output{Value: ifMade(n.resources[leaf.Text], template.AsText(leaf), inChild)}
}

// outputFor returns that output as the parent reads it.
func (n nester) outputFor(leaf *value.Value) *value.Value {
	output := value.NewNative(template.HolderID(n.homes[leaf.Text]), n.nesting.OutputPrefix+n.names.of(leaf))
	return template.FromText(output, leaf)
}

// asItIs leaves a switch to the parent, whose own parameter it is.
func asItIs(leaf *value.Value) *value.Value { return leaf }

// leafInChild returns a leaf as a child reads it. If it is a value from outside, the child
// gets a parameter for it.
func (n nester) leafInChild(c *child, leaf *value.Value) *value.Value {
	name := n.names.of(leaf)
	isOwn := leaf.Kind == value.Native && n.homes[leaf.Text] == c.name
	if name == "" || isOwn {
		return leaf
	}
	given := leaf
	if n.isNested(leaf) {
		c.borrowed[name] = leaf
		given = n.outputFor(leaf)
	}
	if leaf.IsRecords() { // what makes them is in the top, so they only pass down
		c.Parameters[name] = &template.Parameter{Written: n.nesting.RecordsParameter}
		c.passed[name] = ifMade(n.resources[leaf.Text], given, asItIs)
		return value.NewNative(name).Typed(value.Records)
	}
	if given.Kind == value.Call {
		// The parent would split a sibling's output into a list, only to join it again.
		given = given.Items[1]
	}
	if declared := n.parent.Parameters[leaf.Text]; declared != nil && leaf.Kind == value.Native {
		c.Parameters[leaf.Text] = &template.Parameter{Kind: declared.Kind, Secret: declared.Secret, Quoted: declared.Quoted}
		if declared.Switch {
			c.Parameters[leaf.Text].Switch = true
			c.Parameters[leaf.Text].Allowed = declared.Allowed
		}
		c.passed[leaf.Text] = declared.Passed(leaf.Text)
		return leaf
	}
	c.Parameters[name] = &template.Parameter{Secret: leaf.Is(value.Secret)}
	c.passed[name] = template.AsText(given)
	if n.homes[leaf.Text] == "" { // a sibling's output has seen to it already
		c.passed[name] = ifMade(n.resources[leaf.Text], c.passed[name], asItIs)
	}
	return template.FromText(value.NewNative(name), leaf)
}

// rewired returns a copy of a resource with its leaves rewritten, that waits for other resources.
func rewired(original *template.Resource, rewrite func(leaf *value.Value) *value.Value, waits []string) *template.Resource {
	r := *original
	r.Properties = r.Properties.Substitute(rewrite)
	if r.Attributes != nil {
		r.Attributes = r.Attributes.Substitute(rewrite)
	}
	r.DependsOn = unreferred(&r, waits)
	return &r
}

// unreferred returns, sorted, those of the names that a resource does not refer to. A
// reference makes it wait already. The slice is reused.
func unreferred(r *template.Resource, names []string) []string {
	if len(names) == 0 {
		return nil
	}
	referred := map[string]bool{}
	noteReferred(r.Properties, referred)
	noteReferred(r.Attributes, referred)
	names = slices.DeleteFunc(names, func(name string) bool { return referred[name] })
	slices.Sort(names)
	return slices.Compact(names)
}
