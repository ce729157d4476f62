package planonly

import (
	"crypto/sha1"
	"encoding/hex"
	"regexp"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
)

// scalars restores the known scalars of an argument, and keeps secrets out of them.
type scalars struct{ *argument }

// conform gives a scalar the type that the schema asks for.
func conform(v *value.Value, node *schema.Node) *value.Value {
	if node == nil || !node.Kind.Scalar() || v.TypeOf() == node.Type() {
		return v
	}
	// A number with an exponent may be huge once it is written out.
	maybeExponent := v.Kind != value.Bool && node.Kind != schema.Bool && strings.ContainsAny(v.Text, "eEpP")
	if maybeExponent {
		return v
	}
	converted, err := convert.Convert(v.Cty(), node.Type())
	if err != nil {
		return v
	}
	return value.FromCty(converted).With(v.Flags & value.Secret)
}

func (s scalars) restore(v *value.Value, at compare.Place) *value.Value {
	masked := v.Is(value.Secret)
	v = v.Without(value.Secret)
	openBool := v.Kind == value.Bool && !masked
	if v.Text == "" || openBool {
		return v
	}
	if !s.constant && isHashOnly(v.Text, at) {
		return value.NewOpaque("a plan holds only a hash of it; " + giveSource).Typed(cty.String)
	}
	if param, ok := s.builder.secrets.Get(v.Text); ok && s.mayBeTheSecret(v.Text, masked, at) {
		return s.builder.input(param)
	}
	if v.Kind == value.String && s.isSecretPlace(at) {
		return s.ownSecret(v, at)
	}
	restored := prover{s.argument, at}.prove(v)
	if s.isTainted(masked, at) && s.mayShowSecret(restored) {
		return s.ownSecret(v, at)
	}
	return restored
}

var lowerHex = regexp.MustCompile(`^[0-9a-f]+$`)

// isHashOnly reports whether a text is the hash that the provider plans in place of an argument.
func isHashOnly(text string, at compare.Place) bool {
	if len(text) != hex.EncodedLen(sha1.Size) {
		return false
	}
	return target.Planned().FormOf(at.Type, at.Name) == spec.Hashed && lowerHex.MatchString(text)
}

// mayBeTheSecret reports whether a text that equals a secret may have come from it, and is not so by chance.
func (s scalars) mayBeTheSecret(text string, masked bool, at compare.Place) bool {
	if masked || s.sources.any(source.isSecret) || s.isSecretPlace(at) {
		return true
	}
	return len(text) >= secret.MinLength && s.sources.any(source.isLost)
}

// isTainted reports whether a scalar may be computed from a secret.
func (s scalars) isTainted(masked bool, at compare.Place) bool {
	readsSecret := s.sources.any(source.isSecret)
	if !masked {
		// Older plans have no masks, so there it is enough that a secret is read.
		return readsSecret && s.in != nil && s.in.Sensitive == nil
	}
	// A mask that the provider did not ask for comes from a sensitive value.
	if readsSecret || !s.providerMasks(at) {
		return true
	}
	return s.sources.any(source.isLost) && s.builder.secrets.Len() > 0
}

// providerMasks reports whether the schema calls a place sensitive, or the argument that holds it.
func (s scalars) providerMasks(at compare.Place) bool {
	isSensitive := func(node *schema.Node) bool { return node != nil && node.Sensitive }
	if isSensitive(at.Node) {
		return true
	}
	return s.in != nil && isSensitive(s.in.block.body.Child(at.Top()))
}

// mayShowSecret reports whether the secret is still in a tainted scalar, because no
// parameter has taken its place or because another one is left. An inferred one need not be what tainted it.
func (s scalars) mayShowSecret(restored *value.Value) bool {
	openText := restored.Kind == value.Concat && !restored.Is(value.Secret)
	return restored.Known() || openText || s.builder.secrets.onlyInferred(restored) || s.builder.secrets.leftIn(restored)
}
