package packages

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/source/fetch"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/modules"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// Source is the source and version of a module call that is not local.
type Source struct {
	Address string
	Version string
}

// Pins remembers the snapshots of packages that cannot change, so that each is cloned once for all jobs.
type Pins interface {
	// Get returns a snapshot's id, or "" if none is known.
	Get(ctx context.Context, repo, ref string) (string, error)
	Put(ctx context.Context, repo, ref, id string) error
}

// Resolver fetches the modules of one repository's roots, each source once. It is safe for concurrent use.
type Resolver struct {
	client fetch.Client
	pins   Pins
	tree   *snapshot.Tree
	files  *Files

	mu sync.Mutex
	// calls holds the module calls of each folder that was read, by their names.
	calls   map[string]map[string]config.Source
	fetched map[Source]Module
}

// NewResolver returns a resolver for the files in tree. repo is the URL or the
// local folder that they came from.
func NewResolver(ctx context.Context, client fetch.Client, pins Pins, repo string, tree *snapshot.Tree) *Resolver {
	// A repository from elsewhere may not name this machine's own repositories.
	if git.IsURL(repo) && !strings.HasPrefix(repo, "file://") {
		client.Policy.AllowFile = false
	}
	return &Resolver{
		client:  client,
		pins:    pins,
		tree:    tree,
		files:   NewFiles(ctx, client.Store, tree),
		calls:   map[string]map[string]config.Source{},
		fetched: map[Source]Module{},
	}
}

// Resolve fetches what a root calls, at any depth, unless `terraform init` has.
// A module that cannot be had is no error: it has a Problem.
func (r *Resolver) Resolve(ctx context.Context, root string) (map[Source]Module, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	w := walker{
		resolver:  r,
		installed: config.Installed(r.files, root).Dir,
		seen:      map[string]bool{},
		found:     map[Source]Module{},
	}
	err := w.visit(ctx, root, "", 0)
	return w.found, errors.Join(err, r.tree.Err(), r.files.Err())
}

// walker follows the module calls of one root.
type walker struct {
	resolver *Resolver
	// installed returns where `terraform init` put the module of a call, or "".
	installed func(key string, source config.Source) string
	seen      map[string]bool
	found     map[Source]Module
}

// visit follows the calls of the module in dir. prefix holds the names of the calls
// that led to it, as Terraform's record of installed modules has them: "network.subnets.".
func (w walker) visit(ctx context.Context, dir, prefix string, depth int) error {
	if w.seen[dir] || depth > w.resolver.client.Limits.ModuleDepth || !fs.ValidPath(dir) {
		return nil
	}
	w.seen[dir] = true
	calls := w.resolver.callsIn(dir)
	for _, name := range slices.Sorted(maps.Keys(calls)) {
		called, err := w.folderOf(ctx, dir, prefix+name, calls[name])
		if err != nil {
			return err
		}
		if err := w.visit(ctx, called, prefix+name+".", depth+1); err != nil {
			return err
		}
	}
	return nil
}

// folderOf returns the folder of a module that is called from dir, or "" if it has none.
func (w walker) folderOf(ctx context.Context, dir, key string, call config.Source) (string, error) {
	if call.Local() {
		return call.Dir(dir), nil
	}
	if installed := w.installed(key, call); installed != "" {
		return installed, nil
	}
	if call.Address == "" {
		return "", nil
	}
	source := Source{Address: call.Address, Version: call.Version}
	module, err := w.resolver.module(ctx, source)
	if err != nil {
		return "", err
	}
	w.found[source] = module
	w.resolver.files.Add(module)
	return module.Dir, nil
}

func (r *Resolver) callsIn(dir string) map[string]config.Source {
	if r.calls[dir] == nil {
		r.calls[dir] = config.Calls(r.files, dir, r.client.Limits)
	}
	return r.calls[dir]
}

// module fetches one source. One that is refused costs the module, not the root.
func (r *Resolver) module(ctx context.Context, source Source) (Module, error) {
	if module, ok := r.fetched[source]; ok {
		return module, nil
	}
	dir, err := r.fetch(ctx, source)
	module := Module{Dir: dir}
	if why := convert.Reasons(err); why != nil {
		module.Problem = why[0].Message
	} else if err != nil {
		return Module{}, errors.Join(err, ctx.Err())
	}
	r.fetched[source] = module
	// A fetch that was interrupted may look like a refusal.
	return module, ctx.Err()
}

// fetch stores the package that a source leads to, and returns the module's folder in Files.
func (r *Resolver) fetch(ctx context.Context, source Source) (string, error) {
	location, err := r.client.Locate(ctx, source.Address, source.Version)
	if err != nil {
		return "", err
	}
	var id string
	if location.Git == "" {
		id, err = r.client.Download(ctx, location.Archive)
	} else {
		id, err = r.clone(ctx, location)
	}
	if err != nil {
		return "", err
	}
	return path.Join(mountPoint, id, location.Subdir), nil
}

// clone asks the policy first, so that a pin gives no job a package that it may not clone.
func (r *Resolver) clone(ctx context.Context, location modules.Location) (id string, err error) {
	remote, err := r.client.Admit(location.Git)
	if err != nil {
		return "", err
	}
	if location.Fixed {
		id, err = r.pins.Get(ctx, location.Git, location.Ref)
		if id != "" || err != nil {
			return id, err
		}
	}
	id, _, err = r.client.Clone(ctx, remote, location.Ref)
	if err != nil || !location.Fixed {
		return id, err
	}
	return id, r.pins.Put(ctx, location.Git, location.Ref, id)
}
