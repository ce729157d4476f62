package eval

import (
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/stackferry/stackferry/internal/dag"
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

// hider takes secrets out of the values of one pass, and puts parameters in their place.
type hider struct {
	secrets *secrets
	inputs  *inputs
	meter   *meter
	// inlined is the evaluator's set of the variables that are written into their uses.
	inlined map[string]bool
	// foundBefore is secrets.found at the start of the pass.
	foundBefore int
}

// secretPlace is an argument or variable that holds a secret.
type secretPlace struct {
	// inBlock is its path in the block, which names the parameter of a literal: all
	// instances of the block share that. inInstance names that of text with no origin.
	inBlock, inInstance string
	pos                 diag.Pos
	// declared is set for a sensitive variable, and for sensitive().
	declared bool
	// isUniform is set if all instances of the block have the same value here.
	isUniform bool
}

// forMembers returns the path below which computed members are named.
func (at secretPlace) forMembers() string {
	if at.isUniform {
		return at.inBlock
	}
	return at.inInstance
}

// hide takes a value that reaches a secret place. It notes where its secret members came
// from for the next pass, and returns it with nothing secret left in it.
func (h hider) hide(v *value.Value, at secretPlace) *value.Value {
	if h.secrets.stayOpen {
		return v
	}
	// An earlier pass has hidden the literals of format("pw-%d", count.index), which then gives nothing.
	// Its result is still one constant, for which the user gives one value.
	if v.Kind == value.String && !holdsVariable(v) {
		h.secrets.constants[at.inInstance] = v.Text
	} else if text := h.secrets.constants[at.inInstance]; text != "" && v.Find(value.Opaque) != nil {
		v = value.Str(text)
	}
	known := v.Defaults()
	hidesWhole := known.Known() && !known.Empty() && v.Find(value.Pseudo) == nil
	hidden := h.hideMembers(v, at, at.declared && !hidesWhole)
	if hidesWhole {
		h.inputs.declare(graph.Input{Address: at.inInstance, Description: "The secret at " + at.pos.String(), Pos: at.pos})
		return replaceScalars(at.inInstance, known, secret.Param)
	}
	return h.finder(at.inInstance, at.inBlock, at.pos).Settings(hidden, at.inInstance)
}

// holdsVariable reports whether known text was computed from a variable that is inlined.
func holdsVariable(v *value.Value) bool {
	for source := range dag.BreadthFirst([]*value.Value{v}, madeFrom) {
		if source.Kind == value.Param {
			return true
		}
	}
	return false
}

func madeFrom(v *value.Value) []*value.Value {
	if v.Origin != nil {
		return v.Origin.From
	}
	return v.Items
}

// markedSensitive takes the argument of sensitive().
func (h hider) markedSensitive(v *value.Value, at hcl.Range) *value.Value {
	if h.secrets.stayOpen {
		return v
	}
	pos := diag.PosOf(at)
	path := addr.Qualify("sensitive", pos.String())
	hidden := h.hideMembers(v, secretPlace{inBlock: path, inInstance: path, pos: pos, declared: true}, true)
	return h.finder(path, path, pos).Settings(hidden, path)
}

// hideText sees each text as it enters evaluation. It replaces a secret literal, or the
// secrets within other text, by parameters.
func (h hider) hideText(v *value.Value) *value.Value {
	key := literalOf(v)
	if path := h.secrets.literals[key]; path != "" {
		return h.parameter(path, v.Text)
	}
	cuts := h.secrets.cuts[key]
	if len(cuts) == 0 {
		cuts = h.knownIn(v.Text)
	}
	// A later pass may have found a secret in what an earlier one left of the literal.
	return h.cutOut(v, cuts, h.hideText)
}

// hideKnown replaces the secrets that are known already within any known text.
func (h hider) hideKnown(v *value.Value) *value.Value {
	return h.cutOut(v, h.knownIn(v.Text), func(rest *value.Value) *value.Value { return rest })
}

func (h hider) knownIn(text string) []cut {
	var cuts []cut
	done := 0
	for {
		match, found := h.secrets.texts.Find(text[done:])
		if !found {
			return cuts
		}
		c := cut{start: done + match.Start, end: done + match.End, path: match.Item}
		c.param = secret.Param(c.path, value.Str(text[c.start:c.end]))
		cuts = append(cuts, c)
		done = c.end
	}
}

// cutOut puts parameters in the place of cuts, and passes the text between them through rest.
func (h hider) cutOut(v *value.Value, cuts []cut, rest func(*value.Value) *value.Value) *value.Value {
	if len(cuts) == 0 {
		return v
	}
	glue := &value.Origin{Fragment: true}
	if v.Origin != nil {
		glue.Site = v.Origin.Site
	}
	var parts []*value.Value
	done := 0
	for _, c := range cuts {
		h.describe(c.path)
		parts = append(parts, rest(value.Str(v.Text[done:c.start]).At(glue)), c.param)
		done = c.end
	}
	return value.NewConcat(append(parts, rest(value.Str(v.Text[done:]).At(glue)))...)
}

func (h hider) parameter(path, text string) *value.Value {
	h.describe(path)
	return secret.Param(path, value.Str(text))
}

func (h hider) describe(path string) {
	if pos, isLiteral := h.secrets.literalPos[path]; isLiteral {
		h.inputs.declare(graph.Input{Address: path, Description: "The secret written at " + pos.String(), Pos: pos})
	}
}

// tracer follows a secret value back to the literals and parameters that it was made of.
type tracer struct {
	secrets *secrets
	// path names the parameters of the literals.
	path string
	// fragmentsAreGlue is set if the value holds a declared secret. The fixed parts of
	// a string template around one are not secret, as in "postgres://app:${var.password}@db".
	fragmentsAreGlue bool
	// namesOnly is set for members that are no secret. Their literals only take a name.
	namesOnly bool
	seen      map[*value.Value]bool
}

func (t *tracer) trace(v *value.Value) {
	if t.seen[v] {
		return
	}
	t.seen[v] = true
	origin := v.Origin
	switch {
	case v.Kind == value.Param:
		if !v.Is(value.Secret) && !t.namesOnly {
			t.secrets.addParam(v.Text)
		}
	case v.Kind == value.Pseudo: // a region or an account is no secret
	case origin != nil && origin.Fragment && t.fragmentsAreGlue:
	case origin != nil && origin.Site != nil && t.namesOnly:
		if strings.ContainsFunc(v.Text, secret.IsLetterOrDigit) {
			t.secrets.nameLiteral(v, t.path)
		}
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
