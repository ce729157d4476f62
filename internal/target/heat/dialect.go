package heat

import (
	"slices"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/template"
)

// language is the service's template.Dialect.
type language struct{ known dialect.Spellings }

// stackIDStart spells the first group of digits of the stack's id, which is a UUID.
var stackIDStart = dialect.Function("str_split", value.Str("-"), value.Pair(getParam, value.Str("OS::stack_id")), value.Int(0))

var pseudoParameters dialect.Pseudos = func(name string) *value.Value {
	if name == value.StackToken {
		return stackIDStart
	}
	return nil
}

var functionNames = []string{
	"and", "contains", "digest", "equals", "filter", getAttr, "get_file", getParam, getResource, "if",
	"list_concat", "list_concat_unique", "list_join", "make_url", "map_merge", "map_replace", "not", "or", "repeat",
	"resource_facade", "str_replace", "str_replace_strict", "str_replace_vstrict", "str_split", "yaql",
}

func (language) Name() string      { return "heat" }
func (language) Provider() string  { return "openstack" }
func (language) ExactValues() bool { return true }

func (language) Nesting() template.Nesting {
	return template.Nesting{JSONExtension: "template", Depth: 4, Stacks: 512}
}

// Quotas has Heat's defaults, which an operator can change.
func (language) Quotas() template.Quotas {
	return template.Quotas{Resources: 1000, Bytes: 512 << 10, TreeResources: 1000, RequestBytes: 1 << 20}
}

func (language) Expresses(v *value.Value) string {
	return dialect.Refusal(v, dialect.WithoutSubnets(HOT.Service, refusePart))
}

func refusePart(part *value.Value) string {
	if part.Kind == value.Call && part.Text == value.OpBase64 {
		return "Heat has no function that encodes base64; pass the plain text, or text that is known before deployment"
	}
	return pseudoParameters.Refusal(HOT.Service, part)
}

func (language) IsCall(v *value.Value) bool {
	return v.Kind == value.Map && len(v.Keys) == 1 && slices.Contains(functionNames, v.Keys[0])
}
