package secret

import (
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Role is what a member of a secret argument is to it.
type Role uint8

const (
	// Core is the secret itself, or may well be.
	Core Role = iota
	// Beside is a plain word that stands beside the secret, under a key that says nothing.
	Beside
	// Describing says where to connect or as whom, as the host beside a password does.
	Describing
	// Syntax is the fixed text of a template that holds only keys and Describing values.
	Syntax
	// Encoding is known text that a function wrote from a document, of which a member was replaced.
	Encoding
)

// Member is an entry of a secret document, a part of a secret template, or any other secret value as a whole.
type Member struct {
	Value *value.Value
	// Path is where it stands. The parts of a template share theirs.
	Path string
	Role Role
	// Named is set if its key suggests a secret, and IsPart for a part of a template.
	Named, IsPart bool
}

// Members returns the secret argument at a path, with each member replaced by what visit makes of it.
// Known text that a function wrote from a document cannot be written again. Its members are
// visited, and if that replaces any, the text is then visited as a whole.
func Members(v *value.Value, path string, visit func(Member) *value.Value) *value.Value {
	// Where nothing stands out as the secret, anything may be it.
	hasCore := false
	hasNamed := false
	survey := func(m Member) *value.Value {
		hasCore = hasCore || (m.Role < Describing && (m.Value.Kind == value.String || m.Value.Pending()))
		hasNamed = hasNamed || m.Named || m.Value.Is(value.Secret)
		return m.Value
	}
	splitter(survey).split(v, path, "")
	settle := func(m Member) *value.Value {
		mayBeIt := !hasCore || (m.Role != Describing && !hasNamed)
		if mayBeIt && m.Role != Encoding {
			m.Role = Core
		}
		return visit(m)
	}
	return splitter(settle).split(v, path, "")
}

// splitter visits members.
type splitter func(Member) *value.Value

func (visit splitter) split(v *value.Value, path, key string) *value.Value {
	if IsKey(key) && !v.IsCollection() {
		return visit(Member{Value: v, Path: path, Role: Core, Named: true})
	}
	switch {
	case v.Kind == value.Map:
		return v.MapItems(func(i int, item *value.Value) *value.Value {
			return visit.split(item, value.ItemPath(path, v, i), entryKey(v, i, key))
		})
	case v.Kind == value.List:
		return v.MapItems(func(i int, item *value.Value) *value.Value { return visit.split(item, value.ItemPath(path, v, i), key) })
	case v.IsCall(value.OpJSON), v.IsCall(value.OpBase64):
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return visit.split(item, path, key) })
	case Describes(key, v):
		return visit(Member{Value: v, Path: path, Role: Describing})
	}
	if document := documentOf(v); document != nil {
		if visit.split(document, path, key) == document {
			return v
		}
		return visit(Member{Value: v, Path: path, Role: Encoding})
	}
	j := takeApart(v)
	switch {
	case len(j.parts) > 1:
		return visit.template(v, path, j)
	case len(j.parts) == 1 && documentOf(j.parts[0]) != nil:
		return visit.split(j.parts[0], path, key)
	}
	return visit(Member{Value: v, Path: path, Role: roleOf(v)})
}

// entryKey returns the key that judges an entry. All that is under a secret's key is secret.
func entryKey(entries *value.Value, i int, outer string) string {
	key := entries.Keys[i]
	switch {
	case strengthOf(outer) == strong:
		return outer
	case pairField(key) == "value" && pairName(entries) != "":
		return pairName(entries)
	}
	return key
}

// documentOf returns the map that known text was encoded from, or nil.
func documentOf(v *value.Value) *value.Value {
	from := MadeFrom(v)
	if v.Kind != value.String || len(from) != 1 || v.Origin.Fragment {
		return nil
	}
	if from[0].Kind == value.String && FromBase64(v.Text) == from[0].Text {
		return documentOf(from[0])
	}
	if from[0].Kind == value.Map || (from[0].Kind == value.List && strings.Contains(v.Text, ":")) {
		return from[0]
	}
	return nil
}

// documentAround returns the map whose encoding a piece was cut from, as yamlencode's is around what is not known.
func documentAround(piece *value.Value) *value.Value {
	if piece.Origin == nil || !piece.Origin.Fragment || len(piece.Origin.From) != 1 {
		return nil
	}
	return documentOf(piece.Origin.From[0])
}

// nameText is what a Describing member looks like. A URL with a path or a query may be a secret itself.
var nameText = regexp.MustCompile(`^(([a-z:+]+://)?[\w.\x00-]*(:[\d\x00]+)?/?|[a-z]{3}:([\w*\x00-]*:){3}.*)$`)

