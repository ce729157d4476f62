package secret

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// Found is a secret that stands under a key, in a pair of a name and a value, or in a URL.
type Found struct {
	// Path leads to it.
	Path string
	// Key is what it stands under.
	Key string
	// Text is the secret, without the escapes of JSON. It is empty if the secret is not known.
	Text string
	// Quoted is set if it stands between double quotes in other text.
	Quoted bool
	// Pieces are what it is made of. A secret that is not known has one.
	Pieces []Piece
}

// Param returns the parameter of that address as it can stand in the secret's place.
func (f Found) Param(address string) *value.Value {
	first := f.Pieces[0]
	if len(f.Pieces) == 1 && first.Value.Kind == value.Number {
		return Param(address, first.Value)
	}
	param := Param(address, value.Str(f.Text))
	if f.Quoted {
		return value.InQuotes(param)
	}
	return param
}

// Finder finds the secrets inside arguments that are not secret as a whole.
type Finder struct {
	// Hide returns what stands in the place of a secret.
	Hide func(Found) *value.Value
	// Doubt, if set, is told of what may be a secret and is left as it is.
	Doubt func(path string)
	// Decoded, if set, sees the text that was under base64, and hides the secrets that it knows.
	Decoded func(text *value.Value) *value.Value
	// Names holds the names of the root's resources. Under a secret's key, one may be a reference.
	Names map[string]bool
}

// Each visits the known secrets in a value, and changes nothing.
func (f Finder) Each(args *value.Value, body *schema.Node, path string, visit func(Found)) {
	f.Hide = func(found Found) *value.Value {
		if found.Text != "" {
			visit(found)
		}
		return found.Pieces[0].Value
	}
	f.Arguments(args, body, path)
}

// Holds reports whether a Finder finds a secret in a value.
func Holds(v *value.Value) bool {
	holds := false
	Finder{}.Each(value.Pair("", v), nil, "", func(Found) { holds = true })
	return holds
}

// Arguments returns a resource's arguments with their secrets hidden. body is their schema. Both may be nil.
func (f Finder) Arguments(args *value.Value, body *schema.Node, path string) *value.Value {
	if args == nil || args.Kind != value.Map {
		return args
	}
	return f.entries(args, cmp.Or(body, &schema.Node{Kind: schema.Object}), path)
}

// Value returns any value with its secrets hidden. It takes nil too.
func (f Finder) Value(v *value.Value, path string) *value.Value {
	if v == nil {
		return nil
	}
	return f.value(v, nil, path)
}

func (f Finder) value(v *value.Value, node *schema.Node, path string) *value.Value {
	switch v.Kind {
	case value.Map:
		return f.entries(v, node, path)
	case value.List:
		return f.elements(v, node, path)
	case value.Call:
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return f.value(item, nil, path) })
	case value.Param:
		return f.variable(v, path)
	case value.String, value.Concat:
		return f.within(f.text(v, path), path)
	}
	return v
}

// within looks into the parts of a text that a scan cannot read: what is encoded, or not known.
func (f Finder) within(text *value.Value, path string) *value.Value {
	switch text.Kind {
	case value.String:
		return f.encoded(text, path)
	case value.Concat:
		return text.MapItems(func(_ int, item *value.Value) *value.Value {
			if item.Kind == value.String {
				return f.encoded(item, path)
			}
			return f.value(item, nil, path)
		})
	}
	return text
}

// variable looks into a parameter's default, which the template would show. The variable's name is its key.
func (f Finder) variable(param *value.Value, path string) *value.Value {
	given := param.Default()
	switch {
	case given == nil:
		return param
	case given.Kind == value.List:
		if f.Value(given, path) == given {
			return param
		}
		return f.Hide(Found{Path: path, Pieces: []Piece{{Value: param, End: 1}}})
	case strengthOf(param.Text) == strong:
		return f.under(param.Text, param, path)
	}
	return f.text(param, path)
}

func (f Finder) elements(list *value.Value, node *schema.Node, path string) *value.Value {
	if node != nil && node.Kind != schema.Object {
		node = node.Elem
	}
	return list.MapItems(func(i int, item *value.Value) *value.Value {
		here := value.ItemPath(path, list, i)
		// In a command, a flag is the key of the word after it.
		afterFlag := i > 0 && isFlag(list.Items[i-1]) && !isFlag(item)
		if afterFlag && item.MaybeScalar() {
			return f.under(list.Items[i-1].Text, item, here)
		}
		return f.value(item, node, here)
	})
}

func isFlag(v *value.Value) bool {
	return v.Kind == value.String && strings.HasPrefix(v.Text, "--") && !strings.Contains(v.Text, "=")
}

// entries takes a map or a block. The fields of a block are the provider's, and so are no keys.
func (f Finder) entries(v *value.Value, node *schema.Node, path string) *value.Value {
	isBlock := node != nil && node.Kind == schema.Object
	return v.MapItems(func(i int, item *value.Value) *value.Value {
		key := v.Keys[i]
		here := value.ItemPath(path, v, i)
		if pairField(key) == "value" {
			if name := pairName(v); name != "" {
				return f.under(name, item, here)
			}
		}
		if item.Kind == value.Map && isStoreType(key) {
			return item
		}
		if isBlock {
			return f.value(item, node.Fields[key], here)
		}
		return f.under(key, item, here)
	})
}

