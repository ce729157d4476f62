package eval

import (
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

// hideMembers traces the members that could be the secret, so that they are hidden in all their uses.
// With hidesRest, it also hides those that this leaves in the open, such as a number.
func (h hider) hideMembers(v *value.Value, at secretPlace, hidesRest bool) *value.Value {
	cores := tracer{secrets: h.secrets, path: at.inBlock, fragmentsAreGlue: v.Is(value.Secret), seen: map[*value.Value]bool{}}
	others := cores
	others.namesOnly = true
	others.seen = map[*value.Value]bool{}
	// Each entry of a sensitive collection is declared secret, while a text need only hold one.
	hidesAll := at.declared && v.IsCollection()
	return secret.Members(secret.WithoutDeferred(v), at.forMembers(), func(m secret.Member) *value.Value {
		if m.Role == secret.Core {
			cores.trace(m.Value)
		}
		if hidesRest && h.mayBeLastPass() && showsSecret(m, v) {
			return h.hideAlone(m, at)
		}
		if m.Role == secret.Core {
			return markUnknown(m.Value)
		}
		others.trace(m.Value)
		if m.Role == secret.Beside || (m.Role == secret.Describing && hidesAll) {
			return h.hideHere(m, at)
		}
		return m.Value
	})
}

// mayBeLastPass is false once the pass has found a secret. In the last one, all that could be traced is a parameter.
func (h hider) mayBeLastPass() bool { return h.secrets.found == h.foundBefore }

// showsSecret reports whether a member of a value is known and may be its secret. A count or
// a switch is not taken for one, nor is the index in "pw-${count.index}".
func showsSecret(m secret.Member, whole *value.Value) bool {
	isText := m.Value.Kind == value.String
	switch {
	case m.Role != secret.Core:
		return m.Role == secret.Encoding
	case m.IsPart || secret.IsTrivial(m.Value.Text):
		return false
	case m.Named || m.Value == whole:
		return isText || m.Value.Kind == value.Number
	}
	return isText && !secret.IsPlain(m.Value.Text)
}

// markUnknown flags what the deployment must give of a value as secret.
func markUnknown(v *value.Value) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value {
		unsetParam := leaf.Kind == value.Param && !leaf.Inlinable()
		if unsetParam || leaf.Kind == value.Opaque {
			return leaf.With(value.Secret)
		}
		return leaf
	})
}

// hideHere hides a member in this place alone. Its other uses keep its value.
func (h hider) hideHere(m secret.Member, at secretPlace) *value.Value {
	known := m.Value.Defaults()
	if known.Kind != value.String || !strings.ContainsFunc(known.Text, secret.IsLetterOrDigit) {
		return markUnknown(m.Value)
	}
	// The parameters are then those that the member would have as the secret itself.
	hidden := secret.ReplaceSources(m.Value, func(piece *value.Value) *value.Value { return h.hideSource(piece, at) })
	if hidden != nil {
		return hidden
	}
	return h.hideAlone(m, at)
}

// hideSource returns a parameter for text that is a literal or a variable.
func (h hider) hideSource(piece *value.Value, at secretPlace) *value.Value {
	known := piece.Defaults()
	source := secret.Source(piece)
	if source.Kind != value.Param {
		h.secrets.hideLines(*source.Origin.Site)
		return h.parameter(h.secrets.nameLiteral(source, at.inBlock), known.Text).ShapedBy(piece)
	}
	if source == piece { // or the hidden parameter would serve the other uses too
		h.inlined[source.Text] = true
	}
	return secret.Param(source.Text, known)
}

// hideAlone gives a member a parameter of its own. That is named by its path, so a new entry of its map renames no other.
func (h hider) hideAlone(m secret.Member, at secretPlace) *value.Value {
	known := m.Value.Defaults()
	path := h.secrets.ownPath(m.Path+"#part", known.Text)
	h.meter.countSecretName(path)
	h.secrets.lines[at.pos] = true
	h.inputs.declare(graph.Input{Address: path, Description: "A part of the secret at " + at.pos.String(), Pos: at.pos})
	return secret.Param(path, known)
}
