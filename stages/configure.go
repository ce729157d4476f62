package stages

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/repoconfig"
	"github.com/stackferry/stackferry/internal/source/repofs"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/merge"
	"github.com/stackferry/stackferry/internal/terraform/config"
	"github.com/stackferry/stackferry/storage"
)

// varsFile is what messages call the vars of stackferry.yaml. Its ending says how it is parsed.
const varsFile = repoconfig.FileName + "#vars.json"

// project is a repository with its stackferry.yaml.
type project struct {
	repoconfig.Config
	store  storage.Store
	tree   *snapshot.Tree
	files  fs.FS
	limits limits.Limits
}

func (h *Handler) openProject(ctx context.Context, id string, skip []string) (*project, error) {
	tree := snapshot.Open(ctx, h.store, id)
	p := &project{store: h.store, tree: tree, files: repofs.View(tree, skip), limits: h.cfg.Limits}
	var problems diag.List
	p.Config, problems = repoconfig.Load(p.files, p.limits)
	return p, p.verdict(problems)
}

// verdict puts a fault of the store before the problems that it may have caused.
func (p *project) verdict(problems diag.List) error {
	if err := p.tree.Err(); err != nil || problems == nil {
		return err
	}
	return &convert.Refusal{Diagnostics: problems}
}

// configure lays a root's options, which came from flags, over what the file says.
// The options take the content of the files that it names, so a change to one
// converts only the roots that use it.
func (p *project) configure(ctx context.Context, r *root, engine string) (err error) {
	if p == nil {
		return nil
	}
	o, shared, own := &r.Options, p.Shared, p.Roots[r.Dir]
	var problems diag.List
	read := func(paths []repoconfig.Path, content func(name string) ([]byte, error)) (files []File) {
		for _, at := range paths {
			data, err := content(at.Name)
			if err != nil {
				problems = append(problems, repoconfig.Problem(at.Line, fmt.Sprintf("%s, from the repository's top, cannot be used: %v", at.Name, err))...)
			}
			files = append(files, File{at.Name, data})
		}
		return files
	}
	if o.Plan == "" { // one from --plan has its values settled
		var variables []config.Assignment
		data := map[string]json.RawMessage{}
		for _, s := range []repoconfig.Settings{shared, own} {
			for _, f := range read(s.VarFiles, p.content) {
				variables = append(variables, config.Assignment{File: f.Name, Value: f.Data})
			}
			if len(s.Vars) > 0 {
				values, err := json.Marshal(s.Vars)
				if err != nil {
					return err
				}
				variables = append(variables, config.Assignment{File: varsFile, Value: values})
			}
			maps.Copy(data, s.Data)
		}
		maps.Copy(data, o.Data)
		o.Variables, o.Data = slices.Concat(mentions(own.Vars), variables, o.Variables), data
		o.Workspace = cmp.Or(o.Workspace, own.Workspace, shared.Workspace)
	}
	if own.Plan != nil && o.Plan == "" && engine == "" {
		f := read([]repoconfig.Path{*own.Plan}, p.content)[0]
		o.PlanName = f.Name
		if o.Plan, err = savePlan(ctx, p.store, f.Data); err != nil {
			return err
		}
	}
	o.Import = o.Import || *cmp.Or(own.Import, shared.Import, new(false))
	if len(o.Edits.Overlays) == 0 {
		o.Edits.Overlays = read(own.Overlays, p.overlay)
	}
	if len(o.Edits.Constraints) == 0 {
		o.Edits.Constraints = read(own.Constraints, p.content)
	}
	if len(o.Edits.Scale) == 0 {
		o.Edits.Scale = own.Scale
	}
	o.Nesting.Resources = cmp.Or(o.Nesting.Resources, own.MaxStackResources, shared.MaxStackResources)
	o.Nesting.URLPrefix = cmp.Or(o.Nesting.URLPrefix, own.TemplateURLPrefix, shared.TemplateURLPrefix)
	o.Format = cmp.Or(o.Format, p.Format)
	return p.verdict(problems)
}

// mentions sets each variable by name, as --var does, to a value that varsFile
// then replaces. A file may set what a root does not declare; a name that does is warned of.
func mentions(vars map[string]json.RawMessage) (assignments []config.Assignment) {
	for _, name := range slices.Sorted(maps.Keys(vars)) {
		assignments = append(assignments, config.Assignment{Name: name, Value: []byte("null")})
	}
	return assignments
}

func (p *project) content(name string) ([]byte, error) { return fs.ReadFile(p.files, name) }

// overlay expands a template's includes, which may lie anywhere in the repository.
func (p *project) overlay(name string) ([]byte, error) {
	doc, err := merge.Load(p.files, name, p.limits)
	if err != nil {
		return nil, err
	}
	return template.Render(doc, template.JSON), nil
}
