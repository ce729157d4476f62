// Package textfile reads text as people's editors and shells save it.
package textfile

import (
	"bytes"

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

// Decode is Clean, but leaves the line ends as they are.
func Decode(data []byte) []byte {
	if len(data) > 0 && data[0] >= lowestMarkByte {
		if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
			return decoded
		}
	}
	return data
}
