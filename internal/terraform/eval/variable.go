package eval

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// variable is a variable block within one module instance.
type variable struct {
	module *module
	block  *config.Block
}

// path returns the variable's full address, which for a root variable names its parameter.
func (v variable) path() string { return v.module.address.Qualify(addr.Variable(v.block.Name())) }

func (v variable) sensitive() bool {
	return config.IsTrue(v.block.Body, "sensitive") || config.IsTrue(v.block.Body, "ephemeral")
}

// value returns what a reference to the variable gives.
func (v variable) value() *value.Value {
	m := v.module
	return m.named(config.VariablePrefix, v.block.Name(), func() *value.Value {
		if m.isRoot() {
			return rootVariable{v}.declare(v.resolve(v.givenValue()))
		}
		return v.fromCall()
	})
}

// fromCall returns the value of a variable of a called module.
func (v variable) fromCall() *value.Value {
	m := v.module
	var passed *value.Value
	if x := config.Expression(m.parent.Body, v.block.Name()); x != nil {
		passed = m.evaluator.Eval(x, m.callScope)
		m.noteFailure(passed, diag.Place{Address: v.path(), Pos: diag.PosOf(x.Range())})
	}
	resolved := v.resolve(passed)
	if resolved == nil {
		return value.NewOpaque(m.address.String() + " is not given its variable " + v.block.Name())
	}
	if v.sensitive() {
		resolved = v.hidden(resolved)
	}
	return resolved.Without(value.Invalid) // try() in this module does not catch the caller's fault
}

// hidden takes the secrets out of the value of a sensitive variable.
func (v variable) hidden(resolved *value.Value) *value.Value {
	h := v.module.hider
	path := v.path()
	at := secretPlace{inBlock: addr.WithoutKeys(path), inInstance: path, pos: v.block.Pos(), declared: true, isUniform: v.isUniform()}
	return v.module.evaluator.Replace(resolved, at.inBlock, func() (*value.Value, bool) {
		ownPaths := len(h.secrets.ownPaths)
		hidden := h.hide(resolved, at)
		// A pass that has found a secret is repeated, and leaves nothing but the names that it has given to secrets.
		if !h.mayBeLastPass() {
			return hidden, len(h.secrets.ownPaths) == ownPaths
		}
		// What is named after this instance suits no other.
		_, isInput := h.inputs.byAddress[path]
		isOwn := func(leaf *value.Value) bool { return leaf.Kind == value.Param && strings.HasPrefix(leaf.Text, path) }
		return hidden, !isInput && !hidden.Holds(isOwn)
	})
}

// isUniform reports whether all instances of a called module are sure to be given the same value.
func (v variable) isUniform() bool {
	caller := v.module.outer().address.String()
	if caller != addr.WithoutKeys(caller) {
		return false
	}
	x := config.Expression(v.module.parent.Body, v.block.Name())
	namesInstance := func(t hcl.Traversal) bool { return t.RootName() == "each" || t.RootName() == "count" }
	return x == nil || !slices.ContainsFunc(x.Variables(), namesInstance)
}

// resolve applies the variable's default and type to what it was given, which may be
// nil. It returns nil if there is no default either.
func (v variable) resolve(given *value.Value) *value.Value {
	chosen := v.orDefault(given)
	if chosen == nil {
		return nil
	}
	if v.module.isRoot() && chosen != given && chosen.Is(value.Secret) {
		chosen = v.revealedDefault()
	}
	converted := constrain(v.module.evaluator, chosen, v.block.Constraint, v.block)
	if converted.Is(value.Invalid) && !chosen.Is(value.Invalid) {
		reason := "the value of the variable " + v.block.Name() + " does not fit its type: " + converted.Text
		return value.NewOpaque(reason).Noted(&value.Note{Place: diag.Place{Pos: v.block.Pos()}})
	}
	return converted
}

// orDefault takes the default for a value that is missing, or that is null and may not be.
func (v variable) orDefault(given *value.Value) *value.Value {
	fallback := config.Expression(v.block.Body, "default")
	if fallback == nil {
		return given
	}
	if given == nil {
		return v.module.evaluator.Eval(fallback, v.module.scope)
	}
	if !config.IsFalse(v.block.Body, "nullable") {
		return given
	}
	switch {
	case given.Kind == value.Null:
		return v.module.evaluator.Eval(fallback, v.module.scope)
	case given.Pending() && !given.Is(value.NotNull):
		return expr.Unknown("choosing the default of a variable that is not nullable", given).Typed(given.Type)
	}
	return given
}

// revealedDefault evaluates the default with no secret hidden in it. A root variable
// is hidden as a whole, so that its parameter has the variable's name.
func (v variable) revealedDefault() *value.Value {
	e := v.module.evaluator
	hide := e.Source
	e.Source = nil
	defer func() { e.Source = hide }()
	return e.Eval(config.Expression(v.block.Body, "default"), v.module.scope)
}

// check runs the validations, and finds the secrets of a sensitive variable even if nothing reads it.
func (v variable) check() {
	if v.sensitive() {
		v.value()
	}
	for _, validation := range config.Nested(v.block.Body, "validation") {
		v.module.check(validation, v.module.scope, diag.Place{Address: v.path()})
	}
}
