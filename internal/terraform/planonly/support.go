package planonly

import (
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// support tells which references a plan's configuration allows. It matters where an
// expression reads a local, of which the plan shows only the name and the module.
type support struct {
	resolver *resolver
	// variables gives, by its text, a root variable that holds each scalar.
	variables map[string]string
	// answered holds the texts that data sources found with no help from a resource.
	answered map[string]bool
	// arguments holds the name of every argument that a resource sets.
	arguments map[string]bool

	// These fill as their entries are first needed.
	visible  map[*module]*visible
	upstream map[*block][]*block
	readable map[moduleAndBlock]bool
	follower map[[2]*block]bool
}

type moduleAndBlock struct {
	module *module
	block  *block
}

// visible is what a module's expressions can read, beside its own resources.
type visible struct {
	blocks map[*block]bool
	// further lists the modules whose locals reach it, by a variable or an output.
	further []*module
}

func newSupport(r *resolver) *support {
	return &support{
		resolver: r,
		visible:  map[*module]*visible{},
		upstream: map[*block][]*block{},
		readable: map[moduleAndBlock]bool{},
		follower: map[[2]*block]bool{},
	}
}

// isGiven reports whether a text comes from outside the plan's resources.
func (s *support) isGiven(text string) bool {
	s.index()
	return s.variables[text] != "" || s.answered[text]
}

// isBorrowed reports whether an attribute only repeats what belongs to something else,
// as a load balancer's vpc_id does.
func (s *support) isBorrowed(o owner, text string) bool {
	s.index()
	if target.Planned().Identifies(o.name) {
		return false
	}
	if s.isGiven(text) {
		return true
	}
	thing, isID := strings.CutSuffix(o.name, "_id")
	isOwn := strings.HasSuffix(o.in.Type, "_"+thing) || strings.HasPrefix(thing, "default_")
	if !isID || isOwn {
		return false
	}
	return s.arguments[o.name] || plan.BodyOf(addr.ProviderOfType(o.in.Type)+"_"+thing) != nil
}

// index fills in the texts and names, once.
func (s *support) index() {
	if s.variables != nil {
		return
	}
	s.variables = map[string]string{}
	s.answered = map[string]bool{}
	s.arguments = map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(s.resolver.variables)) {
		plan.EachScalar(s.resolver.variables[name], "", func(_ string, v *value.Value) { s.variables[v.Text] = addr.Variable(name) })
	}
	s.indexModule(s.resolver.tree.root)
}

func (s *support) indexModule(m *module) {
	for _, b := range m.blocks {
		for name := range b.written.All() {
			s.arguments[name] = true
		}
	}
	for _, config := range m.config.Blocks {
		if config == nil || config.Managed() || len(s.resolver.dataInputs(m, config, "")) > 0 {
			continue
		}
		for _, answer := range s.resolver.answers(m, config, "") {
			plan.EachScalar(answer, "", func(_ string, v *value.Value) { s.answered[v.Text] = true })
		}
	}
	for _, child := range m.children() {
		s.indexModule(child)
	}
}

// canRead reports whether a local of a module can refer to a block.
func (s *support) canRead(from *module, b *block) bool {
	key := moduleAndBlock{from, b}
	if _, ok := s.readable[key]; !ok {
		sees := func(m *module) bool { return m == b.all[0].scope.module || s.visibleIn(m).blocks[b] }
		further := func(m *module) []*module { return s.visibleIn(m).further }
		s.readable[key] = search(from, further, sees, s.resolver.budget)
	}
	return s.readable[key]
}

// visibleIn follows a module's variables, and the outputs of its calls.
func (s *support) visibleIn(m *module) *visible {
	if v := s.visible[m]; v != nil {
		return v
	}
	var all sources
	if !m.isRoot() {
		all = slices.Clone(s.resolver.sources(m.caller.block.Written(), m.caller))
	}
	for _, name := range slices.Sorted(maps.Keys(m.config.Calls)) {
		all = append(all, s.resolver.moduleOutputs(m.instancesOf(name), nil, reading{})...)
	}
	v := &visible{blocks: map[*block]bool{}}
	for _, from := range all {
		for _, in := range from.instances {
			v.blocks[in.block] = true
		}
		if from.lostIn != nil {
			v.further = append(v.further, from.lostIn)
		}
	}
	s.visible[m] = v
	return v
}

// follows reports whether the configuration has one block made after another, or they
// are the same. The earlier can then not refer to the later, as Terraform allows no cycle.
func (s *support) follows(later, earlier *block) bool {
	key := [2]*block{later, earlier}
	if _, ok := s.follower[key]; !ok {
		s.follower[key] = search(later, s.upstreamOf, func(b *block) bool { return b == earlier }, s.resolver.budget)
	}
	return s.follower[key]
}

// upstreamOf lists the blocks that a block's expressions and its depends_on lead to.
func (s *support) upstreamOf(b *block) []*block {
	if found, ok := s.upstream[b]; ok {
		return found
	}
	at := b.all[0].scope
	var found []*block
	for _, from := range s.resolver.sources(b.written, at) {
		if from.block != nil {
			found = append(found, from.block)
		}
	}
	for _, in := range s.resolver.dependsOn(b.config.DependsOn, at.module) {
		found = append(found, in.block)
	}
	s.upstream[b] = found
	return found
}

// search reports whether a wanted node can be reached from start. It tries the nearest first.
func search[T comparable](start T, next func(T) []T, wanted func(T) bool, work *budget) bool {
	seen := map[T]bool{start: true}
	for queue := []T{start}; len(queue) > 0; queue = queue[1:] {
		if wanted(queue[0]) {
			return true
		}
		neighbours := next(queue[0])
		work.spend(len(neighbours))
		for _, node := range neighbours {
			if !seen[node] {
				seen[node] = true
				queue = append(queue, node)
			}
		}
	}
	return false
}
