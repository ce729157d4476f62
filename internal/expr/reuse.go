package expr

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// A map of a thousand teams may be given to a thousand module instances, each of which
// converts it, checks it and takes its keys. So what is computed from a large value is
// remembered, and all instances share one result.
//
// What an operation records in the Evaluator, such as Inlined, is a set, and so needs no
// second recording. An operation that calls out to the Evaluator's owner is not remembered.

const (
	// largeSize is the Size from which results are remembered.
	largeSize = 1024
	// maxVariants is how many results one operation keeps for one large value.
	maxVariants = 8
	// An operation that has found no result freeMisses times in a row works on values that
	// come only once. It then remembers one result in retryEvery, in case that changes.
	// That is a prime, so that it does not keep step with a loop.
	freeMisses = 32
	retryEvery = 61
)

func isLarge(v *value.Value) bool { return len(v.Items) > 0 && v.Size() >= largeSize }

// identity is alike for a value and its shallow copies, which differ in Uses or Type.
type identity struct {
	first **value.Value
	count int
}

func identityOf(v *value.Value) identity { return identity{first: &v.Items[0], count: len(v.Items)} }

// operation is what is done, with all the state of the Evaluator that bears on the result.
type operation struct {
	name string
	// site is where a call or a type is written.
	site     hcl.Range
	within   hcl.Expression
	defaults *typeexpr.Defaults

	muted, hiding, defers bool
	purpose               string
}

// question is an operation with its operands. ty is the type to convert to, if any.
type question struct {
	operation
	operands []*value.Value
	ty       cty.Type
}

// answer is the result for a question.
type answer struct {
	operands []*value.Value
	ty       cty.Type
	// reads is what a loop took from its scope.
	reads  []read
	result *value.Value
}

func (a answer) fits(q question) bool {
	return slices.EqualFunc(a.operands, q.operands, value.Alike) && a.ty.Equals(q.ty)
}

type answerKey struct {
	operation
	// subject is the first large operand.
	subject identity
}

// cache holds what an Evaluator remembers of large values. It can be dropped at any time.
type cache struct {
	answers map[answerKey][]answer
	tables  map[identity]*table
	sieves  map[answerKey]*sieve
	misses  map[operation]int
	// bytes is the memory that the cache keeps alive, and counted the large values that it includes.
	bytes   int
	counted map[identity]bool
}

func (c *cache) open() {
	if c.answers == nil {
		c.answers = map[answerKey][]answer{}
		c.tables = map[identity]*table{}
		c.sieves = map[answerKey]*sieve{}
		c.misses = map[operation]int{}
		c.counted = map[identity]bool{}
	}
}

// count adds the memory of a value. Each large one counts once.
func (c *cache) count(v *value.Value) {
	c.bytes += valueBytes + len(v.Text)
	if isLarge(v) {
		if c.counted[identityOf(v)] {
			return
		}
		c.counted[identityOf(v)] = true
	}
	c.bytes += len(v.Items) * slotBytes
	for _, item := range v.Items {
		c.count(item)
	}
}

// missed notes that an operation found no result, and reports whether to remember the next.
func (c *cache) missed(op operation) bool {
	c.open()
	c.misses[op]++
	return c.misses[op] <= freeMisses || c.misses[op]%retryEvery == 0
}

// reuses reports whether results for a value are remembered. A rule sees each value only once.
func (e *Evaluator) reuses(v *value.Value) bool { return isLarge(v) && !e.Loose && !e.forgetful }

// reuse returns the result of compute, or what it gave for the same question before.
func (e *Evaluator) reuse(q question, compute func() *value.Value) *value.Value {
	subject := slices.IndexFunc(q.operands, e.reuses)
	if subject < 0 {
		return compute()
	}
	key := e.keyOf(q.operation, q.operands[subject])
	for _, a := range e.cache.answers[key] {
		if a.fits(q) {
			delete(e.cache.misses, key.operation)
			return a.result
		}
	}
	wanted := e.cache.missed(key.operation)
	callsOut := e.callsOut
	result := compute()
	if wanted && e.callsOut == callsOut {
		e.remember(key, answer{operands: slices.Clone(q.operands), ty: q.ty, result: result})
	}
	return result
}

// Replace returns what replace makes of a value for a block, and counts its memory.
// replace also reports whether its result suits all instances of the block, which then share a large one.
func (e *Evaluator) Replace(v *value.Value, block string, replace func() (result *value.Value, suitsAll bool)) *value.Value {
	q := question{operation: operation{name: "replacing in " + block}, operands: []*value.Value{v}}
	return e.reuse(q, func() *value.Value {
		result, suitsAll := replace()
		if !suitsAll {
			e.callsOut++
		}
		if result != v {
			e.Spend(v.Size() / stepBytes)
			e.hold(reachable(result, mostMemory(result)))
		}
		return result
	})
}

func (e *Evaluator) keyOf(op operation, subject *value.Value) answerKey {
	op.muted = e.muted
	op.hiding = e.Source != nil
	op.defers = e.Defers
	op.purpose = e.Purpose
	return answerKey{operation: op, subject: identityOf(subject)}
}

func (e *Evaluator) remember(key answerKey, a answer) {
	e.CheckSize(a.result.Size()) // before it is walked
	if tellsOfCycle(a.result) {
		return
	}
	c := &e.cache
	c.open()
	earlier := c.answers[key]
	c.answers[key] = append([]answer{a}, earlier[:min(len(earlier), maxVariants-1)]...)
	c.count(a.result)
	for _, operand := range a.operands {
		c.count(operand)
	}
	for _, r := range a.reads {
		c.count(r.result)
	}
	e.hold(0)
}

// tellsOfCycle reports whether a value was cut short by a cycle, which one who comes later may not meet.
func tellsOfCycle(v *value.Value) bool {
	for leaf := range v.Leaves() {
		if leaf.Note != nil && leaf.Note.Code == diag.Cycle {
			return true
		}
	}
	return false
}
