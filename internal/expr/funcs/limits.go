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
)

// Bounds say how much one call may create. Past them it fails with an error that
// wraps ErrTooLarge and a *limits.Error.
type Bounds struct {
	// Elements counts those at all depths, and Bytes the text.
	Elements, Bytes int
}

// Within returns the bounds that the limits set.
func Within(l limits.Limits) Bounds { return Bounds{l.CallElements, l.CallBytes} }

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

// size counts in floating point so that products cannot overflow.
type size struct{ elements, bytes float64 }

func (s size) plus(t size) size     { return size{s.elements + t.elements, s.bytes + t.bytes} }
func (s size) times(n float64) size { return size{s.elements * n, s.bytes * n} }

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
	m := meter{bounds: b, text: func(s string, _ int) int { return len(s) }}
	for _, v := range values {
		if err := m.add(v, 0); err != nil {
			return size{}, err
		}
	}
	return m.size, nil
}

type meter struct {
	bounds Bounds
	size
	// text gives the bytes that a string or key takes at a depth.
	text func(s string, depth int) int
}

func (m *meter) add(v cty.Value, depth int) error {
	switch ty := v.Type(); {
	case v.IsNull() || !v.IsKnown() || ty == cty.Bool:
		m.bytes += float64(m.text("false", depth))
	case ty == cty.String:
		m.bytes += float64(m.text(v.AsString(), depth))
	case ty == cty.Number:
		exponent := math.Abs(float64(v.AsBigFloat().MantExp(nil)))
		if exponent > maxExponent {
			return errDigits
		}
		m.bytes += float64(m.text("0", depth)) + exponent/3
	case v.CanIterateElements():
		keyed := !isSequence(ty)
		for key, element := range v.Elements() {
			m.elements++
			if keyed {
				m.bytes += float64(m.text(key.AsString(), depth))
			}
			if err := m.add(element, depth+1); err != nil {
				return err
			}
		}
	}
	return m.bounds.check(m.size)
}

// guarded calls f only if check passes. A string result is checked again, as a
// check may underestimate by a small factor.
func (b Bounds) guarded(f function.Function, result cty.Type, check func([]cty.Value) error) function.Function {
	return defineVariadic(result, func(args []cty.Value) (cty.Value, error) {
		if err := check(args); err != nil {
			return cty.NilVal, err
		}
		v, err := f.Call(args)
		if err == nil && v.Type() == cty.String && v.IsKnown() && !v.IsNull() {
			err = b.checkBytes(float64(len(v.AsString())))
		}
		return v, err
	}, f.VarParam(), f.Params()...)
}

// checkArguments suits a function whose result is as large as all its arguments.
func (b Bounds) checkArguments(args []cty.Value) error {
	_, err := b.measure(args...)
	return err
}

func approximate(number cty.Value) float64 {
	f, _ := number.AsBigFloat().Float64()
	return f
}
