package config

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/limits"
)

// Roots lists the folders of Terraform files that no other folder calls. Hidden
// folders and node_modules are not searched. With none, it returns a *Failure.
func Roots(files fs.FS, l limits.Limits) ([]string, error) {
	s := survey{files: files, limits: l, callees: map[string][]string{}}
	if err := s.walk("."); err != nil {
		return nil, err
	}
	if len(s.dirs) == 0 {
		return nil, noTerraform("the repository", s.terragrunt)
	}
	return s.roots(), nil
}

// survey gathers a repository's folders of Terraform files.
type survey struct {
	files  fs.FS
	limits limits.Limits

	dirs []string
	// callees lists the other folders that each calls.
	callees    map[string][]string
	terragrunt bool
}

func (s *survey) walk(dir string) error {
	entries, err := fs.ReadDir(s.files, dir)
	if err != nil {
		return err
	}
	if hasTerragrunt(entries) {
		s.terragrunt = true
	}
	if len(configFiles(entries)) > 0 {
		s.add(dir)
	}
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() || strings.HasPrefix(name, ".") || name == "node_modules" {
			continue
		}
		if err := s.walk(path.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}

func (s *survey) add(dir string) {
	s.dirs = append(s.dirs, dir)
	for _, source := range Calls(s.files, dir, s.limits) {
		if callee := source.Dir(dir); source.Local() && callee != dir {
			s.callees[dir] = append(s.callees[dir], callee)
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
