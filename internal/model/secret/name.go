// Package secret says what counts as a secret, and finds its text wherever it has spread.
package secret

import (
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// SecretName reports whether the last name of an argument's path says that it
// holds a secret. It covers types whose rule says nothing, or that have none.
func IsName(path string) bool {
	name := strings.ToLower(strings.TrimSuffix(path[strings.LastIndex(path, ".")+1:], "_wo"))
	for _, word := range []string{"password", "passwd", "admin_pass", "passphrase", "private_key", "private_key_pem", "secret_key", "secret_access_key", "access_key_secret", "client_secret", "secret_string", "secret_data", "auth_token"} {
		if strings.HasSuffix(name, word) && (len(name) == len(word) || name[len(name)-len(word)-1] == '_') {
			return !strings.Contains(name, "encrypted")
		}
	}
	return false
}

// NewSecret returns the parameter that stands for a secret scalar, or for secret text that is not known.
func Param(address string, v *value.Value) *value.Value {
	flags, ty := value.Secret|value.NotEmpty, cty.String
	if v.Scalar() {
		if ty = v.TypeOf(); !value.Quotable(v.Text) {
			flags |= value.NeedsEscape
		}
	}
	return value.NewParam(address, ty, nil).With(flags).ShapedBy(v)
}
