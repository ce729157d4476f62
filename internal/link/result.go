package link

import (
	"path"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/template"
)

// result renders the stacks and accounts for every instance.
func (p *pass) result() (*Result, error) {
	res := &Result{Files: map[string][]byte{}}
	for _, s := range p.stacks {
		addresses := make([]string, len(s.outputs))
		for i, o := range s.outputs {
			addresses[i] = o.address
		}
		named := names(addresses)
		for _, o := range s.outputs {
			o.name = named[o.address]
		}
	}
	turn := p.deployOrder()
	reports := map[*stack]*report.Stack{}
	for _, s := range p.stacks {
		r := &report.Stack{
			Root: p.Root, Alias: s.placement.Alias, Region: s.placement.Region, Template: s.file,
			Resources: []report.Resource{}, Parameters: []report.Parameter{}, Outputs: []report.Output{}, Edges: []graph.Edge{}, Diagnostics: graph.Diagnostics{},
		}
		reports[s] = r
		if s.dialect != nil {
			p.render(s, r, res.Files)
		}
		for other := range s.after {
			r.After = append(r.After, other.file)
		}
		if slices.Sort(r.After); len(p.stacks) > 1 {
			if r.Order = turn[s]; r.Order == 0 {
				r.Diagnostics.Add(graph.Error, "stack-cycle", graph.Note{}, "this stack and those that it comes after need one another, so none can be deployed first; remove the references one way for the first deployment")
			}
		}
	}
	faulty := p.route(reports)
	for _, n := range p.order {
		reports[n.stack].Resources = append(reports[n.stack].Resources, n.account(faulty[n.Address]))
	}
	for _, e := range p.Graph.Edges {
		if n := p.nodes[e.From]; n != nil {
			reports[n.stack].Edges = append(reports[n.stack].Edges, e)
		}
	}
	for _, s := range p.stacks {
		r := reports[s]
		r.Diagnostics, r.Status = r.Diagnostics.Sorted(), report.Complete
		if slices.ContainsFunc(r.Diagnostics, func(d graph.Diagnostic) bool { return d.Severity == graph.Error || d.Code == "assumed-reference" }) {
			r.Status = report.Incomplete
		}
		res.Stacks = append(res.Stacks, *r)
	}
	return res, nil
}

func (p *pass) render(s *stack, r *report.Stack, files map[string][]byte) {
	t := template.New()
	t.Description = "Converted from Terraform by stackferry"
	for id, e := range s.entries {
		t.Resources[id] = &e.Resource
	}
	for _, o := range s.outputs {
		t.Outputs[o.name] = &template.Output{Value: o.value, Description: o.description}
		r.Outputs = append(r.Outputs, report.Output{Name: o.name, Address: o.address})
	}
	r.Target, r.Parameters = s.dialect.Name(), p.declare(s, t)
	for _, asset := range p.Graph.Assets {
		if slices.ContainsFunc(t.Values(), func(v **graph.Value) bool { return packages(*v, asset.Name) }) {
			name := path.Join(s.dir, asset.Name)
			files[name], r.Assets = asset.Data, append(r.Assets, name)
		}
	}
	files[s.file] = template.Render(s.dialect.Document(t), p.Format)
	quotas := s.dialect.Quotas()
	for _, q := range []struct {
		name        string
		used, limit int
	}{
		{"resources", len(t.Resources), quotas.Resources}, {"bytes", len(files[s.file]), quotas.Bytes},
		{"parameters", len(t.Parameters), quotas.Parameters}, {"outputs", len(t.Outputs), quotas.Outputs},
	} {
		if q.limit > 0 && q.used > q.limit {
			r.Diagnostics.Add(graph.Error, "quota", graph.Note{}, "the template has %d %s and the service takes %d; divide the root", q.used, q.name, q.limit)
		}
	}
}

func packages(v *graph.Value, asset string) bool {
	return v.Is(graph.Packaged) && v.Text == asset || slices.ContainsFunc(v.Items, func(item *graph.Value) bool { return packages(item, asset) })
}

// route gives each diagnostic to the stack of its instance, or else to all. It
// returns the addresses that have errors.
func (p *pass) route(reports map[*stack]*report.Stack) map[string]bool {
	faulty := map[string]bool{}
	add := func(diags graph.Diagnostics) {
		for _, d := range diags {
			if d.Severity == graph.Error {
				faulty[d.Address] = true
			}
			stacks := p.stacks
			if n := p.nodes[d.Address]; n != nil {
				stacks = []*stack{n.stack}
			}
			for _, s := range stacks {
				reports[s].Diagnostics = append(reports[s].Diagnostics, d)
			}
		}
	}
	add(p.Graph.Diagnostics)
	add(p.diags)
	for _, n := range p.order {
		add(n.unit.Diagnostics)
		add(p.dropped[n.Address])
	}
	return faulty
}

func (n *node) account(faulty bool) report.Resource {
	r := report.Resource{Address: n.Address, Status: report.Converted}
	switch {
	case n.Role == graph.External:
		r.Status = report.External
		return r
	case !n.present():
		r.Status = report.Unsupported
		return r
	case faulty:
		r.Status = report.Partial
	case n.hosts != nil:
		r.Status = report.Folded
	}
	main := n.user().entries[0]
	r.Template, r.LogicalID, r.Type = n.stack.file, main.id, main.Type
	for _, e := range n.entries {
		if e != main {
			r.Parts = append(r.Parts, e.id)
		}
	}
	return r
}
