//go:build !unix

package git

import "os/exec"

// detach does nothing without process groups: cancellation ends git alone.
func detach(*exec.Cmd) {}
