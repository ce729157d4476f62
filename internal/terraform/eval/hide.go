package eval

import (
	"github.com/hashicorp/hcl/v2"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

// hider takes secrets out of the values of one pass, and puts parameters in their place.
type hider struct {
	secrets *secrets
	inputs  inputs
}

// secretPlace is an argument or variable that holds a secret.
type secretPlace struct {
	// inBlock is its path in the block, which names the parameter of a literal: all
	// instances of the block share that. inInstance names that of text with no origin.
	inBlock, inInstance string
	pos                 diag.Pos
}

// hide takes a value that reaches a secret place. It notes where its text came
// from for the next pass, and returns it with nothing secret left in it.
func (h hider) hide(v *value.Value, at secretPlace) *value.Value {
	t := tracer{secrets: h.secrets, path: at.inBlock, fragmentsAreGlue: v.Is(value.Secret), seen: map[*value.Value]bool{}}
	t.trace(v)
	if known := v.Defaults(); known.Known() && !known.Empty() && v.Find(value.Pseudo) == nil {
		h.inputs.declare(graph.Input{Address: at.inInstance, Description: "The secret at " + at.pos.String(), Pos: at.pos})
		return replaceScalars(at.inInstance, known, secret.Param)
	}
	return v.Substitute(func(leaf *value.Value) *value.Value {
		unsetParam := leaf.Kind == value.Param && !leaf.Inlinable()
		if unsetParam || leaf.Kind == value.Opaque {
			return leaf.With(value.Secret)
		}
		return leaf
	})
}

// markedSensitive takes the argument of sensitive().
func (h hider) markedSensitive(v *value.Value, at hcl.Range) {
	pos := diag.PosOf(at)
	path := addr.Qualify("sensitive", pos.String())
	h.hide(v, secretPlace{inBlock: path, inInstance: path, pos: pos})
}

// hideText sees each text as it enters evaluation. It replaces a secret literal, or the
// secrets within other text, by parameters.
func (h hider) hideText(v *value.Value) *value.Value {
	if path := h.secrets.literals[literalOf(v)]; path != "" {
		return h.parameter(path, v.Text)
	}
	match, found := h.secrets.texts.Find(v.Text)
	if !found {
		return v
	}
	glue := &value.Origin{Site: v.Origin.Site, Fragment: true}
	var parts []*value.Value
	rest := v.Text
	for found {
		parts = append(parts, value.Str(rest[:match.Start]).At(glue), h.parameter(match.Item, rest[match.Start:match.End]))
		rest = rest[match.End:]
		match, found = h.secrets.texts.Find(rest)
	}
	return value.NewConcat(append(parts, value.Str(rest).At(glue))...)
}

func (h hider) parameter(path, text string) *value.Value {
	if pos, isLiteral := h.secrets.literalPos[path]; isLiteral {
		h.inputs.declare(graph.Input{Address: path, Description: "The secret written at " + pos.String(), Pos: pos})
	}
	return secret.Param(path, value.Str(text))
}

// tracer follows a secret value back to the literals and parameters that it was made of.
type tracer struct {
	secrets *secrets
	// path names the parameters of the literals.
	path string
	// fragmentsAreGlue is set if the value holds a declared secret. The fixed parts of
	// a string template around one are not secret, as in "postgres://app:${var.password}@db".
	fragmentsAreGlue bool
	seen             map[*value.Value]bool
}

func (t *tracer) trace(v *value.Value) {
	if t.seen[v] {
		return
	}
	t.seen[v] = true
	origin := v.Origin
	switch {
	case v.Kind == value.Param:
		if !v.Is(value.Secret) {
			t.secrets.addParam(v.Text)
		}
	case v.Kind == value.Pseudo: // a region or an account is no secret
	case origin != nil && origin.Fragment && t.fragmentsAreGlue:
	case origin != nil && origin.Site != nil:
		t.secrets.addLiteral(v, t.path)
	case origin != nil && v.Kind == value.String:
		t.traceAll(origin.From)
	default:
		t.traceAll(v.Items)
	}
}

func (t *tracer) traceAll(values []*value.Value) {
	for _, v := range values {
		t.trace(v)
	}
}
