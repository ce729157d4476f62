package builtin

import (
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

// role is what a helper is for.
type role uint8

const (
	noHelper role = iota
	// generates is for values, such as random ones, that only Terraform's state holds.
	generates
	// orders is for making one resource wait for another.
	orders
	pauses
	packs
)

func roleOf(resourceType string) role {
	switch resourceType {
	case "random_bytes", "random_id", "random_integer", "random_password", "random_pet", "random_shuffle",
		"random_string", "random_uuid", "random_uuid4", "random_uuid7",
		"time_offset", "time_rotating", "time_static",
		"tls_cert_request", "tls_locally_signed_cert", "tls_private_key", "tls_self_signed_cert":
		return generates
	case "null_resource", "terraform_data":
		return orders
	case "time_sleep":
		return pauses
	case "archive_file":
		return packs
	}
	return noHelper
}

// IsHelper reports whether a resource type makes nothing in a cloud.
func IsHelper(resourceType string) bool { return roleOf(resourceType) != noHelper }

// Helper is IsHelper, with the note that says what becomes of such a resource.
func Helper(resourceType string) (severity diag.Severity, note string, ok bool) {
	switch roleOf(resourceType) {
	case generates:
		return diag.Info, "Terraform generates this value; each attribute that is used becomes a parameter", true
	case orders:
		return diag.Info, "it makes nothing; the order that it imposes is kept", true
	case pauses:
		return diag.Warning, "the order that it imposes is kept, but a stack does not pause; if the wait matters, deploy in two steps", true
	case packs:
		return diag.Info, "the archive is built and published beside the template", true
	}
	return "", "", false
}

// Attribute reads an attribute of a helper that is not configured.
func Attribute(in Instance, name string) *value.Value {
	address := in.Address()
	switch roleOf(address.Type()) {
	case generates:
		if address.Type() == "random_password" && name == "id" { // the provider keeps the password out of its id
			return value.Str("none")
		}
		return in.Input(name, Generated(address, name), describeGenerated(in, name))
	case packs:
		if v := archiveFile(in).Get(name); v != nil {
			return v
		}
		return value.NewOpaque("a template has no use for " + addr.Qualify(address.String(), name))
	}
	if address.Type() == "terraform_data" && name == "output" {
		return in.Arg("input")
	}
	return value.NewOpaque(addr.Qualify(address.String(), name) + " exists only in Terraform's state").Typed(cty.String)
}

// Generated returns the parameter that stands for an attribute of an instance
// whose values Terraform generates, such as a random_id, or nil for any other.
func Generated(address addr.Instance, name string) *value.Value {
	resourceType := address.Type()
	if roleOf(resourceType) != generates {
		return nil
	}
	flags := value.NotEmpty
	if resourceType == "random_password" || resourceType == "random_bytes" || strings.HasPrefix(name, "private_key") {
		flags |= value.Secret
	}
	if strings.HasPrefix(resourceType, "tls_") && name != "id" && !strings.Contains(name, "fingerprint") {
		flags |= value.NeedsEscape // keys and certificates have several lines
	}
	return value.NewParam(address.Attribute(name), generatedType(resourceType, name), nil).With(flags)
}

func generatedType(resourceType, name string) cty.Type {
	switch {
	case resourceType == "random_integer" && name == "result":
		return cty.Number
	case resourceType == "random_shuffle" && name == "result":
		return cty.List(cty.String)
	}
	return cty.String
}

// maxQuotedArguments is the length from which arguments are left out of a parameter's description.
const maxQuotedArguments = 200

// describeGenerated tells whoever deploys the stack what kind of value to supply.
func describeGenerated(in Instance, name string) string {
	description := "What Terraform generates as " + in.Address().Attribute(name)
	args := in.Args().Defaults()
	if !args.Known() || len(args.Items) == 0 {
		return description
	}
	if text := args.String(); len(text) < maxQuotedArguments {
		return description + ", for " + text
	}
	return description
}
