package stages

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/modules"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/storage"
)

// packagesDir is where fetched modules appear among a repository's files, each
// package under its snapshot's id.
const packagesDir = ".stackferry/modules/"

// remoteModule is the folder of a fetched module, or why there is none.
type remoteModule struct{ Dir, Problem string }

// sourceKey names a source without showing it, as it may hold credentials.
func sourceKey(s config.Source) string { return digestOf(s.Address, s.Version) }

// remoteIn returns the terraform.Request.Remote that a root's options give.
func remoteIn(o options) func(config.Source) (string, error) {
	return func(s config.Source) (string, error) {
		m, ok := o.Modules[sourceKey(s)]
		if !ok {
			m.Problem = "a source that is not local must be written as plain text to be fetched; or run `terraform init` in the root and convert that folder"
		}
		if m.Problem != "" {
			return "", errors.New(m.Problem)
		}
		return m.Dir, nil
	}
}

// withPackages is a repository's files together with all fetched modules.
type withPackages struct {
	own  fs.FS
	open func(id string) *snapshot.Tree
	// trees holds the packages that were read, by id.
	trees *sync.Map
}

func (h *Handler) withPackages(ctx context.Context, own fs.FS) withPackages {
	return withPackages{own, func(id string) *snapshot.Tree { return snapshot.Open(ctx, h.store, id) }, &sync.Map{}}
}

// allowing returns the files with only the packages that a root's options name.
func (w withPackages) allowing(o options) withPackages {
	for _, m := range o.Modules {
		if id, _, ok := splitPackage(m.Dir); ok {
			w.trees.LoadOrStore(id, w.open(id))
		}
	}
	return w
}

func splitPackage(name string) (id, rest string, ok bool) {
	if name, ok = strings.CutPrefix(name, packagesDir); ok {
		id, rest, _ = strings.Cut(name, "/")
	}
	return id, path.Join(".", rest), ok
}

func (w withPackages) route(name string) (fs.FS, string) {
	if id, rest, ok := splitPackage(name); ok {
		if tree, ok := w.trees.Load(id); ok {
			return tree.(*snapshot.Tree), rest
		}
	}
	return w.own, name
}

func (w withPackages) Open(name string) (fs.File, error) {
	files, name := w.route(name)
	return files.Open(name)
}
func (w withPackages) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(w.route(name)) }
func (w withPackages) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(w.route(name)) }
func (w withPackages) ReadFile(name string) ([]byte, error)       { return fs.ReadFile(w.route(name)) }

// err returns a store fault met while reading a package.
func (w withPackages) err() (err error) {
	for _, tree := range w.trees.Range {
		err = errors.Join(err, tree.(*snapshot.Tree).Err())
	}
	return err
}

// resolver fetches the modules of one job's roots, each source once.
type resolver struct {
	*Handler
	cfg   Config
	tree  *snapshot.Tree
	files withPackages

	mu      sync.Mutex
	calls   map[string]map[string]config.Source
	fetched map[string]remoteModule
}

func (h *Handler) newResolver(ctx context.Context, req request) *resolver {
	r := &resolver{Handler: h, cfg: h.cfg, tree: snapshot.Open(ctx, h.store, req.Snapshot), calls: map[string]map[string]config.Source{}, fetched: map[string]remoteModule{}}
	r.files = h.withPackages(ctx, r.tree)
	// A repository from elsewhere may not name this machine's own repositories.
	r.cfg.AllowFile = r.cfg.AllowFile && (!git.IsURL(req.Repo) || strings.HasPrefix(req.Repo, "file://"))
	return r
}

// resolve fetches what a root calls, at any depth, unless `terraform init` has.
func (r *resolver) resolve(ctx context.Context, root string) (map[string]remoteModule, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	found, seen := map[string]remoteModule{}, map[string]bool{}
	installed := config.Installed(r.files, root)
	var walk func(dir, key string, depth int) error
	walk = func(dir, key string, depth int) error {
		if seen[dir] || depth > r.cfg.Limits.ModuleDepth || !fs.ValidPath(dir) {
			return nil
		}
		if seen[dir] = true; r.calls[dir] == nil {
			r.calls[dir] = config.Calls(r.files, dir, r.cfg.Limits)
		}
		for _, name := range slices.Sorted(maps.Keys(r.calls[dir])) {
			source := r.calls[dir][name]
			next := installed.Dir(key+name, source)
			if source.Local() {
				next = source.Dir(dir)
			} else if next == "" && source.Address != "" {
				m, err := r.module(ctx, source)
				if err != nil {
					return err
				}
				found[sourceKey(source)], next = m, m.Dir
				r.files.allowing(options{Modules: found})
			}
			if err := walk(next, key+name+".", depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	return found, errors.Join(walk(root, "", 0), r.tree.Err(), r.files.err())
}

// module fetches one source. One that cannot be had costs the module, not the root.
func (r *resolver) module(ctx context.Context, source config.Source) (remoteModule, error) {
	m, ok := r.fetched[sourceKey(source)]
	if ok {
		return m, nil
	}
	client := modules.Client{Allow: func(url string) error {
		remote, err := git.Parse(url)
		if err != nil {
			return err
		}
		return r.cfg.policy().Check(remote)
	}}
	location, err := client.Locate(ctx, source.Address, source.Version)
	var id string
	if err != nil {
		err = convert.Refuse(diag.Fetch, err)
	} else {
		id, err = r.snapshot(ctx, client, location)
	}
	if errors.Is(err, git.ErrTransient) && ctx.Err() == nil {
		err = convert.Refuse(diag.Fetch, fmt.Errorf("%w; try again, or run `terraform init` in the root and convert that folder", err))
	}
	why, err := triage(err)
	if m.Dir = path.Join(packagesDir, id, location.Subdir); why != nil {
		m = remoteModule{Problem: why[0].Message}
	}
	if err == nil {
		r.fetched[sourceKey(source)] = m
	}
	return m, errors.Join(err, ctx.Err())
}

// snapshot stores a package's files. One that cannot change is fetched once for all jobs.
func (r *resolver) snapshot(ctx context.Context, client modules.Client, l modules.Location) (string, error) {
	if l.Git == "" {
		dir, err := os.MkdirTemp("", "stackferry-module-")
		if err != nil {
			return "", err
		}
		defer os.RemoveAll(dir)
		if err := client.Download(ctx, l.Archive, dir, r.cfg.Limits); err != nil {
			return "", convert.Refuse(diag.Fetch, withoutPath(err, dir))
		}
		return upload(ctx, r.store, r.cfg, dir)
	}
	remote, err := git.Parse(l.Git)
	if err == nil {
		err = r.cfg.policy().Check(remote)
	}
	if err != nil {
		return "", convert.Refuse(diag.Fetch, err)
	}
	key := "modules/1/" + digestOf(l.Git, l.Ref)
	if l.Fixed {
		if id, err := r.store.Get(ctx, key); len(id) > 0 || err != nil && !errors.Is(err, storage.ErrNotFound) {
			return string(id), err
		}
	}
	id, _, err := clone(ctx, r.store, r.cfg, remote, l.Ref)
	if err == nil && l.Fixed {
		err = r.store.Put(ctx, key, []byte(id))
	}
	return id, err
}
