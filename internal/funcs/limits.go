package funcs

import (
	"errors"
	"fmt"
	"math"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

const (
	// MaxElements is the most elements, at all depths, that a function creates.
	MaxElements = 1_000_000
	// MaxBytes is the most text that a function creates.
	MaxBytes = 64 << 20

	// maxDepth bounds the nesting of a decoded document.
	maxDepth = 512
	// maxExponent bounds a number's binary exponent, since writing out its
	// digits takes more than linear time.
	maxExponent = 1 << 16
)

// ErrTooLarge is wrapped by the error of a call that passes one of this
// package's limits. Terraform might have succeeded, so try and can must not
// treat it as a failure of the expression.
var ErrTooLarge = errors.New("the result is too large")

var (
	errElements = fmt.Errorf("%w: more than %d elements", ErrTooLarge, MaxElements)
	errBytes    = fmt.Errorf("%w: more than %d MiB", ErrTooLarge, MaxBytes>>20)
	errDepth    = fmt.Errorf("%w: nested more than %d levels deep", ErrTooLarge, maxDepth)
	errDigits   = fmt.Errorf("%w: a number has more than %d binary digits", ErrTooLarge, maxExponent)
)

// size counts in floating point so that products cannot overflow.
type size struct{ elements, bytes float64 }

func (s size) plus(t size) size     { return size{s.elements + t.elements, s.bytes + t.bytes} }
func (s size) times(n float64) size { return size{s.elements * n, s.bytes * n} }

func (s size) check() error {
	switch {
	case s.elements > MaxElements:
		return errElements
	case s.bytes > MaxBytes:
		return errBytes
	}
	return nil
}

func checkBytes[N int | float64](n N) error { return size{bytes: float64(n)}.check() }

// measure sizes values, and gives up as soon as they pass a limit.
func measure(values ...cty.Value) (size, error) {
	m := meter{text: func(s string, _ int) int { return len(s) }}
	for _, v := range values {
		if err := m.add(v, 0); err != nil {
			return size{}, err
		}
	}
	return m.size, nil
}

type meter struct {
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
	return m.check()
}

// guarded calls f only if check passes. A string result is checked again, as a
// check may underestimate by a small factor.
func guarded(f function.Function, result cty.Type, check func([]cty.Value) error) function.Function {
	return defineVariadic(result, func(args []cty.Value) (cty.Value, error) {
		if err := check(args); err != nil {
			return cty.NilVal, err
		}
		v, err := f.Call(args)
		if err == nil && v.Type() == cty.String && v.IsKnown() && !v.IsNull() {
			err = checkBytes(len(v.AsString()))
		}
		return v, err
	}, f.VarParam(), f.Params()...)
}

// checkArguments suits a function whose result is as large as all its arguments.
func checkArguments(args []cty.Value) error {
	_, err := measure(args...)
	return err
}

func approximate(number cty.Value) float64 {
	f, _ := number.AsBigFloat().Float64()
	return f
}
