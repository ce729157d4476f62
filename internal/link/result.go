package link

import (
	"slices"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/report"
)

// result renders the stacks and accounts for every instance.
func (p *pass) result() (*Result, error) {
	res := &Result{Files: map[string][]byte{}}
	for _, s := range p.stacks {
		s.nameOutputs()
	}
	turn := p.deployOrder()
	reports := map[*stack]*report.Stack{}
	for _, s := range p.stacks {
		r := &report.Stack{
			Root: p.Root, Alias: s.placement.Alias, Region: s.placement.Region, Template: s.file,
			Resources: []report.Resource{}, Parameters: []report.Parameter{}, Outputs: []report.Output{}, Edges: []graph.Edge{}, Diagnostics: diag.List{},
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
				r.Diagnostics.Add(diag.Error, diag.StackCycle, diag.Place{}, "this stack and those that it comes after need one another, so none can be deployed first; remove the references one way for the first deployment")
			}
		}
	}
	faulty := p.route(reports)
	for _, n := range p.order {
		reports[n.stack].Resources = append(reports[n.stack].Resources, n.account(faulty[n.Address]))
	}
	for _, n := range p.added {
		if n.present() {
			reports[n.stack].Added = append(reports[n.stack].Added, n.account(faulty[n.Address]))
		}
	}
	for _, e := range p.listed {
		if n := p.nodes[e.From.String()]; n != nil {
			reports[n.stack].Edges = append(reports[n.stack].Edges, e)
		}
	}
	for _, s := range p.stacks {
		r := reports[s]
		if r.Status = status(r.Diagnostics); p.Import && s.dialect != nil {
			if err := p.handOver(s, r, res.Files); err != nil {
				return nil, err
			}
		}
		r.Diagnostics, r.Status = r.Diagnostics.Sorted(), status(r.Diagnostics)
		res.Stacks = append(res.Stacks, *r)
	}
	return res, nil
}

func status(diags diag.List) report.StackStatus {
	if slices.ContainsFunc(diags, report.HoldsBack) {
		return report.Incomplete
	}
	return report.Complete
}

// route gives each diagnostic to the stack of its instance, or else to all. It
// returns the addresses that have errors.
func (p *pass) route(reports map[*stack]*report.Stack) map[string]bool {
	faulty := map[string]bool{}
	add := func(diags diag.List) {
		for _, d := range diags {
			if d.Severity == diag.Error {
				faulty[d.Address] = true
			}
			stacks := p.stacks
			if n := p.nodes[d.Address]; n != nil {
				if n.external && n.Role != graph.External && d.Severity == diag.Error && d.File == n.Pos.File { // the user took it out
					continue
				}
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
		if diags := n.unit.Diagnostics; len(p.Overlays)+len(p.Constraints) > 0 {
			add(slices.DeleteFunc(slices.Clone(diags), n.mends))
		} else {
			add(diags)
		}
	}
	for _, address := range sortedKeys(p.dropped) {
		add(p.dropped[address])
	}
	return faulty
}

func (n *node) account(faulty bool) report.Resource {
	r := report.Resource{Address: n.Address, Status: report.Converted}
	switch {
	case n.external:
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
	r.Template, r.LogicalID, r.Type = n.stack.homes[main.id], main.id, main.Type
	for _, e := range n.entries {
		if e != main {
			r.Parts = append(r.Parts, e.id)
		}
	}
	return r
}
