package policy

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/policy/subject"
)

// world is a subject during one check, with what its scenarios share.
type world struct {
	*subject.Subject
	// byType holds the resources, and providers the names that their types start with.
	byType    map[string][]*subject.Item
	providers map[string]bool
	// strangers holds, for each type, one resource that may refer to any other without a link that says so.
	strangers []*node
	// plain holds the top of each item's values, and mounted the same with its neighbours in it.
	plain, mounted map[*subject.Item]*node
	// supporters holds the types that support a key, by the key.
	supporters map[string]map[string]bool
	// contents holds what the name of each attribute tells.
	contents map[string]namedContent
	// tooSlow holds the regexes that passed their bound.
	tooSlow map[string]*doubt
}

func newWorld(s *subject.Subject) *world {
	w := &world{
		Subject:    s,
		byType:     map[string][]*subject.Item{},
		providers:  map[string]bool{},
		plain:      make(map[*subject.Item]*node, len(s.Resources)),
		mounted:    make(map[*subject.Item]*node, len(s.Resources)),
		supporters: map[string]map[string]bool{},
		contents:   map[string]namedContent{},
		tooSlow:    map[string]*doubt{},
	}
	for _, item := range s.Resources {
		if w.byType[item.Type] == nil {
			w.providers[addr.ProviderOfType(item.Type)] = true
		}
		w.byType[item.Type] = append(w.byType[item.Type], item)
	}
	w.findStrangers()
	return w
}

// valuesOf returns the top of an item's own values.
func (w *world) valuesOf(item *subject.Item) *node {
	top := w.plain[item]
	if top == nil {
		top = topOf(item, item.Values)
		w.plain[item] = top
	}
	return top
}

// isTypeName reports whether a key is spelled as a resource type of a provider that is in use.
func (w *world) isTypeName(key string) bool {
	provider, _, found := strings.Cut(strings.ToLower(key), "_")
	return found && w.providers[provider]
}

// gapNode stands for the instances behind a gap.
func gapNode(gap subject.Gap) *node {
	item := &subject.Item{Address: gap.Address, Type: gap.Type, Pos: gap.Pos, Values: subject.Unknown(gap.Decider, true)}
	n := topOf(item, item.Values)
	n.doubt = &doubt{cause: "the instances of " + gap.Address + " are not known yet", decider: gap.Decider}
	n.traits |= several
	return n
}

// isData tells the address of a data source from that of a resource or a module.
func isData(address string) bool {
	return strings.Contains(address, "data.") && addr.ParseInstance(address).Mode() == addr.Data
}
