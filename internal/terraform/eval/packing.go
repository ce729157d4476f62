package eval

import (
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// onlyPacks reports whether an instance does nothing but have a script make an archive
// that was made without it: it writes the script's order, or runs the script on that.
// The instance's arguments must have been evaluated, as that is what makes the archive.
func (in *instance) onlyPacks() bool {
	if len(in.module.assets.orders) == 0 {
		return false
	}
	provisioners := config.Nested(in.Body, "provisioner")
	switch in.Kind() {
	case "local_file", "local_sensitive_file":
		return len(provisioners) == 0 && in.module.assets.isOrder(in.arg("filename"))
	case "null_resource", "terraform_data":
		if len(provisioners) != 1 || !config.Has(provisioners[0].Body, "command") {
			return false
		}
		e := in.module.evaluator
		command := config.Expression(provisioners[0].Body, "command")
		return in.module.assets.isOrder(e.Muted(func() *value.Value { return e.Eval(command, in.scope) }))
	}
	return false
}

func (a *assets) isOrder(name *value.Value) bool {
	name = a.checkout.forFiles(a.evaluator, name)
	return name.Scalar() && a.orders[name.Text]
}
