package eval

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
)

// secrets is what the passes over a root have found to be secret.
type secrets struct {
	// params holds the paths of variables, members of them and other parameters.
	params map[string]bool
	// literals gives the path of the parameter for each secret literal.
	literals map[literal]string
	// names gives the same for each literal that reaches a secret argument, even one that is no
	// secret. That one keeps its number, so that the others' names do not depend on the judgement.
	names map[literal]string
	// cuts holds the secrets inside literals that are not secret as a whole, in order.
	cuts map[literal][]cut
	// documents holds the paths of the variables that have a secret inside a document.
	documents map[string]bool
	// ownPaths gives the path of the parameter for each secret of no known origin, and isOwned holds those paths.
	ownPaths map[textAt]string
	isOwned  map[string]bool
	// lastNumbers holds where the search for a free path#n goes on, as one map may have thousands of secrets.
	lastNumbers map[string]int
	// constants gives, by its path, the text of each secret place that no variable has a part in.
	constants map[string]string
	// literalPos gives, by those paths, where each literal stands.
	literalPos map[string]diag.Pos
	// texts gives the path of the parameter for each secret text.
	texts secret.Index[string]
	// found counts the secrets of all sorts. A pass that raises it is repeated.
	found int
	// lines holds the source lines that excerpts must not show.
	lines map[diag.Pos]bool
	// stayOpen is set for the pass of an Inspection that hides nothing.
	stayOpen bool
	// changes counts the changes to all but constants and lines. Their order decides the
	// names of parameters, so none is made while the passes are out of order, and frozen is set.
	changes int
	frozen  bool
}

// literal is a text at the place where it enters evaluation. One call of file() may give several.
type literal struct {
	file   string
	offset int
	text   string
}

// textAt is a secret text within the argument or variable at a path.
type textAt struct{ path, text string }

// literalOf takes a value whose Origin has a Site.
func literalOf(v *value.Value) literal {
	site := v.Origin.Site
	return literal{file: site.Filename, offset: site.Start.Byte, text: v.Text}
}

func newSecrets() *secrets {
	return &secrets{
		params:      map[string]bool{},
		literals:    map[literal]string{},
		names:       map[literal]string{},
		cuts:        map[literal][]cut{},
		documents:   map[string]bool{},
		ownPaths:    map[textAt]string{},
		isOwned:     map[string]bool{},
		lastNumbers: map[string]int{},
		constants:   map[string]string{},
		literalPos:  map[string]diag.Pos{},
		lines:       map[diag.Pos]bool{},
	}
}

// frozenCopy returns the secrets for another goroutine. It shares what cannot change.
func (s *secrets) frozenCopy() *secrets {
	own := *s
	own.frozen = true
	own.constants = maps.Clone(s.constants)
	own.lines = maps.Clone(s.lines)
	return &own
}

// change comes before each of the changes. It stops a pass that is out of order.
func (s *secrets) change() {
	if s.frozen {
		panic(errStopped)
	}
	s.changes++
}

func (s *secrets) addParam(path string) {
	if !s.params[path] {
		s.change()
		s.params[path] = true
		s.found++
	}
}

func (s *secrets) addText(text, path string) {
	if len(text) < secret.MinLength {
		return
	}
	if _, isKnown := s.texts.Get(text); isKnown {
		return
	}
	s.change()
	s.texts.Add(text, path)
	s.found++
	for _, spelling := range secret.Spellings(text) {
		s.texts.AddSpelling(spelling.Text, spelling.Address(path))
	}
}

func (s *secrets) addDocument(path string) {
	if !s.documents[path] {
		s.change()
		s.documents[path] = true
		s.found++
	}
}

// cut is a secret inside a literal, with the parameter that stands for it.
type cut struct {
	start, end int
	path       string
	param      *value.Value
}

