package addr

import (
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// Wrapping ends an index in a parameter's address that wraps round as element() does.
const Wrapping = " mod length"

// BlockOfAddress returns an address without its instance keys.
func BlockOfAddress(address string) string {
	if !strings.Contains(address, "[") {
		return address
	}
	var b strings.Builder
	inKey, quoted := false, false
	for i := 0; i < len(address); i++ {
		switch c := address[i]; {
		case quoted && c == '\\':
			i++
		case inKey && c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == ']':
			inKey = c == '['
		case !inKey:
			b.WriteByte(c)
		}
	}
	return b.String()
}

// TypeOfAddress returns the resource type in the address of an instance or block.
func TypeOfAddress(address string) string {
	if strings.HasSuffix(address, `"]`) { // the key may hold dots
		address = BlockOfAddress(address)
	}
	if dot := strings.LastIndexByte(address, '.'); dot >= 0 {
		address = address[:dot]
	}
	return BlockOfAddress(address[strings.LastIndexByte(address, '.')+1:])
}

// ProviderOfType returns the provider that a resource type implies.
func ProviderOfType(resourceType string) string {
	provider, _, _ := strings.Cut(resourceType, "_")
	return provider
}

// Qualify returns a name's address within its owner, which is "" for the root module.
func Qualify(owner, name string) string {
	if owner == "" {
		return name
	}
	return owner + "." + name
}

// QuoteKey writes an instance key as Terraform does.
func QuoteKey(key string) string {
	for _, c := range []byte(key) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '{' {
			return string(hclwrite.TokensForValue(cty.StringVal(key)).Bytes())
		}
	}
	return `"` + key + `"`
}

// JoinPath appends steps to an address or attribute path as HCL spells them.
func JoinPath(base string, steps ...string) string {
	for _, step := range steps {
		digits, plain := step != "", step != ""
		for _, c := range []byte(step) {
			digits = digits && '0' <= c && c <= '9'
			plain = plain && c != '.' && c != '[' && c != ']' && c != '"' && c != ' ' && c != '/' && c != ':'
		}
		switch {
		case digits || step == "*":
			base += "[" + step + "]"
		case !plain:
			base += "[" + strconv.Quote(step) + "]"
		case base == "":
			base = step
		default:
			base += "." + step
		}
	}
	return base
}
