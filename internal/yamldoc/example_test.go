package yamldoc_test

import (
	"fmt"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// This reads a file whose top has no <<, and whose values may.
func Example() {
	const text = "base: &base {size: 1.10}\nweb: {<<: *base, zone: a}\nbase: again\n"
	top, err := yamldoc.Parse([]byte(text), yamldoc.Options{
		Documents: yamldoc.FirstDocument,
		Bounds:    yamldoc.Bounds{Depth: 1000, Values: 200_000},
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	converter := yamldoc.Converter{
		Scalar:   func(n yamldoc.Node) (*value.Value, error) { return value.Str(n.Text()), nil },
		Merge:    yamldoc.MergeDefaults,
		MaxDepth: 100,
	}
	for entry, fault := range top.Entries(yamldoc.NoMerge) {
		if fault != nil {
			fmt.Println(fault.Line, fault.Fault == yamldoc.RepeatedKey, fault.Name)
			break
		}
		converted, err := converter.Convert(entry.Value)
		fmt.Println(entry.Line, entry.Key, converted.Keys, converted.TextAt("size"), err)
	}
	// Output:
	// 1 base [size] 1.10 <nil>
	// 2 web [size zone] 1.10 <nil>
	// 3 true base
}
