package stages

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/rules"
	"github.com/stackferry/stackferry/storage"
)

// ErrInvalid is wrapped by the error for a Request that cannot be run as it stands.
var ErrInvalid = errors.New("invalid request")

// Request says what a job converts. It needs a Repo, a Plan or both. What it
// sets wins over the repository's stackferry.yaml.
type Request struct {
	// Repo is a git URL, cloned at Ref, or a local folder, read as it is on disk.
	Repo, Ref string
	// Skip lists folders of the repository that are treated as absent.
	Skip []string
	// Dirs lists the root modules. With none, they are searched for.
	Dirs []string
	// Plan is a saved plan or its JSON, and PlanName what messages call it.
	Plan     []byte
	PlanName string
	// Engine is "terraform" or "tofu" to make a plan for each root. Empty or
	// "source" runs neither.
	Engine string
	// Variables apply in order, the last winning.
	Variables []Variable
	// Data holds answers for data sources, as JSON objects by address.
	Data      map[string]json.RawMessage
	Workspace string
	// Rules apply on top of the built-in ones.
	Rules []rules.File
	// Import also publishes a kit that hands the live resources over. It needs a
	// plan of the applied estate, and exactly one root.
	Import bool
	// Edits need exactly one root.
	Edits   Edits
	Nesting Nesting
	// Previous is an earlier report.json, whose placement of resources is kept.
	Previous []byte
	// Format is "json" or "yaml". Empty means what the repository says, or else "yaml".
	Format string
	// ShardSize, if not zero, replaces the workers' Config.ShardSize.
	ShardSize int
}

// Variable is one variable, with Name and Value, or a file of them, with the
// name that messages give it in File and its content in Value.
type Variable struct {
	Name, File string
	Value      []byte
}

// request is a Request as it is stored: free of credentials, and of anything
// that only the submitter's machine can read.
type request struct {
	origin
	// Ref is cloned if Clone is set. Otherwise Snapshot holds the files, if there are any.
	Clone         bool
	Ref, Snapshot string
	Dirs          []string
	Engine        string
	Options       options
	// Previous is where an earlier report had the resources of each root.
	Previous []report.Stack
	// Disk is set for a local folder.
	Disk disk
	// Problem is why the submitter could not read the repository.
	Problem diag.List
	// Push is set if a push started the job.
	Push *Push
}

// origin is what the report says of the source. No result of a root depends on it.
type origin struct{ Repo, Commit string }

// options is all that decides a root's result, beside its files and the worker.
type options struct {
	// Name is the repository's folder name.
	Name      string
	Skip      []string
	Workspace string
	Variables []config.Assignment
	Data      map[string]json.RawMessage
	// Plan and Rules are keys, or empty.
	Plan, PlanName, Rules string
	Format                string
	ShardSize             int
	Edits                 Edits
	Nesting               Nesting
	// Previous is the key of this root's earlier placement, or empty.
	Previous string
	Import   bool
	// Modules holds the fetched modules by their sourceKey.
	Modules map[string]remoteModule
}

var formats = map[string]template.Format{"yaml": template.YAML, "json": template.JSON}

// Validate returns an error that wraps ErrInvalid if the request is at fault in a
// way that shows without reading the repository. It speaks in submit's flags.
func (r Request) Validate() error {
	if err := r.fault(); err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return nil
}

func (r Request) fault() error {
	_, knownFormat := formats[r.Format]
	switch {
	case r.Repo == "" && r.Plan == nil:
		return errors.New("give --repo, --plan or both")
	case r.Repo == "" && (r.Ref != "" || len(r.Dirs) > 0):
		return errors.New("--ref and --dir need --repo")
	case r.Repo == "" && (len(r.Variables) > 0 || len(r.Data) > 0 || r.Workspace != ""):
		return errors.New("a plan alone has its values settled; --var, --var-file, --data and --workspace need --repo")
	case r.Ref != "" && !git.IsURL(r.Repo):
		return errors.New("--ref needs a URL, as a folder is read as it is on disk; write the folder as file:///absolute/path")
	case r.Format != "" && !knownFormat:
		return fmt.Errorf("--format is %q; use yaml or json", r.Format)
	case !slices.Contains([]string{"", "source", "terraform", "tofu"}, r.Engine):
		return fmt.Errorf("--engine is %q; use source, terraform or tofu", r.Engine)
	case r.engine() != "" && r.Plan != nil:
		return fmt.Errorf("--engine %s makes a plan, and --plan gives one; drop either", r.Engine)
	case r.Plan != nil && len(cleanDirs(r.Dirs)) > 1:
		return errors.New("--plan needs exactly one root; give one --dir")
	case !r.Edits.empty() && len(cleanDirs(r.Dirs)) > 1:
		return errors.New("--with, --scale and --constraints need exactly one root; give one --dir")
	case r.Import && r.Plan == nil && r.engine() == "":
		return convert.ErrNeedsPlan
	case r.Import && len(cleanDirs(r.Dirs)) > 1:
		return errors.New("--import needs exactly one root; give one --dir")
	case r.Nesting.fault() != nil:
		return r.Nesting.fault()
	case r.ShardSize < 0:
		return errors.New("the shard size is negative")
	}
	if git.IsURL(r.Repo) {
		if _, err := git.Parse(r.Repo); err != nil {
			return fmt.Errorf("--repo: %w", err)
		}
	}
	for _, dir := range cleanDirs(r.Dirs) {
		if !fs.ValidPath(dir) {
			return fmt.Errorf("--dir %s is not inside the repository; give a path relative to its top", dir)
		}
	}
	for _, address := range slices.Sorted(maps.Keys(r.Data)) {
		if _, err := convert.ReadAnswer(address, r.Data[address]); err != nil {
			return err
		}
	}
	if len(r.Rules) > 0 {
		if _, err := rules.Load(r.Rules); err != nil {
			return fmt.Errorf("--rules: %w", err)
		}
	}
	return nil
}

