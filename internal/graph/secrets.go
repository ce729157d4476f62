package graph

import "github.com/stackferry/stackferry/internal/model/diag"

// Names returns what the resources are called in the cloud, as far as that is known.
func (g *Graph) Names() map[string]bool {
	names := map[string]bool{}
	for _, r := range g.Resources {
		if name := r.Args.Get("name"); name != nil && name.Defaults().Scalar() {
			names[name.Defaults().Text] = true
		}
	}
	return names
}

// DoubtSecret warns of a value that is left in clear, though its key suggests a secret.
func (g *Graph) DoubtSecret(at diag.Place) {
	g.Diagnostics.Add(diag.Warning, diag.PossibleSecret, at,
		"its key suggests a secret, but the value may be only a name, and is written in clear; if it is a secret, give it through a sensitive variable")
}
