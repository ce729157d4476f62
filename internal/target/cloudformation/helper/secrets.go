package helper

import (
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// RefuseReading returns why the function cannot read a secret that a custom resource's property holds, or "".
func RefuseReading(value.Stored, spec.Property) string {
	return "CloudFormation does not resolve a secret for a custom resource"
}
