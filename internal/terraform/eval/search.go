package eval

import (
	"strings"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// searchKeys hides the secrets that stand under a key or in a URL, anywhere in the graph. It waits
// for a pass that found nothing else, so that a secret argument is the first to name a parameter.
func (c collector) searchKeys() {
	g := c.graph
	names := g.Names()
	// Hiding a secret changes the pass, so it is done in order, but only where a look on all cores finds any.
	suspect := make([]bool, len(g.Resources))
	parallel.Each(len(suspect), func(i int) {
		r := g.Resources[i]
		suspect[i] = !c.searched[r.Address.String()] && mayHoldSecret(r, c.bodies[r.Type], names)
	})
	for i, r := range g.Resources {
		if !suspect[i] {
			continue
		}
		f := c.hider.finder(r.Address.String(), r.Address.Block().String(), r.Pos)
		f.Names = names
		body := c.bodies[r.Type]
		if body != nil { // without a schema, it reaches no template
			f.Doubt = func(path string) { g.DoubtSecret(r.At(strings.TrimPrefix(path, r.Address.String()+"."))) }
		}
		r.Args = f.Arguments(r.Args, body, r.Address.String())
		f.Doubt = nil
		r.DefaultTags = f.Value(r.DefaultTags, addr.Qualify(r.Address.String(), "default_tags"))
	}
	for i, output := range g.Outputs {
		address := addr.Output(output.Name)
		f := c.hider.finder(address, address, output.Pos)
		f.Names = names
		f.Doubt = func(string) { g.DoubtSecret(diag.Place{Address: address, Pos: output.Pos}) }
		g.Outputs[i].Value = f.Value(output.Value, address)
	}
	for _, input := range c.inputs.list() {
		address := input.Address
		if c.searched[address] {
			continue
		}
		f := c.hider.finder(address, addr.WithoutKeys(address), input.Pos)
		input.Args = f.Arguments(input.Args, nil, address)
		if settings := input.Args.Get(backendSettings); input.Lookup == remoteStateType && settings != nil {
			input.Args = input.Args.Set(backendSettings, withoutCredentials(f, settings, addr.JoinPath(address, backendSettings)))
		}
		c.inputs.byAddress[address] = input
	}
	c.searchRendered(names)
}

// mayHoldSecret reports whether a search of a resource would hide, doubt or decode anything. It changes nothing.
func mayHoldSecret(r *graph.Resource, body *schema.Node, names map[string]bool) bool {
	noticed := false
	f := secret.Finder{Names: names}
	f.Hide = func(found secret.Found) *value.Value {
		noticed = true
		return found.Pieces[0].Value
	}
	f.Doubt = func(string) { noticed = true }
	f.Decoded = func(text *value.Value) *value.Value {
		noticed = true
		return text
	}
	changed := f.Arguments(r.Args, body, "") != r.Args || f.Value(r.DefaultTags, "") != r.DefaultTags
	return changed || noticed
}

func (c collector) searchRendered(names map[string]bool) {
	for _, rendered := range c.rendered {
		f := secret.Finder{Names: names}
		f.Each(value.Pair(rendered.file, rendered.vars), nil, "template", func(found secret.Found) { c.secrets.traceFound(found) })
	}
}

// rendering is a template with its variables. A script may use a password with no key before it.
type rendering struct {
	file string
	vars *value.Value
}

// noteRendering keeps those variables of a template whose names suggest a secret.
func (p *pass) noteRendering(file string, vars *value.Value) {
	for name, v := range vars.All() {
		if secret.IsKey(name) && v.MaybeScalar() && !v.Is(value.Secret) {
			p.rendered = append(p.rendered, rendering{file: file, vars: value.Pair(name, v)})
		}
	}
}

// finder returns a Finder for the values of an instance. All instances of a block share a literal's parameter.
func (h hider) finder(instance, block string, pos diag.Pos) secret.Finder {
	hide := func(found secret.Found) *value.Value {
		own := found.Path
		found.Path = block + strings.TrimPrefix(own, instance)
		traced := spreads(found) && h.secrets.traceFound(found)
		if found.Text == "" {
			return found.Pieces[0].Value.With(value.Secret)
		}
		if !traced {
			own = h.secrets.ownPath(own, found.Text)
		}
		h.inputs.declare(graph.Input{Address: own, Description: "The secret at " + pos.String(), Pos: pos})
		h.secrets.lines[pos] = true
		return found.Param(own)
	}
	return secret.Finder{Hide: hide, Decoded: h.hideKnown}
}

// spreads is false for a plain word that only stands in a secret argument, under a key that says nothing.
func spreads(found secret.Found) bool { return !secret.IsPlain(found.Text) || secret.IsKey(found.Key) }

// traceFound notes where a secret came from, for the next pass. It reports whether it could tell.
func (s *secrets) traceFound(found secret.Found) bool {
	traced := false
	for _, piece := range found.Pieces {
		// In "${var.env}-Xk29", the name of the environment does not become a secret.
		if len(found.Pieces) > 1 && secret.IsPlain(strings.Trim(piece.Text(), "-_. ")) {
			continue
		}
		t := pieceTracer{secrets: s, found: found, seen: map[*value.Value]bool{}}
		traced = t.trace(piece) || traced
	}
	return traced
}

// pieceTracer follows one piece of a secret back to the literal or variable that holds it.
type pieceTracer struct {
	secrets *secrets
	found   secret.Found
	seen    map[*value.Value]bool
}

func (t pieceTracer) trace(piece secret.Piece) bool {
	v := piece.Value
	switch {
	case v.Kind == value.Param:
		// The rest of a list or a document stays readable, as rules must take it apart.
		given := v.Default()
		isDocument := given != nil && !piece.Whole() && !value.Quotable(given.Text)
		if isDocument || len(given.Elements()) > 0 {
			t.secrets.addDocument(v.Text)
		} else {
			t.secrets.addParam(v.Text)
		}
		return true
	case v.Kind != value.String || v.Origin == nil:
		return false
	case v.Origin.Site != nil && piece.Whole() && !v.Origin.Fragment:
		t.secrets.addLiteral(v, t.found.Path)
		return true
	case v.Origin.Site != nil:
		t.secrets.addCut(piece, t.found)
		return true
	}
	return t.traceComputed(piece)
}

// traceComputed takes text that a function made. Its arguments are searched by their keys, and then for the text.
func (t pieceTracer) traceComputed(piece secret.Piece) bool {
	traced := false
	for _, from := range piece.Value.Origin.From {
		if from.IsCollection() {
			path := addr.Parent(t.found.Path)
			secret.Finder{}.Each(value.Pair("json", from), nil, path, func(found secret.Found) {
				found.Path = path + strings.TrimPrefix(found.Path, path+".json")
				traced = t.secrets.traceFound(found) || traced
			})
		}
	}
	if traced || t.traceText(piece.Value.Origin.From, piece.Text()) {
		return true
	}
	// Of urlencode(var.p), the whole is secret, and so is what it was made from.
	if !piece.Whole() {
		return false
	}
	for _, from := range piece.Value.Origin.From {
		text := from.Defaults().Text
		isOperand := len(piece.Value.Origin.From) == 1 || (len(text) >= secret.MinLength && !secret.IsPlain(text))
		if isOperand && text != "" && from.Defaults().Kind == value.String {
			inner := t
			inner.found.Text = text
			inner.found.Quoted = false
			traced = inner.trace(secret.Piece{Value: from, End: len(text)}) || traced
		}
	}
	return traced
}

func (t pieceTracer) traceText(values []*value.Value, text string) bool {
	traced := false
	for _, v := range values {
		if t.seen[v] {
			continue
		}
		t.seen[v] = true
		known := v.Defaults()
		if start := strings.Index(known.Text, text); start >= 0 && known.Kind == value.String {
			traced = t.trace(secret.Piece{Value: v, Start: start, End: start + len(text)}) || traced
		} else if v.Kind != value.Param {
			traced = t.traceText(secret.MadeFrom(v), text) || traced
		}
	}
	return traced
}
