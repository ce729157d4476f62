package link

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template/merge"
)

// scale copies the resources whose logical ids start with a scaled prefix.
func (p *pass) scale() error {
	for _, scaling := range p.Scalings {
		matched := false
		for _, s := range p.stacks {
			if slices.ContainsFunc(sortedKeys(s.entries), func(id string) bool { return strings.HasPrefix(id, scaling.Prefix+"0") }) {
				if err := p.scaleStack(s, scaling); err != nil {
					return fmt.Errorf("--scale %s: %w", scaling.Prefix, err)
				}
				matched = true
			}
		}
		if !matched {
			p.diags.Add(diag.Error, diag.NoMatch, diag.Place{}, "--scale %[1]s matches nothing, as no logical id starts with %[1]s0; the report lists the ids", scaling.Prefix)
		}
	}
	return nil
}

func (p *pass) scaleStack(s *stack, scaling merge.Scaling) error {
	// Each body says, in a number that scaling leaves alone, what it is a copy of.
	ids, resources, outputs := sortedKeys(s.entries), map[string]*value.Value{}, map[string]*value.Value{}
	for i, id := range ids {
		e := s.entries[id]
		resources[id] = value.Pair("From", value.Int(i)).Set("Properties", e.Properties).Set("Beside", e.Attributes).Set("DependsOn", value.Strings(e.DependsOn))
	}
	s.nameOutputs()
	for i, o := range s.outputs {
		outputs[o.name] = value.Pair("From", value.Int(i)).Set("Value", o.value)
	}
	doc, err := merge.Scale(value.Pair("Resources", value.NewMap(resources)).Set("Outputs", value.NewMap(outputs)), []merge.Scaling{scaling}, p.Limits)
	if err != nil {
		return err
	}
	before, outputsBefore := s.entries, s.outputs
	s.entries, s.outputs = map[string]*entry{}, nil
	for id, body := range doc.Get("Resources").All() {
		i, _ := body.Get("From").AsInt()
		e := before[ids[i]]
		if original := e; id != e.id && p.dropped[id] != nil {
			continue
		} else if id != e.id {
			e = p.addEntry(s, id, e.Type, e.owner.Pos)
			e.Retain, e.pinned = original.Retain, original.pinned
			p.diags.Add(diag.Warning, diag.Scaled, original.owner.At(""), "its copies have the same properties; change any name that must be unique, with a constraint")
		}
		e.Properties, e.Attributes, e.DependsOn, s.entries[id] = body.Get("Properties"), body.Get("Beside"), nil, e
		for _, name := range body.Get("DependsOn").Items {
			e.addDependency(name.Text)
		}
	}
	for _, id := range ids {
		if e := before[id]; s.entries[id] == nil {
			p.withdraw(e.owner, "--scale leaves it out")
		}
	}
	for name, body := range doc.Get("Outputs").All() {
		i, _ := body.Get("From").AsInt()
		o := outputsBefore[i]
		if name != o.name {
			copied := *o
			o, copied.name = &copied, name
		}
		o.value, s.outputs = body.Get("Value"), append(s.outputs, o)
	}
	return nil
}
