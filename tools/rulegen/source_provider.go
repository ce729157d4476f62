package main

import (
	"fmt"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/schema"
)

// providerFile is what "terraform providers schema -json" prints. It is not
// read with terraform-json, because providerFacts extends it.
type providerFile struct {
	Providers map[string]struct {
		Resources   map[string]struct{ Block providerBlock } `json:"resource_schemas"`
		DataSources map[string]struct{ Block providerBlock } `json:"data_source_schemas"`
	} `json:"provider_schemas"`
}

// providerFacts is what attributes and blocks share. Terraform prints only the
// first two fields; the rest can be read from a provider's source.
type providerFacts struct {
	Computed, Deprecated bool

	ForceNew bool `json:"force_new"`
	Integer  bool
	Removed  *string
	Default  any
	// DiffSuppress means that the provider may leave the default unapplied.
	DiffSuppress  bool  `json:"diff_suppress"`
	AllowedValues []any `json:"allowed_values"`
	Min, Max      *float64
}

type providerAttribute struct {
	providerFacts
	Type   cty.Type
	Nested *struct {
		providerBlock
		Mode string `json:"nesting_mode"`
	} `json:"nested_type"`
	Required, Optional, Sensitive bool
}

type providerBlock struct {
	Deprecated bool
	Attributes map[string]providerAttribute
	Blocks     map[string]struct {
		providerFacts
		Block    providerBlock
		Mode     string `json:"nesting_mode"`
		MinItems int    `json:"min_items"`
		MaxItems int    `json:"max_items"`
	} `json:"block_types"`
}

func readProvider(file string) (types, error) {
	var source providerFile
	if err := readJSON(file, &source); err != nil {
		return nil, err
	}
	if len(source.Providers) != 1 {
		return nil, fmt.Errorf("%s describes %d providers; print the schema in a folder that requires just one", file, len(source.Providers))
	}
	all := types{}
	for _, provider := range source.Providers {
		for name, s := range provider.Resources {
			all[name] = &schema.Type{Body: s.Block.node()}
		}
		for name, s := range provider.DataSources {
			all["data."+name] = &schema.Type{Body: s.Block.node()}
		}
	}
	return all, nil
}

func (b providerBlock) node() *schema.Node {
	body := object()
	for name, a := range b.Attributes {
		n := typeNode(a.Type)
		if a.Nested != nil {
			n = nest(a.Nested.Mode, a.Nested.node())
		}
		n.Required = a.Required
		n.Sensitive = a.Sensitive
		n.ReadOnly = !a.Required && !a.Optional
		a.apply(n)
		body.Fields[name] = n
	}
	for name, nested := range b.Blocks {
		n := nest(nested.Mode, nested.Block.node())
		nested.apply(n)
		n.Block = true
		n.Required = nested.MinItems > 0
		n.Single = isSequence(n) && nested.MaxItems == 1
		n.Deprecated = n.Deprecated || nested.Block.Deprecated
		body.Fields[name] = n
	}
	return body
}

func (f providerFacts) apply(n *schema.Node) {
	n.Computed = f.Computed
	n.CreateOnly = f.ForceNew
	n.Integer = f.Integer
	n.Deprecated = f.Deprecated || f.Removed != nil
	if !f.DiffSuppress {
		n.Default = scalarText(f.Default)
	}
	constrain(n, f.AllowedValues, f.Min, f.Max)
}

func nest(mode string, body *schema.Node) *schema.Node {
	switch kind := schema.Kind(mode); kind {
	case schema.List, schema.Set, schema.Map:
		return &schema.Node{Kind: kind, Elem: body}
	default:
		return body
	}
}

func typeNode(t cty.Type) *schema.Node {
	switch {
	case t == cty.String:
		return &schema.Node{Kind: schema.String}
	case t == cty.Number:
		return &schema.Node{Kind: schema.Number}
	case t == cty.Bool:
		return &schema.Node{Kind: schema.Bool}
	case t.IsListType():
		return &schema.Node{Kind: schema.List, Elem: typeNode(t.ElementType())}
	case t.IsSetType():
		return &schema.Node{Kind: schema.Set, Elem: typeNode(t.ElementType())}
	case t.IsMapType():
		return &schema.Node{Kind: schema.Map, Elem: typeNode(t.ElementType())}
	case t.IsObjectType():
		n := object()
		for name, field := range t.AttributeTypes() {
			n.Fields[name] = typeNode(field)
		}
		return n
	}
	return &schema.Node{Kind: schema.Any}
}
