package report

import "github.com/stackferry/stackferry/internal/graph"

// Fields passes a stack through the encoding of the stages' artifacts.
func (s *Stack) Fields(c *graph.Codec) {
	c.Texts(&s.Repo, &s.Commit, &s.Folder, &s.Root, &s.Target, &s.Alias, &s.Region, (*string)(&s.Status), &s.Template)
	graph.Uint(c, &s.Order)
	for _, names := range []*[]string{&s.After, &s.Assets, &s.Nested} {
		graph.Each(c, names, c.Text)
	}
	graph.Entries(c, &s.Placement, c.Text)
	graph.Optional(c, &s.Import, func(kit *Import) { kit.fields(c) })
	for _, resources := range []*[]Resource{&s.Added, &s.Resources} {
		graph.Each(c, resources, func(r *Resource) {
			c.Texts(&r.Address, (*string)(&r.Status), &r.Template, &r.LogicalID, &r.Type)
			graph.Each(c, &r.Parts, c.Text)
		})
	}
	graph.Each(c, &s.Parameters, func(p *Parameter) {
		c.Texts(&p.Name, &p.Address)
		c.Bool(&p.Required)
		c.Bool(&p.Secret)
		graph.Optional(c, &p.From, func(w *Wire) { c.Texts(&w.Template, &w.Output) })
	})
	graph.Each(c, &s.Outputs, func(o *Output) { c.Texts(&o.Name, &o.Address) })
	graph.Each(c, &s.Edges, c.Edge)
	graph.Each(c, &s.Diagnostics, c.Diagnostic)
}

func (kit *Import) fields(c *graph.Codec) {
	c.Texts(&kit.Removed, &kit.Parameters, &kit.Runbook)
	graph.Each(c, &kit.Steps, func(s *ImportStep) { c.Texts(&s.Template, &s.Resources, &s.Stack) })
	graph.Each(c, &kit.DeleteBlocks, func(b *Block) {
		c.Texts(&b.Address, &b.File)
		graph.Uint(c, &b.Line)
	})
	graph.Each(c, &kit.StateRm, c.Text)
	graph.Each(c, &kit.NotImportable, func(n *NotImportable) { c.Texts(&n.Address, &n.LogicalID, &n.Reason) })
}
