package helper

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// The stores that a dynamic reference can name.
const (
	PlainParameters  = "ssm"
	SecureParameters = "ssm-secure"
	SecretsManager   = "secretsmanager"
)

// secretReader is the file of the handler that reads secrets.
const secretReader = "stored"

// takeSecrets lists the properties that no kind puts into an id or an answer, or needs in order to delete.
var takeSecrets = []string{"Custom::S3Object Content.Text", "Custom::SecureParameter Value"}

// RefuseReading returns why the function cannot itself read a secret for a custom resource's property, or "".
func RefuseReading(stored value.Stored, at spec.Property) string {
	name := stored.Name
	isARN := name.Kind == value.Native || name.Kind == value.Ref && !strings.HasSuffix(name.String(), "name")
	switch {
	case !slices.Contains(takeSecrets, at.ResourceType+" "+strings.Join(at.Path, ".")):
		return "CloudFormation does not resolve a secret for a custom resource"
	case !name.Known() && (!isARN || stored.Store.Text != SecretsManager):
		return "the helper can be allowed to read only a secret whose name or ARN is known"
	}
	return ""
}

// readSecrets has the function read the secrets in a custom resource's properties, for which
// the service will not. A mark takes the place of each. It reports whether there are any.
func readSecrets(one *spec.Served) bool {
	secrets := map[string]*value.Value{}
	allowed := slices.Clip(one.Allow.Items)
	properties := one.Resource.Properties.ReplaceStored(func(v *value.Value) *value.Value {
		stored := v.Stored()
		if stored.Store.Text == PlainParameters {
			return v
		}
		mark := template.DigestID("StoredSecret", v.String())
		secrets[mark] = value.NewMap(map[string]*value.Value{
			"Store":   value.Str(stored.Store.Text),
			"Name":    stored.Name,
			"Member":  stored.Member,
			"Version": stored.Version,
		})
		allowed = append(allowed, mayRead(stored))
		return value.Str(mark)
	})
	if len(secrets) == 0 {
		return false
	}
	one.Resource.Properties = properties.Set("Stored", value.NewMap(secrets))
	one.Allow = value.NewList(allowed...)
	return true
}

func mayRead(stored value.Stored) *value.Value {
	name := stored.Name
	action := "secretsmanager:GetSecretValue"
	on := name
	switch {
	case stored.Store.Text == SecureParameters:
		action = "ssm:GetParameter"
		path, _, _ := strings.Cut(name.Text, ":")
		on = ownARN("ssm", "parameter/"+strings.TrimPrefix(path, "/"))
	case !name.Known():
	case strings.HasPrefix(name.Text, "arn:"): // it may lack the six characters that the service adds
		on = value.Str(name.Text + "*")
	default:
		on = ownARN("secretsmanager", "secret:"+name.Text+"-??????")
	}
	return value.Pair(spec.AllowedActions, value.Strings([]string{action})).Set(spec.AllowedOn, value.NewList(on))
}

// ownARN names something in the stack's account and region.
func ownARN(service, resource string) *value.Value {
	fields := []*value.Value{
		value.Str("arn"), value.NewPseudo(value.Partition, ""), value.Str(service),
		value.NewPseudo(value.Region, ""), value.NewPseudo(value.Account, ""), value.Str(resource),
	}
	return value.NewConcat(value.Separated(value.Str(":"), fields)...)
}
