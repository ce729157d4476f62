package plan

import (
	"bytes"
	"io"
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// msgpackToJSON converts a value as cty packs it, and gives the mask of what is unknown
// in it. cty's own decoder would need the value's type, which only its provider knows.
func msgpackToJSON(data []byte, maxDepth int) (known, unknown jsontext.Value, err error) {
	input := bytes.NewReader(data)
	u := unpacker{input: input, decoder: msgpack.NewDecoder(input)}
	whole, err := u.next(maxDepth)
	if err != nil {
		return nil, nil, errDamaged
	}
	known, err = toJSON(whole.value)
	if err != nil {
		return nil, nil, err
	}
	unknown, err = toJSON(whole.mask)
	return known, unknown, err
}

func toJSON(v any) (jsontext.Value, error) {
	text, err := jsonv1.Marshal(v)
	if err != nil {
		return nil, errDamaged
	}
	return text, nil
}

// unpacked is a value and the mask of what is unknown in it, as Go values that JSON can hold.
type unpacked struct{ value, mask any }

var unknownValue = unpacked{value: nil, mask: true}

// knownValue takes the results of one of the decoder's methods.
func knownValue[T any](v T, err error) (unpacked, error) { return unpacked{value: v, mask: false}, err }

// unpacker reads one kind at a time. The decoder's methods for whole values would trust
// the lengths that the input claims, and would put no bound on its depth.
type unpacker struct {
	// input is what the decoder has still to read, as it does not buffer a bytes.Reader.
	input   *bytes.Reader
	decoder *msgpack.Decoder
}

// next reads a value, which may hold depth more levels.
func (u unpacker) next(depth int) (unpacked, error) {
	code, err := u.decoder.PeekCode()
	if err != nil || depth < 0 {
		return unpacked{}, errDamaged
	}
	switch {
	case msgpcode.IsFixedNum(code):
		return knownValue(u.decoder.DecodeInt64())
	case msgpcode.IsString(code):
		text, err := u.bytes()
		return knownValue(string(text), err)
	case msgpcode.IsBin(code):
		return knownValue(u.bytes())
	case msgpcode.IsExt(code):
		// Every extension is an unknown value. What it holds only refines that, as "not null" does.
		return unknownValue, u.skipExtension()
	case msgpcode.IsFixedArray(code), code == msgpcode.Array16, code == msgpcode.Array32:
		return u.array(depth)
	case msgpcode.IsFixedMap(code), code == msgpcode.Map16, code == msgpcode.Map32:
		return u.object(depth)
	}
	return u.scalar(code)
}

func (u unpacker) scalar(code byte) (unpacked, error) {
	switch code {
	case msgpcode.Nil:
		return knownValue[any](nil, u.decoder.DecodeNil())
	case msgpcode.False, msgpcode.True:
		return knownValue(u.decoder.DecodeBool())
	case msgpcode.Int8, msgpcode.Int16, msgpcode.Int32, msgpcode.Int64:
		return knownValue(u.decoder.DecodeInt64())
	case msgpcode.Uint8, msgpcode.Uint16, msgpcode.Uint32, msgpcode.Uint64:
		return knownValue(u.decoder.DecodeUint64())
	case msgpcode.Float, msgpcode.Double:
		number, err := u.decoder.DecodeFloat64()
		if math.IsInf(number, 0) || math.IsNaN(number) { // JSON has no way to write these
			return unknownValue, err
		}
		return knownValue(jsonv1.Number(strconv.FormatFloat(number, 'f', -1, 64)), err)
	}
	return unpacked{}, errDamaged
}

// holds reports whether the input is long enough for so many bytes, or items of at least one.
func (u unpacker) holds(length int) bool { return length >= 0 && length <= u.input.Len() }

func (u unpacker) bytes() ([]byte, error) {
	length, err := u.decoder.DecodeBytesLen()
	if err != nil || !u.holds(length) {
		return nil, errDamaged
	}
	content := make([]byte, length)
	_, err = io.ReadFull(u.input, content)
	return content, err
}

func (u unpacker) skipExtension() error {
	_, length, err := u.decoder.DecodeExtHeader()
	if err != nil || !u.holds(length) {
		return errDamaged
	}
	_, err = u.input.Seek(int64(length), io.SeekCurrent)
	return err
}

func (u unpacker) array(depth int) (unpacked, error) {
	length, err := u.decoder.DecodeArrayLen()
	if err != nil || !u.holds(length) {
		return unpacked{}, errDamaged
	}
	// These grow as items arrive, since each of many nested arrays may claim all the rest of the input.
	values := []any{}
	masks := []any{}
	for range length {
		item, err := u.next(depth - 1)
		if err != nil {
			return unpacked{}, err
		}
		values = append(values, item.value)
		masks = append(masks, item.mask)
	}
	// A value of no fixed type is a pair: the JSON of its type as bytes, and the value.
	if length == 2 {
		if typeJSON, ok := values[0].([]byte); ok {
			var ty any
			err := jsonv1.Unmarshal(typeJSON, &ty)
			return unpacked{value: withNumbers(values[1], ty), mask: masks[1]}, err
		}
	}
	return unpacked{value: values, mask: masks}, nil
}

func (u unpacker) object(depth int) (unpacked, error) {
	length, err := u.decoder.DecodeMapLen()
	if err != nil || !u.holds(length) {
		return unpacked{}, errDamaged
	}
	values := map[string]any{}
	masks := map[string]any{}
	for range length {
		key, err := u.next(depth - 1)
		name, isText := key.value.(string)
		if err != nil || !isText {
			return unpacked{}, errDamaged
		}
		item, err := u.next(depth - 1)
		if err != nil {
			return unpacked{}, err
		}
		values[name] = item.value
		masks[name] = item.mask
	}
	return unpacked{value: values, mask: masks}, nil
}

// withNumbers restores the numbers that cty packs as text because no float holds
// them. ty is the JSON form of the value's type, such as ["list", "number"].
func withNumbers(v, ty any) any {
	kind, inner := splitType(ty)
	switch v := v.(type) {
	case string:
		if kind == "number" {
			return jsonv1.Number(v)
		}
	case []any:
		elementTypes, _ := inner.([]any)
		for i := range v {
			if kind == "tuple" && i < len(elementTypes) {
				inner = elementTypes[i]
			}
			v[i] = withNumbers(v[i], inner)
		}
	case map[string]any:
		attributeTypes, _ := inner.(map[string]any)
		for name := range v {
			if kind == "object" {
				inner = attributeTypes[name]
			}
			v[name] = withNumbers(v[name], inner)
		}
	}
	return v
}

// splitType returns the name of a type's kind, and the type or types of what it holds.
func splitType(ty any) (kind string, inner any) {
	if pair, ok := ty.([]any); ok && len(pair) >= 2 {
		kind, _ = pair[0].(string)
		return kind, pair[1]
	}
	kind, _ = ty.(string)
	return kind, nil
}
