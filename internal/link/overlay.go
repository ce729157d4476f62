package link

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// Overlay is a hand-written template that is laid over a converted one.
type Overlay struct {
	Name string
	Doc  *value.Value
}

// overlaid is an Overlay, read for the stack that it belongs to.
type overlaid struct {
	*template.Template
	name  string
	stack *stack
}

// readOverlays gives each overlay to the first stack of its dialect, or to the
// one that holds a resource that it names.
func (p *pass) readOverlays() error {
	for _, o := range p.Overlays {
		found, fault := overlaid{name: o.Name}, errors.New("the root has no stack")
		for _, s := range p.stacks {
			if s.dialect == nil {
				continue
			}
			t, err := s.dialect.Read(o.Doc)
			names := func(key string) bool { return p.lookup(key) != nil && p.lookup(key).stack == s }
			if fault = err; err == nil && (found.stack == nil || slices.ContainsFunc(sortedKeys(t.Resources), names)) {
				found.Template, found.stack = t, s
			}
		}
		if found.stack == nil {
			return fmt.Errorf("%s cannot be laid over this root: %w", o.Name, fault)
		}
		p.overlays = append(p.overlays, found)
	}
	return nil
}

// lookup returns the instance with an address or a logical id, or nil.
func (p *pass) lookup(name string) *node {
	if p.ids == nil {
		p.ids = make(map[string]*node, len(p.order))
		for _, n := range p.order {
			p.ids[template.LogicalID(n.Address, "")] = n
		}
	}
	return cmp.Or(p.nodes[name], p.ids[name])
}

// fillGaps makes a resource of each overlay entry that stands for an instance
// that no rule converted. It comes before references are resolved, so that they
// can lead to it; an output named ADDRESS.ATTRIBUTE says how.
func (p *pass) fillGaps() {
	for _, o := range p.overlays {
		for _, key := range sortedKeys(o.Resources) {
			n := p.lookup(key)
			if n == nil || n.present() || n.external || p.dropped[n.Address] != nil || n.unit.Patches != nil && o.Resources[key].Type == "" {
				continue
			}
			e := &entry{id: n.logicalID(""), owner: n, Resource: template.Resource{Type: o.Resources[key].Type, Properties: value.NewMap(nil), Retain: n.Retain}}
			n.stack, n.unit, n.entries, o.stack.entries[e.id] = o.stack, &graph.Unit{}, []*entry{e}, e
		}
		for _, name := range sortedKeys(o.Outputs) {
			if n, attribute := p.exportNamed(name); n != nil {
				n.setExport(attribute, p.handWritten(o.Outputs[name].Value))
			}
		}
	}
}

func (p *pass) exportNamed(output string) (*node, string) {
	dot := max(strings.LastIndex(output, "."), 0)
	return p.nodes[output[:dot]], output[min(dot+1, len(output)):]
}

// idOf returns the logical id for a name in a hand-written file, which may be an address.
func (p *pass) idOf(name string) string {
	if n := p.lookup(name); n != nil {
		return n.user().logicalID("")
	}
	return name
}

func (p *pass) handWritten(v *value.Value) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value { return leaf.Renamed(p.idOf(leaf.Text)) })
}

// overlay merges the overlays in. It reports every conflict at once.
func (p *pass) overlay() error {
	var conflicts []error
	for _, o := range p.overlays {
		s := o.stack
		conflict := func(what, other string) {
			conflicts = append(conflicts, fmt.Errorf("%s and %s give %s different values; remove one, or override it with an `equals` constraint", o.name, other, what))
		}
		for _, name := range sortedKeys(o.Parameters) {
			if old := s.parameters[name]; old != nil && !value.Same(old.Written, o.Parameters[name].Written) {
				conflict("the parameter "+name, s.sources[name])
			}
			s.parameters[name], s.sources[name] = o.Parameters[name], o.name
		}
		if o.Sections != nil {
			var clash []string
			if s.sections, clash, _ = value.Merge(s.sections, o.Sections); clash != nil {
				conflict(strings.Join(clash, "."), "an earlier overlay")
			}
		}
		for _, key := range sortedKeys(o.Resources) {
			p.overlayResource(o, key, conflict)
		}
		for _, name := range sortedKeys(o.Outputs) {
			if n, _ := p.exportNamed(name); n == nil {
				p.overlayOutput(o, name, conflict)
			}
		}
	}
	return errors.Join(conflicts...)
}

func (p *pass) overlayResource(o overlaid, key string, conflict func(what, other string)) {
	s, r, id := o.stack, o.Resources[key], p.idOf(key)
	if n := p.lookup(key); p.dropped[id] != nil || n != nil && !n.present() {
		return
	}
	e := s.entries[id]
	if e == nil {
		at := diag.Place{Address: key, Pos: diag.Pos{File: o.name, Line: 1}}
		if strings.Contains(key, ".") || r.Type == "" {
			p.diags.Add(diag.Error, diag.NoMatch, at, "no resource of the root has this address or logical id%s; correct it, or give a new one a plain name and a type", p.nearName(key))
			return
		}
		e = p.addEntry(s, id, r.Type, at.Pos)
	}
	other := cmp.Or(s.sources[id], e.owner.Pos.File)
	if r.Type != "" && r.Type != e.Type {
		conflict("the type of "+e.owner.Address, other)
	}
	clash := func(path []string) { conflict(addr.JoinPath(e.owner.Address+" ", path...), other) }
	if r.Properties != nil {
		e.Properties = lay(e.Properties, p.handWritten(r.Properties), nil, clash)
		e.mend(r.Properties)
	}
	if r.Attributes != nil {
		e.Attributes = lay(e.Attributes, p.handWritten(r.Attributes), nil, clash)
	}
	for _, name := range r.DependsOn {
		e.addDependency(p.idOf(name))
	}
	e.Retain, s.sources[id] = e.Retain || r.Retain, o.name
	// It may use the overlay's conditions and mappings, which only the top template has.
	e.pinned = e.pinned || o.Sections != nil || r.Properties != nil && ownStack.MatchString(r.Properties.String())
}

