package secret

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// WithoutDeferred returns a secret with each deferred call in it made Opaque. A custom
// resource shows both what it is sent and what it answers.
func WithoutDeferred(v *value.Value) *value.Value {
	if function, deferred := v.Deferred(); deferred {
		reason := function + "() gives a secret here, which a template cannot compute and a custom resource must not"
		return value.NewOpaque(reason, v).Typed(cty.String).With(value.Secret)
	}
	if v.Inlinable() {
		return v
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return WithoutDeferred(item) })
}
