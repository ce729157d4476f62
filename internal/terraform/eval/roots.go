package eval

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
)

// Source is where a module call gets its code.
type Source struct{ Address, Version string }

// Local reports whether the source is a folder beside its caller.
func (s Source) Local() bool {
	address := strings.ReplaceAll(s.Address, `\`, "/")
	return address == "." || address == ".." || strings.HasPrefix(address, "./") || strings.HasPrefix(address, "../")
}

// Dir returns the folder of a local source that is called from dir.
func (s Source) Dir(dir string) string {
	return path.Join(dir, strings.ReplaceAll(s.Address, `\`, "/"))
}

// Calls lists the sources of a folder's module calls by their names. A file that
// does not parse is passed over; evaluating the folder reports it.
func Calls(files fs.FS, dir string, l limits.Limits) map[string]Source {
	entries, _ := fs.ReadDir(files, dir)
	loader := newLoader(files, l)
	calls := map[string]Source{}
	for _, name := range configFiles(entries) {
		src, err := loader.source(path.Join(dir, name))
		if err != nil || !bytes.Contains(src, []byte("module")) || !bytes.Contains(src, []byte("source")) && !isOverride(name) {
			continue
		}
		body, err := parseConfig(src, name, l)
		if err != nil {
			continue
		}
		for _, b := range nested(body, "module") {
			if len(b.Labels) != 1 {
				continue
			}
			source := calls[b.Labels[0]]
			if v := constant(b.Body, "source"); v.Scalar() {
				source.Address = v.Text
			}
			if v := constant(b.Body, "version"); v.Scalar() {
				source.Version = v.Text
			}
			calls[b.Labels[0]] = source
		}
	}
	return calls
}

// Roots lists the folders of Terraform files that no other folder calls. Hidden
// folders and node_modules are not searched. With none, it returns a *Failure.
func Roots(files fs.FS, l limits.Limits) ([]string, error) {
	var dirs []string
	calls, terragrunt := map[string][]string{}, false
	var walk func(dir string) error
	walk = func(dir string) error {
		entries, err := fs.ReadDir(files, dir)
		if err != nil {
			return err
		}
		terragrunt = terragrunt || slices.ContainsFunc(entries, isTerragrunt)
		if len(configFiles(entries)) > 0 {
			dirs = append(dirs, dir)
			for _, source := range Calls(files, dir, l) {
				if source.Local() && source.Dir(dir) != dir {
					calls[dir] = append(calls[dir], source.Dir(dir))
				}
			}
		}
		for _, entry := range entries {
			if name := entry.Name(); entry.IsDir() && !strings.HasPrefix(name, ".") && name != "node_modules" {
				if err := walk(path.Join(dir, name)); err != nil {
					return err
				}
			}
		}
		return nil
	}
	if err := walk("."); err != nil {
		return nil, err
	}
	if len(dirs) == 0 {
		return nil, noTerraform("the repository", terragrunt)
	}
	return tops(dirs, calls), nil
}

// tops returns the folders that none calls. Of folders that only call one another
// it adds one, as evaluating that names the cycle.
func tops(dirs []string, calls map[string][]string) (roots []string) {
	called, reached := map[string]bool{}, map[string]bool{}
	for _, callees := range calls {
		for _, dir := range callees {
			called[dir] = true
		}
	}
	var reach func(dir string)
	reach = func(dir string) {
		if !reached[dir] {
			reached[dir] = true
			for _, next := range calls[dir] {
				reach(next)
			}
		}
	}
	for _, inCycle := range []bool{false, true} {
		for _, dir := range dirs {
			if called[dir] == inCycle && !reached[dir] && (!inCycle || calls[dir] != nil) {
				roots = append(roots, dir)
				reach(dir)
			}
		}
	}
	slices.Sort(roots)
	return roots
}
