package lang

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// neighbours makes needs() or needed_by(). Graph.Finish has copied the arguments that they name.
func neighbours(key string) func(*Context, []*value.Value) *value.Value {
	return func(c *Context, _ []*value.Value) *value.Value {
		var found []*value.Value
		for _, other := range c.Resource.Peers {
			arguments := other.Attributes.Get(key)
			if arguments == nil {
				continue
			}
			id := value.NewRef(other.Address, []string{"id"}, cty.String)
			found = append(found, arguments.Set("type", value.Str(other.Type)).Set("id", id))
		}
		return value.NewList(found...)
	}
}

// same takes a bucket's id and its name for one thing, as they have one owner.
func same(_ *Context, args []*value.Value) *value.Value {
	a := args[0]
	b := args[1]
	oneOwner := a.Owner().Type() != "" && a.Owner() == b.Owner()
	return value.Boolean(oneOwner || value.Same(a, b))
}
