package expr

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/model/value"
)

// replace splits the text at what is to go, and joins the fields with what is to come. A
// template joins only with a known separator, and its result can no longer be read as a
// document. So where it can, the rule replaces within each part of the text by itself.
func replace(e *Evaluator, args []*value.Value) *value.Value {
	text := args[0]
	if !pendingText(text) && !pendingText(args[2]) {
		return nil
	}
	search := e.Shape(args[1])
	if search.Kind != value.String || search.Text == "" || funcs.IsPattern(search.Text) || !text.MaybeScalar() {
		return nil
	}
	r := replacing{e: e, search: search, replacement: e.Shape(args[2])}
	if !r.replacement.Scalar() {
		if !pendingText(r.replacement) || !r.replacement.Is(value.NotNull) {
			return nil
		}
		return r.inParts(e.Shape(text))
	}
	if text.Inlinable() {
		return nil
	}
	r.replacement = piece(r.replacement, r.replacement.Text)
	for _, part := range text.Parts() {
		e.CheckSize(strings.Count(part.Text, search.Text) * len(r.replacement.Text))
	}
	if isDocument(text) {
		if result := r.inParts(text); result != nil {
			return result
		}
	}
	return replaced(e.Concat(text), search, r.replacement)
}

func replaced(text, search, replacement *value.Value) *value.Value {
	return value.NewCall(value.OpJoin, replacement, value.NewCall(value.OpSplit, search, text))
}

// isDocument reports whether text that is not known yet is JSON, or starts as JSON does.
func isDocument(text *value.Value) bool {
	if text.IsCall(value.OpJSON) {
		return true
	}
	start := strings.TrimSpace(knownStart(text))
	return text.Kind == value.Concat && (strings.HasPrefix(start, "{") || strings.HasPrefix(start, "["))
}

// replacing is one call of replace(). Its methods return nil if a template cannot do it.
type replacing struct {
	e *Evaluator
	// search is known text, and replacement need not be known.
	search, replacement *value.Value
}

// inParts cuts text where no match can cross, and replaces within each piece.
func (r replacing) inParts(text *value.Value) *value.Value {
	parts := slices.Clone(text.Parts())
	if !r.replacement.Scalar() {
		for i, part := range parts {
			if part.Kind != value.Pseudo || !r.lacks(part) {
				parts[i] = r.e.Shape(part)
			}
		}
		parts = value.NewConcat(parts...).Parts()
	}
	var results []*value.Value
	for _, run := range r.runs(parts) {
		result := r.inRun(run)
		if result == nil {
			return nil
		}
		results = append(results, result)
	}
	return r.e.Concat(results...).ShapedBy(text, r.search)
}

// runs regroups parts so that each match lies within one group.
func (r replacing) runs(parts []*value.Value) [][]*value.Value {
	var runs [][]*value.Value
	var open []*value.Value
	notInSearch := func(c rune) bool { return !strings.ContainsRune(r.search.Text, c) }
	for i, part := range parts {
		if !part.Scalar() {
			open = append(open, part)
			continue
		}
		start, end := 0, len(part.Text)
		crossesIn := i > 0 && r.mayCross(part.Text, front, parts[i-1])
		crossesOut := i+1 < len(parts) && r.mayCross(part.Text, back, parts[i+1])
		if (crossesIn || crossesOut) && !strings.ContainsFunc(part.Text, notInSearch) {
			open = append(open, part)
			continue
		}
		if crossesIn {
			start = strings.IndexFunc(part.Text, notInSearch)
			open = append(open, piece(part, part.Text[:start]))
		}
		if crossesOut {
			end = strings.LastIndexFunc(part.Text, notInSearch)
			_, width := utf8.DecodeRuneInString(part.Text[end:])
			end += width
		}
		runs = append(runs, open, []*value.Value{piece(part, part.Text[start:end])})
		open = []*value.Value{piece(part, part.Text[end:])}
	}
	return append(runs, open)
}

// maxCompared bounds a search text whose overlaps with others are looked for.
const maxCompared = 256

// mayCross reports whether a match may lie partly at one end of known text, and partly in its neighbour there.
func (r replacing) mayCross(known string, at end, neighbour *value.Value) bool {
	search := r.search.Text
	if len(search) > maxCompared {
		return true
	}
	// Beside a mere delimiter, the neighbour would have to hold the placeholder's whole word.
	counts := func(overlap string) bool {
		return strings.Trim(overlap, delimiters) != "" || !r.lacks(neighbour)
	}
	if strings.Contains(search, known) && counts(known) {
		return true
	}
	for i := 1; i < len(search); i++ {
		overlap := search[:i]
		if at == front {
			overlap = search[i:]
		}
		if _, found := at.cut(known, overlap); found && counts(overlap) {
			return true
		}
	}
	return false
}

func (r replacing) inRun(run []*value.Value) *value.Value {
	text := value.NewConcat(run...)
	switch {
	case text.Scalar() && !strings.Contains(text.Text, r.search.Text):
		return text
	case text.Scalar():
		return joinList(r.e, r.replacement, r.e.Call("split", r.search, text))
	case text.IsCall(value.OpJSON):
		return r.inJSON(text)
	case !slices.ContainsFunc(text.Parts(), func(part *value.Value) bool { return part.Scalar() || !r.lacks(part) }):
		return text
	case r.replacement.Scalar():
		return replaced(text, r.search, r.replacement)
	}
	return nil
}

