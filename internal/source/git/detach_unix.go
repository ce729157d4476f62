//go:build unix

package git

import (
	"os/exec"
	"syscall"
)

// detach leaves git without a terminal for ssh to prompt on, and makes
// cancellation end the programs that git started too.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
