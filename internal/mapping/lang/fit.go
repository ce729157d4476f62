package lang

import (
	"fmt"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// fitText gives a text as it is, unless it is sure to be over a number of bytes.
func fitText(_ *Context, args []*value.Value) *value.Value {
	return fit(args[0], leastBytes(args[0].Defaults()), args[1])
}

// fitBase64 is fitText for base64, with a limit on the bytes that it stands for.
func fitBase64(_ *Context, args []*value.Value) *value.Value {
	encoded := args[0].Defaults()
	size := 0
	switch {
	case encoded.IsCall(value.OpBase64):
		size = leastBytes(encoded.Operand())
	case encoded.Scalar():
		digits := strings.NewReplacer("=", "", "\r", "", "\n", "").Replace(encoded.Text)
		size = len(digits) * 3 / 4
	}
	return fit(args[0], size, args[1])
}

func fit(v *value.Value, size int, limit *value.Value) *value.Value {
	most, ok := limit.AsInt()
	if !ok {
		return value.NewInvalid("the limit must be a whole number of bytes")
	}
	if size <= most {
		return v
	}
	reason := fmt.Sprintf("it is at least %d bytes as the template must pass it, and the service takes %d; "+
		"shorten it, or have it fetch the rest", size, most)
	return value.NewOpaque(reason, v).Typed(cty.String)
}

// leastBytes counts the known parts of a text.
func leastBytes(v *value.Value) int {
	if v.Scalar() {
		return len(v.Text)
	}
	size := 0
	switch {
	case v.Kind == value.Concat:
		for _, part := range v.Items {
			size += leastBytes(part)
		}
	case v.IsCall(value.OpBase64):
		size = leastBytes(v.Operand()) * 4 / 3
	case v.IsCall(value.OpJSON):
		size = leastBytes(value.JSONText(v.Operand()))
	}
	return size
}
