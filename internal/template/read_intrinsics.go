package template

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

func (ros) IsCall(v *value.Value) bool            { return isIntrinsic(v) }
func (cloudFormation) IsCall(v *value.Value) bool { return isIntrinsic(v) }

func (ros) Read(doc *value.Value) (*Template, error) {
	return (&reader{spelling: rosSpelling, call: readIntrinsic}).read(doc)
}

func (cloudFormation) Read(doc *value.Value) (*Template, error) {
	t, err := (&reader{spelling: cloudFormationSpelling, call: readIntrinsic}).read(doc)
	if err != nil {
		return nil, err
	}
	for _, r := range t.Resources {
		// Retain covers replacement too, which DeletionPolicy alone does not.
		if r.Retain && r.Attributes.TextAt("UpdateReplacePolicy") != "Retain" {
			r.Retain, r.Attributes = false, r.Attributes.Set("DeletionPolicy", value.Str("Retain"))
		}
	}
	return t, nil
}

// spelledPseudo reports whether a name is a service's own for a pseudo parameter.
func spelledPseudo(name string) bool {
	return strings.HasPrefix(name, "AWS::") || strings.HasPrefix(name, "ALIYUN::") || strings.HasPrefix(name, "OS::")
}

func readIntrinsic(r *reader, name string, args *value.Value) *value.Value {
	list := args.Elements()
	switch {
	case name == "Ref" && args.Kind == value.String && !spelledPseudo(args.Text):
		return value.NewNative(args.Text)
	case name == "Fn::GetAtt" && args.Kind == value.String && strings.Contains(args.Text, "."):
		return readVariable(args.Text)
	case name == "Fn::GetAtt" && len(list) >= 2 && allText(list):
		return value.NewNative(list[0].Text, texts(args)[1:]...)
	case name != "Fn::Sub":
	case args.Kind == value.String:
		return readSub(args.Text, nil)
	case len(list) == 1 && allText(list):
		return readSub(list[0].Text, nil)
	case len(list) == 2 && list[0].Kind == value.String && list[1].Kind == value.Map:
		return readSub(list[0].Text, r.items(list[1]))
	}
	return nil
}

// readVariable reads what stands between "${" and "}".
func readVariable(variable string) *value.Value {
	if spelledPseudo(variable) {
		return value.NewPseudo(variable, "")
	}
	if name, attribute, ok := strings.Cut(variable, "."); ok {
		return value.NewNative(name, attribute)
	}
	return value.NewNative(variable)
}

var writtenVariable = regexp.MustCompile(`\$\{[^}]+\}`)

func readSub(text string, locals *value.Value) *value.Value {
	var parts []*value.Value
	end := 0
	for _, span := range writtenVariable.FindAllStringIndex(text, -1) {
		variable := text[span[0]+2 : span[1]-1]
		part := locals.Get(strings.TrimSpace(variable))
		switch {
		case variable[0] == '!':
			part = value.Str("${" + variable[1:] + "}")
		case part == nil:
			part = readVariable(strings.TrimSpace(variable))
		case !part.Scalar() && !part.Pending():
			return keptSub(text, locals)
		}
		if part.Kind == value.Native && span[1]-span[0] < len(text) {
			part = part.Typed(cty.String) // so that the service's own conversion to text stays
		}
		parts, end = append(parts, value.Str(text[end:span[0]]), part), span[1]
	}
	return value.NewConcat(append(parts, value.Str(text[end:]))...)
}

// keptSub is the form of a Fn::Sub that has a function for a variable, which no
// Concat can hold. Each reference in its text becomes a variable, and so a Native.
func keptSub(text string, locals *value.Value) *value.Value {
	variables, count := locals.Entries(), 0
	text = writtenVariable.ReplaceAllStringFunc(text, func(match string) string {
		variable := strings.TrimSpace(match[2 : len(match)-1])
		if match[2] == '!' || spelledPseudo(variable) || locals.Get(variable) != nil {
			return match
		}
		name := ""
		for name == "" || variables[name] != nil {
			count++
			name = "Part" + strconv.Itoa(count)
		}
		variables[name] = readVariable(variable)
		return "${" + name + "}"
	})
	return function("Fn::Sub", value.Str(text), value.NewMap(variables))
}
