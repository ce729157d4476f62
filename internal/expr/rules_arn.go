package expr

import (
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/model/value"
)

// The rules here are for a provider's functions on names of the form
// arn:partition:service:region:account:resource. Only the resource may hold more colons.

const (
	arnStart     = "arn"
	arnSeparator = ":"
)

func arnBuild(e *Evaluator, args []*value.Value) *value.Value {
	fields := append([]*value.Value{value.Str(arnStart)}, args...)
	return e.Concat(value.Separated(value.Str(arnSeparator), fields)...)
}

func arnParse(e *Evaluator, args []*value.Value) *value.Value {
	fields := arnFields(e, args[0])
	if fields == nil {
		return nil
	}
	entries := map[string]*value.Value{}
	for i, name := range funcs.ARNFields {
		entries[name] = fields[i]
	}
	return value.NewMap(entries).ShapedBy(args...)
}

// arnFields returns the fields after "arn", or nil unless the text is sure to be an ARN.
func arnFields(e *Evaluator, text *value.Value) []*value.Value {
	if text.Kind == value.Concat && !text.Inlinable() {
		return writtenFields(e, text)
	}
	_, variable := text.Variable()
	lookedUp := text.Kind == value.Param && !variable && !text.Inlinable() && strings.HasSuffix(text.Text, "."+arnStart)
	given := text.Kind == value.Ref && e.LeastFields != nil && e.LeastFields(text, arnSeparator) > len(funcs.ARNFields)
	if !lookedUp && !given {
		return nil
	}
	split := value.NewCall(value.OpSplit, value.Str(arnSeparator), text)
	var fields []*value.Value
	for i := 1; i < len(funcs.ARNFields); i++ {
		fields = append(fields, Step(split, strconv.Itoa(i)))
	}
	// No template can join the fields that are left, as it cannot count them.
	resource := e.Call("replace", text, value.Str("/^[^:]*:[^:]*:[^:]*:[^:]*:[^:]*:/"), value.Str(""))
	if resource.Kind == value.Opaque {
		resource = e.unknown("the resource of arn_parse()", text).Typed(cty.String).With(resource.Flags & value.Helpable)
	}
	return append(fields, resource)
}

// writtenFields cuts an ARN that the source put together. What is not known may stand
// before the resource only if it can hold no colon.
func writtenFields(e *Evaluator, text *value.Value) []*value.Value {
	var fields, current []*value.Value
	for _, part := range text.Items {
		inResource := len(fields) == len(funcs.ARNFields)
		if !inResource && part.Kind != value.Pseudo {
			part = e.Shape(part)
		}
		if inResource || part.Kind == value.Pseudo {
			current = append(current, part)
			continue
		}
		if !part.Scalar() {
			return nil
		}
		for i, field := range strings.SplitN(part.Text, arnSeparator, len(funcs.ARNFields)-len(fields)+1) {
			if i > 0 {
				fields = append(fields, value.NewConcat(current...))
				current = nil
			}
			current = append(current, piece(part, field))
		}
	}
	if len(fields) < len(funcs.ARNFields) || !value.Same(fields[0], value.Str(arnStart)) {
		return nil
	}
	return append(fields[1:], value.NewConcat(current...))
}

// trimRolePath turns the resource role/team/app of an ARN into role/app.
func trimRolePath(e *Evaluator, args []*value.Value) *value.Value {
	arn := args[0]
	if arn.Kind == value.Ref && e.Cloud != nil {
		name := e.Cloud.RoleName(arn)
		if name == nil {
			return nil
		}
		beforePath := Step(value.NewCall(value.OpSplit, value.Str("/"), arn), "0")
		return e.Concat(beforePath, value.Str("/"), name)
	}
	fields := arnFields(e, arn)
	if arn.Kind != value.Concat || fields == nil {
		return nil
	}
	// The service, the region and the resource decide whether it is a role's, and what goes.
	deciding, known := e.Known(value.NewList(fields[1], fields[2], fields[4]))
	if !known {
		return nil
	}
	nothing := value.Str("")
	bare := arnBuild(e, []*value.Value{nothing, deciding.Items[0], deciding.Items[1], nothing, deciding.Items[2]})
	trimmed := e.Call("provider::aws::trim_iam_role_path", bare)
	if !trimmed.Known() {
		return trimmed
	}
	fields[4] = e.Call("provider::aws::arn_parse", trimmed).Get("resource")
	return arnBuild(e, fields).ShapedBy(arn)
}
