// Package textfile reads text as people's editors and shells save it.
package textfile

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Clean returns text as UTF-8 with no byte order mark and with Unix line ends.
func Clean(data []byte) []byte {
	if len(data) > 0 && data[0] >= 0xEF { // the first byte of every byte order mark
		if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
			data = decoded
		}
	}
	if bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}
