package intrinsic

import (
	"regexp"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
)

// subVariable matches a variable in the text of Fn::Sub, and also the escape "${!...}".
var subVariable = regexp.MustCompile(`\$\{[^}]+\}`)

// LiftCall is the dialect.LiftCall of the language. It reads Ref, Fn::GetAtt and Fn::Sub.
func LiftCall(r *dialect.Reader, name string, args *value.Value) *value.Value {
	switch name {
	case RefKey:
		if args.Kind == value.String && !r.Known.IsPseudo(args.Text) {
			return value.NewNative(args.Text)
		}
	case GetAttKey:
		return liftGetAtt(r, args)
	case SubKey:
		if sub, ok := ParseSub(args); ok {
			return liftSub(r, sub)
		}
	}
	return nil
}

func liftGetAtt(r *dialect.Reader, args *value.Value) *value.Value {
	if args.Kind == value.String && strings.Contains(args.Text, ".") {
		return liftVariable(r, args.Text)
	}
	if path := args.Elements(); len(path) >= 2 && dialect.AllText(path) {
		return value.NewNative(path[0].Text, dialect.Texts(path[1:])...)
	}
	return nil
}

// liftVariable reads what stands between "${" and "}".
func liftVariable(r *dialect.Reader, variable string) *value.Value {
	if r.Known.IsPseudo(variable) {
		return value.NewPseudo(variable, "")
	}
	if name, attribute, ok := strings.Cut(variable, "."); ok {
		return value.NewNative(name, attribute)
	}
	return value.NewNative(variable)
}

// liftSub reads Fn::Sub as a Concat, if one can hold it.
func liftSub(r *dialect.Reader, sub Sub) *value.Value {
	if sub.Locals != nil {
		sub.Locals = r.LiftItems(sub.Locals)
	}
	text := sub.Text.Text
	var parts []*value.Value
	done := 0
	for _, span := range subVariable.FindAllStringIndex(text, -1) {
		match := text[span[0]:span[1]]
		part, ok := liftPart(r, match, sub.Locals)
		if !ok {
			return keptSub(r, sub)
		}
		if part.Kind == value.Native && match != text {
			part = part.Typed(cty.String) // so that the service's own conversion to text stays
		}
		parts = append(parts, value.Str(text[done:span[0]]), part)
		done = span[1]
	}
	parts = append(parts, value.Str(text[done:]))
	return value.NewConcat(parts...)
}

// liftPart reads one "${...}". It reports false for a local variable that a Concat cannot
// hold, such as a call that stays a Map.
func liftPart(r *dialect.Reader, match string, locals *value.Value) (*value.Value, bool) {
	if literal, escaped := strings.CutPrefix(match, "${!"); escaped {
		return value.Str("${" + literal), true
	}
	variable := strings.TrimSpace(betweenBraces(match))
	local := locals.Get(variable)
	if local == nil {
		return liftVariable(r, variable), true
	}
	return local, local.Scalar() || local.Pending()
}

// keptSub is the form of a Fn::Sub that no Concat can hold. Each reference in its text
// becomes a local variable, so that it is a Native like any other.
func keptSub(r *dialect.Reader, sub Sub) *value.Value {
	locals := sub.Locals.Entries()
	count := 0
	text := subVariable.ReplaceAllStringFunc(sub.Text.Text, func(match string) string {
		variable := strings.TrimSpace(betweenBraces(match))
		if strings.HasPrefix(match, "${!") || r.Known.IsPseudo(variable) || sub.Locals.Get(variable) != nil {
			return match
		}
		name := ""
		for name == "" || locals[name] != nil {
			count++
			name = localName(count)
		}
		locals[name] = liftVariable(r, variable)
		return "${" + name + "}"
	})
	return Sub{Text: value.Str(text), Locals: value.NewMap(locals)}.Value()
}
