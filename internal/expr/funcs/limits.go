package funcs

import (
	"errors"
	"fmt"
	"math"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/stackferry/stackferry/internal/limits"
)

const (
	// maxDepth bounds the nesting of a decoded document.
	maxDepth = 512
	// maxExponent bounds a number's binary exponent, since writing out its
	// digits takes more than linear time.
	maxExponent = 1 << 16
	// bitsPerDigit is about how many binary digits make a decimal one.
	bitsPerDigit = 3
)

// Bounds say how much one call may create. Past them it fails with an error that
// wraps ErrTooLarge and a *limits.Error.
type Bounds struct {
	// Elements counts those of collections at all depths.
	Elements int
	// Bytes counts the text.
	Bytes int
}

// Within returns the bounds that the limits set.
func Within(l limits.Limits) Bounds { return Bounds{Elements: l.CallElements, Bytes: l.CallBytes} }

func (b Bounds) errElements() error {
	return fmt.Errorf("%w: %w", ErrTooLarge, limits.Exceeded(limits.CallElements, b.Elements, "its result"))
}

func (b Bounds) errBytes() error {
	return fmt.Errorf("%w: %w", ErrTooLarge, limits.Exceeded(limits.CallBytes, b.Bytes, "its result"))
}

// ErrTooLarge is wrapped by the error of a call that passes one of this
// package's limits. Terraform might have succeeded, so try and can must not
// treat it as a failure of the expression.
var ErrTooLarge = errors.New("the result is too large")

var (
	errDepth  = fmt.Errorf("%w: nested more than %d levels deep", ErrTooLarge, maxDepth)
	errDigits = fmt.Errorf("%w: a number has more than %d binary digits", ErrTooLarge, maxExponent)
)

// size is how much a call creates. It counts in floating point so that products cannot overflow.
type size struct{ elements, bytes float64 }

func (s size) plus(other size) size {
	return size{elements: s.elements + other.elements, bytes: s.bytes + other.bytes}
}

func (s size) times(n float64) size {
	return size{elements: s.elements * n, bytes: s.bytes * n}
}

func (b Bounds) check(s size) error {
	switch {
	case s.elements > float64(b.Elements):
		return b.errElements()
	case s.bytes > float64(b.Bytes):
		return b.errBytes()
	}
	return nil
}

func (b Bounds) checkBytes(n float64) error { return b.check(size{bytes: n}) }

// measure sizes values, and gives up as soon as they pass a limit.
func (b Bounds) measure(values ...cty.Value) (size, error) {
	m := meter{bounds: b, textBytes: func(text string, _ int) int { return len(text) }}
	for _, v := range values {
		if err := m.add(v, 0); err != nil {
			return size{}, err
		}
	}
	return m.size, nil
}

// A meter adds up the size of values.
type meter struct {
	bounds Bounds
	size
	// textBytes gives the bytes that a string or key takes at a depth.
	textBytes func(text string, depth int) int
}

func (m *meter) add(v cty.Value, depth int) error {
	ty := v.Type()
	switch {
	case v.IsNull() || !v.IsKnown() || ty == cty.Bool:
		m.addText("false", depth) // the longest of these
	case ty == cty.String:
		m.addText(v.AsString(), depth)
	case ty == cty.Number:
		exponent := math.Abs(float64(v.AsBigFloat().MantExp(nil)))
		if exponent > maxExponent {
			return errDigits
		}
		m.bytes += float64(m.textBytes("0", depth)) + exponent/bitsPerDigit
	case v.CanIterateElements():
		keyed := !isSequence(ty)
		for key, element := range v.Elements() {
			m.elements++
			if keyed {
				m.addText(key.AsString(), depth)
			}
			if err := m.add(element, depth+1); err != nil {
				return err
			}
		}
	}
	return m.bounds.check(m.size)
}

func (m *meter) addText(text string, depth int) { m.bytes += float64(m.textBytes(text, depth)) }

// guarded calls f only if check passes. A string result is checked again, as a
// check may underestimate by a small factor.
func (b Bounds) guarded(f function.Function, result cty.Type, check func([]cty.Value) error) function.Function {
	impl := func(args []cty.Value) (cty.Value, error) {
		if err := check(args); err != nil {
			return cty.NilVal, err
		}
		v, err := f.Call(args)
		if err != nil {
			return v, err
		}
		if v.Type() == cty.String && v.IsKnown() && !v.IsNull() {
			return v, b.checkBytes(float64(len(v.AsString())))
		}
		return v, nil
	}
	return defineVariadic(result, impl, f.VarParam(), f.Params()...)
}

// checkArguments suits a function whose result is as large as all its arguments.
func (b Bounds) checkArguments(args []cty.Value) error {
	_, err := b.measure(args...)
	return err
}

// approximate returns the nearest float, which is enough for an estimate.
func approximate(number cty.Value) float64 {
	f, _ := number.AsBigFloat().Float64()
	return f
}
