// Package intrinsic is the template language of Ref and the Fn:: functions, which more
// than one service speaks. It writes values in that language and reads them back. A Writer
// is told where its service differs.
package intrinsic

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
)

// The functions that refer to a resource or a parameter by name.
const (
	RefKey    = "Ref"
	GetAttKey = "Fn::GetAtt"
	SubKey    = "Fn::Sub"
)

// Prefix starts the name of every function but Ref.
const Prefix = "Fn::"

// Keys is how the language names the parts of a template.
var Keys = dialect.Keys{
	Description:    "Description",
	Parameters:     "Parameters",
	Resources:      "Resources",
	Outputs:        "Outputs",
	Conditions:     "Conditions",
	Mappings:       "Mappings",
	Type:           "Type",
	Properties:     "Properties",
	Metadata:       "Metadata",
	DependsOn:      "DependsOn",
	DeletionPolicy: "DeletionPolicy",
	Default:        "Default",
	Secret:         "NoEcho",
	Value:          "Value",
}

// IsFunction reports whether a key is the name of a function.
func IsFunction(key string) bool { return key == RefKey || strings.HasPrefix(key, Prefix) }

// IsCall reports whether v is a function call that is spelled out already.
func IsCall(v *value.Value) bool {
	return v.Kind == value.Map && len(v.Keys) == 1 && IsFunction(v.Keys[0])
}

// Ref spells a reference to a resource or a parameter.
func Ref(name string) *value.Value { return value.Pair(RefKey, value.Str(name)) }

// GetAtt spells a reference to an attribute of a resource.
func GetAtt(name, attribute string) *value.Value {
	return dialect.Function(GetAttKey, value.Str(name), value.Str(attribute))
}

// Select spells the choice of one item of a collection.
func Select(index, collection *value.Value) *value.Value {
	return dialect.Function("Fn::Select", index, collection)
}

// Field spells the choice of one of the pieces that a separator cuts text into.
func Field(index int, separator string, text *value.Value) *value.Value {
	return Select(value.Int(index), split(separator, text))
}

func split(separator string, text *value.Value) *value.Value {
	return dialect.Function("Fn::Split", value.Str(separator), text)
}

func join(separator string, list *value.Value) *value.Value {
	return dialect.Function("Fn::Join", value.Str(separator), list)
}

// Pseudos spells Pseudo values by a service's table. One that was read from a hand-written
// template has the service's own name, such as AWS::StackName, and is referred to by that.
func Pseudos(table map[string]*value.Value) dialect.Pseudos {
	return func(name string) *value.Value {
		if strings.Contains(name, "::") {
			return Ref(name)
		}
		return table[name]
	}
}
