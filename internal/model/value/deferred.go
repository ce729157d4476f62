package value

import "strings"

// deferredPrefix starts the operation of a deferred Call, and the function's name follows.
const deferredPrefix = "core::"

// NewDeferred returns the text that one of Terraform's functions will give at deployment. No
// service has such a function, so linking makes a custom resource of the call.
func NewDeferred(function string, args ...*Value) *Value {
	return NewCall(deferredPrefix+function, args...)
}

// Deferred returns the function of a value that NewDeferred made.
func (v *Value) Deferred() (function string, ok bool) {
	if v.Kind != Call {
		return "", false
	}
	return strings.CutPrefix(v.Text, deferredPrefix)
}

// IsDeferred reports whether NewDeferred made the value.
func (v *Value) IsDeferred() bool {
	_, ok := v.Deferred()
	return ok
}

// Holds reports whether the value, or some part of it that is not known, passes a test.
func (v *Value) Holds(test func(part *Value) bool) bool {
	if v.Known() {
		return false
	}
	if test(v) {
		return true
	}
	for _, item := range v.Items {
		if item.Holds(test) {
			return true
		}
	}
	return false
}
