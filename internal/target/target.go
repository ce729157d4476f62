// Package target is the registry of the stack services. A new one is a folder
// beside this file, a line in it, and a folder of rules.
package target

import (
	"github.com/stackferry/stackferry/internal/target/cloudformation"
	"github.com/stackferry/stackferry/internal/target/heat"
	"github.com/stackferry/stackferry/internal/target/ros"
	"github.com/stackferry/stackferry/internal/target/spec"
)

var all = []*spec.Target{ros.Target, cloudformation.Target, heat.Target}

// All returns every target, always in the same order. The slice is shared.
func All() []*spec.Target { return all }

// ForProvider returns the target that takes a Terraform provider's resources, or nil.
func ForProvider(provider string) *spec.Target {
	for _, t := range all {
		if t.Provider() == provider {
			return t
		}
	}
	return nil
}
