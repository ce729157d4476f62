package config

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/expr"
)

// addRequirements reads the required_providers of a terraform block.
func (m *Module) addRequirements(body *hclsyntax.Body) {
	for _, required := range Nested(body, "required_providers") {
		for name, attribute := range required.Body.Attributes {
			m.addRequirement(name, attribute.Expr)
		}
	}
}

// addRequirement reads either form: name = "~> 4.0", or name = { source = ..., version = ... }.
func (m *Module) addRequirement(name string, x hclsyntax.Expression) {
	m.versions[name] = expr.Constant(x).Text
	object, ok := x.(*hclsyntax.ObjectConsExpr)
	if !ok {
		return
	}
	// The object as a whole is no constant if it lists configuration_aliases.
	for _, item := range object.Items {
		text := strings.ToLower(expr.Constant(item.ValueExpr).Text)
		if text == "" {
			continue
		}
		switch expr.Constant(item.KeyExpr).Text {
		case "source":
			m.providerTypes[name] = text[strings.LastIndex(text, "/")+1:]
		case "version":
			m.versions[name] = text
		}
	}
}

// ProviderType returns the provider that a local name stands for in this module.
func (m *Module) ProviderType(localName string) string {
	return cmp.Or(m.providerTypes[localName], localName)
}

// PinsBefore reports whether the module keeps a provider below a major version.
func (m *Module) PinsBefore(localName string, major int) bool {
	pinned := m.versions[localName]
	if b := m.Block(ProviderPrefix, localName); b != nil && pinned == "" {
		pinned = Constant(b.Body, "version").Text
	}
	constraints, _ := version.NewConstraint(pinned) // Terraform refuses a malformed one
	for _, c := range constraints {
		if staysBefore(strings.TrimSpace(c.String()), major) {
			return true
		}
	}
	return false
}

// staysBefore reports whether one constraint, such as "~> 4.2" or "< 5", excludes a
// major version and all that follow it.
func staysBefore(constraint string, major int) bool {
	bound, err := version.NewVersion(strings.TrimLeft(constraint, "<>=!~ "))
	if err != nil {
		return false
	}
	operator := constraint[0]
	switch {
	case operator == '>' || operator == '!':
		return false
	case bound.Segments()[0] < major:
		return true
	}
	return operator == '<' && bound.Equal(version.Must(version.NewVersion(strconv.Itoa(major))))
}
