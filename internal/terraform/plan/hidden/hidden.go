// Package hidden tells which of a plan's values must stay out of what is published,
// because they hold text that is secret somewhere in the plan or in its graph.
package hidden

import (
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// LongestSearched is the length of the longest text that is searched. A longer one is
// likely a document or a script, which may hide a secret in any encoding.
const LongestSearched = 100

// Texts is the secret texts of a plan and a graph. They are collected when they are first needed.
type Texts struct {
	Plan  *plan.Plan
	Graph *graph.Graph
	// Planned holds the plan's instances. If it is set, what is planned for an argument
	// that the graph holds secret counts too.
	Planned map[addr.Instance]*plan.Instance

	collected bool
	index     secret.Index[struct{}]
}

// In reports whether a value or one of its keys holds a secret, however short, also in base64.
func (t *Texts) In(v *value.Value) bool {
	return secret.Holds(v) || t.inValue(v)
}

func (t *Texts) inValue(v *value.Value) bool {
	if v.Scalar() {
		return t.inText(v.Text)
	}
	return slices.ContainsFunc(v.Items, t.inValue) || slices.ContainsFunc(v.Keys, t.inText)
}

func (t *Texts) inText(text string) bool {
	if len(text) > LongestSearched {
		return false
	}
	if !t.collected {
		t.collectFromPlan()
		t.collectFromGraph()
		t.collected = true
	}
	_, respelled := t.index.Find(text)
	return respelled || t.index.AnyIn(text) || t.index.AnyIn(secret.FromBase64(text))
}

func (t *Texts) collectFromPlan() {
	root := t.Plan.Config.Root
	for name, v := range t.Plan.Variables {
		sensitive := root != nil && root.Variables[name].Sensitive
		if sensitive || secret.IsName(name) {
			t.addAll(v)
		} else {
			t.addSecretParts(v)
		}
	}
	for _, attributes := range t.Plan.Data {
		t.addSecretParts(attributes)
	}
	for _, in := range t.Plan.Instances {
		t.addSecretParts(in.Value())
	}
}

// collectFromGraph adds what the plan has where the graph has only a secret parameter.
func (t *Texts) collectFromGraph() {
	for _, r := range t.Graph.Resources {
		in := t.Planned[r.Address]
		for name, ours := range r.Args.All() {
			if in != nil && ours.Is(value.Secret) {
				t.addAll(in.Value().Get(name))
			}
			for leaf := range ours.Leaves() {
				if path, ok := leaf.Variable(); ok && leaf.Is(value.Secret) {
					t.addAll(t.Plan.Variables[addr.Parts(path)[0].Text])
				}
			}
		}
	}
}

func (t *Texts) addAll(v *value.Value) {
	plan.EachScalar(v, "", func(_ string, scalar *value.Value) { t.add(scalar) })
}

func (t *Texts) addSecretParts(v *value.Value) {
	plan.EachScalar(v, "", func(path string, scalar *value.Value) {
		if scalar.Is(value.Secret) || secret.IsName(addr.WithoutKeys(path)) {
			t.add(scalar)
		}
	})
	secret.Finder{}.Each(v, nil, "", func(found secret.Found) {
		if len(found.Text) >= secret.MinLength && !secret.IsPlain(found.Text) {
			t.add(value.Str(found.Text))
		}
	})
}

func (t *Texts) add(scalar *value.Value) {
	if scalar.Kind == value.Bool || scalar.Text == "" || !t.index.Add(scalar.Text, struct{}{}) {
		return
	}
	for _, spelling := range secret.Spellings(scalar.Text) {
		t.index.AddSpelling(spelling.Text, struct{}{})
	}
	for _, escaped := range secret.Escapes(scalar.Text) {
		t.index.AddSpelling(escaped, struct{}{})
	}
}
