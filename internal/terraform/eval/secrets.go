package eval

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

// secrets is what passes over a root have found to be secret.
type secrets struct {
	// params holds the addresses of variables, members of them and other parameters.
	params map[string]bool
	// literals gives the parameter address of each secret literal.
	literals map[literal]string
	// texts gives the parameter address of each secret text.
	texts secret.Index[string]
	found int
	// named holds the addresses that literals have taken, with where they stand.
	named map[string]diag.Pos
	lines map[diag.Pos]bool
}

type literal struct {
	file string
	byte int
	text string
}

func newSecrets() *secrets {
	return &secrets{params: map[string]bool{}, literals: map[literal]string{}, named: map[string]diag.Pos{}, lines: map[diag.Pos]bool{}}
}

func (s *secrets) count() int { return s.found }

func (s *secrets) addText(text, address string) {
	if len(text) >= secret.MinLength && s.texts.Add(text, address) {
		s.found++
	}
}

func (s *secrets) holdsText(v *value.Value) bool {
	_, found := s.texts.Find(v.Text)
	return found || slices.ContainsFunc(v.Items, s.holdsText)
}

func (s *secrets) hideLines(r hcl.Range) {
	for line := r.Start.Line; line <= r.End.Line; line++ {
		s.lines[diag.Pos{File: r.Filename, Line: line}] = true
	}
}

// parameters replaces each scalar of a secret value by a parameter. The shape of
// a collection, and whether a value is null or empty, are not secret.
func (s *secrets) parameters(address string, v *value.Value) *value.Value {
	return eachScalar(address, v, func(address string, v *value.Value) *value.Value {
		s.addText(v.Text, address)
		return secret.Param(address, v)
	})
}

func eachScalar(address string, v *value.Value, replace func(address string, v *value.Value) *value.Value) *value.Value {
	switch {
	case v.Empty() || v.Pending():
		return v
	case v.Scalar():
		return replace(address, v)
	}
	v = v.MapItems(func(i int, item *value.Value) *value.Value {
		return eachScalar(value.ItemPath(address, v, i), item, replace)
	})
	if v.IsSet() && len(v.Items) > 1 {
		return v.Disordered()
	}
	return v
}

// mark makes the parameters in v secret that are known to be.
func (s *secrets) mark(v *value.Value) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Param && s.params[leaf.Text] {
			return leaf.With(value.Secret)
		}
		return leaf
	})
}

// hide takes a value that reaches a secret place. It notes where its text came
// from for the next pass, and returns it with nothing secret left in it. A
// literal's parameter is named after block, and text with no origin after instance.
func (r *run) hide(v *value.Value, block, instance string, pos diag.Pos) *value.Value {
	s := r.secrets
	// Around a declared secret, the fixed parts of a string template are only glue.
	glue := v.Is(value.Secret)
	seen := map[*value.Value]bool{}
	var trace func(v *value.Value)
	trace = func(v *value.Value) {
		if seen[v] {
			return
		}
		seen[v] = true
		switch o := v.Origin; {
		case v.Kind == value.Param:
			if !v.Is(value.Secret) && !s.params[v.Text] {
				s.params[v.Text] = true
				s.found++
			}
		case v.Kind == value.Pseudo:
		case o != nil && o.Fragment && glue:
		case o != nil && o.Site != nil:
			s.addLiteral(v, block)
		case o != nil && v.Kind == value.String:
			for _, from := range o.From {
				trace(from)
			}
		default:
			for _, item := range v.Items {
				trace(item)
			}
		}
	}
	trace(v)
	if known := v.Defaults(); known.Known() && !known.Empty() && v.Find(value.Pseudo) == nil {
		r.inputs[instance] = graph.Input{Address: instance, Description: "The secret at " + pos.String(), Pos: pos}
		return eachScalar(instance, known, secret.Param)
	}
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Opaque || leaf.Kind == value.Param && !leaf.Inlinable() {
			return leaf.With(value.Secret)
		}
		return leaf
	})
}

func (s *secrets) addLiteral(v *value.Value, address string) {
	site := *v.Origin.Site
	key := literal{site.Filename, site.Start.Byte, v.Text}
	if s.literals[key] != "" || !strings.ContainsFunc(v.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return
	}
	name := address
	for n := 2; s.named[name] != (diag.Pos{}); n++ {
		name = fmt.Sprintf("%s#%d", address, n)
	}
	s.literals[key], s.named[name] = name, diag.PosOf(site)
	s.found++
	s.hideLines(site)
	if !v.Origin.Fragment {
		s.addText(v.Text, name)
	}
}

// markedSensitive takes the argument of sensitive().
func (r *run) markedSensitive(v *value.Value, at hcl.Range) {
	address := fmt.Sprintf("sensitive.%s:%d", at.Filename, at.Start.Line)
	r.hide(v, address, address, diag.PosOf(at))
}

// hideText replaces a secret literal, or the secrets within other text, by parameters.
func (r *run) hideText(v *value.Value) *value.Value {
	param := func(address, text string) *value.Value {
		if pos, ok := r.secrets.named[address]; ok {
			r.inputs[address] = graph.Input{Address: address, Description: "The secret written at " + pos.String(), Pos: pos}
		}
		return secret.Param(address, value.Str(text))
	}
	site := v.Origin.Site
	if address := r.secrets.literals[literal{site.Filename, site.Start.Byte, v.Text}]; address != "" {
		return param(address, v.Text)
	}
	var parts []*value.Value
	for rest := v.Text; ; {
		match, found := r.secrets.texts.Find(rest)
		if !found && parts == nil {
			return v
		}
		glue := &value.Origin{Site: site, Fragment: true}
		if !found {
			return value.NewConcat(append(parts, value.Str(rest).At(glue))...)
		}
		parts, rest = append(parts, value.Str(rest[:match.Start]).At(glue), param(match.Item, rest[match.Start:match.End])), rest[match.End:]
	}
}

// redact blanks the secrets in prose.
func (s *secrets) redact(text string) string {
	return s.texts.Redact(text)
}

// scrub makes a last pass over all that the graph holds, and lists the source
// lines that excerpts must not show.
func (s *secrets) scrub(g *graph.Graph, sources map[string][]byte) {
	if s.found == 0 && len(s.lines) == 0 {
		return
	}
	var clean func(v *value.Value) *value.Value
	clean = func(v *value.Value) *value.Value {
		switch {
		case v == nil:
			return nil
		case v.Kind == value.Opaque:
			return v.Renamed(s.redact(v.Text))
		case v.Kind == value.Param:
			return s.mark(v)
		case v.Kind == value.String && s.holdsText(v):
			return value.NewOpaque("it holds the text of a secret", v).Typed(cty.String).With(value.Secret)
		}
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return clean(item) })
	}
	for _, r := range g.Resources {
		r.Args, r.DefaultTags = clean(r.Args), clean(r.DefaultTags)
	}
	for i := range g.Outputs {
		g.Outputs[i].Value = clean(g.Outputs[i].Value)
	}
	for i := range g.Inputs {
		g.Inputs[i].Args = clean(g.Inputs[i].Args)
	}
	for i := range g.Diagnostics {
		g.Diagnostics[i].Message = s.redact(g.Diagnostics[i].Message)
	}
	for file, src := range sources {
		n := 0
		for line := range bytes.Lines(src) {
			n++
			if s.texts.Mentions(string(line)) {
				s.lines[diag.Pos{File: file, Line: n}] = true
			}
		}
	}
	g.Hidden = slices.SortedFunc(maps.Keys(s.lines), func(a, b diag.Pos) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
}
