package provider

import (
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/target"
)

// Address is where a provider is published, without the registry's host: hashicorp/random.
// The host is left out as Terraform, OpenTofu and mirrors each have their own for one provider.
type Address string

// impliedNamespace is that of a provider whose source names none.
const impliedNamespace = "hashicorp"

// ParseAddress reads a source address, or a local name that has none.
func ParseAddress(source string) Address {
	rest, name := path.Split(strings.ToLower(source))
	if rest == "" {
		return Address(impliedNamespace + "/" + name)
	}
	return Address(path.Base(rest) + "/" + name)
}

// publishers lists the namespaces under which any target's provider is or was
// published. "-" is what Terraform 0.13 wrote for one from before there were namespaces.
var publishers = []string{impliedNamespace, "opentofu", "terraform-providers", "-"}

// Type returns the provider that the address stands for: its last name. One that only
// shares its name with a target's provider keeps its namespace, and so has no target.
func (a Address) Type() string {
	namespace, name, _ := strings.Cut(string(a), "/")
	t := target.ForProvider(name)
	if t == nil || slices.Contains(publishers, namespace) || namespace == t.Source.Publisher {
		return name
	}
	return string(a)
}
