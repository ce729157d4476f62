package split

import (
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
)

func TestADocumentIsMeasuredAsPythonWritesIt(t *testing.T) {
	doc := value.Pair("a", value.NewList(value.Int(10), value.Str("é\n\"😀"), value.NewList())).Set("b", value.True)
	const once = `{"a": [10, "\u00e9\n\"\ud83d\ude00", []], "b": true}`
	const twice = `{\"a\": [10, \"\\u00e9\\n\\\"\\ud83d\\ude00\", []], \"b\": true}`
	if got := measure(doc); got.bytes != len(once) || got.asText() != len(twice) {
		t.Errorf("got %d and %d bytes, want %d and %d", got.bytes, got.asText(), len(once), len(twice))
	}
}
