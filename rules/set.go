// Package rules holds the built-in rules, which say what each Terraform resource
// type becomes, and lets a user's own replace them. docs/rules.md describes the format.
package rules

import (
	"embed"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/mapping"
	"github.com/stackferry/stackferry/internal/mapping/rule"
)

//go:embed ros cloudformation heat
var builtInFiles embed.FS

// builtIn is shared by all sets, so that each of its rules is parsed at most once.
var builtIn = mapping.NewLibrary(builtInFiles)

// Set is the built-in rules with a user's laid over them. The zero Set has only the
// built-in ones. It is safe for concurrent use.
type Set struct{ loaded *mapping.Set }

// Load parses a user's rule files, and refuses a faulty one with its name and
// line. A built-in rule is parsed when it is first needed.
func Load(user []File) (*Set, error) {
	files := make([]rule.File, len(user))
	for i, file := range user {
		files[i] = rule.File(file)
	}
	loaded, err := builtIn.Load(files)
	if err != nil {
		return nil, err
	}
	return &Set{loaded: loaded}, nil
}

func (s *Set) engine() *mapping.Set {
	if s.loaded == nil {
		return builtIn.Set()
	}
	return s.loaded
}

// Types lists, in order, the Terraform types that have a rule.
func (s *Set) Types() []string { return s.engine().Types() }

// UserTypes lists, in order, the types for which the user gave a rule.
func (s *Set) UserTypes() []string { return s.engine().UserTypes() }

// TargetType returns the type that a Terraform type becomes unless its arguments
// choose another, or "" if it has none of its own.
func (s *Set) TargetType(resourceType string) string { return s.engine().TargetType(resourceType) }

// Hints returns what the mount stage must know of a type's rule.
func (s *Set) Hints(resourceType string) graph.Hints { return s.engine().Hints(resourceType) }

// Transform applies the rules to one shard. References stay symbolic. An error
// means that the shard is past a limit, or that a rule is faulty.
func (s *Set) Transform(shard []*graph.Resource, l limits.Limits) (*graph.Fragment, error) {
	return s.engine().Transform(shard, l)
}

// Check holds a type's rule against its target's schema. It returns a line, with
// the file and line, for each type, property or attribute that the schema lacks.
func (s *Set) Check(resourceType string) []string { return s.engine().Check(resourceType) }

// Explain says, for people, what becomes of each argument of a type. It reports
// false if the type has no rule.
func (s *Set) Explain(resourceType string) (string, bool) { return s.engine().Explain(resourceType) }

// Coverage returns two Markdown tables: the totals of each target, and a row for
// each type that starts with prefix. With no prefix, drafts have no rows.
func (s *Set) Coverage(prefix string) string { return s.engine().Coverage(prefix) }
