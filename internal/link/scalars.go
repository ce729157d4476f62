package link

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

func (c *checker) scalar(v *value.Value, node *schema.Node) *value.Value {
	if strings.Contains(v.Text, "{{") && !c.byHand {
		if reason := c.stack.dialect.Expresses(v); reason != "" {
			return c.pending(value.NewOpaque(reason).Typed(cty.String), node)
		}
	}
	converted, fault := convertScalar(v, node)
	if converted == nil {
		return c.invalid(node, "%s %s for %s", c.entry.Type, fault, c.property())
	}
	// What the user wrote into the template is theirs to answer for.
	exact := c.stack.dialect.ExactValues()
	if fault == "" && !strings.Contains(v.Text, "{{") {
		fault, exact = misspelt(converted, node), exact && !c.byHand && !v.Is(value.Verbatim)
	}
	if fault == "" {
		return converted
	}
	if exact {
		return c.invalid(node, "%s %s for %s", c.entry.Type, fault, c.property())
	}
	c.found.Add(diag.Warning, diag.DoubtfulValue, c.entry.owner.At(""), "by the built-in schema, which may be out of date, %s %s for %s; check the value", c.entry.Type, fault, c.property())
	c.found[len(c.found)-1].Property = c.property()
	return converted
}

// convertScalar gives a scalar the type that a node wants, or returns nil. A
// fault beside a value means that it is outside the node's list or range.
func convertScalar(v *value.Value, node *schema.Node) (converted *value.Value, fault string) {
	switch node.Kind {
	case schema.String:
		if v.Kind != value.String {
			v = value.Str(v.Text)
		}
	case schema.Bool:
		if !strings.EqualFold(v.Text, "true") && !strings.EqualFold(v.Text, "false") {
			return nil, "takes true or false, not " + v.String() + ","
		}
		return value.Boolean(strings.EqualFold(v.Text, "true")), ""
	case schema.Number:
		n, err := strconv.ParseFloat(v.Text, 64)
		if v.Kind != value.Number {
			parsed, parseErr := cty.ParseNumberVal(v.Text)
			if err != nil || parseErr != nil || parsed.AsBigFloat().IsInf() || n == 0 && strings.ContainsAny(v.Text, "eE") {
				return nil, "takes a number, not " + v.String() + ","
			}
			v = value.FromCty(parsed)
		}
		if node.Min != nil && n < *node.Min || node.Max != nil && n > *node.Max || node.Integer && strings.Contains(v.Text, ".") {
			return v, "does not take " + v.Text
		}
	}
	if len(node.Enum) > 0 && !slices.ContainsFunc(node.Enum, func(allowed string) bool { return strings.EqualFold(allowed, v.Text) }) {
		return v, fmt.Sprintf("takes one of %s, not %s,", strings.Join(node.Enum[:min(len(node.Enum), 12)], ", "), v)
	}
	return v, ""
}

// patterns holds the schemas' patterns, compiled.
var patterns sync.Map

// misspelt says how text is outside a node's length or pattern, or returns "".
func misspelt(v *value.Value, node *schema.Node) string {
	if node.MaxLength > 0 && utf8.RuneCountInString(v.Text) > node.MaxLength {
		return fmt.Sprintf("takes at most %d characters", node.MaxLength)
	}
	// The validator's classes of characters reach beyond ASCII, and Go's do not.
	if node.Pattern == "" || utf8.RuneCountInString(v.Text) != len(v.Text) {
		return ""
	}
	pattern, ok := patterns.Load(node.Pattern)
	if !ok {
		pattern, _ = patterns.LoadOrStore(node.Pattern, regexp.MustCompile(node.Pattern))
	}
	if re := pattern.(*regexp.Regexp); re.MatchString(v.Text) || re.MatchString(strings.TrimSuffix(v.Text, "\n")) {
		return ""
	}
	return fmt.Sprintf("takes text that matches %s, not %.80q,", node.Pattern, v.Text)
}
