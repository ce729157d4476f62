package intrinsic

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
)

var (
	// escapable is a "${...}" that "${!...}" is sure to give back.
	escapable = regexp.MustCompile(`\$\{[A-Za-z0-9_][^${}\n]*\}`)
	// portableName is what the services read alike between "${" and "}".
	portableName = regexp.MustCompile(`^[A-Za-z0-9:]+(\.(Outputs\.)?[A-Za-z0-9]+)?$`)
)

// concat writes Fn::Sub where that is exact, and Fn::Join otherwise.
func (w *Writer) concat(parts []*value.Value, property string) *value.Value {
	if len(parts) == 1 && !parts[0].Scalar() {
		return w.text(parts[0], property)
	}
	for i, part := range parts {
		if part.Scalar() && !survivesSub(part.Text, i == len(parts)-1) {
			return w.concatByJoin(parts, property)
		}
	}
	return w.concatBySub(parts, property)
}

// survivesSub reports whether Fn::Sub gives literal text back once it is escaped. Unless
// the text comes last, a "$" at its end would stand before the next variable's "${".
func survivesSub(text string, last bool) bool {
	if !last && strings.HasSuffix(text, "$") {
		return false
	}
	opened := strings.Count(text, "${")
	return opened == 0 || opened == len(escapable.FindAllStringIndex(text, -1))
}

func (w *Writer) concatBySub(parts []*value.Value, property string) *value.Value {
	var text strings.Builder
	locals := subLocals{scope: w.Scope}
	for _, part := range parts {
		if part.Scalar() {
			text.WriteString(strings.ReplaceAll(part.Text, "${", "${!"))
			continue
		}
		lowered := w.text(part, property)
		name := nameInSub(lowered)
		if name == "" {
			name = locals.nameFor(lowered)
		}
		text.WriteString("${" + name + "}")
	}
	if len(locals.values) == 0 {
		return value.Pair(SubKey, value.Str(text.String()))
	}
	return dialect.Function(SubKey, value.Str(text.String()), value.NewMap(locals.values))
}

// subLocals are the variables that one Fn::Sub defines for itself.
type subLocals struct {
	scope  dialect.Scope
	values dialect.Fields
	// names gives the variable of each value, by the value's String.
	names map[string]string
	count int
}

// nameFor returns the variable that holds a lowered value. A new one hides no name of the template.
func (l *subLocals) nameFor(lowered *value.Value) string {
	if l.values == nil {
		l.values = dialect.Fields{}
		l.names = map[string]string{}
	}
	key := lowered.String()
	name := l.names[key]
	for name == "" || l.scope.Declares(name) {
		l.count++
		name = localName(l.count)
	}
	l.names[key] = name
	l.values[name] = lowered
	return name
}

func localName(number int) string { return "Part" + strconv.Itoa(number) }

// nameInSub returns the name by which Fn::Sub reads a lowered value, or "" if it takes a variable.
func nameInSub(lowered *value.Value) string {
	name := lowered.TextAt(RefKey)
	attribute := lowered.Get(GetAttKey).Elements()
	sub := lowered.TextAt(SubKey)
	switch {
	case len(attribute) == 2:
		name = attribute[0].Text + "." + attribute[1].Text
	case strings.HasPrefix(sub, "${") && strings.HasSuffix(sub, "}"):
		name = betweenBraces(sub)
	}
	if !portableName.MatchString(name) {
		return ""
	}
	return name
}

// betweenBraces returns the x of "${x}".
func betweenBraces(variable string) string { return variable[len("${") : len(variable)-len("}")] }

// Substituted has Fn::Sub turn a lowered scalar into text.
func Substituted(lowered *value.Value) *value.Value {
	if name := nameInSub(lowered); name != "" {
		return value.Pair(SubKey, value.Str("${"+name+"}"))
	}
	return dialect.Function(SubKey, value.Str("${Value}"), value.Pair("Value", lowered))
}

// concatByJoin cuts literal text that could be mistaken between the "$" and the "{".
func (w *Writer) concatByJoin(parts []*value.Value, property string) *value.Value {
	var items []*value.Value
	for _, part := range parts {
		if !part.Scalar() {
			items = append(items, w.text(part, property))
			continue
		}
		rest := part.Text
		for w.mistaken(rest, property) {
			end := strings.Index(rest, "${") + len("$")
			items = append(items, value.Str(rest[:end]))
			rest = rest[end:]
		}
		items = append(items, value.Str(rest))
	}
	return join("", value.NewList(items...))
}
