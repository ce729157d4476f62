package edit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/template"
)

// overlayer lays hand-written templates over the converted ones.
type overlayer struct {
	*workspace
	overlays []overlay
	// lastOverlay names the overlay that last wrote to a resource, for a conflict's message.
	lastOverlay map[*stack.Entry]string
	conflicts   []error
}

// overlay is an Overlay, read for the stack that it belongs to.
type overlay struct {
	*template.Template
	name  string
	stack *stack.Stack
}

// pos is where messages point to. An overlay's includes were expanded, so its lines are not known.
func (o overlay) pos() diag.Pos { return diag.Pos{File: o.name, Line: 1} }

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }

func (l *overlayer) read(overlays []Overlay) error {
	for _, given := range overlays {
		o, err := l.chooseStack(given)
		if err != nil {
			return fmt.Errorf("%s cannot be laid over this root: %w", given.Name, err)
		}
		l.overlays = append(l.overlays, o)
	}
	return nil
}

// chooseStack gives an overlay to the stack that holds a resource that it names, or
// else to the first in whose dialect it is written.
func (l *overlayer) chooseStack(given Overlay) (overlay, error) {
	chosen := overlay{name: given.Name}
	fault := errors.New("the root has no stack")
	for _, s := range l.root.Stacks {
		if s.Target == nil {
			continue
		}
		t, err := s.Target.Read(given.Doc)
		if err != nil {
			fault = err
			continue
		}
		if chosen.stack == nil || l.namesResourceOf(t, s) {
			chosen.Template = t
			chosen.stack = s
		}
	}
	if chosen.stack == nil {
		return chosen, fault
	}
	return chosen, nil
}

func (l *overlayer) namesResourceOf(t *template.Template, s *stack.Stack) bool {
	for name := range t.Resources {
		if n := l.instance(name); n != nil && n.Stack == s {
			return true
		}
	}
	return false
}

func (l *overlayer) fillGaps() {
	for _, o := range l.overlays {
		for _, name := range sortedKeys(o.Resources) {
			resourceType := o.Resources[name].Type
			if n := l.instance(name); n != nil && l.isGap(n, resourceType) {
				n.Stack = o.stack
				n.ForgetRule()
				n.AddEmptyEntry(resourceType)
			}
		}
		for _, name := range sortedKeys(o.Outputs) {
			if n, attribute := l.exportNamed(name); n != nil {
				n.SetExport(attribute, l.withLogicalIDs(o.Outputs[name].Value))
			}
		}
	}
}

// isGap reports whether an instance is going to be in no template, unless an overlay writes it.
func (l *overlayer) isGap(n *stack.Node, resourceType string) bool {
	if n.Present() || n.External() || l.root.IsDropped(n.Address) {
		return false
	}
	// With no type, the entry only adds to the resource that the instance will be folded into.
	return n.Unit.Patches == nil || resourceType != ""
}

// exportNamed reads an output's name as ADDRESS.ATTRIBUTE. Such an output is none: it
// says how other resources read that attribute. For any other name, the node is nil.
func (l *overlayer) exportNamed(output string) (n *stack.Node, attribute string) {
	attribute = addr.LastName(output)
	address, found := strings.CutSuffix(output, "."+attribute)
	if !found {
		return nil, ""
	}
	return l.root.Named(address), attribute
}

// logicalID returns the id for a name in an overlay, which may be an address.
func (l *overlayer) logicalID(name string) string {
	if n := l.instance(name); n != nil {
		return n.Holder().LogicalID("")
	}
	return name
}

func (l *overlayer) withLogicalIDs(v *value.Value) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value { return leaf.Renamed(l.logicalID(leaf.Text)) })
}

// merge lays each overlay over its stack. Its error has every conflict.
func (l *overlayer) merge() error {
	for _, o := range l.overlays {
		o.stack = l.phaseFor(o)
		l.mergeParameters(o)
		l.mergeSections(o)
		for _, name := range sortedKeys(o.Resources) {
			l.mergeResource(o, name)
		}
		for _, name := range sortedKeys(o.Outputs) {
			if n, _ := l.exportNamed(name); n == nil {
				l.mergeOutput(o, name)
			}
		}
	}
	return errors.Join(l.conflicts...)
}

// phaseFor follows the resources that an overlay names, if their stack has since been cut into phases.
func (l *overlayer) phaseFor(o overlay) *stack.Stack {
	for _, s := range l.root.Stacks {
		if s.Placement == o.stack.Placement && l.namesResourceOf(o.Template, s) {
			return s
		}
	}
	return o.stack
}

func (l *overlayer) conflict(o overlay, what, otherFile string) {
	err := fmt.Errorf("%s and %s give %s different values; remove one, or override it with an `equals` constraint", o.name, otherFile, what)
	l.conflicts = append(l.conflicts, err)
}

