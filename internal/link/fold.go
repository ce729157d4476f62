package link

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// fold adds each folding instance's properties to its hosts. It takes the first
// way that makes no cycle, and only if there is none tries to break one.
func (p *pass) fold() {
	var identities map[string]*node
	for _, n := range p.order {
		if n.unit.Patches == nil || p.dropped[n.Address] != nil {
			continue
		}
		if identities == nil {
			identities = p.identities()
		}
		var why string
		for _, loosen := range []bool{false, true} {
			for _, patch := range n.unit.Patches {
				if n.hosts != nil {
					break
				}
				if reason := p.apply(n, patch, identities, loosen); why == "" || strings.Contains(reason, "cycle") {
					why = reason
				}
			}
		}
		if n.hosts == nil {
			p.diags.Add(diag.Error, diag.CannotFold, n.At(""), "the target has this only as a part of another resource, and %s. Leave it in Terraform", why)
		}
	}
}

func (p *pass) identityKey(s *stack, resourceType string, v *value.Value) string {
	if v.Find(value.Opaque) != nil {
		return ""
	}
	v = v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Default() != nil && p.inlined[leaf.Text] {
			return leaf.Default()
		}
		return leaf
	})
	return s.dir + " " + resourceType + " " + v.String()
}

func (p *pass) identities() map[string]*node {
	found := map[string]*node{}
	for _, n := range p.order {
		if id := n.unit.Identity; id != nil && !id.Empty() && n.entries != nil {
			found[p.identityKey(n.stack, n.Type, id)] = n
		}
	}
	delete(found, "")
	return found
}

// apply folds an instance in one way, or says why it cannot.
func (p *pass) apply(n *node, patch graph.Patch, identities map[string]*node, loosen bool) string {
	hosts := make([]*node, len(patch.Hosts))
	merged := map[*node]*value.Value{}
	var changes []func()
	for i, want := range patch.Hosts {
		host := p.nodes[want.Address.String()]
		if host == nil || host.Type != want.Type {
			host = identities[p.identityKey(n.stack, want.Type, want.Identity)]
		}
		if host == nil || host.entries == nil || host.stack != n.stack {
			return "its " + want.Type + " is not in this stack"
		}
		hosts[i] = host
	}
	for i, host := range hosts {
		want := patch.Hosts[i]
		if merged[host] == nil {
			merged[host] = host.entries[0].Properties
		}
		properties, clash, ok := value.Merge(merged[host], want.Properties)
		if !ok {
			return fmt.Sprintf("%s already has another value for %s", host.Address, strings.Join(clash, "."))
		}
		more, blocker := p.untangle(n, host, hosts, want.Properties, loosen)
		if blocker != nil {
			return fmt.Sprintf("that would make a cycle between %s and %s; giving %[1]s a fixed name may break it", host.Address, blocker.Address)
		}
		merged[host], changes = properties, append(changes, more...)
	}
	for _, change := range changes {
		change()
	}
	for _, host := range hosts {
		host.entries[0].Properties = merged[host]
		host.entries[0].Retain = host.entries[0].Retain || n.Retain
		host.guests = append(host.guests, n)
	}
	n.hosts = hosts
	return ""
}

// untangle works out what the host must wait for once it holds the guest. It
// returns the changes to make, or else an instance through which a cycle is left.
func (p *pass) untangle(guest, host *node, hosts []*node, properties *value.Value, loosen bool) (changes []func(), blocker *node) {
	referred := map[*node][]string{}
	// Hosts do not wait for each other just because they share a guest.
	needs := slices.DeleteFunc(slices.Clone(guest.needs), func(n *node) bool { return slices.Contains(hosts, n) })
	for leaf := range properties.Leaves() {
		if n := p.nodes[leaf.Text]; leaf.Kind == value.Ref && n != nil {
			referred[n], needs = append(referred[n], leaf.Keys[0]), append(needs, n)
		}
	}
	for _, attribute := range referred[host] {
		if host.unit.Detached.Get(attribute) == nil && host.unit.Exports.Get(attribute).Find(value.Native) != nil {
			return nil, host
		}
		changes = append(changes, func() { host.detached = append(host.detached, host) })
	}
	for _, need := range needs {
		if need == host || slices.Contains(need.hosts, host) {
			continue
		}
		last := lastSteps(need, host)
		stuck := slices.IndexFunc(last, func(n *node) bool { return !p.detachable(n, host, referred[need] != nil) })
		switch {
		case len(last) == 0:
			changes = append(changes, func() { host.needs = append(host.needs, need) })
		case !loosen || stuck >= 0 && referred[need] != nil:
			return nil, last[max(stuck, 0)]
		case stuck >= 0:
			changes = append(changes, func() {
				p.diags.Add(diag.Info, diag.OrderDropped, guest.At(""), "it is now a part of %s, and so is set before %s, not after", host.Address, need.Address)
			})
		default:
			changes = append(changes, func() {
				host.needs = append(host.needs, need)
				for _, n := range last {
					n.detached, n.needs = append(n.detached, host), slices.DeleteFunc(n.needs, func(m *node) bool { return m == host })
					p.diags.Add(diag.Warning, diag.OrderReversed, n.At(""), "it spells out the name of %s and is made first, as that now holds %s; if the service wants that to exist already, deploy once without the latter", host.Address, guest.Address)
				}
			})
		}
	}
	return changes, nil
}

// lastSteps lists the instances that need the host directly, on all ways from start.
func lastSteps(start, host *node) []*node {
	var last []*node
	seen := map[*node]bool{start: true, host: true}
	for queue := []*node{start}; len(queue) > 0; queue = queue[1:] {
		n, next := queue[0], queue[0].needs
		if n.hosts != nil {
			next = n.hosts
		}
		if slices.Contains(next, host) {
			last = append(last, n)
		}
		for _, m := range next {
			if !seen[m] {
				seen[m], queue = true, append(queue, m)
			}
		}
	}
	return last
}

// detachable reports whether an instance can name the host without referring to
// it. Whatever takes the host's own name may need it to exist, so that is risked
// only where the fold is otherwise impossible.
func (p *pass) detachable(n, host *node, essential bool) bool {
	if p.edges == nil {
		index := graph.NewIndex(p.Graph.Edges)
		p.edges = &index
	}
	for _, user := range append([]*node{n}, n.guests...) {
		for _, e := range p.edges.Uses(user.Resource.Address) {
			if e.To == host.Resource.Address && (host.unit.Detached.Get(e.ToAttribute) == nil || !essential && e.ToAttribute != "arn") {
				return false
			}
		}
	}
	return n.hosts == nil
}
