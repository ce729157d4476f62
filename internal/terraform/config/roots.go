package config

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/parallel"
)

// The files that make a folder a unit of Terragrunt, or a stack of units.
const (
	TerragruntFile      = "terragrunt.hcl"
	TerragruntStackFile = "terragrunt.stack.hcl"
)

// Folders is what a search of a repository finds.
type Folders struct {
	// Roots lists the folders of Terraform files that no other folder calls.
	Roots []string
	// Terragrunt lists those with a file of a unit or a stack.
	Terragrunt []string
}

// Survey searches a repository, but for hidden folders and node_modules. If it finds nothing, it returns a *Failure.
// files must be safe for concurrent use.
func Survey(files fs.FS, l limits.Limits) (Folders, error) {
	s := survey{files: files, limits: l, callees: map[string][]string{}}
	if err := s.walk("."); err != nil {
		return Folders{}, err
	}
	if len(s.dirs)+len(s.terragrunt) == 0 {
		return Folders{}, NoTerraform("the repository")
	}
	s.findCallees()
	return Folders{Roots: s.roots(), Terragrunt: s.terragrunt}, nil
}

// MentionsTerragrunt reports whether Survey would find Terragrunt's files in or below a folder. It reads no file.
func MentionsTerragrunt(files fs.FS, dir string) bool {
	entries, _ := fs.ReadDir(files, dir) // Survey reports a folder that cannot be read
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return isTerragrunt(entry) || (isSearched(entry) && MentionsTerragrunt(files, path.Join(dir, entry.Name())))
	})
}

func isTerragrunt(entry fs.DirEntry) bool {
	return strings.TrimSuffix(entry.Name(), ".json") == TerragruntFile || entry.Name() == TerragruntStackFile
}

func isSearched(entry fs.DirEntry) bool {
	return entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "node_modules"
}

// survey gathers a repository's folders of Terraform files.
type survey struct {
	files  fs.FS
	limits limits.Limits

	dirs []string
	// callees lists the other folders that each calls.
	callees    map[string][]string
	terragrunt []string
}

func (s *survey) walk(dir string) error {
	entries, err := fs.ReadDir(s.files, dir)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(entries, isTerragrunt) {
		s.terragrunt = append(s.terragrunt, dir)
	}
	if len(configFiles(entries)) > 0 {
		s.dirs = append(s.dirs, dir)
	}
	for _, entry := range entries {
		if !isSearched(entry) {
			continue
		}
		if err := s.walk(path.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// findCallees reads the folders on all cores.
func (s *survey) findCallees() {
	calls := make([]map[string]Source, len(s.dirs))
	parallel.Each(len(calls), func(i int) { calls[i] = Calls(s.files, s.dirs[i], s.limits) })
	for i, dir := range s.dirs {
		for _, source := range calls[i] {
			if callee := source.Dir(dir); source.Local() && callee != dir {
				s.callees[dir] = append(s.callees[dir], callee)
			}
		}
	}
}

// roots returns the folders that none calls. Of folders that only call one another
// it adds one, as evaluating that names the cycle.
func (s *survey) roots() []string {
	called := map[string]bool{}
	for _, callees := range s.callees {
		for _, dir := range callees {
			called[dir] = true
		}
	}
	roots := slices.DeleteFunc(slices.Clone(s.dirs), func(dir string) bool { return called[dir] })

	reached := map[string]bool{}
	unreachedCallees := func(dir string) []string {
		return slices.DeleteFunc(slices.Clone(s.callees[dir]), func(callee string) bool { return reached[callee] })
	}
	reachFrom := func(starts ...string) {
		for _, dir := range dag.PostOrder(starts, unreachedCallees) {
			reached[dir] = true
		}
	}
	reachFrom(roots...)
	for _, dir := range s.dirs {
		if !reached[dir] && len(s.callees[dir]) > 0 {
			roots = append(roots, dir)
			reachFrom(dir)
		}
	}
	slices.Sort(roots)
	return roots
}