var urlKey = regexp.MustCompile(`(?i)ur[li]s?$`)

// Describes reports whether a value under a key says where to connect or as whom, and so is no secret.
func Describes(key string, v *value.Value) bool {
	if v.Is(value.Secret) {
		return false
	}
	if v.Is(value.ReadBack) && isPointer(v) {
		return true
	}
	text := textOf(v)
	unknownURL := v.Kind == value.Param && !v.Inlinable() && urlKey.MatchString(key)
	return key != "" && describes(key) && nameText.MatchString(text) && !unknownURL
}

func roleOf(v *value.Value) Role {
	if IsPlain(textOf(v)) && (v.Kind != value.Param || !IsKey(v.Text)) {
		return Beside
	}
	return Core
}

var (
	// urlFrame matches a URL with a password, as far as the name of a database.
	urlFrame = regexp.MustCompile(`[a-z][a-z0-9+:]*://[\w.\x00-]*:[^\s"]+@[\w.\x00-]+(:[\d\x00]+)?(/[\w\x00-]*)?`)
	bareKey  = regexp.MustCompile(`(export +)?[A-Za-z_][\w.-]*\\*"?[ \t]*[:=]`)
)

// template visits the parts of a text, each in the role that the text around it gives.
func (visit splitter) template(v *value.Value, path string, j *joined) *value.Value {
	roles := rolesIn(j.text)
	secrets := scan(j.text)
	parts := slices.Clone(j.parts)
	visited := map[*value.Value]bool{}
	start := 0
	for i, part := range j.parts {
		end := j.ends[i]
		for len(secrets) > 0 && secrets[0].end <= start {
			secrets = secrets[1:]
		}
		document := documentAround(part)
		switch {
		case document != nil:
			if !visited[document] {
				visited[document] = true
				visit.split(document, path, "")
			}
		case len(secrets) > 0 && secrets[0].start < end:
			parts[i] = visit(Member{Value: part, Path: path, Role: Core, Named: true, IsPart: true})
		case part.IsCall(value.OpJSON) || documentOf(part) != nil:
			parts[i] = visit.split(part, path, "")
		default:
			parts[i] = visit(Member{Value: part, Path: path, Role: partRole(part, roles[start:end]), IsPart: true})
		}
		start = end
	}
	if slices.Equal(parts, j.parts) {
		return v
	}
	return value.NewConcat(parts...).ShapedBy(v)
}

// rolesIn gives the role of each byte of a text, apart from the secrets that a scan finds.
func rolesIn(text string) []Role {
	roles := make([]Role, len(text))
	set := func(start, end int, role Role) {
		for i := start; i < end; i++ {
			roles[i] = role
		}
	}
	for i, r := range text {
		if r != unknownMark && !IsLetterOrDigit(r) {
			roles[i] = Syntax
		}
	}
	for _, match := range bareKey.FindAllStringIndex(text, -1) {
		set(match[0], match[1], Syntax)
	}
	for _, s := range assigned(text, describes) {
		if nameText.MatchString(s.in(text)) {
			set(s.start, s.end, Describing)
		}
	}
	for _, match := range urlFrame.FindAllStringIndex(text, -1) {
		set(match[0], match[1], Describing)
	}
	return roles
}

func partRole(part *value.Value, bytes []Role) Role {
	isFixed := part.Origin != nil && part.Origin.Fragment
	switch {
	case isFixed && !slices.Contains(bytes, Core):
		return Syntax
	case isFixed:
		return Core
	case !slices.Contains(bytes, Core) && !slices.Contains(bytes, Syntax), Describes("", part):
		return Describing
	}
	return roleOf(part)
}

// Settings hides each value in the fixed text of a secret argument that is given to a key which
// does not describe. In {"password": "${var.p}", "licence": "X1"}, the licence could be a secret too.
func (f Finder) Settings(v *value.Value, path string) *value.Value {
	if v.Kind != value.Concat {
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return f.Settings(item, path) })
	}
	j := takeApart(v)
	var spans []span
	for _, s := range assigned(j.text, func(key string) bool { return !describes(key) }) {
		text := s.in(j.text)
		isStructure := s.quote == "" && strings.ContainsAny(text[:1], "[{")
		isProse := s.quote == "" && IsPlain(text)
		if !strings.ContainsRune(text, unknownMark) && !switchText.MatchString(text) && !isStructure && !isProse {
			s.verdict = sure
			spans = append(spans, s)
		}
	}
	return f.replace(v, j, disjoint(spans), func(s span) string { return addr.JoinPath(path, s.key) })
}
