package value

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/codec"
)

// Codec passes values through an artifact. It keeps what the stages after Mount
// need: not a value's Origin, its Uses (unless it is ReadBack) or its exact type.
type Codec struct {
	*codec.Codec
	// scalars holds those that were read, so that a repeated one is shared.
	scalars map[string]*Value
	// spare was allocated for a scalar that turned out to be a repeat.
	spare *Value
	// keyLists holds, by its first key, the latest list of keys that was read. Resources of one type repeat theirs.
	keyLists map[string][]string
	// spareKeys is where a list of keys is read before it is known to be new.
	spareKeys []string
	// exact is nil unless it came from NewExactCodec.
	exact *longUses
}

// NewCodec adds values to what c can pass.
func NewCodec(c *codec.Codec) *Codec {
	return &Codec{Codec: c, scalars: map[string]*Value{}, keyLists: map[string][]string{}}
}

// Values passes each of the fields.
func (c *Codec) Values(fields ...**Value) {
	for _, field := range fields {
		c.Value(field)
	}
}

// Value passes a value, which may be nil.
func (c *Codec) Value(field **Value) {
	present := *field != nil
	c.Bool(&present)
	if !present {
		return
	}
	switch {
	case c.Reading():
		*field = c.read()
	case (*field).Kind == Lazy:
		c.fields(NewOpaque("a whole resource or module cannot be written in a template"))
	default:
		c.fields(*field)
	}
}

// read returns the next value, which for a scalar may be one that was read before.
func (c *Codec) read() *Value {
	v := c.spare
	c.spare = nil
	if v == nil {
		v = new(Value)
	}
	c.fields(v)
	shareable := v.Kind < List && v.Uses == nil && v.Note == nil && v.Type == cty.NilType
	if !shareable {
		return v
	}
	same := c.scalars[v.Text]
	if same == nil || same.Kind != v.Kind || same.Flags != v.Flags {
		c.scalars[v.Text] = v
		return v
	}
	*v = Value{}
	c.spare = v
	return same
}

// fields passes those fields of a value that its kind has.
func (c *Codec) fields(v *Value) {
	if c.exact != nil {
		c.exactFields(v)
		return
	}
	codec.Uint(c.Codec, &v.Kind)
	codec.Uint(c.Codec, &v.Flags)
	if !v.IsCollection() {
		c.Text(&v.Text)
	}
	if v.Is(ReadBack) {
		c.owner(v)
	}
	if v.Kind < List { // a null or a scalar has nothing more
		return
	}
	c.keys(&v.Keys)
	codec.Each(c.Codec, &v.Items, c.Value)
	if c.Reading() && !v.wellFormed() {
		c.Damaged()
	}
	if v.Pending() {
		c.shape(v)
		codec.Optional(c.Codec, &v.Note, c.note)
	}
	if c.Reading() && c.Err() == nil {
		seal(v)
	}
}

// keys passes a value's Keys. Those that are read may be shared with an earlier value.
func (c *Codec) keys(field *[]string) {
	if !c.Reading() {
		codec.Each(c.Codec, field, c.Text)
		return
	}
	c.spareKeys = c.AppendTexts(c.spareKeys[:0])
	if len(c.spareKeys) == 0 {
		return
	}
	first := c.spareKeys[0]
	if !slices.Equal(c.keyLists[first], c.spareKeys) {
		c.keyLists[first] = slices.Clip(slices.Clone(c.spareKeys))
	}
	*field = c.keyLists[first]
}

// owner passes the Use that says whose argument a ReadBack value is.
func (c *Codec) owner(v *Value) {
	if c.Reading() {
		v.Uses = make([]Use, 1)
	}
	v.Uses[0].Address.Fields(c.Codec)
	c.Text(&v.Uses[0].Attribute)
}

// wellFormed reports whether a value that was read can be used without a panic.
func (v *Value) wellFormed() bool {
	if v.Kind > Native || slices.Contains(v.Items, nil) {
		return false
	}
	return v.Kind != Map || len(v.Keys) == len(v.Items)
}

func (c *Codec) note(n *Note) {
	c.Texts(&n.Address, &n.Attribute, (*string)(&n.Code), &n.Provider)
	n.Pos.Fields(c.Codec)
}

// shape is what survives of a type: after evaluation, only the rough shape of a
// value that is not known yet matters.
type shape uint8

const (
	anyShape shape = iota
	stringShape
	numberShape
	boolShape
	stringListShape
	numberListShape
	objectListShape
	mapShape
)

// shapeTypes gives the type that a value of each shape has once it is read.
var shapeTypes = [...]cty.Type{
	anyShape:        cty.NilType,
	stringShape:     cty.String,
	numberShape:     cty.Number,
	boolShape:       cty.Bool,
	stringListShape: cty.List(cty.String),
	numberListShape: cty.List(cty.Number),
	objectListShape: cty.List(cty.Map(cty.DynamicPseudoType)),
	mapShape:        cty.Map(cty.DynamicPseudoType),
}

func (c *Codec) shape(v *Value) {
	if !c.Reading() {
		codec.Uint(c.Codec, new(shapeOf(v)))
		return
	}
	var s shape
	codec.Uint(c.Codec, &s)
	if int(s) >= len(shapeTypes) {
		c.Damaged()
		return
	}
	v.Type = shapeTypes[s]
}

func shapeOf(v *Value) shape {
	ty := v.TypeOf()
	switch {
	case ty == cty.DynamicPseudoType:
		return anyShape
	case ty == cty.String:
		return stringShape
	case ty == cty.Number:
		return numberShape
	case ty == cty.Bool:
		return boolShape
	case !v.PendingList():
		return mapShape
	case ty.IsTupleType():
		return objectListShape
	}
	switch element := ty.ElementType(); {
	case element == cty.Number:
		return numberListShape
	case element.IsPrimitiveType() || element == cty.DynamicPseudoType:
		return stringListShape
	}
	return objectListShape
}
