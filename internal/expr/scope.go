package expr

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/model/value"
)

// splatItem names the element that a splat is at. No identifier can spell it.
const splatItem = "*"

// Scope resolves names. Binding a name makes a child scope and copies nothing.
type Scope struct {
	name   string
	value  *value.Value
	parent *Scope
	base   *base
}

type base struct {
	names func(string) *value.Value
	memo  map[hclsyntax.Expression]*value.Value
}

// NewScope returns a scope that asks names for whatever is not bound in it.
// The answers must not change.
func NewScope(names func(name string) *value.Value) *Scope {
	return &Scope{base: &base{names: names}}
}

// Bind returns a child scope in which name means v.
func (s *Scope) Bind(name string, v *value.Value) *Scope {
	return &Scope{name: name, value: v, parent: s, base: s.base}
}

func (s *Scope) bound(name string) *value.Value {
	for ; s.parent != nil; s = s.parent {
		if s.name == name {
			return s.value
		}
	}
	return nil
}

func (s *Scope) lookup(name string) *value.Value {
	if v := s.bound(name); v != nil {
		return v
	}
	return s.base.names(name)
}

// shared evaluates a loop or call once for all instances and iterations that it
// does not depend on. That keeps element(x[*].id, count.index) linear.
func (e *Evaluator) shared(x hclsyntax.Expression, s *Scope) *value.Value {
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
		v = e.Memo(func() *value.Value { return e.node(x, s) })
		if s.base.memo == nil {
			s.base.memo = map[hclsyntax.Expression]*value.Value{}
		}
		s.base.memo[x] = v
	}
	return v
}
