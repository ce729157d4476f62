package main

import (
	"os"
	"syscall"
)

// peakMemory returns the most bytes that a process held. Linux counts them in kibibytes.
func peakMemory(p *os.ProcessState) int64 { return p.SysUsage().(*syscall.Rusage).Maxrss << 10 }
