// Package textfile reads text as people's editors and shells save it.
package textfile

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lowestMarkByte is the least byte that a byte order mark starts with: UTF-8's
// starts with 0xEF, and UTF-16's with 0xFE or 0xFF.
const lowestMarkByte = 0xEF

// Clean returns text as UTF-8 with no byte order mark and with Unix line ends.
// Text that needs no change is not copied.
func Clean(data []byte) []byte {
	data = Decode(data)
	if bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

// Decode is Clean, but leaves the line ends as they are. Damaged UTF-16 is
// returned as it is, so that it is not valid UTF-8 either.
func Decode(data []byte) []byte {
	if len(data) == 0 || data[0] < lowestMarkByte {
		return data
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || wasMended(decoded, data) {
		return data
	}
	return decoded
}

// wasMended reports whether the decoder, which refuses nothing, put U+FFFD in place of damage.
func wasMended(decoded, data []byte) bool {
	if data[0] == lowestMarkByte || !bytes.Contains(decoded, []byte("\ufffd")) {
		return false
	}
	order := unicode.LittleEndian
	if bytes.HasPrefix(data, []byte("\xfe\xff")) {
		order = unicode.BigEndian
	}
	again, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes(decoded)
	return err != nil || !bytes.Equal(again, data)
}

// Check refuses what Clean returned, if that is not text. No code page is guessed. A zero
// byte is refused too, as UTF-16 without a byte order mark is full of them.
func Check(text []byte) error {
	if isText(text) {
		return nil
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if !isText(line) {
			break
		}
	}
	return fmt.Errorf("line %d is not valid UTF-8; save the file in that encoding", number)
}

func isText(data []byte) bool { return utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 }
