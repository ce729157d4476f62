// Package builtin stands in for the providers that make nothing in a cloud.
package builtin

import "github.com/stackferry/stackferry/internal/terraform/eval"

// These are still implemented in package eval.
var (
	Helper    = eval.Helper
	Generated = eval.Generated
)
