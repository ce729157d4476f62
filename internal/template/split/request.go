package split

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/stackferry/stackferry/internal/model/value"
)

// sent is the length of a document as the JSON that a client in Python writes: with a
// space after each comma and colon, and with all but ASCII escaped.
type sent struct {
	bytes int
	// escapes counts its quotes and backslashes.
	escapes int
}

// asText is its length when it is itself sent as a JSON string, as a child template is.
func (s sent) asText() int { return s.bytes + s.escapes }

func measure(doc *value.Value) sent {
	var s sent
	s.add(doc)
	return s
}

func (s *sent) add(v *value.Value) {
	switch v.Kind {
	case value.String:
		s.addText(v.Text)
	case value.List, value.Map:
		s.bytes += max(len("[]"), len(", ")*len(v.Items))
		for _, key := range v.Keys {
			s.addText(key)
			s.bytes += len(": ")
		}
		for _, item := range v.Items {
			s.add(item)
		}
	case value.Null:
		s.bytes += len("null")
	default:
		s.bytes += len(v.Text)
	}
}

func (s *sent) addText(text string) {
	s.bytes += len(`""`)
	s.escapes += len(`""`)
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			s.bytes += len(`\"`)
			s.escapes += len(`\"`)
		case r == '\n' || r == '\r' || r == '\t' || r == '\b' || r == '\f':
			s.bytes += len(`\n`)
			s.escapes++
		case r < ' ' || r >= utf8.RuneSelf-1:
			s.bytes += len(`\u0000`) * utf16.RuneLen(r)
			s.escapes += utf16.RuneLen(r)
		default:
			s.bytes++
		}
	}
}

// requestBytes is the least that one request with all the templates takes.
func requestBytes(sizes map[string]sent) int {
	total := 0
	for name, size := range sizes {
		if name == Top {
			total += size.bytes
		} else {
			total += size.asText()
		}
	}
	return total
}
