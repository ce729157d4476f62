package cloudformation

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
	"github.com/stackferry/stackferry/internal/template"
)

// language is the service's template.Dialect.
type language struct{ known dialect.Spellings }

var pseudoParameters = intrinsic.Pseudos(map[string]*value.Value{
	value.Account:   intrinsic.Ref("AWS::AccountId"),
	value.Region:    intrinsic.Ref("AWS::Region"),
	value.Partition: intrinsic.Ref("AWS::Partition"),
	value.DNSSuffix: intrinsic.Ref("AWS::URLSuffix"),
	value.Zones:     value.Pair("Fn::GetAZs", value.Str("")),
	// A stack's id is an ARN that ends in stack/NAME/UUID.
	value.StackToken: intrinsic.Field(0, "-", intrinsic.Field(2, "/", intrinsic.Ref("AWS::StackId"))),
	// The fourth field of a UUID is drawn at random even where the others hold the time.
	value.ShortToken: intrinsic.Field(3, "-", intrinsic.Field(2, "/", intrinsic.Ref("AWS::StackId"))),
})

const (
	// dynamicReferenceStart starts text that the service replaces by a stored value.
	dynamicReferenceStart = "{{resolve:"
	// replacePolicyKey is to a replacement what DeletionPolicy is to a deletion.
	replacePolicyKey = "UpdateReplacePolicy"
)

func (language) Name() string      { return "cloudformation" }
func (language) Provider() string  { return "aws" }
func (language) ExactValues() bool { return true }

func (language) Nesting() template.Nesting {
	return template.Nesting{
		Type:               "AWS::CloudFormation::Stack",
		URLProperty:        "TemplateURL",
		ParametersProperty: "Parameters",
		OutputPrefix:       "Outputs.",
		Depth:              5,
		Stacks:             2000,
	}
}

// Quotas has the size of a template that is read from S3.
func (language) Quotas() template.Quotas {
	return template.Quotas{
		Resources:     500,
		Bytes:         1_000_000,
		Parameters:    200,
		Outputs:       200,
		TreeResources: 2500,
	}
}

func (language) Expresses(v *value.Value) string {
	isMap := v.Type.IsMapType() || v.Type.IsObjectType()
	if isMap && v.Pending() && v.Kind != value.Opaque {
		return "a CloudFormation output is text, and cannot hold a map that is not known yet; output its entries one by one"
	}
	return dialect.Refusal(outputText(dialect.NewScope(template.New()), v), refusePart)
}

func refusePart(part *value.Value) string {
	// The service looks for these after it has evaluated the functions, so cutting the
	// text into pieces would not make it literal.
	if part.Kind == value.String && strings.Contains(part.Text, dynamicReferenceStart) {
		return `CloudFormation reads "` + dynamicReferenceStart + `" as a dynamic reference, and has no escape for it; change the text`
	}
	return pseudoParameters.Refusal(Format.Service, part)
}

// IsCall also knows Fn::Transform, which may stand beside other keys.
func (language) IsCall(v *value.Value) bool {
	return intrinsic.IsCall(v) || v.Get("Fn::Transform") != nil
}

func (l language) Read(doc *value.Value) (*template.Template, error) {
	t, err := Format.Read(doc, l.known, intrinsic.LiftCall)
	if err != nil {
		return nil, err
	}
	for _, r := range t.Resources {
		// Retain covers replacement too, which DeletionPolicy alone does not.
		if r.Retain && r.Attributes.TextAt(replacePolicyKey) != dialect.Retain {
			r.Retain = false
			r.Attributes = r.Attributes.Set(Format.DeletionPolicy, value.Str(dialect.Retain))
		}
	}
	return t, nil
}