func (l *overlayer) mergeParameters(o overlay) {
	declared := o.stack.Template.Parameters
	for _, name := range sortedKeys(o.Parameters) {
		if old := declared[name]; old != nil && !value.Same(old.Written, o.Parameters[name].Written) {
			l.conflict(o, "the parameter "+name, o.stack.DeclaredBy[name])
		}
		declared[name] = o.Parameters[name]
		o.stack.DeclaredBy[name] = o.name
	}
}

func (l *overlayer) mergeSections(o overlay) {
	if o.Sections == nil {
		return
	}
	merged, clash, _ := value.Merge(o.stack.Template.Sections, o.Sections)
	o.stack.Template.Sections = merged
	if clash != nil {
		l.conflict(o, strings.Join(clash, "."), "an earlier overlay")
	}
}

func (l *overlayer) mergeResource(o overlay, name string) {
	e := l.entryFor(o, name)
	if e == nil {
		return
	}
	written := o.Resources[name]
	address := e.Owner.Address.String()
	otherFile := cmp.Or(l.lastOverlay[e], e.Owner.Pos.File)
	if written.Type != "" && written.Type != e.Type {
		l.conflict(o, "the type of "+address, otherFile)
	}
	clash := func(path []string) { l.conflict(o, addr.JoinPath(address+" ", path...), otherFile) }
	if written.Properties != nil {
		e.Properties = lay(e.Properties, l.withLogicalIDs(written.Properties), nil, clash)
		l.mendAll(e, written.Properties)
	}
	if written.Attributes != nil {
		e.Attributes = lay(e.Attributes, l.withLogicalIDs(written.Attributes), nil, clash)
	}
	for _, other := range written.DependsOn {
		e.AddDependency(l.logicalID(other))
	}
	e.Retain = e.Retain || written.Retain
	e.Pinned = e.Pinned || needsTopTemplate(o, written)
	e.ByHand = true
	l.lastOverlay[e] = o.name
}

// entryFor returns the resource that an overlay names, and adds it if it is new. It
// returns nil for one that is in no template, which has its own diagnostics.
func (l *overlayer) entryFor(o overlay, name string) *stack.Entry {
	id := l.logicalID(name)
	if n := l.instance(name); l.isDropped(id) || n != nil && !n.Present() {
		return nil
	}
	if e := o.stack.Entry(id); e != nil {
		return e
	}
	resourceType := o.Resources[name].Type
	if looksLikeAddress(name) || resourceType == "" {
		l.root.Diagnostics.Add(diag.Error, diag.NoMatch, diag.Place{Address: name, Pos: o.pos()},
			"no resource of the root has this address or logical id%s; correct it, or give a new one a plain name and a type", l.nearName(name))
		return nil
	}
	return l.root.AddResource(o.stack, id, resourceType, o.pos())
}

// needsTopTemplate reports whether a resource would mean something else in a nested stack.
// That has none of the overlay's conditions and mappings, and a name and id of its own.
func needsTopTemplate(o overlay, written *template.Resource) bool {
	if o.Sections != nil {
		return true
	}
	return written.Properties != nil && o.stack.Target.Linking.OwnStack.MatchString(written.Properties.String())
}

// mendAll notes the names of all properties that an overlay sets, at any depth of maps.
func (l *overlayer) mendAll(e *stack.Entry, properties *value.Value) {
	for name, item := range properties.All() {
		l.mend(e, name)
		l.mendAll(e, item)
	}
}

func (l *overlayer) mergeOutput(o overlay, name string) {
	out := outputNamed(o.stack, name)
	if out == nil {
		out = o.stack.AddOutput(name, nil, o.pos())
	}
	written := o.Outputs[name]
	clash := func([]string) { l.conflict(o, "the output "+name, out.Pos.File) }
	out.Value = lay(out.Value, l.withLogicalIDs(written.Value), nil, clash)
	out.Name = name
	out.ByHand = true
	out.Written = written.Written
}

// outputNamed returns the output that has a name, or is going to have it, or else nil.
func outputNamed(s *stack.Stack, name string) *stack.Output {
	for _, o := range s.Outputs {
		own, _ := addr.CutOutput(o.Address)
		if o.Name == name || o.Name == "" && template.Name(own) == name {
			return o
		}
	}
	return nil
}

// lay returns a value with another laid over it. That may fill what is missing,
// untranslatable or only a default; any other difference is a clash.
func lay(under, over *value.Value, path []string, clash func(path []string)) *value.Value {
	switch {
	case under == nil:
		return over
	case under.Kind == value.Map && over.Kind == value.Map && !under.Is(value.Verbatim):
		for key, item := range over.All() {
			under = under.Set(key, lay(under.Get(key), item, append(slices.Clip(path), key), clash))
		}
		return under
	case under.Is(value.Defaulted) || lacking(under):
		return over
	}
	sameText := under.Scalar() && over.Scalar() && under.Text == over.Text // 80 and "80"
	if !sameText && !value.Same(under, over) {
		clash(path)
	}
	return under
}
