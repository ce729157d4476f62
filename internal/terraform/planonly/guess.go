package planonly

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
)

// documentNames names the arguments and attributes that hold a document or a script.
var documentNames = spec.Names{
	"*policy", "*json", "*document", "*definition", "*definitions", "*pattern", "*user_data", "*base64",
	"*content", "*body", "*template", "*script",
}

// guess decides which attributes the unknown parts of a value are taken to be, in order.
// It gives none unless there is exactly one for each part. It also returns the value,
// with a length if it is a list that had none.
func guess(planned *value.Value, from sources, at compare.Place) (*value.Value, []attribute) {
	candidates := pending(from, at)
	if len(candidates) == 0 || likelyComputed(from, candidates[0], at) {
		return planned, nil
	}
	wanted := at.Node.Type()
	given := candidates[0].node().Type()
	givesScalars := given == cty.DynamicPseudoType || given.IsPrimitiveType()
	switch {
	case !planned.Pending():
		if !givesScalars {
			return planned, nil
		}
	case givesScalars && isScalarList(wanted):
		planned = value.NewList(slices.Repeat([]*value.Value{plan.Unknown}, len(candidates))...)
	case wanted != cty.DynamicPseudoType && wanted.IsPrimitiveType() != givesScalars:
		return planned, nil
	}
	if !fitsInOrder(planned, len(candidates)) {
		return planned, nil
	}
	return planned, candidates
}

// likelyComputed reports whether the expression likely does more than pass an attribute on.
func likelyComputed(from sources, first attribute, at compare.Place) bool {
	if from.any(source.isIndirect) || from.any(source.isUnknown) {
		return true
	}
	if documentNames.Match(at.Name) && !documentNames.Match(first.path[0]) {
		return true
	}
	// Beside an identifier, other text is likely a condition or a key. Elsewhere it may be part of the value.
	mayGiveText := func(s source) bool {
		isText := s.value != nil && s.value.Kind == value.String && s.value.Text != ""
		return isText || s.isLost()
	}
	return from.any(mayGiveText) && !wantsIdentifier(at.Name)
}

// wantsIdentifier reports whether an argument is named for one or several identifiers, as subnet_ids is.
func wantsIdentifier(argument string) bool {
	singular := strings.TrimSuffix(argument, "s")
	if strings.HasSuffix(singular, "_id") {
		return true
	}
	return slices.ContainsFunc(target.Planned().Identifiers, func(identifier spec.Identifier) bool {
		return argument == identifier.Attribute || strings.HasSuffix(singular, "_"+identifier.Attribute)
	})
}

func isScalarList(ty cty.Type) bool {
	isList := ty.IsListType() || ty.IsSetType()
	return isList && ty.ElementType().IsPrimitiveType()
}

// fitsInOrder reports whether a value has so many unknown parts, and they can be filled
// in order. That is so of a single one, and of those in a list with no objects.
func fitsInOrder(planned *value.Value, count int) bool {
	holes := 0
	for range planned.Leaves() {
		holes++
	}
	if holes != count {
		return false
	}
	isObject := func(v *value.Value) bool { return v.Kind == value.Map }
	isPlainList := planned.Kind == value.List && !slices.ContainsFunc(planned.Items, isObject)
	return holes == 1 || isPlainList
}

// pending lists the attributes that an expression reads and that are not known yet.
func pending(from sources, at compare.Place) []attribute {
	var found []attribute
	for _, s := range from {
		for _, in := range s.instances {
			read := attribute{in: in, path: s.path}
			if len(read.path) == 0 {
				read.path = []string{likelyAttribute(in, at)}
			}
			if v := read.planned(); v == nil || v.Known() {
				continue
			}
			same := func(other attribute) bool { return other.in == in && slices.Equal(other.path, read.path) }
			if len(found) > maxSearched || !slices.ContainsFunc(found, same) {
				found = append(found, read)
			}
		}
	}
	return found
}

// likelyAttribute chooses the attribute that an argument reads, where the plan names none.
func likelyAttribute(in *instance, at compare.Place) string {
	singular := strings.TrimSuffix(at.Name, "s")
	isPending := func(name string) bool {
		v := in.values.Get(name)
		return v != nil && v.Pending()
	}
	for _, identifier := range target.Planned().Identifiers {
		wanted := strings.HasSuffix(singular, identifier.Attribute) || identifier.WantedBy[at.Type].Match(singular)
		if wanted && isPending(identifier.Attribute) {
			return identifier.Attribute
		}
	}
	switch {
	case isPending(singular) && !strings.HasSuffix(singular, "id"):
		return singular
	case strings.HasPrefix(in.Type, "random_") && isPending("result"):
		return "result"
	}
	return "id"
}
