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
	g := newRunner().withEnv("GIT_DIR=" + filepath.Join(dir, ".git"))
	commit, err = connect(ctx, g, r, opts, askFor("refs/heads/"+branch))
	if ctx.Err() != nil {
		err = transient(ctx.Err())
	}
	if err != nil {
		return "", fmt.Errorf("ask %s for the branch %s: %w", r, branch, err)
	}
	return commit, nil
}

// askFor returns the exchange that gives the commit of a ref, or "" if the server has no such ref.
func askFor(ref string) exchange {
	return func(ctx context.Context, g runner, r Remote) (string, error) {
		// Git also lists each ref whose name only ends like this one.
		list, err := g.output(ctx, "ls-remote", "--heads", "--", r.address, ref)
		for line := range strings.SplitSeq(list, "\n") {
			if commit, name, _ := strings.Cut(line, "\t"); name == ref {
				return commit, err
			}
		}
		return "", err
	}
}

// Path names the repository as HOST/PATH, with no scheme, user or final .git, and
// with each segment escaped. The host of a file:// URL is "~file", which no other can be.
func (r Remote) Path() string {
	segments := slices.Concat([]string{cmp.Or(r.host, "~file")}, r.segments)
	if r.port != "" {
		segments[0] += ":" + r.port
	}
	// A name such as ..git keeps its ending, as dots alone are no segment.
	last := len(segments) - 1
	name := strings.TrimSuffix(segments[last], ".git")
	if last > 0 && strings.Trim(name, ".") != "" {
		segments[last] = name
	}
	for i, segment := range segments {
		segments[i] = url.QueryEscape(segment)
	}
	return strings.Join(segments, "/")
}
