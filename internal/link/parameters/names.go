package parameters

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/stack"
)

// nameAll names the parameter of each key. One that an earlier report has, at its
// address or before a move, keeps its name: the deployed stack holds its value under that.
func nameAll(root *stack.Root, s *stack.Stack, keys []string) map[string]string {
	taken := takenNames(s)
	earlier := earlierNames(s)
	moves := graph.IndexMoves(root.Graph.Moves)
	kept := map[string]string{}
	var fresh []string
	for _, key := range keys {
		address := strings.TrimSuffix(key, listMark)
		name := earlier[address]
		for _, before := range moves.Earlier(address) {
			if name == "" {
				name = earlier[before]
			}
		}
		if name == "" || taken[name] || hasBothForms(keys, address) {
			fresh = append(fresh, key)
			continue
		}
		kept[key] = name
		taken[name] = true
	}
	names := stack.Names(fresh, taken)
	for key, name := range kept {
		names[key] = name
	}
	return names
}

// earlierNames gives the name of each address that had just one parameter.
func earlierNames(s *stack.Stack) map[string]string {
	names := map[string]string{}
	for name, address := range s.EarlierParameters {
		_, repeated := names[address]
		names[address] = name
		if repeated || !stack.UsableName(name) { // the name comes from a user's file
			names[address] = ""
		}
	}
	return names
}

// hasBothForms reports whether sorted keys have an address as text and as a list. A
// report does not say which of the two a name stood for.
func hasBothForms(keys []string, address string) bool {
	_, asText := slices.BinarySearch(keys, address)
	_, asList := slices.BinarySearch(keys, address+listMark)
	return asText && asList
}

// takenNames holds the names that a new parameter cannot have: one Ref serves for
// parameters and resources alike.
func takenNames(s *stack.Stack) map[string]bool {
	taken := make(map[string]bool, len(s.Entries()))
	for name := range s.Template.Parameters {
		taken[name] = true
	}
	for id := range s.Entries() {
		taken[id] = true
	}
	return taken
}
