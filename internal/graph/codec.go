package graph

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// formatVersion starts every encoded artifact.
const formatVersion = 1

// codec writes or reads an artifact. Each type describes its fields once, for
// both directions. A repeated string is stored once.
type codec struct {
	reading bool
	data    []byte
	written map[string]int
	read    []string
	err     error
}

func encode(fields func(*codec)) []byte {
	c := &codec{data: []byte{formatVersion}, written: map[string]int{}}
	fields(c)
	return c.data
}

func decode(data []byte, fields func(*codec)) error {
	if len(data) == 0 || data[0] != formatVersion {
		return fmt.Errorf("the artifact is not in format %d", formatVersion)
	}
	c := &codec{reading: true, data: data[1:]}
	fields(c)
	return c.err
}

func (c *codec) damaged() {
	c.err, c.data = errors.New("the artifact is damaged"), nil
}

func number[T ~int | ~uint8 | ~uint16](c *codec, n *T) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*n))
		return
	}
	u, width := binary.Uvarint(c.data)
	if width <= 0 || u > 1<<40 {
		c.damaged()
		return
	}
	*n, c.data = T(u), c.data[width:]
}

// length passes a count of things that each take at least one byte.
func (c *codec) length(n int) int {
	number(c, &n)
	if c.reading && n > len(c.data) {
		c.damaged()
		return 0
	}
	return n
}

func (c *codec) flag(b bool) bool {
	n := 0
	if b {
		n = 1
	}
	number(c, &n)
	return n == 1
}

func (c *codec) bool(b *bool) {
	if set := c.flag(*b); c.reading {
		*b = set
	}
}

func (c *codec) text(s *string) {
	index := 0
	if !c.reading {
		index = c.written[*s]
	}
	number(c, &index)
	switch {
	case !c.reading && index == 0:
		c.written[*s] = len(c.written) + 1
		c.length(len(*s))
		c.data = append(c.data, *s...)
	case !c.reading:
	case index == 0:
		n := c.length(0)
		*s, c.data = string(c.data[:n]), c.data[n:]
		c.read = append(c.read, *s)
	case index <= len(c.read):
		*s = c.read[index-1]
	default:
		c.damaged()
	}
}

func (c *codec) texts(fields ...*string) {
	for _, s := range fields {
		c.text(s)
	}
}

func each[S ~[]T, T any](c *codec, items *S, field func(*T)) {
	if n := c.length(len(*items)); c.reading && n > 0 {
		*items = make(S, n)
	}
	for i := range *items {
		field(&(*items)[i])
	}
}

func optional[T any](c *codec, p **T, fields func(*T)) {
	if !c.flag(*p != nil) {
		return
	}
	if c.reading {
		*p = new(T)
	}
	fields(*p)
}

// shapes are the types that survive encoding: after evaluation only the rough
// shape of a value that is not known yet matters.
var shapes = []cty.Type{
	cty.NilType, cty.String, cty.Number, cty.Bool, cty.List(cty.String), cty.List(cty.Number),
	cty.List(cty.Map(cty.DynamicPseudoType)), cty.Map(cty.DynamicPseudoType),
}

func shapeOf(v *Value) int {
	ty := v.TypeOf()
	switch {
	case ty == cty.DynamicPseudoType:
		return 0
	case ty == cty.String:
		return 1
	case ty == cty.Number:
		return 2
	case ty == cty.Bool:
		return 3
	case !v.PendingList():
		return 7
	case ty.IsTupleType():
		return 6
	case ty.ElementType() == cty.Number:
		return 5
	case ty.ElementType().IsPrimitiveType() || ty.ElementType() == cty.DynamicPseudoType:
		return 4
	}
	return 6
}

func (c *codec) value(p **Value) { optional(c, p, c.valueFields) }

func (c *codec) valueFields(v *Value) {
	if !c.reading && v.Kind == Lazy {
		v = NewOpaque("a whole resource or module cannot be written in a template")
	}
	number(c, &v.Kind)
	number(c, &v.Flags)
	if v.Kind != List && v.Kind != Map {
		c.text(&v.Text)
	}
	if v.Is(ReadBack) {
		if c.reading {
			v.Uses = make([]Use, 1)
		}
		c.texts(&v.Uses[0].Address, &v.Uses[0].Attribute)
	}
	if v.Kind < List {
		return
	}
	each(c, &v.Keys, c.text)
	each(c, &v.Items, c.value)
	if c.reading && (slices.Contains(v.Items, nil) || v.Kind == Map && len(v.Keys) != len(v.Items) || v.Kind > Native) {
		c.damaged()
	}
	if v.Pending() {
		shape := 0
		if !c.reading {
			shape = shapeOf(v)
		}
		if number(c, &shape); c.reading {
			v.Type = shapes[shape%len(shapes)]
		}
		optional(c, &v.Note, func(n *Note) {
			c.texts(&n.Address, &n.Attribute, &n.Code)
			c.pos(&n.Pos)
		})
	}
	if c.reading && c.err == nil {
		seal(v)
	}
}

func (c *codec) values(fields ...**Value) {
	for _, v := range fields {
		c.value(v)
	}
}

func (c *codec) pos(p *Pos) {
	c.text(&p.File)
	number(c, &p.Line)
}