// pairName returns the name of a pair, unless its value is only a name in a store.
func pairName(pair *value.Value) string {
	fields := map[string]string{}
	for key, item := range pair.All() {
		fields[pairField(key)] = textOf(item)
	}
	if isStoreType(fields["type"]) {
		return ""
	}
	return cmp.Or(fields["name"], fields["key"])
}

// under judges a value by its key.
func (f Finder) under(key string, v *value.Value, path string) *value.Value {
	if v.IsCall(value.OpBase64) {
		return v.WithItems([]*value.Value{f.under(key, v.Operand(), path)})
	}
	isWrapper := v.Kind == value.Map && len(v.Keys) == 1 && wrapperKey.MatchString(v.Keys[0])
	if isWrapper && strengthOf(key) != unrelated {
		return v.MapItems(func(_ int, item *value.Value) *value.Value { return f.under(key, item, path) })
	}
	if v.MaybeScalar() && v.Holds((*value.Value).IsDeferred) && weigh(key, textOf(v)) == sure {
		v = WithoutDeferred(v)
	}
	isText := v.MaybeScalar() && v.Kind != value.Call
	judged := open
	if isText && !isPointer(v) {
		judged = weigh(key, textOf(v))
	}
	if judged == open {
		if v.Kind == value.Param && key == v.Text {
			return f.text(v, path)
		}
		return f.value(v, nil, path)
	}
	j := takeApart(v)
	whole := span{key: key, end: len(j.text), verdict: judged}
	return f.replace(v, j, []span{whole}, func(span) string { return path })
}

func (f Finder) text(v *value.Value, path string) *value.Value {
	spans := scan(textOf(v))
	if len(spans) == 0 {
		return v
	}
	return f.replace(v, takeApart(v), spans, func(s span) string { return addr.JoinPath(path, s.key) })
}

// replace hides the spans of a text that are secret. If none is, it returns v itself.
func (f Finder) replace(v *value.Value, j *joined, spans []span, pathOf func(span) string) *value.Value {
	var parts []*value.Value
	done := 0
	for _, s := range spans {
		hidden := f.hide(j, s, pathOf(s))
		if hidden == nil {
			continue
		}
		if v.Kind == value.Number {
			return hidden[0]
		}
		parts = append(parts, valuesOf(j.between(done, s.start))...)
		parts = append(parts, hidden...)
		done = s.end
	}
	if parts == nil {
		return v
	}
	parts = append(parts, valuesOf(j.between(done, len(j.text)))...)
	if len(parts) == 1 {
		return parts[0].ShapedBy(v)
	}
	return value.NewConcat(parts...).ShapedBy(v)
}

// hide returns what stands for a span, or nil if it stays.
func (f Finder) hide(j *joined, s span, path string) []*value.Value {
	pieces := j.between(s.start, s.end)
	if all := value.NewList(valuesOf(pieces)...); s.verdict == sure && all.Holds((*value.Value).IsDeferred) {
		return WithoutDeferred(all).Items
	}
	if slices.ContainsFunc(pieces, isSettled) {
		return nil
	}
	if slices.ContainsFunc(pieces, func(p Piece) bool { return !p.Known() }) {
		return f.hideUnknown(pieces, s, path)
	}
	text := s.in(j.text)
	if s.verdict == doubtful || f.Names[text] {
		if f.Doubt != nil {
			f.Doubt(path)
		}
		return nil
	}
	return []*value.Value{f.Hide(Found{Path: path, Key: s.key, Text: text, Quoted: s.inDoubleQuotes(), Pieces: pieces})}
}

// isSettled is true of a piece that is hidden already, and of one that makes its span a reference.
func isSettled(p Piece) bool {
	v := p.Value
	fromCloud := v.Kind == value.Ref || v.Kind == value.Pseudo || v.Kind == value.Call
	return fromCloud || v.Is(value.Secret) || (p.Whole() && isPointer(v))
}

// hideUnknown hides a secret that is at least partly given at deployment. A weak key
// alone is no reason, as the template shows nothing of such a value.
func (f Finder) hideUnknown(pieces []Piece, s span, path string) []*value.Value {
	if s.verdict != sure {
		return nil
	}
	hidden := valuesOf(pieces)
	for i, p := range pieces {
		found := Found{Path: path, Key: s.key, Quoted: s.inDoubleQuotes(), Pieces: pieces[i : i+1]}
		switch {
		case !p.Known() && (strengthOf(s.key) == strong || IsKey(p.Value.Text)):
			hidden[i] = f.Hide(found)
		case p.Known() && !isFiller(p.Text()) && !authScheme.MatchString(p.Text()):
			found.Text = p.Text()
			hidden[i] = f.Hide(found)
		}
	}
	return hidden
}

// isFiller is true of punctuation, and of a plain word with punctuation around it.
func isFiller(text string) bool {
	word := strings.TrimFunc(text, func(r rune) bool { return !IsLetterOrDigit(r) })
	return word == "" || IsPlain(word)
}
