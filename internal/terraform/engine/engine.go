// Package engine runs Terraform or OpenTofu to make a plan.
package engine

import "github.com/stackferry/stackferry/internal/terraform/plan"

// Make is still implemented in package plan.
var Make = plan.Make
