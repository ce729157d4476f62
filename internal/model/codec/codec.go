// Package codec is the binary encoding of the artifacts that one stage hands the next.
//
// A type describes its fields once, in a function that serves both directions:
//
//	func (p *Pos) Fields(c *codec.Codec) {
//		c.Text(&p.File)
//		codec.Uint(c, &p.Line)
//	}
//
// # Why not gob or JSON
//
// Every resource is written and read several times on its way, and most of its text
// is repeated: names of arguments, types, files and the addresses that others refer
// to. This encoding stores each string once, and whoever reads it shares that one
// copy. It also fills values directly, where gob and JSON need a plain copy of them.
// For a shard of 3,000 resources:
//
//	                        artifact  encode  decode  allocations  memory kept
//	                                                  to decode    once decoded
//	this codec              0.49 MB   14 ms   16 ms    50,000      4.5 MB
//	gob, with the copying   1.50 MB   38 ms   28 ms   167,000      6.5 MB
//	gob, plain copy alone   1.50 MB   26 ms   19 ms   131,000      4.2 MB
//	JSON, plain copy alone  2.75 MB   22 ms   78 ms   126,000      4.3 MB
//
// The times are rough, and only their order should be relied on. To measure again:
//
//	go test ./internal/graph -run '^$' -bench Shard -cpu 1
package codec

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// formatVersion starts every encoded artifact. Only the build that wrote one reads
// it, except while a cluster is upgraded: there the version must tell them apart.
const formatVersion = 2

// largestNumber is far above any count or line, and keeps a damaged one from overflowing.
const largestNumber = 1 << 40

const (
	// textsPerItem is about how many new strings an item of a long list has: an address and an id, say.
	textsPerItem = 2
	// manyTexts is the fewest strings that are worth making room for.
	manyTexts = 256
)

// A string is written as one of these, or as firstRepeat plus its place among
// the strings that came before.
const (
	newString = iota
	emptyString
	firstRepeat
)

var errDamaged = errors.New("the artifact is damaged")

// Codec writes or reads an artifact. A repeated string is stored once.
type Codec struct {
	reading bool
	// data is what was written so far, or what is left to read.
	data []byte
	// written gives the place of each string that was written.
	written map[string]int
	// read lists the strings that were read, by place.
	read []string
	err  error
}

// Encode writes what fields describes.
func Encode(fields func(*Codec)) []byte {
	c := &Codec{data: []byte{formatVersion}, written: map[string]int{}}
	fields(c)
	return c.data
}

// Decode reads what fields describes.
func Decode(data []byte, fields func(*Codec)) error {
	if len(data) == 0 || data[0] != formatVersion {
		return fmt.Errorf("the artifact is not in format %d", formatVersion)
	}
	c := &Codec{reading: true, data: data[1:]}
	fields(c)
	return c.err
}

// Reading reports whether the fields are being filled, not written out.
func (c *Codec) Reading() bool { return c.reading }

// Damaged makes Decode fail. All that is read afterwards is empty, so callers need not stop.
func (c *Codec) Damaged() {
	c.err = errDamaged
	c.data = nil
}

// Err returns the fault that Decode will return, if there is one yet.
func (c *Codec) Err() error { return c.err }

// Uint passes a number that is not negative.
func Uint[T ~int | ~uint8 | ~uint16 | ~uint32](c *Codec, n *T) {
	if c.reading {
		*n = T(c.readNumber())
	} else {
		c.writeNumber(int(*n))
	}
}

// Reserve makes room for n more bytes to be written. It at least doubles the space, where
// append would add a quarter and so copy a large artifact five times over.
func (c *Codec) Reserve(n int) {
	if cap(c.data)-len(c.data) < n {
		c.data = slices.Grow(c.data, max(n, len(c.data)))
	}
}

// expectTexts makes room for about n more strings, as a map that grows hashes all its keys again.
func (c *Codec) expectTexts(n int) {
	if n >= manyTexts && n > len(c.written) {
		larger := make(map[string]int, len(c.written)+n)
		maps.Copy(larger, c.written)
		c.written = larger
	}
}

