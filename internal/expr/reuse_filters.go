package expr

import (
	"iter"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// [for x in all : x if x.team == each.key] would compare every pair. So once such a loop has
// run to its end, its elements are listed by the text that it compares. Another instance then
// visits only those with its own text. An element that is skipped leaves nothing in the result.

// sieve finds the elements of one collection that may pass the filter of one loop.
type sieve struct {
	// wanted is the side of the comparison that is the same for all elements.
	wanted    hclsyntax.Expression
	positions map[string][]int
	// collection is the one that it was made for.
	collection *value.Value
}

// fits takes a collection that has the same items, and may give them other keys.
func (s *sieve) fits(collection *value.Value) bool {
	return collection.IsSet() == s.collection.IsSet() && slices.Equal(collection.Keys, s.collection.Keys)
}

func (e *Evaluator) sieveKey(x *hclsyntax.ForExpr, collection *value.Value) (key answerKey, ok bool) {
	if x.CondExpr == nil || len(e.Open) > 0 || !e.reuses(collection) {
		return answerKey{}, false
	}
	return e.keyOf(operation{name: "a filter", within: x}, collection), true
}

// candidates yields the Elements of a collection, but for those that are known to fail the loop's filter.
func (e *Evaluator) candidates(x *hclsyntax.ForExpr, collection *value.Value, s *Scope) iter.Seq2[*value.Value, *value.Value] {
	key, ok := e.sieveKey(x, collection)
	known := e.cache.sieves[key]
	if !ok || known == nil || !known.fits(collection) {
		return Elements(collection)
	}
	delete(e.cache.misses, key.operation)
	wanted := e.Eval(known.wanted, s)
	if wanted.Kind != value.String {
		return Elements(collection)
	}
	return func(yield func(key, item *value.Value) bool) {
		for _, i := range known.positions[cty.NormalizeString(wanted.Text)] {
			item := collection.Items[i].ShapedBy(collection)
			if !yield(loopKey(collection, i, item), item) {
				return
			}
		}
	}
}

// addSieve follows a loop that has run to its end, and so evaluates nothing that is new.
func (e *Evaluator) addSieve(x *hclsyntax.ForExpr, collection *value.Value, s *Scope) {
	key, ok := e.sieveKey(x, collection)
	if !ok || e.cache.sieves[key] != nil {
		return
	}
	field, wanted := comparedBy(x, x.CondExpr)
	if field == nil || !e.cache.missed(key.operation) {
		return
	}
	positions := map[string][]int{}
	held := e.held
	i := 0
	for itemKey, item := range Elements(collection) {
		compared := e.Eval(field, bindElement(x, s, itemKey, item))
		if compared.Kind != value.String {
			return
		}
		text := cty.NormalizeString(compared.Text)
		positions[text] = append(positions[text], i)
		i++
	}
	e.held = held
	e.cache.open() // it may have given way meanwhile
	e.cache.sieves[key] = &sieve{wanted: wanted, positions: positions, collection: collection}
	e.cache.count(collection)
	e.cache.bytes += 2 * slotBytes * len(collection.Items)
	e.hold(0)
}

// comparedBy returns the sides of a filter such as x.team == each.key, which may go on with &&:
// a path into the element or its key, and what uses neither. For any other it returns nil.
func comparedBy(loop *hclsyntax.ForExpr, filter hclsyntax.Expression) (field, wanted hclsyntax.Expression) {
	isBound := func(path hcl.Traversal) bool { return path.RootName() == loop.ValVar || path.RootName() == loop.KeyVar }
	fits := func(field, wanted hclsyntax.Expression) bool {
		path, isPath := field.(*hclsyntax.ScopeTraversalExpr)
		return isPath && isBound(path.Traversal) && !slices.ContainsFunc(wanted.Variables(), isBound)
	}
	test, ok := filter.(*hclsyntax.BinaryOpExpr)
	switch {
	case !ok:
	case test.Op == hclsyntax.OpLogicalAnd:
		return comparedBy(loop, test.LHS)
	case test.Op != hclsyntax.OpEqual:
	case fits(test.LHS, test.RHS):
		return test.LHS, test.RHS
	case fits(test.RHS, test.LHS):
		return test.RHS, test.LHS
	}
	return nil, nil
}
