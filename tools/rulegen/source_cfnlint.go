package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/schema"
)

// lintSchema is the part of JSON Schema that cfn-lint's resource files need.
type lintSchema struct {
	Ref                            string `json:"$ref"`
	Definitions, Properties        map[string]*lintSchema
	Items                          *lintSchema
	AnyOf, OneOf, AllOf            []*lintSchema
	Required                       []string
	ReadOnlyProperties             []string
	DependentExcluded              map[string][]string
	RequiredXor, PrimaryIdentifier []string
	Tagging, SourceURL             any
	Enum                           []any
	Minimum, Maximum               *float64
	Pattern, Format                string
	MaxLength, MaxItems            int
}

// UnmarshalJSON reads true, false and tuples as schemas that say nothing.
func (s *lintSchema) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		return nil
	}
	type plain lintSchema
	return json.Unmarshal(text, (*plain)(s))
}

// unreadableTypes cannot be read back from their services, and so cannot be imported.
var unreadableTypes = []string{
	"AWS::EC2::NetworkAclEntry",
	"AWS::EC2::VPNGatewayRoutePropagation",
	"AWS::IAM::Policy",
	"AWS::SNS::TopicPolicy",
	"AWS::SQS::QueuePolicy",
}

// lintFormats gives the shape of the named formats that cfn-lint enforces.
var lintFormats = map[string]string{
	"AWS::EC2::Image.Id":         `^(ami-[0-9a-z]{8}([0-9a-z]{9})?|resolve:ssm:.+)$`,
	"AWS::EC2::SecurityGroup.Id": `^sg-[[:xdigit:]]{8}([[:xdigit:]]{9})?$`,
	"AWS::EC2::Subnet.Id":        `^subnet-[[:xdigit:]]{8}([[:xdigit:]]{9})?$`,
	"AWS::EC2::VPC.Id":           `^vpc-[[:xdigit:]]{8}([[:xdigit:]]{9})?$`,
	"AWS::IAM::Role.Arn":         `^arn:aws[a-z-]*:iam::\d{12}:role/`,
	"ipv4-network":               `^\d{1,3}(\.\d{1,3}){3}(/\d{1,2})?$`,
	"ipv6-network":               `^[[:xdigit:]:.]+(/\d{1,3})?$`,
}

// lintIndexEntry is a line of a region's index: a type and its file's name.
var lintIndexEntry = regexp.MustCompile(`"([\w:]+)": "([0-9a-f]+)"`)

// addLintFacts brings in what cfn-lint checks in us-east-1, and marks as
// deprecated whatever it would reject as unknown.
func addLintFacts(all types, dir string) error {
	// This module names the types that have attributes beyond their read-only properties.
	lenient, err := os.ReadFile(filepath.Join(dir, "schema", "_getatts.py"))
	if err != nil {
		return fmt.Errorf("-cfn-lint must name the folder of the Python package cfnlint: %w", err)
	}
	dir = filepath.Join(dir, "data", "schemas")
	indexFile := filepath.Join(dir, "providers", "us_east_1.py")
	index, err := os.ReadFile(indexFile)
	if err != nil {
		return err
	}
	files := map[string]string{}
	for _, entry := range lintIndexEntry.FindAllStringSubmatch(string(index), -1) {
		files[entry[1]] = filepath.Join(dir, "resources", entry[2]+".json")
	}
	if len(files) == 0 {
		return fmt.Errorf("%s lists no types; use the version of cfn-lint that NOTICE names", indexFile)
	}
	for name, t := range all {
		if files[name] == "" {
			t.Deprecated = true
			continue
		}
		var root lintSchema
		if err := readJSON(files[name], &root); err != nil {
			return err
		}
		root.apply(t.Body, &root)
		// A type that was never rebuilt for the registry has a made-up Id and no handlers.
		legacy := slices.Equal(root.PrimaryIdentifier, []string{"/properties/Id"}) && root.Tagging == nil && root.SourceURL == nil
		t.NotImportable = legacy || slices.Contains(unreadableTypes, name)
		for key, property := range t.Body.Fields {
			if root.readOnly(key) {
				property.Deprecated = true
			}
		}
		anyProperty := bytes.Contains(lenient, []byte(`"`+name+`"`))
		for key, attribute := range t.Attributes {
			readableProperty := anyProperty && root.hasProperty(key)
			if !root.readOnly(key) && !readableProperty {
				attribute.Deprecated = true
			}
		}
	}
	return nil
}

// readOnly reports whether a dotted name is that of a read-only property.
func (s *lintSchema) readOnly(name string) bool {
	return slices.ContainsFunc(s.ReadOnlyProperties, func(pointer string) bool {
		return strings.ReplaceAll(strings.TrimPrefix(pointer, "/properties/"), "/", ".") == name
	})
}

// hasProperty reports whether a dotted name leads to a property.
func (s *lintSchema) hasProperty(name string) bool {
	if s.Properties[name] != nil {
		return true
	}
	at := s
	for part := range strings.SplitSeq(name, ".") {
		at = s.resolve(at.Properties[part])
		if at == nil {
			return false
		}
	}
	return true
}

// resolve follows references to the definitions of s. It gives nil for one
// that dangles or loops.
func (s *lintSchema) resolve(part *lintSchema) *lintSchema {
	for range len(s.Definitions) + 1 {
		if part == nil || part.Ref == "" {
			return part
		}
		part = s.Definitions[strings.TrimPrefix(part.Ref, "#/definitions/")]
	}
	return nil
}

// apply copies the facts of part, a schema within s, to n.
func (s *lintSchema) apply(n *schema.Node, part *lintSchema) {
	part = s.resolve(part)
	if n == nil || part == nil {
		return
	}
	constrain(n, part.Enum, part.Minimum, part.Maximum)
	s.apply(n.Elem, part.Items)
	switch n.Kind {
	case schema.String:
		n.MaxLength = part.MaxLength
		// Python's patterns that Go cannot read are left unchecked.
		for _, pattern := range []string{part.Pattern, lintFormats[part.Format]} {
			if _, err := regexp.Compile(pattern); pattern != "" && err == nil {
				n.Pattern = pattern
			}
		}
	case schema.List, schema.Set:
		n.MaxLength = part.MaxItems
	}
	for name, field := range n.Fields {
		if slices.Contains(part.Required, name) {
			field.Required = true
		}
		field.Excludes = part.DependentExcluded[name]
		if slices.Contains(part.RequiredXor, name) {
			excluded := slices.Concat(field.Excludes, part.RequiredXor)
			field.Excludes = slices.DeleteFunc(excluded, func(other string) bool { return other == name })
		}
		if property := part.Properties[name]; property != nil {
			s.apply(field, property)
		} else if len(part.Properties) > 0 && !s.inBranch(part, name) {
			field.Deprecated = true
			field.Required = false
		}
	}
}

func (s *lintSchema) inBranch(part *lintSchema, name string) bool {
	return slices.ContainsFunc(slices.Concat(part.AnyOf, part.OneOf, part.AllOf), func(branch *lintSchema) bool {
		branch = s.resolve(branch)
		return branch != nil && branch.Properties[name] != nil
	})
}
