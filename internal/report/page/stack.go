package page

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

// What a page holds at most. The first five are shared among its stacks.
const (
	maxResources   = 200_000
	maxEdges       = 400_000
	maxDiagnostics = 50_000
	maxParameters  = 50_000
	maxOutputs     = 50_000
	maxPerCause    = 100
	maxMessage     = 2000
)

// room is how much of each list one stack may show.
type room struct{ resources, edges, diagnostics, parameters, outputs int }

// share cuts only the longest lists, until the stacks fit the page together.
func share(stacks []report.Stack) room {
	each := func(budget int, length func(*report.Stack) int) int {
		for limit := budget; ; limit = limit * 7 / 8 {
			total := 0
			for i := range stacks {
				total += min(length(&stacks[i]), limit)
			}
			if total <= budget {
				return limit
			}
		}
	}
	return room{
		resources:   each(maxResources, func(s *report.Stack) int { return len(s.Resources) }),
		edges:       each(maxEdges, func(s *report.Stack) int { return len(s.Edges) }),
		diagnostics: each(maxDiagnostics, func(s *report.Stack) int { return len(s.Diagnostics) }),
		parameters:  each(maxParameters, func(s *report.Stack) int { return len(s.Parameters) }),
		outputs:     each(maxOutputs, func(s *report.Stack) int { return len(s.Outputs) }),
	}
}

// detail is a stack's own view. Its long lists are columns, to spare the field names.
type detail struct {
	// Addresses has one entry for each of Kind and IDs, then the ends of edges
	// that are not listed in this stack.
	Addresses []string `json:"addresses,omitempty"`
	// Kind indexes Kinds.
	Kind  []int            `json:"kind,omitempty"`
	Kinds []kind           `json:"kinds,omitempty"`
	IDs   []string         `json:"ids,omitempty"`
	Parts map[int][]string `json:"parts,omitempty"`
	// Edges holds triples: from and to, which index Addresses, and an index of Attributes.
	Edges       []int              `json:"edges,omitempty"`
	Attributes  []string           `json:"attributes,omitempty"`
	Diagnostics diag.List          `json:"diagnostics,omitempty"`
	Parameters  []report.Parameter `json:"parameters,omitempty"`
	Outputs     []report.Output    `json:"outputs,omitempty"`
	Added       []report.Resource  `json:"added,omitempty"`
	Files       []string           `json:"files,omitempty"`
	// Cut counts, by list, what only report.json has.
	Cut map[string]int `json:"cut"`
}

// kind is what many resources have in common.
type kind struct {
	Status   report.ResourceStatus `json:"status"`
	Type     string                `json:"type,omitempty"`
	Template string                `json:"template,omitempty"`
}

func describe(s report.Stack, room room) detail {
	d := detail{
		Diagnostics: sample(s.Diagnostics, room.diagnostics),
		Parameters:  prefer(s.Parameters, room.parameters, toSupply),
		Outputs:     first(s.Outputs, room.outputs),
		Added:       first(s.Added, room.resources),
		Files:       slices.Concat(s.Import.Files(), s.Nested, s.Assets),
		Parts:       map[int][]string{},
	}
	resources := prefer(s.Resources, room.resources, func(r report.Resource) bool {
		return r.Status == report.Unsupported || r.Status == report.Partial
	})
	n := len(resources)
	addresses, kinds, attributes := newTable[string](n), newTable[kind](0), newTable[string](0)
	d.Kind, d.IDs = make([]int, n), make([]string, n)
	for i, r := range resources {
		addresses.add(r.Address)
		d.Kind[i], d.IDs[i] = kinds.index(kind{r.Status, r.Type, r.Template}), r.LogicalID
		if len(r.Parts) > 0 {
			d.Parts[i] = r.Parts
		}
	}
	edges := first(s.Edges, room.edges)
	d.Edges = make([]int, 0, 3*len(edges))
	for _, e := range edges {
		d.Edges = append(d.Edges, addresses.index(e.From.String()), addresses.index(e.To.String()), attributes.index(e.Attribute))
	}
	d.Addresses, d.Kinds, d.Attributes = addresses.values, kinds.values, attributes.values
	d.Cut = map[string]int{
		"resource": len(s.Resources) - n, "reference": len(s.Edges) - len(edges), "added": len(s.Added) - len(d.Added),
		"diagnostic": len(s.Diagnostics) - len(d.Diagnostics),
		"parameter":  len(s.Parameters) - len(d.Parameters), "output": len(s.Outputs) - len(d.Outputs),
	}
	return d
}

// sample keeps the first diagnostics of each cause. If they are still too many,
// those that hold the stack back go first.
func sample(all diag.List, limit int) diag.List {
	type class struct {
		cause
		severity diag.Severity
	}
	var kept diag.List
	seen := map[class]int{}
	for _, d := range all {
		if c := (class{causeOf(d), d.Severity}); seen[c] < maxPerCause {
			seen[c]++
			d.Message = shorten(d.Message)
			kept = append(kept, d)
		}
	}
	return prefer(kept, limit, report.HoldsBack)
}

func shorten(message string) string {
	if len(message) <= maxMessage {
		return message
	}
	return strings.ToValidUTF8(message[:maxMessage], "") + "… (report.json has the rest)"
}

func first[E any](items []E, limit int) []E { return items[:min(len(items), limit)] }

// prefer returns at most limit items, and gives up the urgent ones last.
func prefer[E any](items []E, limit int, urgent func(E) bool) []E {
	if len(items) <= limit {
		return items
	}
	kept := make([]E, 0, limit)
	for _, want := range []bool{true, false} {
		for _, item := range items {
			if len(kept) < limit && urgent(item) == want {
				kept = append(kept, item)
			}
		}
	}
	return kept
}

// table numbers values in the order of their first use.
type table[V comparable] struct {
	values  []V
	indexes map[V]int
}

func newTable[V comparable](size int) *table[V] {
	return &table[V]{make([]V, 0, size), make(map[V]int, size)}
}

func (t *table[V]) add(value V) int {
	t.indexes[value] = len(t.values)
	t.values = append(t.values, value)
	return len(t.values) - 1
}

func (t *table[V]) index(value V) int {
	if i, ok := t.indexes[value]; ok {
		return i
	}
	return t.add(value)
}
