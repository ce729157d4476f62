package stack

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// Stack is one template in the making, with what ties it to the root.
type Stack struct {
	Placement graph.Placement
	// Alias tells it from the root's other stacks for its target. It is the Placement's, unless the stack is a later phase.
	Alias string
	// Target and Schemas are nil if the root has nothing for any stack service.
	Target  *spec.Target
	Schemas *schema.Catalog
	// IsRemainder is set if it stands for a Terraform root, whose folder is its File.
	IsRemainder bool
	// Dir is the folder of the stack's files and File its top template, relative to the report.
	Dir, File string

	// Template holds the Resource of each Entry; change which through Put and Remove.
	// Its parameters are the overlays' alone until the stack is rendered, and it has
	// its outputs once they are named.
	Template *template.Template
	Outputs  []*Output

	// Wires holds the outputs of other stacks that supply parameters, by the parameters' addresses.
	Wires map[string]*Output
	// After holds the stacks that must be deployed first.
	After map[*Stack]bool
	// Twice is set if it is deployed again after the others, with Wires that it first goes without.
	Twice bool
	// Descriptions describes, by address, the parameters that linking itself introduced.
	Descriptions map[string]string
	// Optional holds the addresses of the parameters for which the stack has a value of its own.
	Optional map[string]bool
	// DeclaredBy names the overlay that declares each hand-written parameter.
	DeclaredBy map[string]string
	// EarlierParameters gives the address of each parameter in an earlier report, by its name.
	EarlierParameters map[string]string
	// Homes gives the file of each resource, once the stack is rendered.
	Homes map[string]string

	entries map[string]*Entry
}

// Output is a value that a stack gives out.
type Output struct {
	template.Output
	// Address is what it stands for: an output of the root, or an attribute that another stack reads.
	Address string
	// Name is empty until NameOutputs, unless the user chose it.
	Name  string
	Stack *Stack
	Pos   diag.Pos
	// ByHand is set if it may hold values that a person wrote, function calls among them.
	ByHand bool
	// When is as a Node's.
	When string
	// ForReaders is set if it is there only for another root.
	ForReaders bool
}

// NewRemainder returns what stands for a Terraform root in wires, and in the order of stacks.
func NewRemainder(folder string) *Stack {
	s := New(nil)
	s.IsRemainder = true
	s.Dir = folder
	s.File = folder
	return s
}

// New returns an empty stack for a target, which may be nil.
func New(t *spec.Target) *Stack {
	s := &Stack{
		Target:       t,
		Template:     template.New(),
		Wires:        map[string]*Output{},
		After:        map[*Stack]bool{},
		Descriptions: map[string]string{},
		Optional:     map[string]bool{},
		DeclaredBy:   map[string]string{},
		entries:      map[string]*Entry{},
	}
	if t != nil {
		s.Schemas = schema.Open(t.Name())
	}
	return s
}

// Blank returns a stack for the same place and files, with nothing in it.
func (s *Stack) Blank() *Stack {
	blank := New(s.Target)
	blank.Placement = s.Placement
	blank.Alias = s.Alias
	blank.Dir = s.Dir
	blank.File = s.File
	blank.EarlierParameters = s.EarlierParameters
	return blank
}

// Entry returns the resource with a logical id, or nil.
func (s *Stack) Entry(id string) *Entry { return s.entries[id] }

// Entries returns the resources by logical id. The map is the stack's own, and only to be read.
func (s *Stack) Entries() map[string]*Entry { return s.entries }

// IDs lists the logical ids in order.
func (s *Stack) IDs() []string { return slices.Sorted(maps.Keys(s.entries)) }

// Sorted lists the resources in the order of the logical ids that they have in the compact
// style, so that the style decides nothing that follows from this order.
func (s *Stack) Sorted() []*Entry {
	entries := slices.AppendSeq(make([]*Entry, 0, len(s.entries)), maps.Values(s.entries))
	parallel.Sort(entries, func(a, b *Entry) int {
		return strings.Compare(cmp.Or(a.compactID, a.ID), cmp.Or(b.compactID, b.ID))
	})
	return entries
}

// Put adds a resource to the template, in place of any with the same id.
func (s *Stack) Put(e *Entry) {
	s.entries[e.ID] = e
	s.Template.Resources[e.ID] = &e.Resource
}

// Remove takes a resource out of the template.
func (s *Stack) Remove(id string) {
	delete(s.entries, id)
	delete(s.Template.Resources, id)
}

// ChangeID renames a resource in its template, and in all that refers to it.
func (s *Stack) ChangeID(e *Entry, newID string) {
	oldID := e.ID
	s.Remove(oldID)
	e.ID = newID
	s.Put(e)
	s.Rewrite(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Native && leaf.Text == oldID {
			return leaf.Renamed(newID)
		}
		return leaf
	})
	for _, other := range s.Entries() {
		if slices.Contains(other.DependsOn, oldID) {
			other.RemoveDependencies(func(id string) bool { return id == oldID })
			other.AddDependency(newID)
		}
	}
}

// WaitsFor lists the resources that one refers to or depends on, with repeats.
func (s *Stack) WaitsFor(e *Entry) []*Entry {
	var others []*Entry
	for _, id := range append(e.References(), e.DependsOn...) {
		if other := s.entries[id]; other != nil { // else it is a parameter
			others = append(others, other)
		}
	}
	return others
}

// AddOutput adds an output that has no name yet.
func (s *Stack) AddOutput(address string, v *value.Value, pos diag.Pos) *Output {
	o := &Output{Output: template.Output{Value: v}, Address: address, Stack: s, Pos: pos}
	s.Outputs = append(s.Outputs, o)
	return o
}

// NameOutputs names the outputs that have no name yet, and puts all into the Template.
func (s *Stack) NameOutputs() {
	// Those for other roots go last, so that a new reader renames none of the root's own.
	s.nameOutputs(func(o *Output) bool { return !o.ForReaders })
	s.nameOutputs(func(o *Output) bool { return o.ForReaders })
	clear(s.Template.Outputs)
	for _, o := range s.Outputs {
		s.Template.Outputs[o.Name] = &o.Output
	}
}

func (s *Stack) nameOutputs(chosen func(*Output) bool) {
	var addresses []string
	taken := map[string]bool{}
	for _, o := range s.Outputs {
		taken[o.Name] = true
		if o.Name == "" && chosen(o) {
			addresses = append(addresses, o.Address)
		}
	}
	names := Names(addresses, taken)
	for _, o := range s.Outputs {
		if o.Name == "" {
			o.Name = names[o.Address]
		}
	}
}

// Values lists every value of the stack, in no fixed order.
func (s *Stack) Values() []*value.Value {
	var values []*value.Value
	for _, e := range s.entries {
		for _, v := range e.Values() {
			values = append(values, *v)
		}
	}
	for _, o := range s.Outputs {
		values = append(values, o.Value)
	}
	return values
}

// Rewrite substitutes the leaves of every value of the stack, in no fixed order.
func (s *Stack) Rewrite(f func(leaf *value.Value) *value.Value) {
	for _, e := range s.entries {
		for _, v := range e.Values() {
			*v = (*v).Substitute(f)
		}
	}
	for _, o := range s.Outputs {
		o.Value = o.Value.Substitute(f)
	}
}
