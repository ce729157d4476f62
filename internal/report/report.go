// Package report defines report.json and shows it to people.
package report

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
)

// Format is the version of report.json. Fields may be added within it.
const Format = 1

// Report accounts for every resource and argument of a job.
type Report struct {
	Format int     `json:"format"`
	Stacks []Stack `json:"stacks"`
}

// StackStatus says how far a stack was converted.
type StackStatus string

// A stack is Complete if it has no error and no assumed reference.
const (
	Complete   StackStatus = "complete"
	Incomplete StackStatus = "incomplete"
	Failed     StackStatus = "failed"
)

// Stack is what one root gives for one target, region and account. Its paths
// are relative to the report.
type Stack struct {
	Repo   string `json:"repo"`
	Commit string `json:"commit,omitempty"`
	Root   string `json:"root"`
	Target string `json:"target,omitempty"`
	// Alias tells apart the stacks of one root and target.
	Alias    string      `json:"alias,omitempty"`
	Region   string      `json:"region,omitempty"`
	Status   StackStatus `json:"status"`
	Template string      `json:"template,omitempty"`
	// Order is the stack's turn among those of its root, from 1. After lists the
	// templates whose outputs or resources it needs.
	Order  int      `json:"order,omitempty"`
	After  []string `json:"after,omitempty"`
	Assets []string `json:"assets,omitempty"`
	// Nested lists the templates that Template holds, at any depth. Placement then
	// gives the template of every logical id.
	Nested    []string          `json:"nested,omitempty"`
	Placement map[string]string `json:"placement,omitempty"`
	// Added lists the resources that an overlay, scaling or a constraint made.
	Added       []Resource        `json:"added,omitempty"`
	Resources   []Resource        `json:"resources"`
	Parameters  []Parameter       `json:"parameters"`
	Outputs     []Output          `json:"outputs"`
	Edges       []graph.Edge      `json:"edges"`
	Diagnostics graph.Diagnostics `json:"diagnostics"`
}

// Homes gives the template of each logical id.
func (s Stack) Homes() map[string]string {
	if s.Placement != nil {
		return s.Placement
	}
	homes := map[string]string{}
	for _, r := range slices.Concat(s.Resources, s.Added) {
		for _, id := range append([]string{r.LogicalID}, r.Parts...) {
			homes[id] = r.Template
		}
	}
	delete(homes, "")
	return homes
}

// ResourceStatus says what became of a resource instance.
type ResourceStatus string

// The statuses, which docs/report.md explains.
const (
	Converted   ResourceStatus = "converted"
	Partial     ResourceStatus = "partial"
	Folded      ResourceStatus = "folded"
	Unsupported ResourceStatus = "unsupported"
	External    ResourceStatus = "external"
)

// Resource is one managed resource instance.
type Resource struct {
	Address   string         `json:"address"`
	Status    ResourceStatus `json:"status"`
	Template  string         `json:"template,omitempty"`
	LogicalID string         `json:"logical_id,omitempty"`
	Type      string         `json:"type,omitempty"`
	// Parts lists the logical ids of the further resources that the instance became.
	Parts []string `json:"parts,omitempty"`
}

// Parameter ties a template's parameter to what it stands for.
type Parameter struct {
	Name    string `json:"name"`
	Address string `json:"address"`
	// Required is set if it has no default.
	Required bool `json:"required,omitempty"`
	Secret   bool `json:"secret,omitempty"`
	// From names the output of another stack that supplies it.
	From *Wire `json:"from,omitempty"`
}

// Wire is an output of another stack of the same root.
type Wire struct {
	Template string `json:"template"`
	Output   string `json:"output"`
}

// Output ties a template's output to what it stands for.
type Output struct {
	Name    string `json:"name"`
	Address string `json:"address"`
}
