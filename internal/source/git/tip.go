package git

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const maxTipTime = time.Minute

// IsRef reports whether git could have a branch or tag of this name.
func IsRef(name string) bool { return name != "" && !badRef.MatchString(name) }

// Tip returns the commit that a branch points at now, or "" if there is no such
// branch. It downloads no objects, and does not consult a Policy.
func Tip(ctx context.Context, r Remote, branch string, opts Options) (commit string, err error) {
	if !IsRef(branch) {
		return "", fmt.Errorf("ask %s: %q is not the name of a branch", r, branch)
	}
	ctx, cancel := context.WithTimeout(ctx, min(cmp.Or(opts.Timeout, maxTipTime), maxTipTime))
	defer cancel()
	// An empty folder keeps out the settings of any repository around the process.
	dir, err := os.MkdirTemp("", "stackferry-tip-")
	if err != nil {
		return "", transient(err)
	}
	defer os.RemoveAll(dir)
	ref := "refs/heads/" + branch
	commit, err = connect(ctx, newRunner().withEnv("GIT_DIR="+filepath.Join(dir, ".git")), r, opts, func(ctx context.Context, g runner, r Remote) (string, error) {
		list, err := g.output(ctx, "ls-remote", "--heads", "--", r.address, ref)
		for line := range strings.SplitSeq(list, "\n") {
			if commit, name, _ := strings.Cut(line, "\t"); name == ref {
				return commit, err
			}
		}
		return "", err
	})
	if ctx.Err() != nil {
		err = transient(ctx.Err())
	}
	if err != nil {
		return "", fmt.Errorf("ask %s for the branch %s: %w", r, branch, err)
	}
	return commit, nil
}

// Path names the repository as HOST/PATH, with no scheme, user or final .git, and
// with each segment escaped. The host of a file:// URL is "~file", which no other can be.
func (r Remote) Path() string {
	segments := slices.Concat([]string{cmp.Or(r.host, "~file")}, r.segments)
	if r.port != "" {
		segments[0] += ":" + r.port
	}
	if last := len(segments) - 1; last > 0 && strings.Trim(strings.TrimSuffix(segments[last], ".git"), ".") != "" {
		segments[last] = strings.TrimSuffix(segments[last], ".git")
	}
	for i, segment := range segments {
		segments[i] = url.QueryEscape(segment)
	}
	return strings.Join(segments, "/")
}
