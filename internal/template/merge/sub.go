package merge

import (
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

const subKey = "Fn::Sub"

// subVariable matches a variable of Fn::Sub, and not the escape "${!".
var subVariable = regexp.MustCompile(`\$\{[^!}][^}]*\}`)

// sub is a call of Fn::Sub. locals is nil in its short form.
type sub struct{ text, locals *value.Value }

func asSub(v *value.Value) (sub, bool) {
	args := v.Get(subKey)
	switch {
	case args == nil || len(v.Keys) != 1:
	case args.Kind == value.String:
		return sub{text: args}, true
	case len(args.Elements()) == 1 && args.Items[0].Kind == value.String:
		return sub{text: args.Items[0]}, true
	case len(args.Elements()) == 2 && args.Items[0].Kind == value.String && args.Items[1].Kind == value.Map:
		return sub{args.Items[0], args.Items[1]}, true
	}
	return sub{}, false
}

// renamed passes through f the name of each resource or parameter that the text refers to.
func (s sub) renamed(f func(name string) string) sub {
	s.text = s.text.Renamed(subVariable.ReplaceAllStringFunc(s.text.Text, func(match string) string {
		variable := strings.TrimSpace(match[2 : len(match)-1])
		name, _, _ := strings.Cut(variable, ".")
		if s.locals.Get(variable) != nil {
			return match
		}
		return "${" + strings.Replace(match[2:], name, f(name), 1)
	}))
	return s
}

// mapLocals passes the value of each local variable through f.
func (s sub) mapLocals(f func(v *value.Value) *value.Value) sub {
	if s.locals != nil {
		s.locals = mapItems(s.locals, f)
	}
	return s
}

func (s sub) value() *value.Value {
	if s.locals == nil {
		return value.Pair(subKey, s.text)
	}
	return value.Pair(subKey, value.NewList(s.text, s.locals))
}

func mapItems(v *value.Value, f func(item *value.Value) *value.Value) *value.Value {
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return f(item) })
}

// referent returns the name in a Ref, get_param or get_resource, or "".
func referent(v *value.Value) string {
	if v == nil || v.Kind != value.Map || len(v.Keys) != 1 || v.Items[0].Kind != value.String {
		return ""
	}
	if key := v.Keys[0]; key == "Ref" || key == "get_param" || key == "get_resource" {
		return v.Items[0].Text
	}
	return ""
}
