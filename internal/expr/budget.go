package expr

import (
	"math/bits"
	"regexp/syntax"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Work is counted in steps and memory in bytes, both by estimate, so that one
// input is refused alike on every machine. The clock is a backstop for the rest.
const (
	// nodeBytes is the memory of one value with its origin, and useBytes that of one Use.
	nodeBytes, useBytes = 200, 32
	// ctySteps is the work of handing one value to cty, or of taking one back.
	ctySteps = 4
	// stepBytes of text are copied, or of a value's Size walked, in one step.
	stepBytes = 256
	// clockSteps pass between two looks at the clock.
	clockSteps = 1024
)

type budget struct {
	// at is the expression in hand, or nil.
	at                  hcl.Expression
	depth, steps, clock int
	started             time.Time
	// held is the memory of the values in hand, and kept that of those which are memoised.
	held, kept int
	// uses is the last list of Uses that was counted. Values in a row often share one.
	uses *value.Use
}

func (e *Evaluator) exceeded(setting string, limit int) {
	panic(limits.Exceeded(setting, limit, e.where()))
}

func (e *Evaluator) where() string {
	if e.at == nil {
		return "a value"
	}
	return diag.PosOf(e.at.Range()).String()
}

// Spend counts work.
func (e *Evaluator) Spend(steps int) {
	if e.steps += steps; e.steps < e.clock {
		return
	}
	if e.steps > e.Limits.EvalSteps {
		e.exceeded(limits.EvalSteps, e.Limits.EvalSteps)
	}
	if time.Since(e.started) > e.Limits.EvalTime {
		panic(limits.Exceeded(limits.EvalTime, e.Limits.EvalTime, e.where()))
	}
	e.clock = min(e.steps+clockSteps, e.Limits.EvalSteps+1)
}

// hold counts memory that the expression in hand takes.
func (e *Evaluator) hold(bytes int) {
	if e.held += bytes; e.held+e.kept > e.Limits.RootBytes {
		e.exceeded(limits.RootBytes, e.Limits.RootBytes)
	}
}

// Keep counts memory that stays until the root is done.
func (e *Evaluator) Keep(bytes int) {
	e.kept += bytes
	e.hold(0)
}

// Descend counts a step one level down, and returns what Ascend needs.
func (e *Evaluator) Descend() (held int) {
	if e.depth++; e.depth > e.Limits.EvalDepth {
		e.exceeded(limits.EvalDepth, e.Limits.EvalDepth)
	}
	e.Spend(1)
	return e.held
}

// Ascend checks the result of the level that Descend began. Of the memory taken
// since, it goes on counting only as much as the result can hold.
func (e *Evaluator) Ascend(held int, v *value.Value) {
	e.depth--
	e.CheckSize(v.Size())
	if v.Depth() > e.Limits.Nesting {
		e.exceeded(limits.Nesting, e.Limits.Nesting)
	}
	if len(v.Uses) > 16 && &v.Uses[0] != e.uses {
		e.uses = &v.Uses[0]
		e.Spend(len(v.Uses) / 8)
		e.held += len(v.Uses) * useBytes
	}
	most := nodeBytes + len(v.Text)
	if len(v.Items) > 0 {
		most = v.Size() * nodeBytes / 16
	}
	if len(v.Uses) > 16 || v.HoldsUses() && e.held-held > 1<<16 { // Size leaves Uses out
		most = max(most, e.held-held)
	}
	e.held = held + min(e.held-held+nodeBytes, most)
	e.hold(0)
}

// CheckSize refuses a value of that Size, which may be one that is not made yet.
func (e *Evaluator) CheckSize(size int) {
	if size > e.Limits.ValueBytes {
		e.exceeded(limits.ValueBytes, e.Limits.ValueBytes)
	}
}

// walked counts a walk over what is not known in a value.
func (e *Evaluator) walked(v *value.Value) {
	if !v.Known() {
		e.Spend(v.Size() / stepBytes)
	}
}

// copied counts a whole copy of a value, to or from cty.
func (e *Evaluator) copied(v *value.Value) {
	e.Spend(ctySteps + len(v.Text)/stepBytes)
	e.hold(nodeBytes + len(v.Text))
	for _, item := range v.Items {
		e.copied(item)
	}
}

// sorting is the work of putting n things in order.
func sorting(n int) int { return n * bits.Len(uint(n)) }

// dearSteps is the work of a call that takes far longer than copying its arguments and result.
func (e *Evaluator) dearSteps(name string, args []*value.Value) int {
	// cty sorts a set each time that it looks through one.
	const setPasses = 24
	switch name {
	case "setintersection", "setsubtract", "setunion":
		n := 0
		for _, arg := range args {
			n += len(arg.Items)
		}
		return setPasses * sorting(n)
	case "setproduct":
		rows := 1
		for _, arg := range args {
			rows = min(rows*len(arg.Items), e.Limits.CallElements+1)
		}
		if rows <= e.Limits.CallElements && slices.ContainsFunc(args, (*value.Value).IsSet) {
			return setPasses * sorting(rows)
		}
	case "regex", "regexall":
		if len(args) == 2 {
			return matching(args[0].Text, args[1].Text)
		}
	case "replace":
		if len(args) == 3 && strings.HasPrefix(args[1].Text, "/") {
			return matching(args[1].Text, args[0].Text)
		}
	}
	return 0
}

// matching is the work of a search, which may try each state of the pattern at each byte.
func matching(pattern, text string) int {
	if len(text) < 4096 {
		return 0
	}
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return 0
	}
	program, _ := syntax.Compile(parsed.Simplify()) // what parses compiles
	return len(text) * len(program.Inst) / 16
}

// unified is cty's unification, which compares each element of a tuple or object with every other.
func (e *Evaluator) unified(types ...cty.Type) cty.Type {
	n := 0
	var count func(ty cty.Type)
	count = func(ty cty.Type) {
		switch n++; {
		case ty.IsTupleType():
			for _, inner := range ty.TupleElementTypes() {
				count(inner)
			}
		case ty.IsObjectType():
			for _, inner := range ty.AttributeTypes() {
				count(inner)
			}
		}
	}
	widest := len(types)
	for _, ty := range types {
		if count(ty); ty.IsTupleType() {
			widest += ty.Length()
		} else if ty.IsObjectType() {
			widest += len(ty.AttributeTypes())
		}
	}
	e.Spend(n + n*widest/64)
	ty, _ := convert.UnifyUnsafe(types)
	return ty
}