func (c *Codec) writeNumber(n int) {
	c.Reserve(binary.MaxVarintLen64)
	c.data = binary.AppendUvarint(c.data, uint64(n))
}

func (c *Codec) readNumber() int {
	n, width := binary.Uvarint(c.data)
	if width <= 0 || n > largestNumber {
		c.Damaged()
		return 0
	}
	c.data = c.data[width:]
	return int(n)
}

// readCount reads how many things follow. Each takes at least a byte, so a damaged
// count cannot make one list longer than the artifact.
func (c *Codec) readCount() int {
	n := c.readNumber()
	if n > len(c.data) {
		c.Damaged()
		return 0
	}
	return n
}

// count passes how many things follow.
func (c *Codec) count(n *int) {
	if c.reading {
		*n = c.readCount()
	} else {
		c.writeNumber(*n)
		c.expectTexts(textsPerItem * *n)
	}
}

// Bool passes a bool.
func (c *Codec) Bool(b *bool) {
	switch {
	case c.reading:
		*b = c.readNumber() == 1
	case *b:
		c.writeNumber(1)
	default:
		c.writeNumber(0)
	}
}

// Text passes a string.
func (c *Codec) Text(s *string) {
	if c.reading {
		*s = c.readText()
	} else {
		c.writeText(*s)
	}
}

func (c *Codec) writeText(s string) {
	if s == "" {
		c.writeNumber(emptyString)
		return
	}
	if place, ok := c.written[s]; ok {
		c.writeNumber(firstRepeat + place)
		return
	}
	c.written[s] = len(c.written)
	c.writeNumber(newString)
	c.writeNumber(len(s))
	c.Reserve(len(s))
	c.data = append(c.data, s...)
}

func (c *Codec) readText() string {
	mark := c.readNumber()
	switch {
	case mark == emptyString:
		return ""
	case mark == newString:
		s := string(c.readBytes())
		c.read = append(c.read, s)
		return s
	case mark-firstRepeat < len(c.read):
		return c.read[mark-firstRepeat]
	}
	c.Damaged()
	return ""
}

// Texts passes strings.
func (c *Codec) Texts(fields ...*string) {
	for _, s := range fields {
		c.Text(s)
	}
}

// AppendTexts reads what Each wrote of a list of strings, and appends that to texts.
func (c *Codec) AppendTexts(texts []string) []string {
	for range c.readCount() {
		texts = append(texts, c.readText())
	}
	return texts
}

// Bytes passes bytes. Those that are read are a part of the artifact, not a copy.
func (c *Codec) Bytes(b *[]byte) {
	if c.reading {
		*b = c.readBytes()
		return
	}
	c.writeNumber(len(*b))
	c.Reserve(len(*b))
	c.data = append(c.data, *b...)
}

func (c *Codec) readBytes() []byte {
	n := c.readCount()
	if n == 0 && c.err == nil {
		return []byte{} // an empty part would keep the whole artifact in memory
	}
	taken := c.data[:n:n]
	c.data = c.data[n:]
	return taken
}

// Each passes a slice. An empty one is read as nil.
func Each[S ~[]T, T any](c *Codec, items *S, field func(*T)) {
	count := len(*items)
	c.count(&count)
	if c.reading && count > 0 {
		*items = make(S, count)
	}
	for i := range *items {
		field(&(*items)[i])
	}
}

// Entries passes a map, in the order of its keys. An empty one is read as nil.
func Entries[T any](c *Codec, m *map[string]T, field func(*T)) {
	keys := slices.Sorted(maps.Keys(*m))
	Each(c, &keys, c.Text)
	if c.reading && keys != nil {
		*m = make(map[string]T, len(keys))
	}
	for _, key := range keys {
		entry := (*m)[key]
		field(&entry)
		if c.reading {
			(*m)[key] = entry
		}
	}
}

// Optional passes what a pointer leads to, if anything.
func Optional[T any](c *Codec, p **T, fields func(*T)) {
	present := *p != nil
	c.Bool(&present)
	if !present {
		return
	}
	if c.reading {
		*p = new(T)
	}
	fields(*p)
}
