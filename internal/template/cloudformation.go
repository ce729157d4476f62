package template

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// cloudFormation is AWS CloudFormation.
type cloudFormation struct{}

var (
	cloudFormationPseudos = pseudos{
		value.Account:   ref("AWS::AccountId"),
		value.Region:    ref("AWS::Region"),
		value.Partition: ref("AWS::Partition"),
		value.DNSSuffix: ref("AWS::URLSuffix"),
		// A stack's id is an ARN that ends in stack/NAME/UUID.
		value.StackToken: field(0, "-", field(2, "/", ref("AWS::StackId"))),
	}
	cloudFormationTypes = [...]string{
		Text: "String", Number: "Number", Bool: "String", TextList: "CommaDelimitedList", NumberList: "List<Number>",
	}
	subVariable = regexp.MustCompile(`\$\{([A-Za-z0-9_:.]+)\}`)
)

const dynamicReference = "{{resolve:"

func (cloudFormation) Name() string     { return "cloudformation" }
func (cloudFormation) Provider() string { return "aws" }

func (cloudFormation) ExactValues() bool { return true }

func (cloudFormation) Nesting() Nesting {
	return Nesting{Type: "AWS::CloudFormation::Stack", URLProperty: "TemplateURL", ParametersProperty: "Parameters", OutputPrefix: "Outputs.", Depth: 5, Stacks: 2000}
}

// Quotas has the size of a template that is read from S3.
func (cloudFormation) Quotas() Quotas {
	return Quotas{Resources: 500, Bytes: 1_000_000, Parameters: 200, Outputs: 200, TreeResources: 2500}
}

func (cloudFormation) Expresses(v *value.Value) string {
	if ty := v.Type; v.Pending() && v.Kind != value.Opaque && (ty.IsMapType() || ty.IsObjectType()) {
		return "a CloudFormation output is text, and cannot hold a map that is not known yet; output its entries one by one"
	}
	return refusal(newScope(New()).outputText(v), func(part *value.Value) string {
		// The service looks for these after it has evaluated the functions, so
		// cutting the text into pieces would not make it literal.
		if part.Kind == value.String && strings.Contains(part.Text, dynamicReference) {
			return `CloudFormation reads "` + dynamicReference + `" as a dynamic reference, and has no escape for it; change the text`
		}
		return cloudFormationPseudos.refuses("CloudFormation", part)
	})
}

func (cloudFormation) Document(t *Template) *value.Value {
	s := newScope(t)
	l := intrinsics{
		scope: s, pseudos: cloudFormationPseudos, mistaken: s.resemblesSub, asText: cloudFormationText,
		attribute: func(name string, path []string) *value.Value { return getAtt(name, strings.Join(path, ".")) },
		base64:    func(text *value.Value) *value.Value { return value.Pair("Fn::Base64", text) },
	}
	doc := fields{"AWSTemplateFormatVersion": value.Str("2010-09-09")}
	doc.put("Description", value.Str(s.inertDescription(t.Description, 1024)))
	doc["Resources"] = section(t.Resources, func(_ string, r *Resource) fields {
		f := l.resource(r)
		if r.Retain {
			f["UpdateReplacePolicy"] = value.Str("Retain")
		}
		return f
	})
	if len(t.Resources) == 0 {
		// A template needs one resource, and this one creates nothing.
		name := "Placeholder"
		for s.declares(name) {
			name += "X"
		}
		doc["Resources"] = value.Pair(name, value.Pair("Type", value.Str("AWS::CloudFormation::WaitConditionHandle")))
	}
	doc.put("Outputs", section(t.Outputs, func(_ string, o *Output) fields {
		f := fields{"Value": l.text(s.outputText(o.Value), "")}
		f.put("Description", value.Str(s.inertDescription(o.Description, 1024)))
		return f
	}))
	doc.put("Parameters", section(t.Parameters, func(name string, p *Parameter) fields {
		f := cloudFormationParameter(p, s.inertDescription(p.Description, 4000), s.quoted(name))
		if s.resemblesSub(value.NewMap(f).TextAt("Default")+strings.Join(p.Allowed, " "), "") {
			// A parameter takes no functions, so its text cannot be escaped.
			doc["Metadata"] = value.Pair("cfn-lint", value.Pair("config", function("ignore_checks", value.Str("E1029"))))
		}
		return f
	}))
	return cloudFormationSpelling.restore(doc, t)
}

func cloudFormationParameter(p *Parameter, description string, quoted bool) fields {
	if p.Kind == Bool {
		text := *p
		text.Kind, quoted = Text, false
		if len(p.Allowed) == 0 {
			text.Allowed = []string{"true", "false"}
		}
		p = &text
	}
	kind := cmp.Or(p.Type, cloudFormationTypes[p.Kind])
	if p.Type != "" && p.Kind == TextList {
		kind = "List<" + kind + ">"
	}
	f := parameterFields(p, kind, description)
	if quoted && (kind == "String" || kind == "CommaDelimitedList") {
		f["AllowedPattern"] = value.Str(quotablePattern)
	}
	return f
}

// cloudFormationText leaves the conversion to the service. cfn-lint objects to a
// number or bool attribute as text, even in Fn::Sub, unless it is selected from a list.
func cloudFormationText(lowered *value.Value, ty cty.Type) *value.Value {
	if (ty == cty.Number || ty == cty.Bool) && lowered.Get("Fn::GetAtt") != nil {
		return function("Fn::Select", value.Int(0), value.NewList(lowered))
	}
	return lowered
}

// outputText gives a value as the one string that an output can hold. A list of
// text is joined by commas. Any other collection is JSON, which keeps its types.
func (s scope) outputText(v *value.Value) *value.Value {
	notText := func(item *value.Value) bool {
		ty := s.typeOf(item)
		return !item.MaybeScalar() || ty != cty.String && ty != cty.DynamicPseudoType
	}
	switch {
	case v.Kind == value.Null:
		return value.Str("")
	case isIntrinsic(v):
		return v
	case v.Kind == value.Map, v.Kind == value.List && slices.ContainsFunc(v.Items, notText):
		return s.jsonText(v)
	case v.Kind == value.List:
		return value.NewCall(value.OpJoin, value.Str(","), v)
	}
	ty := s.typeOf(v)
	if !v.Pending() || !ty.IsListType() && !ty.IsSetType() && !ty.IsTupleType() {
		return v
	}
	joined := value.NewCall(value.OpJoin, value.Str(","), v)
	switch {
	case ty.IsTupleType() || ty.ElementType() == cty.String || ty.ElementType() == cty.DynamicPseudoType:
		return joined
	case ty.ElementType().IsPrimitiveType():
		return value.NewConcat(value.Str("["), joined, value.Str("]"))
	}
	return s.jsonText(v.Typed(ty))
}

// resemblesSub reports whether cfn-lint takes literal text for a forgotten
// Fn::Sub (E1029). In a state machine's definition any variable counts.
func (s scope) resemblesSub(text, property string) bool {
	if !strings.Contains(text, "${") {
		return false
	}
	return slices.ContainsFunc(subVariable.FindAllStringSubmatch(text, -1), func(match []string) bool {
		name, _, _ := strings.Cut(match[1], ".")
		return property == "DefinitionString" || strings.HasPrefix(name, "AWS::") || s.declares(name)
	})
}

// inertDescription spaces out what looks like a reference, as a description takes no functions.
func (s scope) inertDescription(text string, limit int) string {
	if s.resemblesSub(text, "") {
		text = strings.ReplaceAll(text, "${", "$ {")
	}
	return cut(strings.ReplaceAll(text, dynamicReference, "{ {resolve:"), limit)
}
