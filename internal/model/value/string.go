package value

import (
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
)

// String writes the value much as HCL would, for messages and as a map key.
func (v *Value) String() string {
	var b strings.Builder
	v.write(&b)
	return b.String()
}

func (v *Value) write(b *strings.Builder) {
	switch v.Kind {
	case Null:
		b.WriteString("null")
	case String:
		b.WriteString(strconv.Quote(v.Text))
	case List:
		v.writeItems(b, "[", "]")
	case Map:
		v.writeItems(b, "{", "}")
	case Concat:
		v.writeItems(b, "concat(", ")")
	case Call:
		v.writeItems(b, v.Text+"(", ")")
	case Ref, Native:
		b.WriteString(addr.JoinPath(v.Text, v.Keys...))
	case Lazy:
		b.WriteString("(object)")
	case Opaque:
		b.WriteString("(untranslatable)")
	default:
		b.WriteString(v.Text)
	}
}

func (v *Value) writeItems(b *strings.Builder, opening, closing string) {
	b.WriteString(opening)
	for i, item := range v.Items {
		if i > 0 {
			b.WriteString(", ")
		}
		if v.Kind == Map {
			b.WriteString(strconv.Quote(v.Keys[i]) + " = ")
		}
		item.write(b)
	}
	b.WriteString(closing)
}
