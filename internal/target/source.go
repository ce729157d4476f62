package target

import (
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// LeastFields says into how many fields, at least, a separator splits the text that
// a Ref will give. It returns 0 if nothing is known.
func LeastFields(ref *value.Value, separator string) int {
	t := ForProvider(addr.ProviderOfType(ref.Instance().Type()))
	if t == nil || len(ref.Keys) != 1 {
		return 0
	}
	if format := t.Source.Formats[ref.Keys[0]]; format.Separator == separator {
		return format.Fields
	}
	return 0
}