// addCut takes a piece of a literal that is all or part of a secret.
func (s *secrets) addCut(piece secret.Piece, found secret.Found) {
	key := literalOf(piece.Value)
	overlaps := func(c cut) bool { return c.start < piece.End && piece.Start < c.end }
	if slices.ContainsFunc(s.cuts[key], overlaps) || !strings.ContainsFunc(piece.Text(), secret.IsLetterOrDigit) {
		return
	}
	s.change()
	isAll := len(found.Pieces) == 1
	if !isAll {
		found.Text = piece.Text()
	}
	site := *piece.Value.Origin.Site
	path, isKnown := s.texts.Get(found.Text)
	if !isKnown {
		path = s.freePath(found.Path)
		s.literalPos[path] = diag.PosOf(site)
	}
	s.cuts[key] = append(s.cuts[key], cut{start: piece.Start, end: piece.End, path: path, param: found.Param(path)})
	slices.SortFunc(s.cuts[key], func(a, b cut) int { return a.start - b.start })
	s.found++
	s.hideLines(site)
	if isAll {
		s.addText(found.Text, path)
	}
}

// ownPath names the parameter of a secret that has no origin. Two secrets never share one.
func (s *secrets) ownPath(path, text string) string {
	key := textAt{path: path, text: text}
	if s.ownPaths[key] == "" {
		s.change()
		s.ownPaths[key] = s.freePath(path)
		s.isOwned[s.ownPaths[key]] = true
	}
	return s.ownPaths[key]
}

// nameLiteral returns the path of a literal's parameter, which is path if that is free.
func (s *secrets) nameLiteral(v *value.Value, path string) string {
	key := literalOf(v)
	if s.names[key] == "" {
		s.change()
		path = s.freePath(path)
		s.names[key] = path
		s.literalPos[path] = diag.PosOf(*v.Origin.Site)
	}
	return s.names[key]
}

// addLiteral gives a literal a parameter, named path if that is free. Mere punctuation is no secret.
func (s *secrets) addLiteral(v *value.Value, path string) {
	key := literalOf(v)
	if s.literals[key] != "" || !strings.ContainsFunc(v.Text, secret.IsLetterOrDigit) {
		return
	}
	s.change()
	path = s.nameLiteral(v, path)
	site := *v.Origin.Site
	s.literals[key] = path
	s.found++
	s.hideLines(site)
	if !v.Origin.Fragment {
		s.addText(v.Text, path)
	}
}

// freePath returns the first of path, path#2, path#3 and so on that no secret has.
func (s *secrets) freePath(path string) string {
	isTaken := func(name string) bool { return s.literalPos[name] != (diag.Pos{}) || s.isOwned[name] }
	if !isTaken(path) {
		return path
	}
	for n := max(2, s.lastNumbers[path]); ; n++ {
		if free := fmt.Sprintf("%s#%d", path, n); !isTaken(free) {
			s.lastNumbers[path] = n
			return free
		}
	}
}

func (s *secrets) hideLines(r hcl.Range) {
	for line := r.Start.Line; line <= r.End.Line; line++ {
		s.lines[diag.Pos{File: r.Filename, Line: line}] = true
	}
}

// holdsText reports whether the text of a secret occurs anywhere in a value.
func (s *secrets) holdsText(v *value.Value) bool {
	_, found := s.texts.Find(v.Text)
	return found || slices.ContainsFunc(v.Items, s.holdsText)
}

// redact blanks the secrets in prose.
func (s *secrets) redact(text string) string { return s.texts.Redact(text) }

// mark flags the parameters in v that are known to be secret.
func (s *secrets) mark(v *value.Value) *value.Value {
	return v.Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Param && s.params[leaf.Text] {
			return leaf.With(value.Secret)
		}
		return leaf
	})
}

// parameters replaces each scalar of a secret value by a parameter, and records its text.
func (s *secrets) parameters(path string, v *value.Value) *value.Value {
	return replaceScalars(path, v, func(path string, scalar *value.Value) *value.Value {
		s.addText(scalar.Text, path)
		return secret.Param(path, scalar)
	})
}

// replaceScalars hides the content of a value. The shape of a collection, and whether
// a value is null or empty, are not secret. The order of a set is, as it follows the content.
func replaceScalars(path string, v *value.Value, replace func(path string, scalar *value.Value) *value.Value) *value.Value {
	if v.Empty() || v.Pending() {
		return v
	}
	if v.Scalar() {
		return replace(path, v)
	}
	hidden := v.MapItems(func(i int, item *value.Value) *value.Value {
		return replaceScalars(value.ItemPath(path, v, i), item, replace)
	})
	if hidden.IsSet() && len(hidden.Items) > 1 {
		return hidden.Disordered()
	}
	return hidden
}
