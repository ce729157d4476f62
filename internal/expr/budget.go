package expr

import (
	"slices"
	"time"

	"github.com/hashicorp/hcl/v2"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	// clockSteps pass between two looks at the clock.
	clockSteps = 1024
	// muchMemory, taken for a value whose items have Uses, may be all in those Uses.
	muchMemory = 1 << 16
)

// Budget counts what evaluation costs, and panics with a *limits.Error past a limit.
// Work is counted in steps and memory in bytes, both by estimate, so that one
// input is refused alike on every machine. The clock is a backstop for the rest.
type Budget struct {
	Limits limits.Limits
	// Watch, if set, is called as often as the clock is looked at. It may panic as a limit does.
	Watch func()

	// at is the expression in hand, or nil.
	at    hcl.Expression
	depth int
	steps int
	// nextCheck is the count of steps at which the limits on work are next looked at.
	nextCheck int
	started   time.Time
	// held is the memory of the values in hand, and kept that of those which stay until the root is done.
	held int
	kept int
	// cache counts as well, but gives way to the values.
	cache cache
	// mostHeld is the highest that held has been, with the cache.
	mostHeld int
	// countedUses starts each of the last lists of Uses that were counted. The instances of a block often share a few.
	countedUses [8]*value.Use
}

// Spend counts work.
func (b *Budget) Spend(steps int) {
	b.steps += steps
	if b.steps >= b.nextCheck {
		b.checkWork()
	}
}

func (b *Budget) checkWork() {
	if b.steps > b.Limits.EvalSteps {
		b.exceeded(limits.EvalSteps, b.Limits.EvalSteps)
	}
	if time.Since(b.started) > b.Limits.EvalTime {
		panic(limits.Exceeded(limits.EvalTime, b.Limits.EvalTime, b.where()))
	}
	if b.Watch != nil {
		b.Watch()
	}
	b.nextCheck = min(b.steps+clockSteps, b.Limits.EvalSteps+1)
}

// Steps returns the work so far.
func (b *Budget) Steps() int { return b.steps }

// MostBytes bounds the memory that the work so far would have counted in any order.
func (b *Budget) MostBytes() int { return b.kept + b.mostHeld }

// hold counts memory that the expression in hand takes.
func (b *Budget) hold(bytes int) {
	b.held += bytes
	if b.cache.bytes > min(b.Limits.RootBytes/2, b.Limits.RootBytes-b.held-b.kept) {
		b.cache = cache{}
	}
	b.mostHeld = max(b.mostHeld, b.held+b.cache.bytes)
	if b.held+b.kept > b.Limits.RootBytes {
		b.exceeded(limits.RootBytes, b.Limits.RootBytes)
	}
}

// Keep counts memory that stays until the root is done.
func (b *Budget) Keep(bytes int) {
	b.kept += bytes
	b.hold(0)
}

// CheckSize refuses a value of that Size, which may be one that is not made yet.
func (b *Budget) CheckSize(size int) {
	if size > b.Limits.ValueBytes {
		b.exceeded(limits.ValueBytes, b.Limits.ValueBytes)
	}
}

// Descend counts a step one level down, and returns what Ascend needs.
func (b *Budget) Descend() (held int) {
	b.depth++
	if b.depth > b.Limits.EvalDepth {
		b.exceeded(limits.EvalDepth, b.Limits.EvalDepth)
	}
	b.Spend(1)
	return b.held
}

// Ascend checks the result of the level that Descend began. Of the memory taken
// since, it goes on counting only as much as the result can hold: length(x) lets go of x.
func (b *Budget) Ascend(held int, v *value.Value) {
	b.depth--
	b.CheckSize(v.Size())
	if v.Depth() > b.Limits.Nesting {
		b.exceeded(limits.Nesting, b.Limits.Nesting)
	}
	manyUses := len(v.Uses) > value.FewUses
	if manyUses && !slices.Contains(b.countedUses[:], &v.Uses[0]) {
		copy(b.countedUses[1:], b.countedUses[:])
		b.countedUses[0] = &v.Uses[0]
		b.Spend(len(v.Uses) / usesPerStep)
		b.held += len(v.Uses) * useBytes
	}

	taken := b.held - held
	most := mostMemory(v)
	manyUsesWithin := v.HoldsUses() && taken > muchMemory
	if manyUses || manyUsesWithin { // Size leaves Uses out
		most = max(most, taken)
	}
	if taken+nodeBytes > most { // nor does Size count what text was made from
		most = max(most, reachable(v, taken+nodeBytes))
	}
	b.held = held
	b.hold(min(taken+nodeBytes, most))
}

// mostMemory is what a value takes if it shares nothing with others, apart from its Uses.
func mostMemory(v *value.Value) int {
	if len(v.Items) == 0 {
		return nodeBytes + len(v.Text)
	}
	return v.Size() * nodeBytes / value.BaseSize
}

// reachable is the memory of a value with all that its text was made from. It stops counting at enough.
func reachable(v *value.Value, enough int) int {
	bytes := nodeBytes + len(v.Text)
	within := v.Items
	if v.Origin != nil && len(within) == 0 {
		within = v.Origin.From
	}
	for _, inner := range within {
		if bytes >= enough {
			break
		}
		bytes += reachable(inner, enough-bytes)
	}
	return bytes
}

// walked counts a walk over what is not known in a value.
func (b *Budget) walked(v *value.Value) {
	if !v.Known() {
		b.Spend(v.Size() / stepBytes)
	}
}

// copied counts a whole copy of a value, to or from cty.
func (b *Budget) copied(v *value.Value) {
	b.Spend(ctySteps + len(v.Text)/stepBytes)
	b.hold(nodeBytes + len(v.Text))
	for _, item := range v.Items {
		b.copied(item)
	}
}

func (b *Budget) exceeded(setting string, limit int) {
	panic(limits.Exceeded(setting, limit, b.where()))
}

// Here returns the place of the expression in hand. In a Func, that is the call or its last argument.
func (b *Budget) Here() hcl.Range {
	if b.at == nil {
		return hcl.Range{}
	}
	return b.at.Range()
}

// where names the expression in hand, for a message.
func (b *Budget) where() string {
	if b.at == nil {
		return "a value"
	}
	return diag.PosOf(b.at.Range()).String()
}
