// Package secret says what counts as a secret, and finds its text wherever it has spread.
package secret

import (
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// WriteOnly ends the name of an argument that Terraform keeps out of plans and states.
const WriteOnly = "_wo"

// endings lists the words that end the name of a secret argument.
var endings = []string{
	"password", "passwd", "admin_pass", "passphrase", "private_key", "private_key_pem", "secret_key",
	"secret_access_key", "access_key_secret", "client_secret", "secret_string", "secret_data", "auth_token",
}

// IsName reports whether the last name of an argument's path says that it
// holds a secret. It covers types whose rule says nothing, or that have none.
func IsName(path string) bool {
	name := strings.ToLower(strings.TrimSuffix(addr.LastName(path), WriteOnly))
	for _, ending := range endings {
		if endsInWords(name, ending) {
			return !strings.Contains(name, "encrypted")
		}
	}
	return false
}

// endsInWords is true of db_password and password, but not of nopassword.
func endsInWords(name, words string) bool {
	before, ok := strings.CutSuffix(name, words)
	return ok && (before == "" || strings.HasSuffix(before, "_"))
}

// Param returns the parameter that stands for a secret scalar, or for secret text that is not known.
func Param(address string, v *value.Value) *value.Value {
	flags := value.Secret | value.NotEmpty
	ty := cty.String
	if v.Scalar() {
		ty = v.TypeOf()
		if !value.Quotable(v.Text) {
			flags |= value.NeedsEscape
		}
	}
	return value.NewParam(address, ty, nil).With(flags).ShapedBy(v)
}
