package template

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// Format is a file format for templates, and also its file name extension.
type Format string

// The formats that every service reads.
const (
	YAML Format = "yaml"
	JSON Format = "json"
)

// Render writes a wholly known document, with a newline at the end. Keys are sorted,
// except where templates have a conventional order. The YAML reads the same under
// versions 1.1 and 1.2. Any format but JSON gives YAML.
func Render(doc *value.Value, format Format) []byte {
	if format == JSON {
		return yamldoc.WriteJSON(doc, topOrder)
	}
	return yamldoc.WriteYAML(doc, topOrder)
}

// One order serves every service, and no Dialect is asked for it, because Render is also
// given hand-written documents whose service is not known.
var (
	topOrder = &yamldoc.KeyOrder{
		Rank: inEitherCase(
			"AWSTemplateFormatVersion", "ROSTemplateFormatVersion", "heat_template_version",
			"Transform", "Description", "Metadata", "parameter_groups", "Parameters",
			"Rules", "Mappings", "Locals", "Conditions", "Resources", "Outputs",
		),
		Below: orderOfSection,
	}
	// sectionOrder leaves the names of parameters, resources and outputs sorted.
	sectionOrder = &yamldoc.KeyOrder{
		Below: func(string) *yamldoc.KeyOrder { return declarationOrder },
	}
	declarationOrder = &yamldoc.KeyOrder{
		Rank: inEitherCase(
			"Type", "Description", "Condition", "Count", "external_id", "DependsOn", "depends_on",
			"DeletionPolicy", "deletion_policy", "UpdateReplacePolicy", "Properties", "Default", "Value",
		),
	}
)

func orderOfSection(key string) *yamldoc.KeyOrder {
	switch strings.ToLower(key) {
	case "parameters", "resources", "outputs":
		return sectionOrder
	}
	return nil
}

// inEitherCase ranks keys in the order given, as they are and in lower case. The ranks are
// below zero, so that all other keys come after them.
func inEitherCase(keys ...string) map[string]int {
	ranks := map[string]int{}
	for i, key := range keys {
		rank := i - len(keys)
		ranks[key] = rank
		ranks[strings.ToLower(key)] = rank
	}
	return ranks
}
