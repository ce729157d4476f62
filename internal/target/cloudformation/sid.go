package cloudformation

import "github.com/stackferry/stackferry/internal/model/value"

// withoutEmptySids takes Sid: "" out of the statements of each policy in a value. IAM takes
// that for no Sid, and cfn-lint refuses it.
func withoutEmptySids(v *value.Value) *value.Value {
	return v.MapItems(func(i int, item *value.Value) *value.Value {
		isStatement := v.Kind == value.Map && v.Keys[i] == "Statement"
		switch {
		case !isStatement:
			return withoutEmptySids(item)
		case item.Kind == value.List:
			return item.MapItems(func(_ int, statement *value.Value) *value.Value { return withoutEmptySid(statement) })
		}
		return withoutEmptySid(item)
	})
}

func withoutEmptySid(statement *value.Value) *value.Value {
	if sid := statement.Get("Sid"); sid != nil && sid.Kind == value.String && sid.Text == "" {
		return statement.Set("Sid", nil)
	}
	return statement
}
