package eval

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/graph"
)

// splatItem names the element that a splat is at. No identifier can spell it.
const splatItem = "*"

// Scope resolves names. Binding a name makes a child scope and copies nothing.
type Scope struct {
	name   string
	value  *graph.Value
	parent *Scope
	base   *base
}

type base struct {
	names func(string) *graph.Value
	memo  map[hclsyntax.Expression]*graph.Value
}

// NewScope returns a scope that asks names for whatever is not bound in it.
// The answers must not change.
func NewScope(names func(name string) *graph.Value) *Scope {
	return &Scope{base: &base{names: names}}
}

// Bind returns a child scope in which name means v.
func (s *Scope) Bind(name string, v *graph.Value) *Scope {
	return &Scope{name: name, value: v, parent: s, base: s.base}
}

func (s *Scope) bound(name string) *graph.Value {
	for ; s.parent != nil; s = s.parent {
		if s.name == name {
			return s.value
		}
	}
	return nil
}

func (s *Scope) lookup(name string) *graph.Value {
	if v := s.bound(name); v != nil {
		return v
	}
	return s.base.names(name)
}

// shared evaluates a loop or call once for all instances and iterations that it
// does not depend on. That keeps element(x[*].id, count.index) linear.
func (e *Evaluator) shared(x hclsyntax.Expression, s *Scope) *graph.Value {
	switch x.(type) {
	case *hclsyntax.SplatExpr, *hclsyntax.ForExpr, *hclsyntax.FunctionCallExpr:
	default:
		return e.node(x, s)
	}
	if s.parent == nil || e.muted || e.Loose || s.bound(splatItem) != nil {
		return e.node(x, s)
	}
	names, ok := e.free[x]
	if !ok {
		for _, t := range x.Variables() {
			names = append(names, t.RootName())
		}
		e.free[x] = names
	}
	for _, name := range names {
		if s.bound(name) != nil {
			return e.node(x, s)
		}
	}
	v, ok := s.base.memo[x]
	if !ok {
		v = e.Memo(func() *graph.Value { return e.node(x, s) })
		if s.base.memo == nil {
			s.base.memo = map[hclsyntax.Expression]*graph.Value{}
		}
		s.base.memo[x] = v
	}
	return v
}
