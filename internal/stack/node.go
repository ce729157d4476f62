package stack

import (
	"cmp"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// Node is one resource instance.
type Node struct {
	*graph.Resource
	// Converted is what the instance's rule made of it. Unit is the same, until the
	// user takes the instance out or writes it by hand; it is then empty.
	Converted, Unit *graph.Unit
	Stack           *Stack
	// Entries are its resources in the template, the one that stands for it first.
	Entries []*Entry
	// Hosts are the instances that it is folded into, and Guests those folded into it.
	Hosts, Guests []*Node
	// Needs lists the instances, and the groups of them, that must exist first.
	Needs []*Node
	// IsGroup is set if it is no instance, but stands for its Needs. Only other Needs hold such a node.
	IsGroup bool
	// Detached lists the instances whose names it spells out, and so does not wait for.
	Detached []*Node
	// SpellsOut lists those whose names it writes without asking their stack, should that be another.
	SpellsOut []*Node
	// Awaits lists those in later stacks that its guests read. The guests are set in a second deployment.
	Awaits []*Node

	// When says, in Terraform's language, for which values of the switches it exists. It is empty if for all.
	When string

	// Withdrawn is set if the user took it out of the template.
	Withdrawn bool
	// Imported is a Map of what constraints say of a resource that exists already, or nil.
	Imported *value.Value
	// ChosenID is the logical id that the user gave it, and ChosenAddress an address
	// from which they want the id made. Both are empty unless it was added or renamed.
	ChosenID, ChosenAddress string

	// ids is the table of Root.UseIDs.
	ids map[string]string
	// exports holds how each attribute that was asked for is read in the template.
	exports map[string]*value.Value
}

// nothing is what an instance without a rule becomes. It is shared, and never changed.
var nothing = &graph.Unit{}

func newNode(resource *graph.Resource, unit *graph.Unit) *Node {
	unit = cmp.Or(unit, nothing)
	return &Node{Resource: resource, Converted: unit, Unit: unit}
}

// ForgetRule sets aside what the rule made of the instance, its diagnostics too.
func (n *Node) ForgetRule() { n.Unit = nothing }

// LogicalID names one of the instance's resources. part is empty for the main one.
func (n *Node) LogicalID(part string) string {
	if n.ChosenID != "" && part == "" {
		return n.ChosenID
	}
	compact := n.CompactID(part)
	return cmp.Or(n.ids[compact], compact)
}

// FirstID is the logical id of the main resource before the user renames it.
func (n *Node) FirstID() string {
	compact := template.LogicalID(n.NameSource(), "")
	return cmp.Or(n.ids[compact], compact)
}

// CompactID is the logical id that follows from the instance's address alone.
func (n *Node) CompactID(part string) string {
	return template.LogicalID(cmp.Or(n.ChosenID, n.ChosenAddress, n.NameSource()), part)
}

// Present reports whether a template holds the instance in some form.
func (n *Node) Present() bool { return n.Entries != nil || n.Hosts != nil }

// External reports whether the instance stays outside the stack by design, or by the user's wish.
func (n *Node) External() bool {
	return n.Role == graph.External && n.Entries == nil || n.Role == graph.Left && n.Hosts == nil || n.Withdrawn || n.Unit.Adopted()
}

// Holder returns the instance whose resource holds this one's values: its first host, or itself.
func (n *Node) Holder() *Node {
	if len(n.Hosts) > 0 {
		return n.Hosts[0]
	}
	return n
}

// Main returns the resource that stands for an instance that is Present.
func (n *Node) Main() *Entry { return n.Holder().Entries[0] }

// MoveTo takes an instance, with its guests, from its stack to another.
func (n *Node) MoveTo(s *Stack) {
	for _, e := range n.Entries {
		n.Stack.Remove(e.ID)
		s.Put(e)
	}
	n.Stack = s
	for _, guest := range n.Guests {
		guest.Stack = s
	}
}

// AddEntry puts one of the instance's resources into its stack.
func (n *Node) AddEntry(id, part string, resource template.Resource) *Entry {
	e := &Entry{Resource: resource, ID: id, Part: part, Owner: n}
	if n.ids != nil {
		compact := n.CompactID(part)
		if n.ids[compact] == id {
			e.compactID = compact
		}
	}
	n.Entries = append(n.Entries, e)
	n.Stack.Put(e)
	return e
}

// AddPart puts a resource that the instance's rule made into its stack.
func (n *Node) AddPart(part graph.Part) { n.AddPartAs(n.LogicalID(part.Name), part) }

// AddPartAs is AddPart for a caller that has the part's logical id already, which takes a hash to make.
func (n *Node) AddPartAs(id string, part graph.Part) {
	resource := template.Resource{Type: part.Type, Properties: part.Properties, Attributes: part.Attributes, Retain: n.Retain}
	for _, name := range part.After {
		resource.DependsOn = append(resource.DependsOn, n.LogicalID(name))
	}
	e := n.AddEntry(id, part.Name, resource)
	if part.Helper != nil {
		e.Helper = new(*part.Helper) // the unit is shared with other passes
		// What it makes is there already, so a rollback of its creation must not delete that.
		e.Retain = e.Retain || n.Live != nil
	}
}

// AddEmptyEntry gives the instance a main resource that has no properties yet.
func (n *Node) AddEmptyEntry(resourceType string) *Entry {
	resource := template.Resource{Type: resourceType, Properties: value.NewMap(nil), Retain: n.Retain}
	return n.AddEntry(n.LogicalID(""), "", resource)
}

// Export returns what SetExport was given for an attribute, or nil.
func (n *Node) Export(attribute string) *value.Value { return n.exports[attribute] }

// SetExport says how an attribute is read in the template.
func (n *Node) SetExport(attribute string, v *value.Value) {
	if n.exports == nil {
		n.exports = map[string]*value.Value{}
	}
	n.exports[attribute] = v
}
