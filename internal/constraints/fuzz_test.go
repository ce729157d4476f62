package constraints

import (
	"testing"

	"github.com/stackferry/stackferry/internal/graph"
)

// FuzzAddress checks the names of nodes, and that a value set at a path is found there.
func FuzzAddress(f *testing.F) {
	for _, text := range []string{"aws:subnet:vpc:x", "A.B", "List[0].Field", "Tags[a.b]"} {
		f.Add(text)
	}
	root := graph.Pair("List", graph.NewList(graph.Pair("Field", graph.Int(1)))).Set("Tags", graph.NewList(graph.Pair("Key", graph.Str("a"))))
	f.Fuzz(func(t *testing.T, text string) {
		if address, ok := Address(text); address == "" && text != "" || !ok && address != text {
			t.Errorf("%q stands for %q", text, address)
		}
		path, err := ParsePath(text)
		if err != nil {
			return
		}
		edited, err := path.Edit(root, func(*graph.Value) (*graph.Value, error) { return graph.True, nil })
		if err != nil {
			return
		}
		if _, err := path.Edit(edited, func(old *graph.Value) (*graph.Value, error) {
			if old != graph.True {
				t.Errorf("%q of %v is %v", text, edited, old)
			}
			return old, nil
		}); err != nil {
			t.Error(err)
		}
	})
}
