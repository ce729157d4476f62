package addr

import (
	"strconv"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// Key tells the instances of a block apart. It is spelled with its brackets, as
// [0] or ["a"], and is empty for a block with no count or for_each.
type Key string

// IntKey returns the key that count gives.
func IntKey(index int) Key { return Key("[" + strconv.Itoa(index) + "]") }

// TextKey returns the key that for_each gives, escaped as Terraform does.
func TextKey(text string) Key {
	for _, c := range []byte(text) {
		if mayNeedEscape(c) {
			return Key("[" + string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes()) + "]")
		}
	}
	return Key(`["` + text + `"]`)
}

// mayNeedEscape spares nearly all keys the cost of hclwrite. A brace may follow $ or %.
func mayNeedEscape(c byte) bool {
	return c < ' ' || c > '~' || c == '"' || c == '\\' || c == '{'
}
