package order

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/stack"
)

// ties says why the instances that have resources of their own wait for one another.
type ties struct {
	root     *stack.Root
	edges    graph.Index
	standIns standIns
	// firm gives what each cannot be made without, with repeats.
	firm map[*stack.Node][]*stack.Node
	// loose lists the ties between stacks that may be cut.
	loose []looseTie
}

// looseTie is a need that an instance can do without. It only mentions a name that it can
// spell out, or else only a guest of it waits, which it would not have to in Terraform.
type looseTie struct {
	from, need *stack.Node
	mentions   bool
}

func findTies(root *stack.Root) *ties {
	nodes := root.All()
	t := &ties{root: root, edges: graph.NewIndex(root.Edges), standIns: findStandIns(nodes), firm: map[*stack.Node][]*stack.Node{}}
	for _, n := range nodes {
		if n.Entries != nil {
			t.addNeeds(n)
		}
		for _, host := range n.Hosts[min(1, len(n.Hosts)):] { // a guest has one stack, so its hosts stay together
			t.tie(host, n.Hosts[0])
			t.tie(n.Hosts[0], host)
		}
	}
	return t
}

func (t *ties) tie(n, need *stack.Node) {
	for _, other := range t.standIns.of(need) {
		if other != n {
			t.firm[n] = append(t.firm[n], other)
		}
	}
}

func (t *ties) addNeeds(n *stack.Node) {
	edges := t.edgesOf(n)
	references := t.references(n)
	read := map[*stack.Node][]string{}
	for _, ref := range references {
		other := t.root.Referent(ref)
		read[other] = append(read[other], ref.Keys[0])
	}
	needed := map[*stack.Node]bool{}
	for _, need := range n.Needs {
		if needed[need] {
			continue
		}
		needed[need] = true
		if loose, mentions := isLoose(n, need, edges[need]); loose && canSpellOut(n, need, read[need]) {
			t.loose = append(t.loose, looseTie{from: n, need: need, mentions: mentions})
		} else {
			t.tie(n, need)
		}
	}
	// It may also read an instance through another, or have been detached from it by a fold.
	for _, ref := range references {
		other := t.root.Referent(ref)
		if needed[other] || isKnownAnyway(n, other, read[other]) {
			continue
		}
		needed[other] = true
		loose, _ := isLoose(n, other, edges[other])
		switch {
		case !slices.Contains(n.Detached, other) || !canSpellOut(n, other, read[other]):
			t.tie(n, other)
		case loose:
			t.loose = append(t.loose, looseTie{from: n, need: other, mentions: true})
		case other.Stack == n.Stack: // it goes on spelling the name out, should the two land in different phases
			n.SpellsOut = append(n.SpellsOut, other)
		default:
			t.tie(n, other)
		}
	}
}

// edgesOf gives the edges of an instance and its guests, by what they lead to.
func (t *ties) edgesOf(n *stack.Node) map[*stack.Node][]graph.Edge {
	edges := map[*stack.Node][]graph.Edge{}
	for _, member := range append([]*stack.Node{n}, n.Guests...) {
		for _, edge := range t.edges.Uses(member.Address) {
			to := t.root.Instance(edge.To)
			edges[to] = append(edges[to], edge)
		}
	}
	return edges
}

// references lists those in an instance's resources that lead to an instance in some template.
func (t *ties) references(n *stack.Node) []*value.Value {
	var found []*value.Value
	for _, e := range n.Entries {
		for _, v := range e.Values() {
			for leaf := range (*v).Leaves() {
				if other := t.root.Referent(leaf); other != nil && other.Present() {
					found = append(found, leaf)
				}
			}
		}
	}
	return found
}

// isLoose reports whether all edges to a need in another stack are such as a looseTie has.
func isLoose(n, need *stack.Node, edges []graph.Edge) (loose, mentions bool) {
	if edges == nil || !need.Present() || need.Stack == n.Stack {
		return false, false
	}
	onlyMentions := n.Stack.Target.Linking.OnlyMentions
	for _, edge := range edges {
		switch {
		case edge.Attribute == "depends_on" && edge.From != n.Address:
		case onlyMentions != nil && onlyMentions(edge):
			mentions = true
		default:
			return false, false
		}
	}
	return true, mentions
}

// canSpellOut reports whether an instance can give some attributes of another from any stack.
func canSpellOut(n, other *stack.Node, attributes []string) bool {
	return !slices.ContainsFunc(attributes, func(name string) bool { return other.SpelledOut(name, n.Stack) == nil })
}

// isKnownAnyway reports whether some attributes of another instance need nothing of its stack.
func isKnownAnyway(n, other *stack.Node, attributes []string) bool {
	for _, name := range attributes {
		v := other.Unit.Exports.Get(name)
		if spelled := other.Unit.Detached.Get(name); spelled != nil && slices.Contains(n.Detached, other) {
			v = spelled
		}
		if v != nil && !v.Known() {
			return false
		}
	}
	return true
}

// stacksBefore gives the stacks that each needs if no tie is cut. It may be among them.
func (t *ties) stacksBefore() map[*stack.Stack]map[*stack.Stack]bool {
	before := map[*stack.Stack]map[*stack.Stack]bool{}
	for _, s := range t.root.Stacks {
		before[s] = map[*stack.Stack]bool{}
	}
	for n, needs := range t.firm {
		for _, need := range needs {
			before[n.Stack][need.Stack] = true
		}
	}
	for _, tie := range t.loose {
		before[tie.from.Stack][tie.need.Stack] = true
	}
	return before
}
