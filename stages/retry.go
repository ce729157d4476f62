package stages

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/storage"
)

// disk is where a local folder was read. Only a retry uses it, and only on that host.
type disk struct{ Host, Path string }

func onThisHost(path string) disk {
	host, _ := os.Hostname() // Without one, the upload is used again.
	return disk{host, path}
}

// PrepareRetry stores the request of a job that converts again the roots and
// repositories that failed in an ended job, and keeps the rest of its result. It
// returns that request's key, or "" if nothing failed. requestKey is the ended
// job's; it is returned as it is if that job published nothing. So is a push's,
// whose result must be whole to become its branch's latest; the cache then spares
// the roots that did not fail.
//
// A URL is cloned again, at the same ref. A local folder is read again if this is
// the host that submitted it.
func PrepareRetry(ctx context.Context, store storage.Store, cfg Config, job, requestKey string) (key string, err error) {
	m, old, err := readPublished(ctx, store, job)
	switch {
	case m == nil && errors.Is(err, storage.ErrNotFound):
		return requestKey, nil
	case err != nil:
		return "", err
	case m.Invalid != "":
		return "", fmt.Errorf("%w: %s", ErrInvalid, m.Invalid)
	case old.Status() != report.Failed:
		return "", nil
	}
	if m.Branch != "" {
		return requestKey, nil
	}
	earlier := batch{Members: []member{{Repo: old.Stacks[0].Repo, Request: requestKey}}}
	if isBatch(requestKey) {
		if _, err := load(ctx, store, requestKey, &earlier); err != nil {
			return "", err
		}
	}
	failed, stacks := map[string][]string{}, map[string]int{}
	for _, s := range old.Stacks {
		if stacks[s.Folder]++; s.Status == report.Failed {
			failed[s.Folder] = append(failed[s.Folder], s.Root)
		}
	}
	next := batch{Base: job, Members: slices.DeleteFunc(earlier.Members, func(m member) bool { return failed[m.Folder] == nil })}
	err = inParallel(ctx, next.Members, func(ctx context.Context, i int, m member) (err error) {
		// A repository that could not be read has one stack, at its top, and its roots are yet to be found.
		if m.Only = cleanDirs(failed[m.Folder]); stacks[m.Folder] == 1 && m.Only[0] == "." {
			m.Only = nil
		}
		m.Request, err = m.renew(ctx, store, cfg.withDefaults())
		next.Members[i] = m
		return err
	})
	if err != nil {
		return "", err
	}
	return save(ctx, store, batchFolder, next, nil)
}

// renew stores the member's request for another try, and returns its key.
func (m member) renew(ctx context.Context, store storage.Store, cfg Config) (key string, err error) {
	var r request
	if _, err := load(ctx, store, m.Request, &r); err != nil {
		return "", err
	}
	if m.Only != nil {
		r.Dirs = m.Only
	}
	if info, err := os.Stat(r.Disk.Path); err == nil && info.IsDir() && r.Disk.Host != "" && r.Disk == onThisHost(r.Disk.Path) {
		r.Snapshot, err = upload(ctx, store, cfg, r.Disk.Path)
		if r.Problem, err = triage(err); err != nil {
			r.Problem = convert.Problem(diag.Fetch, err.Error())
		}
	}
	return save(ctx, store, "inputs/requests", r, nil)
}

// readPublished returns a job's manifest and, unless that is Invalid, its report.
func readPublished(ctx context.Context, store storage.Store, job string) (*Manifest, *report.Report, error) {
	m, err := ReadManifest(ctx, store, job)
	if err != nil || m.Invalid != "" {
		return m, nil, err
	}
	data, err := store.Get(ctx, m.Files[report.FileName])
	if err != nil {
		return m, nil, err
	}
	r, err := report.Decode(data)
	return m, r, err
}

// carryOver returns the stacks that a retry keeps, and copies their files, as the
// earlier job's may expire first.
func (h *Handler) carryOver(ctx context.Context, job string, b batch) (report.Report, error) {
	if b.Base == "" {
		return report.Report{}, nil
	}
	base, kept, err := readPublished(ctx, h.store, b.Base)
	if err != nil {
		return report.Report{}, err
	}
	members := map[string]member{}
	for _, m := range b.Members {
		members[m.Folder] = m
	}
	kept.Stacks = slices.DeleteFunc(kept.Stacks, func(s report.Stack) bool {
		m, retried := members[s.Folder]
		return retried && m.redoes(s)
	})
	return *kept, inParallel(ctx, filesOf(kept.Stacks...), func(ctx context.Context, _ int, name string) error {
		data, err := h.store.Get(ctx, base.Files[name])
		if err != nil {
			return err
		}
		return h.store.Put(ctx, fileKey(job, name), data)
	})
}
