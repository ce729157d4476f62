package constraints

import (
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
)

// FuzzAddress checks the names of nodes, and that a value set at a path is found there.
func FuzzAddress(f *testing.F) {
	for _, text := range []string{"aws:subnet:vpc:x", "A.B", "List[0].Field", "Tags[a.b]"} {
		f.Add(text)
	}
	root := value.Pair("List", value.NewList(value.Pair("Field", value.Int(1)))).Set("Tags", value.NewList(value.Pair("Key", value.Str("a"))))
	f.Fuzz(func(t *testing.T, text string) {
		if address, ok := Address(text); address == "" && text != "" || !ok && address != text {
			t.Errorf("%q stands for %q", text, address)
		}
		path, err := ParsePath(text)
		if err != nil {
			return
		}
		edited, err := path.Edit(root, func(*value.Value) (*value.Value, error) { return value.True, nil })
		if err != nil {
			return
		}
		if _, err := path.Edit(edited, func(old *value.Value) (*value.Value, error) {
			if old != value.True {
				t.Errorf("%q of %v is %v", text, edited, old)
			}
			return old, nil
		}); err != nil {
			t.Error(err)
		}
	})
}
