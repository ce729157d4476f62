package mapping

import (
	"fmt"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/mapping/apply"
	"github.com/stackferry/stackferry/internal/mapping/rule"
)

// Set is the built-in rules with a user's laid over them. It is safe for concurrent use.
type Set struct {
	builtIn *Library
	user    map[string]*rule.Rule
}

// Set returns the built-in rules alone.
func (l *Library) Set() *Set { return &Set{builtIn: l} }

// Load parses a user's rule files, each of which replaces the built-in rule for its
// type. It refuses a faulty one with its name and line.
func (l *Library) Load(files []rule.File) (*Set, error) {
	user := map[string]*rule.Rule{}
	for _, file := range files {
		r, err := rule.Parse(file, l.file)
		if err != nil {
			return nil, err
		}
		if other := user[r.From]; other != nil {
			return nil, fmt.Errorf("%s:1: %s also has a rule for %s; remove one", file.Name, other.File, r.From)
		}
		// A secret stays one, even if the user's rule forgets to say so.
		if replaced, _ := l.rule(r.From); replaced != nil {
			r.Hints.Secret = append(r.Hints.Secret, replaced.Hints.Secret...)
		}
		user[r.From] = r
	}
	return &Set{builtIn: l, user: user}, nil
}

// Rule returns a type's rule, or nil if it has none. An error means that its built-in file is faulty.
func (s *Set) Rule(resourceType string) (*rule.Rule, error) {
	_, subject := graph.RuleSubject(resourceType)
	if r := s.user[subject]; r != nil {
		return r, nil
	}
	return s.builtIn.rule(resourceType)
}

// usable takes a faulty rule for none. Transform and Check are what report it.
func (s *Set) usable(resourceType string) *rule.Rule {
	r, _ := s.Rule(resourceType)
	return r
}

// Types lists, in order, the Terraform types that have a rule.
func (s *Set) Types() []string {
	types := slices.AppendSeq(s.builtIn.types(), maps.Keys(s.user))
	slices.Sort(types)
	return slices.Compact(types)
}

// UserTypes lists, in order, the types for which the user gave a rule.
func (s *Set) UserTypes() []string { return slices.Sorted(maps.Keys(s.user)) }

// Hints returns what evaluation must know of a type's rule.
func (s *Set) Hints(resourceType string) graph.Hints {
	if r := s.usable(resourceType); r != nil {
		return r.Hints
	}
	return graph.Hints{}
}

// TargetType returns the type that a Terraform type becomes unless its arguments
// choose another, or "" if it has none of its own.
func (s *Set) TargetType(resourceType string) string {
	if r := s.usable(resourceType); r != nil {
		return r.TargetType()
	}
	return ""
}

// Transform applies the rules to one shard. References stay symbolic. An error
// means that the shard is past a limit, or that a rule is faulty.
func (s *Set) Transform(shard []*graph.Resource, l limits.Limits) (*graph.Fragment, error) {
	return apply.Shard(shard, s, l)
}
