package oracle

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/rules"
)

// Converted is what the conversion makes of a variant's subject.
type Converted struct {
	// Errors are those that the report has about the subject.
	Errors diag.List
	// unit holds the subject's share of the template, also where that is folded into
	// another resource. Its references still name Terraform's attributes, as the state does.
	unit graph.Unit
	// reads holds what other resources get for each attribute that is in the recorded state.
	reads map[string]*value.Value
}

// Convert converts a variant of a type.
func Convert(resourceType string, v Variant, set *rules.Set) (*Converted, error) {
	subject := addr.Module{}.Resource(addr.Managed, resourceType, v.SubjectName())
	root := convert.Root{
		Files: fstest.MapFS{
			"main.tf":   {Data: []byte(v.Source())},
			"probes.tf": {Data: probes(subject, v.State)},
			ArchiveName: {Data: Archive()},
		},
		Dir:    ".",
		Format: template.JSON,
		Rules:  set,
		Limits: limits.Default(),
	}
	g, err := convert.Mount(root)
	if err != nil {
		return nil, fmt.Errorf("%+v", convert.Reasons(err))
	}
	fragment, err := convert.Transform(g.Resources, set, root.Limits)
	if err != nil {
		return nil, fmt.Errorf("%+v", convert.Reasons(err))
	}
	c := &Converted{reads: map[string]*value.Value{}}
	for _, unit := range fragment.Units {
		if unit.Address == subject {
			c.unit = unit
		}
	}
	for _, o := range g.Outputs {
		c.reads[o.Name] = o.Value
	}
	for _, stack := range convert.Run(root).Stacks {
		for _, d := range stack.Diagnostics {
			if d.Severity == diag.Error && d.Address == subject.String() {
				c.Errors = append(c.Errors, d)
			}
		}
	}
	return c, nil
}

// probes returns source that reads each attribute of the subject, as another resource would.
func probes(subject addr.Instance, state map[string]any) []byte {
	var source strings.Builder
	fmt.Fprintf(&source, "provider \"aws\" { region = %q }\n", Region)
	body := schema.Open("aws").Type(subject.Type()).Body
	for _, name := range slices.Sorted(maps.Keys(state)) {
		if body.Fields[name] != nil {
			fmt.Fprintf(&source, "output %q { value = %s }\n", name, subject.Attribute(name))
		}
	}
	return []byte(source.String())
}
