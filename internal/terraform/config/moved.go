package config

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/gocty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
)

// Moved is a moved block. Its addresses start in the module that holds it.
type Moved struct {
	From, To string
	Pos      diag.Pos
}

func (d declarer) addMoved(b *hclsyntax.Block) {
	from, hasFrom := staticAddress(Expression(b.Body, "from"))
	to, hasTo := staticAddress(Expression(b.Body, "to"))
	if !hasFrom || !hasTo {
		d.fail(b.TypeRange, `a moved block needs from and to, each an address with constant keys, such as module.net["a"]`)
		return
	}
	d.module.Moved = append(d.module.Moved, Moved{From: from, To: to, Pos: diag.PosOf(b.TypeRange)})
}

// staticAddress spells an address as Terraform does, however the source spaces or escapes it.
func staticAddress(x hclsyntax.Expression) (address string, ok bool) {
	if x == nil {
		return "", false
	}
	traversal, diags := hcl.AbsTraversalForExpr(Unquoted(x))
	if diags.HasErrors() {
		return "", false
	}
	address = traversal.RootName()
	for _, step := range traversal[1:] {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			address += "." + step.Name
		case hcl.TraverseIndex:
			key, ok := staticKey(step.Key)
			if !ok {
				return "", false
			}
			address += string(key)
		}
	}
	return address, strings.Contains(address, ".")
}

func staticKey(key cty.Value) (addr.Key, bool) {
	if key.Type() == cty.String {
		return addr.TextKey(key.AsString()), true
	}
	var index int
	err := gocty.FromCtyValue(key, &index)
	return addr.IntKey(index), err == nil
}
