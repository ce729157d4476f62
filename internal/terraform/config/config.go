// Package config reads the files of Terraform modules, and evaluates nothing.
package config

import "github.com/stackferry/stackferry/internal/terraform/eval"

// These are still implemented in package eval.
type (
	Assignment = eval.Assignment
	Failure    = eval.Failure
	Source     = eval.Source
)

// These are still implemented in package eval.
var (
	Calls     = eval.Calls
	Installed = eval.Installed
	Roots     = eval.Roots
)
