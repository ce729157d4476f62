package plan

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"strconv"
)

var errWire = errors.New("its tfplan member is damaged")

// message is a protobuf message: the occurrences of each field, by number. A
// varint is kept as its bytes.
type message map[uint64][][]byte

// wire reads protobuf and msgpack. After a fault it gives zero values, and err is set.
type wire struct{ err error }

func (w *wire) message(data []byte) message {
	m := message{}
	for len(data) > 0 {
		tag, n := binary.Uvarint(data)
		data = data[max(n, 0):]
		size, width := binary.Uvarint(data)
		switch kind := tag & 7; {
		case n > 0 && kind == 0 && width > 0:
			size = uint64(width)
		case n > 0 && kind == 1:
			size = 8
		case n > 0 && kind == 2 && width > 0:
			data = data[width:]
		case n > 0 && kind == 5:
			size = 4
		default:
			size = math.MaxUint64
		}
		if size > uint64(len(data)) {
			w.err = errWire
			return nil
		}
		m[tag>>3], data = append(m[tag>>3], data[:size]), data[size:]
	}
	return m
}

func (m message) bytes(field uint64) []byte {
	if all := m[field]; len(all) > 0 {
		return all[len(all)-1]
	}
	return nil
}

func (m message) text(field uint64) string { return string(m.bytes(field)) }

func (m message) number(field uint64) uint64 {
	n, _ := binary.Uvarint(m.bytes(field))
	return n
}

// dynamic decodes a DynamicValue message as a value and the mask of what is
// unknown in it, both as encoding/json would hold them.
func (w *wire) dynamic(data []byte, maxDepth int) (value, mask any) {
	u := unpacker{w, w.message(data).bytes(1)}
	return u.value(maxDepth)
}

// unpacker reads msgpack as cty writes it, which needs no schema to be read.
type unpacker struct {
	*wire
	rest []byte
}

func (u *unpacker) take(n uint64) []byte {
	if n > uint64(len(u.rest)) {
		u.err, u.rest = errWire, nil
		return nil
	}
	taken := u.rest[:n]
	u.rest = u.rest[n:]
	return taken
}

func (u *unpacker) uint(width uint64) (n uint64) {
	for _, b := range u.take(width) {
		n = n<<8 | uint64(b)
	}
	return n
}

func (u *unpacker) value(depth int) (value, mask any) {
	code := u.uint(1)
	switch {
	case u.err != nil || depth < 0:
	case code < 0x80 || code >= 0xe0:
		return int8(code), false
	case code < 0x90:
		return u.object(code&0xf, depth)
	case code < 0xa0:
		return u.array(code&0xf, depth)
	case code < 0xc0:
		return string(u.take(code & 0x1f)), false
	case code == 0xc0:
		return nil, false
	case code == 0xc2 || code == 0xc3:
		return code == 0xc3, false
	case code >= 0xc4 && code <= 0xc6:
		return u.take(u.uint(1 << (code - 0xc4))), false
	case code >= 0xc7 && code <= 0xc9: // every extension is an unknown value
		u.take(u.uint(1<<(code-0xc7)) + 1)
		return nil, true
	case code == 0xca:
		return float(float64(math.Float32frombits(uint32(u.uint(4)))))
	case code == 0xcb:
		return float(math.Float64frombits(u.uint(8)))
	case code >= 0xcc && code <= 0xcf:
		return u.uint(1 << (code - 0xcc)), false
	case code >= 0xd0 && code <= 0xd3:
		shift := 64 - 8<<(code-0xd0)
		return int64(u.uint(1<<(code-0xd0))) << shift >> shift, false
	case code >= 0xd4 && code <= 0xd8:
		u.take(1<<(code-0xd4) + 1)
		return nil, true
	case code >= 0xd9 && code <= 0xdb:
		return string(u.take(u.uint(1 << (code - 0xd9)))), false
	case code == 0xdc || code == 0xdd:
		return u.array(u.uint(2<<(code-0xdc)), depth)
	case code == 0xde || code == 0xdf:
		return u.object(u.uint(2<<(code-0xde)), depth)
	}
	u.err = errWire
	return nil, false
}

func float(f float64) (value, mask any) {
	if math.IsInf(f, 0) || math.IsNaN(f) {
		return nil, true
	}
	return json.Number(strconv.FormatFloat(f, 'f', -1, 64)), false
}

func (u *unpacker) array(n uint64, depth int) (value, mask any) {
	items, masks := []any{}, []any{}
	for ; n > 0 && u.err == nil; n-- {
		item, inner := u.value(depth - 1)
		items, masks = append(items, item), append(masks, inner)
	}
	// A value of no fixed type is a pair: its type as bytes, and the value.
	if len(items) == 2 {
		if ty, ok := items[0].([]byte); ok {
			var decoded any
			if json.Unmarshal(ty, &decoded) != nil {
				u.err = errWire
			}
			return withNumbers(items[1], decoded), masks[1]
		}
	}
	return items, masks
}

func (u *unpacker) object(n uint64, depth int) (value, mask any) {
	entries, masks := map[string]any{}, map[string]any{}
	for ; n > 0 && u.err == nil; n-- {
		key, _ := u.value(depth - 1)
		name, ok := key.(string)
		if !ok {
			u.err = errWire
		}
		entries[name], masks[name] = u.value(depth - 1)
	}
	return entries, masks
}

// withNumbers restores the numbers that cty packs as text because no float holds
// them. ty is the JSON form of the value's type.
func withNumbers(v, ty any) any {
	var inner any
	if pair, ok := ty.([]any); ok && len(pair) >= 2 {
		inner = pair[1]
		ty = pair[0]
	}
	switch v := v.(type) {
	case string:
		if ty == "number" {
			return json.Number(v)
		}
	case []any:
		members, _ := inner.([]any)
		for i := range v {
			if ty == "tuple" && i < len(members) {
				inner = members[i]
			}
			v[i] = withNumbers(v[i], inner)
		}
	case map[string]any:
		members, _ := inner.(map[string]any)
		for key := range v {
			if ty == "object" {
				inner = members[key]
			}
			v[key] = withNumbers(v[key], inner)
		}
	}
	return v
}