// engine returns the program that makes plans, or "".
func (r Request) engine() string {
	if r.Engine == "source" {
		return ""
	}
	return r.Engine
}

func cleanDirs(dirs []string) []string {
	var clean []string
	for _, dir := range dirs {
		clean = append(clean, path.Clean(filepath.ToSlash(dir)))
	}
	slices.Sort(clean)
	return slices.Compact(clean)
}

// Prepare stores a request with all that it needs from this machine, and returns
// the key that starts its job. A local folder is uploaded. So is a repository
// whose URL holds credentials, which is cloned here so that they are never stored.
// A repository that cannot be read gives a job whose report says why.
func Prepare(ctx context.Context, store storage.Store, cfg Config, r Request) (key string, err error) {
	stored, err := r.stored(ctx, store, cfg)
	if err != nil {
		return "", err
	}
	return save(ctx, store, "inputs/requests", stored, nil)
}

// stored saves what the request needs from this machine, and returns the rest.
func (r Request) stored(ctx context.Context, store storage.Store, cfg Config) (_ request, err error) {
	if err := r.Validate(); err != nil {
		return request{}, err
	}
	stored := request{Ref: r.Ref, Dirs: cleanDirs(r.Dirs), Engine: r.engine(), Options: options{
		Skip: cleanDirs(r.Skip), Workspace: r.Workspace, Data: r.Data, PlanName: r.PlanName, Format: r.Format, ShardSize: r.ShardSize,
		Import: r.Import, Edits: r.Edits, Nesting: r.Nesting,
	}}
	if err = r.Edits.plain().Check(cfg.withDefaults().Limits); err == nil && r.Previous != nil {
		stored.Previous, err = placements(r.Previous)
	}
	if err != nil {
		return request{}, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	for _, v := range r.Variables {
		stored.Options.Variables = append(stored.Options.Variables, config.Assignment(v))
	}
	if r.Plan != nil {
		if stored.Options.Plan, err = savePlan(ctx, store, r.Plan); err != nil {
			return request{}, err
		}
	}
	if len(r.Rules) > 0 {
		if stored.Options.Rules, err = save(ctx, store, "inputs/rules", r.Rules, nil); err != nil {
			return request{}, err
		}
	}
	if r.Repo != "" {
		if stored.Problem, err = triage(stored.locate(ctx, store, cfg.withDefaults(), r.Repo)); err != nil {
			return request{}, err
		}
	}
	return stored, nil
}

// locate says where the workers find the repository's files.
func (r *request) locate(ctx context.Context, store storage.Store, cfg Config, repo string) error {
	if git.IsURL(repo) {
		remote, err := git.Parse(repo)
		if err != nil {
			return err
		}
		r.Repo, r.Clone = repo, !remote.HasCredentials()
		r.Options.Name = folderName(remote.String())
		if !r.Clone {
			r.Repo = remote.String()
			r.Snapshot, r.Commit, err = clone(ctx, store, cfg, remote, r.Ref)
		}
		return err
	}
	dir, err := filepath.Abs(repo)
	if err != nil {
		return err
	}
	r.Repo, r.Options.Name, r.Disk = repo, filepath.Base(dir), onThisHost(dir)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return convert.Refuse(diag.Fetch, fmt.Errorf("%s is not a folder that can be read; give --repo a folder, or a URL with its scheme, such as https://", repo))
	}
	r.Snapshot, err = upload(ctx, store, cfg, repo)
	return err
}

// folderName returns the name of the folder into which git would clone a URL.
func folderName(url string) string {
	url = strings.TrimRight(strings.TrimSuffix(strings.TrimRight(url, "/"), ".git"), "/")
	return url[strings.LastIndexAny(url, "/:")+1:]
}
