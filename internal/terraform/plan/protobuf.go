package plan

import "google.golang.org/protobuf/encoding/protowire"

// message is a protobuf message that is read without its schema: the bytes of each
// occurrence of each field, by the field's number.
type message map[uint64][][]byte

// A tag holds a field's number above the bits of its wire type.
const (
	wireTypeBits = 3
	wireTypeMask = 1<<wireTypeBits - 1
)

func parseMessage(data []byte) (message, error) {
	m := message{}
	for len(data) > 0 {
		// ConsumeTag would refuse a number out of range, where this passes over it like any unknown field.
		tag, length := protowire.ConsumeVarint(data)
		if length < 0 {
			return nil, errDamaged
		}
		data = data[length:]

		content, length := consumeContent(protowire.Type(tag&wireTypeMask), data)
		if length < 0 {
			return nil, errDamaged
		}
		data = data[length:]

		field := tag >> wireTypeBits
		m[field] = append(m[field], content)
	}
	return m, nil
}

// consumeContent returns a field's bytes, and how much of data the field takes. That is negative after a fault.
func consumeContent(wireType protowire.Type, data []byte) (content []byte, length int) {
	switch wireType {
	case protowire.BytesType:
		return protowire.ConsumeBytes(data)
	case protowire.VarintType, protowire.Fixed32Type, protowire.Fixed64Type:
		length = protowire.ConsumeFieldValue(0, wireType, data) // only a group needs its number
		return data[:max(length, 0)], length
	}
	return nil, -1 // a plan has no groups
}

func (m message) has(field uint64) bool { return len(m[field]) > 0 }

// bytes returns the last occurrence of a field, which is the one that counts, or nil.
func (m message) bytes(field uint64) []byte {
	all := m[field]
	if len(all) == 0 {
		return nil
	}
	return all[len(all)-1]
}

func (m message) text(field uint64) string { return string(m.bytes(field)) }

// number returns a varint, or 0 if the field is missing.
func (m message) number(field uint64) uint64 {
	n, _ := protowire.ConsumeVarint(m.bytes(field))
	return n
}
