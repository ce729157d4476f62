// Package rules says what each Terraform resource type becomes, and applies
// that to shards. docs/rules.md describes the rule format.
package rules

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/target"
)

//go:embed ros cloudformation heat
var builtIn embed.FS

// File is one rule file. Name is for messages.
type File struct {
	Name string
	Data []byte
}

// ReadDir reads every .yaml and .yml file below a folder.
func ReadDir(dir string) ([]File, error) {
	var files []File
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if ext := path.Ext(name); err != nil || entry.IsDir() || ext != ".yaml" && ext != ".yml" {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files = append(files, File{name, data})
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading the rules in %s: %w", dir, err)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no .yaml or .yml file; name a folder of rule files", dir)
	}
	return files, nil
}

// Set is the built-in rules with a user's laid over them. It is safe for concurrent use.
type Set struct{ user map[string]*rule }

// Load parses a user's rule files, and refuses a faulty one with its name and
// line. A built-in rule is parsed when it is first needed.
func Load(user []File) (*Set, error) {
	s := &Set{user: map[string]*rule{}}
	for _, f := range user {
		r, err := parse(f)
		if err != nil {
			return nil, err
		}
		if other := s.user[r.from]; other != nil {
			return nil, fmt.Errorf("%s:1: %s also has a rule for %s; remove one", f.Name, other.file, r.from)
		}
		if replaced, _ := builtInRule(r.from); replaced != nil {
			r.hints.Secret = append(r.hints.Secret, replaced.hints.Secret...)
		}
		s.user[r.from] = r
	}
	return s, nil
}

// loaded holds, for each type that was asked for, a function that parses its rule once.
var loaded sync.Map

// builtInRule returns nil if the type has none.
func builtInRule(resourceType string) (*rule, error) {
	once, ok := loaded.Load(resourceType)
	if !ok {
		once, _ = loaded.LoadOrStore(resourceType, sync.OnceValues(func() (*rule, error) {
			if f, ok := builtInFile(resourceType); ok {
				return parse(f)
			}
			return nil, nil
		}))
	}
	return once.(func() (*rule, error))()
}

func builtInFile(resourceType string) (File, bool) {
	if d := target.ForProvider(addr.ProviderOfType(resourceType)); d != nil {
		for _, dir := range []string{d.Name(), d.Name() + "/drafts"} {
			name := dir + "/" + resourceType + ".yaml"
			if data, err := builtIn.ReadFile(name); err == nil {
				return File{name, data}, true
			}
		}
	}
	return File{}, false
}

func (s *Set) rule(resourceType string) (*rule, error) {
	if r := s.user[resourceType]; r != nil {
		return r, nil
	}
	return builtInRule(resourceType)
}

// Types lists, in order, the Terraform types that have a rule.
func (s *Set) Types() []string {
	types := slices.Collect(maps.Keys(s.user))
	_ = fs.WalkDir(builtIn, ".", func(_ string, entry fs.DirEntry, _ error) error { // embedded files cannot fail
		if name, ok := strings.CutSuffix(entry.Name(), ".yaml"); ok {
			types = append(types, name)
		}
		return nil
	})
	slices.Sort(types)
	return slices.Compact(types)
}

// Hints returns what the mount stage must know of a type's rule.
func (s *Set) Hints(resourceType string) graph.Hints {
	if r, _ := s.rule(resourceType); r != nil { // Transform reports a faulty rule
		return r.hints
	}
	return graph.Hints{}
}
