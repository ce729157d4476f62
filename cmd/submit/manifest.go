package main

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/service/settings"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/manifest"
	"github.com/stackferry/stackferry/stages"
)

// perRepository lists the flags that a manifest's entries replace.
var perRepository = []string{"repo", "ref", "dir", "plan", "with", "scale", "constraints", "import"}

// manifestFile is a manifest whose paths start from dir.
type manifestFile struct {
	dir     string
	entries []manifest.Entry
}

func readManifest(name string, l limits.Limits) (*manifestFile, error) {
	data, err := readFile(name, limits.FileBytes, l.FileBytes)
	if err != nil {
		return nil, usagef("--manifest: %w", err)
	}
	m := &manifestFile{dir: "."}
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && name != "/dev/stdin" { // a pipe has no folder
		m.dir = filepath.Dir(name)
	}
	m.entries, err = manifest.Parse(data, func(name string) bool {
		info, err := os.Stat(m.path(name))
		return err == nil && info.IsDir()
	})
	if err != nil {
		return nil, usagef("--manifest %s: %w", name, err)
	}
	return m, nil
}

func (m *manifestFile) path(name string) string {
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(m.dir, name)
}

func (m *manifestFile) paths(names []string) []string {
	var found []string
	for _, name := range names {
		found = append(found, m.path(name))
	}
	return found
}

func (m *manifestFile) repo(e manifest.Entry) string {
	if git.IsURL(e.Repo) {
		return e.Repo
	}
	return m.path(e.Repo)
}

// member reads an entry's settings as the flags of the same names are read. The
// command's own variables come last, and so win.
func (m *manifestFile) member(e manifest.Entry, out string, l limits.Limits) stages.Member {
	return stages.Member{Folder: e.Folder, Name: e.Label(), Complete: func(req *stages.Request) error {
		in := inputFlags{plan: m.path(e.Plan), edits: editFlags{with: m.paths(e.With), scale: e.Scale, constraints: m.paths(e.Constraints)}}
		for _, name := range m.paths(e.VarFiles) {
			in.variables = append(in.variables, variableArg{text: name, file: true})
		}
		for _, name := range slices.Sorted(maps.Keys(e.Variables)) {
			in.variables = append(in.variables, variableArg{text: name + "=" + e.Variables[name]})
		}
		own, err := in.request(l)
		if err = cmp.Or(e.Fault(), err); err != nil {
			return err
		}
		req.Repo, req.Ref, req.Dirs, req.Edits, req.Import = m.repo(e), e.Ref, e.Dirs, own.Edits, e.Import
		req.Plan, req.PlanName, req.Variables = own.Plan, own.PlanName, slices.Concat(own.Variables, req.Variables)
		req.Skip, err = skipOutput(req.Repo, out)
		return err
	}}
}

// submitManifest is submit for a manifest. shared holds what the flags say of every repository.
func (in *inputFlags) submitManifest(cmd *cobra.Command, s settings.Settings, shared stages.Request, out string) (*client, string, error) {
	for _, name := range perRepository {
		if cmd.Flags().Changed(name) {
			return nil, "", usagef("--%s cannot be used with --manifest; the manifest's YAML form sets it for each repository", name)
		}
	}
	m, err := readManifest(in.manifest, s.Limits)
	if err != nil {
		return nil, "", err
	}
	var members []stages.Member
	var repos []string
	for _, e := range m.entries {
		members, repos = append(members, m.member(e, out, s.Limits)), append(repos, m.repo(e))
	}
	return launch(cmd, s, filepath.Base(in.manifest), repos, func(c *client) (string, error) {
		meter := newMeter(cmd.ErrOrStderr())
		defer meter.close()
		return stages.PrepareBulk(cmd.Context(), c.Store, s.Stages(), shared, members, meter.counter("preparing repositories", len(members)))
	})
}
