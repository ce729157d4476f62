package git

import (
	"os"
	"path/filepath"
)

const netrcName = ".netrc"

// withoutNetrc hides the home folder's .netrc, which git has no setting to ignore. Git gets
// a home of links to all other files, so its configuration and helpers still work.
// The caller calls remove once git has run.
func (g runner) withoutNetrc() (hidden runner, remove func(), err error) {
	g = g.withEnv("NETRC=" + os.DevNull)
	home := os.Getenv("HOME")
	if _, err := os.Stat(filepath.Join(home, netrcName)); err != nil {
		return g, func() {}, nil //nolint:nilerr // there is nothing to hide
	}
	entries, err := os.ReadDir(home)
	if err != nil {
		return g, nil, err
	}
	standIn, err := os.MkdirTemp("", "stackferry-home-")
	if err != nil {
		return g, nil, err
	}
	remove = func() { _ = os.RemoveAll(standIn) }
	for _, entry := range entries {
		if entry.Name() == netrcName || entry.Name() == "_netrc" {
			continue
		}
		if err := os.Symlink(filepath.Join(home, entry.Name()), filepath.Join(standIn, entry.Name())); err != nil {
			remove()
			return g, nil, err
		}
	}
	return g.withEnv("HOME=" + standIn), remove, nil
}