// A placeholder is a word that stands in a document until something is put in its
// place: _BUCKET_ARN_, %%region%%, <account> or ACCOUNT_ID.
const delimiters = "_%@#$<>{}[]"

var placeholder = regexp.MustCompile(`^([_%@#$<{\[]+[A-Za-z][\w.-]{2,}[_%@#$>}\]]+|[A-Z]{2,}(_[A-Z0-9]+)+)$`)

// namingAttribute matches the attributes that a cloud makes of its own words and of a resource's arguments.
var namingAttribute = regexp.MustCompile(`(^|[._])(id|arn|name|url)$`)

// lacks reports whether the search text is a placeholder, and a part is an id or the like that cannot hold it.
func (r replacing) lacks(part *value.Value) bool {
	if !placeholder.MatchString(r.search.Text) {
		return false
	}
	word := strings.Trim(r.search.Text, delimiters)
	switch part.Kind {
	case value.Pseudo, value.Number:
		return true
	case value.String:
		return !strings.Contains(part.Text, word)
	case value.Call, value.Concat:
		rearranges := part.Kind == value.Concat || slices.Contains([]string{value.OpSelect, value.OpSplit, value.OpJoin}, part.Text)
		return rearranges && !slices.ContainsFunc(part.Items, func(item *value.Value) bool { return !r.lacks(item) })
	case value.Param:
		_, variable := part.Variable()
		return !variable && !part.Inlinable() && namingAttribute.MatchString(part.Text)
	case value.Ref:
		names := namingAttribute.MatchString(part.Keys[len(part.Keys)-1])
		return names && r.e.Cloud != nil && !r.e.Cloud.Mentions(part, word)
	}
	return false
}

// jsonSyntax holds the characters that JSON has outside its strings.
const jsonSyntax = "{}[]:, \t\r\n"

// inJSON replaces within the strings of an encoded document. That is the same as replacing
// in its text, however that is spaced, if no match can reach outside a string or into an escape.
func (r replacing) inJSON(text *value.Value) *value.Value {
	plainReplacement := value.InQuotes(r.replacement).Find(value.Opaque) == nil
	if !value.Quotable(r.search.Text) || !plainReplacement || strings.Trim(r.search.Text, jsonSyntax) == "" {
		return nil
	}
	doc := r.inValue(text.Operand())
	if doc == nil {
		return nil
	}
	return value.NewCall(value.OpJSON, doc).ShapedBy(text, r.search)
}

func (r replacing) inValue(v *value.Value) *value.Value {
	switch {
	case v.Kind == value.Map || v.IsCall(value.OpObject):
		return r.inObject(v)
	case v.Kind == value.List:
		items := make([]*value.Value, len(v.Items))
		for i, item := range v.Items {
			items[i] = r.inValue(item)
			if items[i] == nil {
				return nil
			}
		}
		return v.WithItems(items)
	case v.Kind == value.Opaque:
		return v
	case v.TypeOf() == cty.String && v.Kind != value.Null:
		return r.inString(v)
	case v.Pending() && !v.TypeOf().IsPrimitiveType():
		return nil
	}
	// What is left is written without quotes, and must not be touched.
	bare := "0123456789.-truefals"
	if v.Known() {
		bare = value.JSONText(v).Text
	}
	if strings.Trim(r.search.Text, jsonSyntax+bare) == "" {
		return nil
	}
	return v
}

func (r replacing) inObject(object *value.Value) *value.Value {
	entries := object.ObjectEntries()
	for i, entry := range entries {
		entries[i] = value.Entry{Key: r.inString(entry.Key), Value: r.inValue(entry.Value)}
		if entries[i].Key == nil || entries[i].Value == nil {
			return nil
		}
	}
	result := value.NewObject(entries...)
	if len(result.ObjectEntries()) < len(entries) { // the text would hold a key twice
		return nil
	}
	return result.ShapedBy(object)
}

func (r replacing) inString(text *value.Value) *value.Value {
	touched := false
	for _, part := range text.Parts() {
		if part.IsCall(value.OpJSON) { // its quotes are escaped
			return nil
		}
		if part.Kind != value.String {
			touched = true
			continue
		}
		if r.meetsEscape(part.Text) {
			return nil
		}
		touched = touched || strings.Contains(part.Text, r.search.Text)
	}
	if !touched {
		return text
	}
	return r.inParts(text)
}

// meetsEscape reports whether the search text may fare differently in a string and in
// its JSON, where < is \u003c and a line break is \n.
func (r replacing) meetsEscape(text string) bool {
	search := r.search.Text
	for _, c := range text {
		if c >= ' ' && !strings.ContainsRune("<>&\u2028\u2029", c) {
			continue
		}
		quoted := value.JSONText(value.Str(string(c))).Text
		escape := quoted[len(`"\`) : len(quoted)-len(`"`)]
		if strings.ContainsRune(search, c) || strings.Contains(escape, search[:1]) {
			return true
		}
	}
	return false
}
