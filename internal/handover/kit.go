// Package handover writes the kit with which a stack service takes over live
// resources and Terraform lets go of them. It calls no cloud.
package handover

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/template"
)

// Kit is all that is known of one stack's handover.
type Kit struct {
	Dialect template.Dialect
	Format  template.Format
	// Dir is the folder of the stack's files, and Final its template. Nested lists that one's children.
	Dir, Final   string
	Nested       []string
	Root, Region string
	URLPrefix    string
	// Packaged is set if the templates name local files. Blocked is set if the report has errors.
	Packaged, Blocked bool
	// Batches holds what is imported into each child, and last into the stack itself.
	Batches []Batch
	Left    []report.NotImportable
	// Parameters are the final template's, and Values holds those that can be given.
	Parameters map[string]*template.Parameter
	Values     map[string]*value.Value
	// Instances holds every instance of the root.
	Instances []Instance
}

// Batch is the resources of one template, in an order in which they can be imported.
type Batch struct {
	// Child is the file of the nested template that they end up in, or "".
	Child     string
	Template  *template.Template
	Resources []Resource
}

// Resource names one live resource.
type Resource struct {
	LogicalID, Type string
	Identifier      map[string]string
}

// Instance is one Terraform instance, and whether this stack takes it over.
type Instance struct {
	Address   addr.Instance
	Pos       diag.Pos
	Taken     bool
	DependsOn []addr.Instance
}

// Refusal says why the service cannot import into templates nested so, or returns "".
func (k Kit) Refusal(homes map[string]string) string {
	s := For(k.Dialect.Name())
	for id, file := range homes {
		if s.ExternalKey == "" && strings.HasPrefix(id, template.HolderID("")) && (!s.importsNested || file != k.Final) {
			return "the stack is nested deeper than the service can import, so there is no import kit; divide the root, or leave parts out with `import` constraints"
		}
	}
	return ""
}

// step is one import call.
type step struct {
	report.ImportStep
	// First is set if it creates its stack. Holds lists the child stacks that it takes in.
	First     bool
	Holds     []string
	Resources []Resource
	Large     bool
}

// inlineBytes is the longest template that every service takes in a request.
const inlineBytes = 51_200

// Write adds the kit's files to files, with at most size resources in a step.
func (k Kit) Write(size int, files map[string][]byte) *report.Import {
	s := For(k.Dialect.Name())
	out := &report.Import{
		Steps: []report.ImportStep{}, NotImportable: k.Left,
		Removed: path.Join(k.Dir, "removed.tf"), Parameters: path.Join(k.Dir, "parameters.json"), Runbook: path.Join(k.Dir, "RUNBOOK.md"),
	}
	// Every template declares every parameter, so that one file of values serves them all.
	parameters := maps.Clone(k.Parameters)
	for _, b := range k.Batches {
		maps.Copy(parameters, b.Template.Parameters)
	}
	var steps []step
	last := map[string]string{} // each child's last template
	for _, b := range k.Batches {
		child := strings.TrimSuffix(b.Child, path.Ext(b.Child))
		if child == "" {
			k.holdChildren(&b, last, parameters)
		}
		t := template.New()
		t.Description, t.Parameters, t.Sections = "Imports live resources; written by stackferry", parameters, b.Template.Sections
		for resources := range slices.Chunk(b.Resources, size) {
			name := path.Join(k.Dir, fmt.Sprintf("import-%d", len(steps)+1))
			next := step{ImportStep: report.ImportStep{Template: name + "." + string(k.Format), Resources: name + ".resources.json", Stack: child}, First: len(t.Resources) == 0, Resources: resources}
			for _, r := range resources {
				t.Resources[r.LogicalID] = b.Template.Resources[r.LogicalID]
				if held, ok := strings.CutPrefix(r.Identifier["StackId"], stackIDMark); ok {
					next.Holds = append(next.Holds, strings.TrimSuffix(held, "@"))
				}
			}
			files[next.Template] = template.Render(k.Dialect.Document(t), k.Format)
			files[next.ImportStep.Resources] = template.Render(s.list(resources), template.JSON)
			next.Large, last[child] = len(files[next.Template]) > inlineBytes, path.Base(next.Template)
			steps, out.Steps = append(steps, next), append(out.Steps, next.ImportStep)
		}
	}
	release := releaseOf(k.Instances)
	out.DeleteBlocks, out.StateRm = release.blocks, release.commands
	files[out.Removed] = release.file()
	files[out.Parameters] = template.Render(s.parameters(k.Values), template.JSON)
	files[out.Runbook] = k.runbook(steps, release, parameters, len(files[k.Final]) > inlineBytes)
	return out
}

// stackIDMark starts what stands for a child stack's id, which exists only once the child does.
const stackIDMark = "@STACK_ID_OF_"

// holdChildren adds the imported children to the top's batch.
func (k Kit) holdChildren(b *Batch, last map[string]string, parameters map[string]*template.Parameter) {
	for _, child := range slices.Sorted(maps.Keys(last)) {
		holder := k.Dialect.Nesting().Holder(last[child], parameters)
		holder.Retain, b.Template.Resources[template.HolderID(child)] = true, holder
		b.Resources = append(b.Resources, Resource{template.HolderID(child), holder.Type, map[string]string{"StackId": stackIDMark + child + "@"}})
	}
}
