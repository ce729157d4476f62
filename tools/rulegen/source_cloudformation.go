package main

import (
	"encoding/json"
	"errors"

	"github.com/stackferry/stackferry/internal/schema"
)

// specFile is db.json.gz of the npm package @aws-cdk/aws-service-spec.
type specFile struct {
	Schema struct {
		Resource, TypeDefinition struct{ Entities []specEntity }
	}
}

type specEntity struct {
	ID                                  string `json:"$id"`
	CloudFormationType                  string
	Properties, Attributes              map[string]specProperty
	PrimaryIdentifier, CfnRefIdentifier []string
	IsStateful                          bool
}

type specProperty struct {
	Type     specType
	Required bool
	// DefaultValue is JSON text.
	DefaultValue                  string
	CausesReplacement, Deprecated string
}

type specType struct {
	Type          string
	AllowedValues []any
	Element       *specType
	Reference     struct {
		ID string `json:"$ref"`
	}
}

func readCloudFormation(file, lintDir string) (types, error) {
	if lintDir == "" {
		return nil, errors.New("-cloudformation needs -cfn-lint, the folder of the Python package cfnlint")
	}
	var source specFile
	if err := readJSON(file, &source); err != nil {
		return nil, err
	}
	spec := specReader{definitions: map[string]specEntity{}, open: map[string]bool{}}
	for _, definition := range source.Schema.TypeDefinition.Entities {
		spec.definitions[definition.ID] = definition
	}
	all := types{}
	for _, r := range source.Schema.Resource.Entities {
		t := &schema.Type{
			Body:       prune(spec.object(r.Properties), maxNodes),
			Attributes: spec.object(r.Attributes).Fields,
			Identifier: r.PrimaryIdentifier,
			Ref:        r.CfnRefIdentifier,
			Stateful:   r.IsStateful,
		}
		if len(t.Ref) == 0 {
			t.Ref = t.Identifier
		}
		all[r.CloudFormationType] = t
	}
	return all, addLintFacts(all, lintDir)
}

// specReader expands named definitions in place.
type specReader struct {
	definitions map[string]specEntity
	// open holds the definitions being expanded, to cut off recursion.
	open map[string]bool
}

func (r specReader) object(properties map[string]specProperty) *schema.Node {
	body := object()
	for name, p := range properties {
		n := r.node(p.Type)
		n.Required = p.Required
		n.CreateOnly = p.CausesReplacement == "yes"
		n.Deprecated = p.Deprecated != "" && p.Deprecated != "NONE"
		var value any
		if json.Unmarshal([]byte(p.DefaultValue), &value) == nil {
			n.Default = scalarText(value)
		}
		body.Fields[name] = n
	}
	return body
}

func (r specReader) node(t specType) *schema.Node {
	switch t.Type {
	case "tag":
		return &schema.Node{Kind: schema.Object, Fields: map[string]*schema.Node{
			"Key":   {Kind: schema.String, Required: true},
			"Value": {Kind: schema.String},
		}}
	case "ref":
		id := t.Reference.ID
		definition, known := r.definitions[id]
		if !known || r.open[id] {
			return &schema.Node{Kind: schema.Any}
		}
		r.open[id] = true
		defer delete(r.open, id)
		return r.object(definition.Properties)
	}
	n := &schema.Node{Kind: serviceKind(t.Type), Integer: t.Type == "integer", Enum: enumText(t.AllowedValues)}
	if t.Element != nil {
		n.Elem = r.node(*t.Element)
	}
	return n
}
