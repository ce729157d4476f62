package plan

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// The keys of an expression.
const (
	ConstantKey   = "constant_value"
	ReferencesKey = "references"
)

// Constant returns the value of an expression that is constant, or nil.
//
// A plan shows an expression in one of three ways, and never its operators or functions:
//
//	{"constant_value": 3}
//	{"references": ["aws_vpc.a.id", "aws_vpc.a"]}
//	{}
//
// A nested block is an object of expressions, or a list of such objects.
func Constant(expression *value.Value) *value.Value {
	constant := expression.Get(ConstantKey)
	if constant == nil || expression.Get(ReferencesKey) != nil {
		return nil
	}
	// For source in JSON syntax, a plan gives the unevaluated template as the constant.
	if !EveryPart(constant, isNoTemplate) {
		return nil
	}
	return constant
}

func isNoTemplate(v *value.Value) bool {
	return !strings.Contains(v.Text, "${") && !strings.Contains(v.Text, "%{")
}

// References lists what an expression or a whole block refers to. After each
// reference a plan repeats its shorter forms, which are left out.
func References(expression *value.Value) []string { return appendReferences(nil, expression) }

func appendReferences(list []string, expression *value.Value) []string {
	if expression == nil {
		return list
	}
	previous := ""
	for _, reference := range expression.Get(ReferencesKey).Elements() {
		shorterForm := reference.Text != previous && addr.Within(previous, reference.Text)
		if reference.Kind == value.String && !shorterForm && !slices.Contains(list, reference.Text) {
			list = append(list, reference.Text)
		}
		previous = reference.Text
	}
	if expression.Get(ConstantKey) == nil {
		for _, item := range expression.Items {
			list = appendReferences(list, item)
		}
	}
	return list
}
