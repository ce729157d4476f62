package intrinsic

import (
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
)

// subReference matches a variable in the text of Fn::Sub, and not the escape "${!...}".
var subReference = regexp.MustCompile(`\$\{[^!}][^}]*\}`)

// Sub is a call of Fn::Sub, as it was written.
type Sub struct {
	// Text is a String.
	Text *value.Value
	// Locals is a Map of the variables that the call defines for itself, or nil.
	Locals *value.Value
}

// ParseSub reads the operands of Fn::Sub: text, [text] or [text, {variables}].
func ParseSub(args *value.Value) (Sub, bool) {
	if args.Kind == value.String {
		return Sub{Text: args}, true
	}
	list := args.Elements()
	if len(list) == 0 || list[0].Kind != value.String {
		return Sub{}, false
	}
	switch {
	case len(list) == 1:
		return Sub{Text: list[0]}, true
	case len(list) == 2 && list[1].Kind == value.Map:
		return Sub{Text: list[0], Locals: list[1]}, true
	}
	return Sub{}, false
}

// AsSub returns the call of Fn::Sub that v is, if it is a well-formed one.
func AsSub(v *value.Value) (Sub, bool) {
	if v.Kind != value.Map || len(v.Keys) != 1 || v.Keys[0] != SubKey {
		return Sub{}, false
	}
	return ParseSub(v.Items[0])
}

// Renamed passes through rename the name of each resource or parameter that the text
// refers to: the Db of "${Db.Port}".
func (s Sub) Renamed(rename func(name string) string) Sub {
	s.Text = s.Text.Renamed(subReference.ReplaceAllStringFunc(s.Text.Text, func(match string) string {
		written := betweenBraces(match)
		variable := strings.TrimSpace(written)
		if s.Locals.Get(variable) != nil {
			return match
		}
		name, _, _ := strings.Cut(variable, ".")
		return "${" + strings.Replace(written, name, rename(name), 1) + "}"
	}))
	return s
}

// MapLocals passes the value of each local variable through f.
func (s Sub) MapLocals(f func(v *value.Value) *value.Value) Sub {
	if s.Locals != nil {
		s.Locals = s.Locals.MapItems(func(_ int, local *value.Value) *value.Value { return f(local) })
	}
	return s
}

// Value spells the call, in the short form if it has no Locals.
func (s Sub) Value() *value.Value {
	if s.Locals == nil {
		return value.Pair(SubKey, s.Text)
	}
	return dialect.Function(SubKey, s.Text, s.Locals)
}
