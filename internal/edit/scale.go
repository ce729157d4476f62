package edit

import (
	"fmt"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/stack"
	"github.com/stackferry/stackferry/internal/template/merge"
)

// scale copies the resources whose logical ids start with a prefix and 0, in every stack.
func (w *workspace) scale(scaling merge.Scaling, l limits.Limits) error {
	matched := false
	for _, s := range w.root.Stacks {
		if !hasIDStarting(s, scaling.Prefix+"0") {
			continue
		}
		matched = true
		s.NameOutputs() // an output is copied if its name matches
		scaled, err := merge.ScaleTemplate(s.Template, scaling, l)
		if err != nil {
			return fmt.Errorf("--scale %s: %w", scaling.Prefix, err)
		}
		w.takeResources(s, scaled)
		takeOutputs(s, scaled)
	}
	if !matched {
		w.root.Diagnostics.Add(diag.Error, diag.NoMatch, diag.Place{},
			"--scale %[1]s matches nothing, as no logical id starts with %[1]s0; the report lists the ids", scaling.Prefix)
	}
	return nil
}

func hasIDStarting(s *stack.Stack, prefix string) bool {
	for id := range s.Entries() {
		if strings.HasPrefix(id, prefix) {
			return true
		}
	}
	return false
}

// takeResources replaces a stack's resources by the scaled ones. An original keeps its entry.
func (w *workspace) takeResources(s *stack.Stack, scaled *merge.Scaled) {
	originals := s.Sorted()
	byID := make(map[string]*stack.Entry, len(originals))
	for _, e := range originals {
		byID[e.ID] = e
		s.Remove(e.ID)
	}
	for _, id := range sortedKeys(scaled.Template.Resources) {
		e := byID[scaled.ResourceOrigins[id]]
		if id != e.ID {
			if w.isDropped(id) {
				continue
			}
			e = w.addCopy(s, id, e)
		}
		resource := scaled.Template.Resources[id]
		e.Properties = resource.Properties
		e.Attributes = resource.Attributes
		e.DependsOn = nil
		for _, other := range resource.DependsOn {
			e.AddDependency(other)
		}
		s.Put(e)
	}
	for _, e := range originals {
		if s.Entry(e.ID) == nil {
			w.withdraw(e.Owner, "--scale leaves it out")
		}
	}
}

func (w *workspace) addCopy(s *stack.Stack, id string, original *stack.Entry) *stack.Entry {
	e := w.root.AddResource(s, id, original.Type, original.Owner.Pos)
	e.Retain = original.Retain
	e.Pinned = original.Pinned
	w.root.Diagnostics.Add(diag.Warning, diag.Scaled, original.Owner.At(""),
		"its copies have the same properties; change any name that must be unique, with a constraint")
	return e
}

// takeOutputs replaces a stack's outputs by the scaled ones. An original stays the
// same Output, as another stack's parameter may be wired to it.
func takeOutputs(s *stack.Stack, scaled *merge.Scaled) {
	byName := make(map[string]*stack.Output, len(s.Outputs))
	for _, o := range s.Outputs {
		byName[o.Name] = o
	}
	s.Outputs = nil
	for _, name := range sortedKeys(scaled.Template.Outputs) {
		o := byName[scaled.OutputOrigins[name]]
		if name != o.Name {
			o = new(*o)
			o.Name = name
		}
		o.Value = scaled.Template.Outputs[name].Value
		s.Outputs = append(s.Outputs, o)
	}
}
