package policy

import (
	"cmp"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/policy/subject"
)

// search looks for one key, for one step.
type search struct {
	casing
	world *world
	key   string
	// isType is set if the key names a resource type, which only a mount can have.
	isType bool
	// inMounts remembers what was found in each neighbour, since many resources may mount one.
	inMounts map[*subject.Item][]*node
}

func (r *run) searchFor(key string) *search {
	return &search{casing: r.casing, world: r.world, key: key, isType: r.world.isTypeName(key), inMounts: map[*subject.Item][]*node{}}
}

// in returns the values that an entry has under the key: its own attribute, or else all at any depth.
// Where the key may be in something that is not known, a doubtful node that is not known stands for it.
func (s *search) in(e entry) []*node {
	if own := e.node.get(s.key, s.casing); own != nil {
		return []*node{own}
	}
	if e.kind != resources && e.kind != dataSources {
		// "When it has region" descends for a provider, and "Then it must contain region" may follow.
		if s.equal(e.node.key, s.key) {
			return []*node{e.node}
		}
		if fact := e.fact(s.key, s.casing); fact != nil && e.isWhole() {
			return []*node{fact}
		}
	}
	found := s.within(e.node)
	if s.isType && e.mounts && e.isWhole() {
		if d := s.world.unlinked(e.item, s.key); d != nil {
			found = append(found, s.standIn(e.node, d))
		}
	}
	return found
}

// within returns all that a node holds under the key, at any depth.
func (s *search) within(n *node) []*node {
	if n.isUnknown() {
		if !mayHoldKeys(n.v.Type, true) {
			return nil
		}
		return []*node{s.standIn(n, n.unknown())}
	}
	if !n.isCollection() {
		return nil
	}
	found := s.walk(nil, n, nil, n.isList())
	if n.item != nil && n.item.Values.Get(s.key) == subject.LeftToProvider {
		return withoutStandIns(found) // it is an attribute, and so is not in a policy or among the tags
	}
	return found
}

// walk appends what a collection holds. d is the doubt that the collection is there.
// pairs says that its elements may be as {key = "Name", value = "web"}, which stands for {Name = "web"}.
func (s *search) walk(found []*node, n *node, d *doubt, pairs bool) []*node {
	own := n.get(s.key, s.casing)
	if own != nil {
		found = append(found, own.doubted(d))
	}
	for _, part := range n.holders() {
		switch {
		case part.is(byKeyOnly) || (own != nil && part.key == own.key):
		case part.isUnknown():
			if s.mayBeIn(part) {
				found = append(found, s.standIn(part, cmp.Or(d, part.unknown())))
			}
		case pairs && s.pairValue(part) != nil:
			found = append(found, s.pairValue(part).doubted(cmp.Or(d, part.doubt)))
		case part.is(mount):
			for _, inner := range s.inMount(part) {
				found = append(found, inner.doubted(cmp.Or(d, part.doubt)))
			}
		default:
			found = s.walk(found, part, cmp.Or(d, part.doubt), part.key == "tags" || (pairs && part.isList()))
		}
	}
	if own == nil && !s.isType {
		if unlisted := n.unlisted(); unlisted != nil {
			found = append(found, s.standIn(n, unlisted))
		}
	}
	return found
}

// manyLinks is how many neighbours make it worth remembering what was found in a resource.
const manyLinks = 4

func (s *search) inMount(mounted *node) []*node {
	found, searched := s.inMounts[mounted.item]
	if !searched {
		found = s.walk(nil, mounted, nil, false)
		if len(mounted.item.Links) > manyLinks {
			s.inMounts[mounted.item] = found
		}
	}
	return found
}

func (s *search) pairValue(pair *node) *node {
	if name := pair.get("key", s.casing); name != nil && name.v.Scalar() && s.equal(name.v.Text, s.key) {
		return pair.get("value", s.casing)
	}
	return nil
}

// mayBeIn reports whether the key may turn out to be in a value that is not known.
func (s *search) mayBeIn(n *node) bool {
	switch {
	case s.isType:
		return false
	case n.is(several):
		return true
	}
	holds := s.world.namesContent(n.key)
	if holds.document {
		// The keys of documents are spelled as Statement or rulePriority, and not as attributes are.
		return !strings.Contains(s.key, "_")
	}
	return mayHoldKeys(n.v.Type, holds.keys)
}

// namedContent is what the name of an attribute tells of its value.
type namedContent struct{ document, keys bool }

// namesContent remembers its answers, as every search asks of every attribute that is not known.
func (w *world) namesContent(name string) namedContent {
	holds, asked := w.contents[name]
	if !asked {
		holds = namedContent{document: endsInAny(name, words().Documents), keys: endsInAny(name, words().Maps)}
		w.contents[name] = holds
	}
	return holds
}

// mayHoldKeys reports whether a value of a type may. Text may if it is JSON, which the type does not tell.
func mayHoldKeys(ty cty.Type, byName bool) bool {
	switch {
	case ty == cty.NilType || ty == cty.DynamicPseudoType || ty == cty.String:
		return byName
	case ty.IsListType() || ty.IsSetType():
		return mayHoldKeys(ty.ElementType(), byName)
	}
	return !ty.IsPrimitiveType()
}

// standIn returns the value that may be under the key, somewhere in a node.
func (s *search) standIn(in *node, d *doubt) *node {
	return &node{v: subject.Unknown(d.decider, false), item: in.item, key: s.key, doubt: d, traits: several}
}

func withoutStandIns(nodes []*node) []*node {
	var kept []*node
	for _, n := range nodes {
		if !n.is(several) {
			kept = append(kept, n)
		}
	}
	return kept
}

// unlisted returns the doubt that a body or a nested block has more attributes than it shows, or nil.
func (n *node) unlisted() *doubt {
	if n.item == nil || n.item.Unlisted == "" || !n.isMap() || n.is(decoded) || n.key != "" {
		return nil
	}
	return &doubt{cause: n.place() + " may have attributes that its source does not set", decider: n.item.Unlisted}
}
