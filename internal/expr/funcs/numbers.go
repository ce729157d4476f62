package funcs

import (
	"errors"
	"math"
	"math/big"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	"github.com/zclconf/go-cty/cty/gocty"
)

func (b Bounds) numberFuncs() table {
	return table{
		"abs":      stdlib.AbsoluteFunc,
		"ceil":     b.guarded(stdlib.CeilFunc, cty.Number, b.checkArguments),
		"floor":    b.guarded(stdlib.FloorFunc, cty.Number, b.checkArguments),
		"log":      stdlib.LogFunc,
		"max":      stdlib.MaxFunc,
		"min":      stdlib.MinFunc,
		"parseint": b.guarded(stdlib.ParseIntFunc, cty.Number, checkParseInt),
		"pow":      stdlib.PowFunc,
		"range":    b.guarded(stdlib.RangeFunc, cty.List(cty.Number), b.checkRange),
		"signum":   b.guarded(stdlib.SignumFunc, cty.Number, b.checkSignum),
		"sum":      define(cty.DynamicPseudoType, b.sum, param("list", cty.DynamicPseudoType)),
	}
}

// checkParseInt refuses text with more digits than any number may have.
func checkParseInt(args []cty.Value) error {
	if args[0].Type() == cty.String && len(args[0].AsString()) > maxExponent {
		return errDigits
	}
	return nil
}

// checkSignum refuses fractions and huge numbers, which Terraform does and cty does not.
func (b Bounds) checkSignum(args []cty.Value) error {
	_, err := b.intArg(args, 0)
	return err
}

// checkRange leaves lengths between 1,024 and b.Elements to cty, which refuses
// them as Terraform does.
func (b Bounds) checkRange(args []cty.Value) error {
	if err := b.checkArguments(args); err != nil {
		return err
	}
	var length float64
	switch len(args) {
	case 1: // limit
		length = approximate(args[0].Absolute())
	case 2: // start, limit
		length = math.Abs(approximate(args[1]) - approximate(args[0]))
	case 3: // start, limit, step
		if step := approximate(args[2]); step != 0 {
			length = (approximate(args[1]) - approximate(args[0])) / step
		}
	}
	return b.check(size{elements: length})
}

func (b Bounds) sum(args []cty.Value) (cty.Value, error) {
	if !isSequence(args[0].Type()) || args[0].LengthInt() == 0 {
		return cty.NilVal, function.NewArgErrorf(0, "a list, set or tuple with at least one number is required")
	}
	var total cty.Value
	for i, element := range args[0].AsValueSlice() {
		n, err := convert.Convert(element, cty.Number)
		if err != nil || n.IsNull() {
			return cty.NilVal, function.NewArgErrorf(0, "element %d is not a number", i)
		}
		if _, err := b.measure(n); err != nil {
			return cty.NilVal, err
		}
		switch {
		case i == 0:
			total = n
		case total.AsBigFloat().IsInf() && total.Negate().RawEquals(n):
			return cty.NilVal, errors.New("opposite infinities have no sum")
		default:
			total = total.Add(n)
		}
	}
	return total, nil
}

// intArg reads argument i as a whole number that fits an int.
func (b Bounds) intArg(args []cty.Value, i int) (int, error) {
	if _, err := b.measure(args[i]); err != nil {
		return 0, err
	}
	var n int
	if err := gocty.FromCtyValue(args[i], &n); err != nil {
		return 0, function.NewArgError(i, err)
	}
	return n, nil
}

// bigIntArg reads argument i as a whole number of any size within the bounds.
func (b Bounds) bigIntArg(args []cty.Value, i int) (*big.Int, error) {
	if _, err := b.measure(args[i]); err != nil {
		return nil, err
	}
	number := args[i].AsBigFloat()
	if !number.IsInt() {
		return nil, function.NewArgErrorf(i, "a whole number is required")
	}
	whole, _ := number.Int(nil)
	return whole, nil
}
