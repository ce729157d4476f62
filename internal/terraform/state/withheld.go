package state

import (
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
	"github.com/stackferry/stackferry/internal/terraform/plan/hidden"
	"github.com/stackferry/stackferry/internal/terraform/plan/jsonvalue"
)

// The reasons why a live value cannot go into a template.
const (
	holdsSecret = "it may hold a secret"
	onlyHash    = "the state has only a hash of it"
)

// pairValue is the key beside a name, in a pair such as {name = "DB_PASSWORD", value = "…"}.
const pairValue = "value"

var sha1Text = regexp.MustCompile(`^[0-9a-f]{40}$`)

// withheld stands for a live value that cannot be used. The flag tells it from what the source could not translate.
func withheld(reason string) *value.Value { return value.NewOpaque(reason).With(value.Secret) }

// publishable returns a live value if a template may hold it, and else the reason why not.
func (s *survey) publishable(v *value.Value, at spot) *value.Value {
	if compare.Zero(v) || v.Kind == value.Bool {
		return v.Without(value.Secret)
	}
	form := target.Planned().FormOf(at.Type, at.Name)
	if (form == spec.Hashed || form == spec.Trimmed) && sha1Text.MatchString(v.Text) {
		return withheld(onlyHash)
	}
	bySchema := at.Node != nil && at.Node.Sensitive
	byRule := slices.Contains(s.hints.Secret, addr.WithoutKeys(at.Path))
	name := at.steps[len(at.steps)-1]
	byName := secret.IsName(name) || at.Literal && secret.Holds(value.Pair(name, v)) || name == pairValue && namesSecret(at.block)
	if bySchema || byRule || byName || v.Is(value.Secret) || secret.Holds(v) || s.estate.mayHoldSecret(v) {
		return withheld(holdsSecret)
	}
	return v
}

// mayHoldSecret searches a value that only the state has, and so nothing in the source marks.
func (e *Estate) mayHoldSecret(v *value.Value) bool {
	if v.Scalar() {
		return e.mayBeSecret(v)
	}
	return slices.ContainsFunc(v.Items, e.mayHoldSecret)
}

func (e *Estate) mayBeSecret(scalar *value.Value) bool {
	text := strings.TrimSpace(scalar.Text)
	isDocument := strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")
	if isDocument && jsonvalue.Valid([]byte(text)) {
		document := jsonvalue.Parse([]byte(text))
		return secret.Holds(document) || e.mayHoldSecret(document)
	}
	// A script or encoded text can hide a secret in any form.
	isScript := strings.Contains(text, "\n") || strings.Contains(secret.FromBase64(text), "\n")
	if isScript {
		return true
	}
	// A long text is passed over whole, so it is searched in pieces that overlap.
	const step = hidden.LongestSearched / 4
	for start := 0; start < len(text); start += step {
		end := min(start+hidden.LongestSearched, len(text))
		if e.IsSecret(value.Str(text[start:end])) {
			return true
		}
		if end == len(text) {
			break
		}
	}
	return false
}

// namesSecret reports whether a block's name or key says that its value is secret. It may be nil.
func namesSecret(block *value.Value) bool {
	return secret.IsKey(block.TextAt("name")) || secret.IsKey(block.TextAt("key"))
}
