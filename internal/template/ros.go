package template

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// ros is Alibaba Cloud's Resource Orchestration Service.
type ros struct{}

var (
	rosPseudos = pseudos{
		// ALIYUN::AccountId is the caller, who may be a RAM user.
		value.Account:    ref("ALIYUN::TenantId"),
		value.Region:     ref("ALIYUN::Region"),
		value.StackToken: field(0, "-", ref("ALIYUN::StackId")),
	}
	rosTypes = [...]string{
		Text: "String", Number: "Number", Bool: "Boolean", TextList: "CommaDelimitedList", NumberList: "CommaDelimitedList",
	}
)

func (ros) Name() string     { return "ros" }
func (ros) Provider() string { return "alicloud" }

func (ros) ExactValues() bool { return false }

func (ros) Nesting() Nesting {
	return Nesting{Type: "ALIYUN::ROS::Stack", URLProperty: "TemplateURL", ParametersProperty: "Parameters", OutputPrefix: "Outputs.", NeedsURL: true, Depth: 4, Stacks: 200}
}

// Quotas has the lower of the two limits on resources that Alibaba Cloud publishes.
func (ros) Quotas() Quotas { return Quotas{Resources: 200, Bytes: 524288, Parameters: 200} }

func (ros) Expresses(v *value.Value) string {
	return refusal(v, func(part *value.Value) string { return rosPseudos.refuses("ROS", part) })
}

func (ros) Document(t *Template) *value.Value {
	l := intrinsics{
		scope: newScope(t), pseudos: rosPseudos, attribute: rosAttribute, base64: rosBase64, asText: rosText,
		mistaken: func(_, _ string) bool { return false },
	}
	doc := fields{"ROSTemplateFormatVersion": value.Str("2015-09-01")}
	doc.put("Description", value.Str(cut(t.Description, 1024)))
	doc.put("Resources", section(t.Resources, func(_ string, r *Resource) fields { return l.resource(r) }))
	doc.put("Outputs", section(t.Outputs, func(_ string, o *Output) fields {
		f := fields{"Value": l.lower(o.Value, "")}
		f.put("Description", value.Str(cut(o.Description, 4000)))
		return f
	}))
	doc.put("Parameters", section(t.Parameters, func(name string, p *Parameter) fields { return rosParameter(p, l.quoted(name)) }))
	return rosSpelling.restore(doc, t)
}

func rosParameter(p *Parameter, quoted bool) fields {
	kind := rosTypes[p.Kind]
	if p.Default != nil && p.Default.Kind == value.List && !survivesCommas(texts(p.Default)) {
		kind = "Json"
	}
	f := parameterFields(p, kind, cut(p.Description, 4000))
	f.put("AssociationProperty", value.Str(p.Type))
	if kind == "Json" && f["Default"] != nil {
		f["Default"] = p.Default
	}
	if quoted && p.Kind == Text {
		f["AllowedPattern"] = value.Str(quotablePattern)
	}
	return f
}

// survivesCommas reports whether a list reads back the same from comma-delimited text.
func survivesCommas(items []string) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, func(s string) bool {
		return s == "" || strings.Contains(s, ",") || s != strings.TrimSpace(s)
	})
}

// rosAttribute reads inside an attribute with Fn::Select, which takes indexes and keys alike.
func rosAttribute(name string, path []string) *value.Value {
	attribute, rest := path[0], path[1:]
	if attribute == "Outputs" && len(rest) > 0 {
		attribute, rest = attribute+"."+rest[0], rest[1:]
	}
	v := getAtt(name, attribute)
	for _, step := range rest {
		v = function("Fn::Select", value.Str(step), v)
	}
	return v
}

// rosBase64 removes the line breaks that Fn::Base64Encode adds, as MIME does.
func rosBase64(text *value.Value) *value.Value {
	return function("Fn::Replace", value.Pair("\n", value.Str("")), value.Pair("Fn::Base64Encode", text))
}

// rosText gives a bool in lower case, however the service spells it.
func rosText(lowered *value.Value, ty cty.Type) *value.Value {
	switch ty {
	case cty.Number:
		return substituted(lowered)
	case cty.Bool:
		words := value.NewMap(fields{"True": value.Str("true"), "False": value.Str("false")})
		return function("Fn::Replace", words, substituted(lowered))
	}
	return lowered
}

// substituted has Fn::Sub turn a lowered scalar into text.
func substituted(lowered *value.Value) *value.Value {
	if name := subName(lowered); name != "" {
		return value.Pair("Fn::Sub", value.Str("${"+name+"}"))
	}
	return function("Fn::Sub", value.Str("${Value}"), value.Pair("Value", lowered))
}
