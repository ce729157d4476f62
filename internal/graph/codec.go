package graph

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// formatVersion starts every encoded artifact.
const formatVersion = 1

// Codec writes or reads an artifact. Each type describes its fields once, for
// both directions. A repeated string is stored once.
type Codec struct {
	reading bool
	data    []byte
	written map[string]int
	read    []string
	scalars map[string]*Value
	// spare was allocated, and not needed.
	spare *Value
	err   error
}

// Encode writes what fields describes.
func Encode(fields func(*Codec)) []byte {
	c := &Codec{data: []byte{formatVersion}, written: map[string]int{"": 1}}
	fields(c)
	return c.data
}

// Decode reads what fields describes.
func Decode(data []byte, fields func(*Codec)) error {
	if len(data) == 0 || data[0] != formatVersion {
		return fmt.Errorf("the artifact is not in format %d", formatVersion)
	}
	c := &Codec{reading: true, data: data[1:], read: []string{""}, scalars: map[string]*Value{}}
	fields(c)
	return c.err
}

func (c *Codec) damaged() {
	c.err, c.data = errors.New("the artifact is damaged"), nil
}

// Uint passes a number that is not negative.
func Uint[T ~int | ~uint8 | ~uint16](c *Codec, n *T) {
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
func (c *Codec) length(n int) int {
	Uint(c, &n)
	if c.reading && n > len(c.data) {
		c.damaged()
		return 0
	}
	return n
}

func (c *Codec) flag(b bool) bool {
	n := 0
	if b {
		n = 1
	}
	Uint(c, &n)
	return n == 1
}

// Bool passes a bool.
func (c *Codec) Bool(b *bool) {
	if set := c.flag(*b); c.reading {
		*b = set
	}
}

// Text passes a string.
func (c *Codec) Text(s *string) {
	index := 0
	if !c.reading && *s == "" {
		index = 1
	} else if !c.reading {
		index = c.written[*s]
	}
	Uint(c, &index)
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

// Texts passes strings.
func (c *Codec) Texts(fields ...*string) {
	for _, s := range fields {
		c.Text(s)
	}
}

// Bytes passes bytes. Those that are read are a part of the artifact, not a copy.
func (c *Codec) Bytes(b *[]byte) {
	if n := c.length(len(*b)); c.reading {
		*b, c.data = c.data[:n:n], c.data[n:]
	} else {
		c.data = append(c.data, *b...)
	}
}

// Entries passes a map, in the order of its keys. An empty one is read as nil.
func Entries[T any](c *Codec, m *map[string]T, field func(*T)) {
	keys := slices.Sorted(maps.Keys(*m))
	if Each(c, &keys, c.Text); c.reading && keys != nil {
		*m = make(map[string]T, len(keys))
	}
	for _, key := range keys {
		v := (*m)[key]
		if field(&v); c.reading {
			(*m)[key] = v
		}
	}
}

// Each passes a slice. An empty one is read as nil.
func Each[S ~[]T, T any](c *Codec, items *S, field func(*T)) {
	if n := c.length(len(*items)); c.reading && n > 0 {
		*items = make(S, n)
	}
	for i := range *items {
		field(&(*items)[i])
	}
}

// Optional passes what a pointer leads to, if anything.
func Optional[T any](c *Codec, p **T, fields func(*T)) {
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

// value reads a repeated scalar as one shared Value.
func (c *Codec) value(p **Value) {
	if !c.flag(*p != nil) {
		return
	} else if !c.reading {
		c.valueFields(*p)
		return
	}
	if *p, c.spare = c.spare, nil; *p == nil {
		*p = new(Value)
	}
	v := *p
	if c.valueFields(v); v.Kind >= List || v.Uses != nil {
		return
	}
	if same := c.scalars[v.Text]; same != nil && same.Kind == v.Kind && same.Flags == v.Flags {
		*v, *p, c.spare = Value{}, same, v
	} else {
		c.scalars[v.Text] = v
	}
}

func (c *Codec) valueFields(v *Value) {
	if !c.reading && v.Kind == Lazy {
		v = NewOpaque("a whole resource or module cannot be written in a template")
	}
	Uint(c, &v.Kind)
	Uint(c, &v.Flags)
	if v.Kind != List && v.Kind != Map {
		c.Text(&v.Text)
	}
	if v.Is(ReadBack) {
		if c.reading {
			v.Uses = make([]Use, 1)
		}
		c.Texts(&v.Uses[0].Address, &v.Uses[0].Attribute)
	}
	if v.Kind < List {
		return
	}
	Each(c, &v.Keys, c.Text)
	Each(c, &v.Items, c.value)
	if c.reading && (slices.Contains(v.Items, nil) || v.Kind == Map && len(v.Keys) != len(v.Items) || v.Kind > Native) {
		c.damaged()
	}
	if v.Pending() {
		shape := 0
		if !c.reading {
			shape = shapeOf(v)
		}
		if Uint(c, &shape); c.reading {
			v.Type = shapes[shape%len(shapes)]
		}
		Optional(c, &v.Note, func(n *Note) {
			c.Texts(&n.Address, &n.Attribute, &n.Code)
			c.pos(&n.Pos)
		})
	}
	if c.reading && c.err == nil {
		seal(v)
	}
}

func (c *Codec) values(fields ...**Value) {
	for _, v := range fields {
		c.value(v)
	}
}

func (c *Codec) pos(p *Pos) {
	c.Text(&p.File)
	Uint(c, &p.Line)
}