// ownStack matches the pseudo parameters that a nested stack has other values of.
var ownStack = regexp.MustCompile(`\b((AWS|ALIYUN)::Stack(Name|Id)|OS::stack_(name|id))\b`)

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
	case under.Scalar() && over.Scalar() && under.Text == over.Text || value.Same(under, over):
	default:
		clash(path)
	}
	return under
}

// lacking reports whether a value holds something that the conversion could not supply.
func lacking(v *value.Value) bool {
	for leaf := range v.Leaves() {
		if leaf.Kind == value.Opaque || leaf.Kind == value.Param && !strings.HasPrefix(leaf.Text, "var.") {
			return true
		}
	}
	return false
}

func (p *pass) overlayOutput(o overlaid, name string, conflict func(what, other string)) {
	s, value := o.stack, p.handWritten(o.Outputs[name].Value)
	i := slices.IndexFunc(s.outputs, func(have *output) bool {
		return have.name == name || have.name == "" && template.Name(strings.TrimPrefix(have.address, "output.")) == name
	})
	if i < 0 {
		i, s.outputs = len(s.outputs), append(s.outputs, &output{address: name, stack: s, pos: diag.Pos{File: o.name, Line: 1}})
	}
	have := s.outputs[i]
	have.value = lay(have.value, value, nil, func([]string) { conflict("the output "+name, have.pos.File) })
	have.name, have.written = name, o.Outputs[name].Written
}

// addEntry adds a resource that stands for no Terraform instance.
func (p *pass) addEntry(s *stack, id, resourceType string, pos diag.Pos) *entry {
	n := &node{Resource: &graph.Resource{Address: addr.ParseInstance(id), Pos: pos}, Address: id, unit: &graph.Unit{}, stack: s, id: id}
	e := &entry{id: id, owner: n, Resource: template.Resource{Type: resourceType, Properties: value.NewMap(nil)}}
	n.entries, s.entries[id], p.added = []*entry{e}, e, append(p.added, n)
	return e
}

func (e *entry) addDependency(id string) {
	if i, found := slices.BinarySearch(e.DependsOn, id); !found {
		e.DependsOn = slices.Insert(slices.Clip(e.DependsOn), i, id)
	}
}

// mend notes the names of properties that were set by hand. An argument of the
// same name that no rule carried over has then been dealt with.
func (e *entry) mend(properties *value.Value) {
	for key, item := range properties.All() {
		e.mended = append(e.mended, strings.ToLower(key))
		e.mend(item)
	}
}

func (n *node) mends(d diag.Diagnostic) bool {
	if d.Code != diag.UnsupportedArgument && d.Code != diag.UnsupportedValue || !n.present() {
		return false
	}
	name := addr.WithoutKeys(d.Attribute)
	return slices.Contains(n.user().entries[0].mended, strings.ReplaceAll(name[strings.LastIndex(name, ".")+1:], "_", ""))
}

// withdraw takes an instance out of the template at the user's wish, with what is folded into it.
func (p *pass) withdraw(n *node, why string) {
	for _, e := range n.entries {
		delete(n.stack.entries, e.id)
		n.stack.gone[e.id] = true
	}
	for _, guest := range n.guests {
		p.withdraw(guest, why)
	}
	n.entries, n.hosts, n.guests, n.external, n.unit = nil, nil, nil, true, &graph.Unit{}
	p.diags.Add(diag.Info, diag.External, n.At(""), "%s", why)
}

// tieLooseEnds deals with the names that edits by hand left leading nowhere.
func (p *pass) tieLooseEnds(s *stack, ids []string) {
	variables := map[string]*value.Value{}
	s.rewrite(func(leaf *value.Value) *value.Value {
		if name, ok := strings.CutPrefix(leaf.Text, "var."); ok && leaf.Kind == value.Param {
			if old := variables[template.Name(name)]; old == nil || old.TypeOf() != cty.String {
				variables[template.Name(name)] = leaf.Without(value.Quoted)
			}
		}
		return leaf
	})
	s.rewrite(func(leaf *value.Value) *value.Value {
		e := s.entries[leaf.Text]
		switch {
		case leaf.Kind != value.Native || s.parameters[leaf.Text] != nil:
		case e == nil && variables[leaf.Text] != nil:
			return variables[leaf.Text]
		case e == nil:
			reason := "it refers to " + leaf.Text + ", which is not in the template" + diag.DidYouMean(leaf.Text, ids)
			return value.NewOpaque(reason).Typed(leaf.Type).Noted(&value.Note{Code: diag.Dangling})
		case len(leaf.Keys) > 0:
			if t := s.schemas.Type(e.Type); t != nil && !t.HasAttribute(leaf.Keys[0]) {
				return value.NewOpaque(e.Type + " has no attribute " + leaf.Keys[0]).Noted(&value.Note{Code: diag.NoSuchAttribute})
			}
		}
		return leaf
	})
	for _, id := range ids {
		e := s.entries[id]
		e.DependsOn = slices.DeleteFunc(slices.Clone(e.DependsOn), func(other string) bool {
			if s.entries[other] == nil && !s.gone[other] && p.lookup(other) == nil {
				p.diags.Add(diag.Error, diag.Dangling, e.owner.At(""), "it depends on %s, which is not in the template%s; correct the name", other, diag.DidYouMean(other, ids))
			}
			return s.entries[other] == nil
		})
	}
}
