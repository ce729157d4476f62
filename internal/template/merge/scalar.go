package merge

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// The numbers of YAML 1.1, as the stack services' readers take them.
var (
	integer = regexp.MustCompile(`^[-+]?(0b_*[01][01_]*|0x_*[0-9a-fA-F][0-9a-fA-F_]*|0[0-7_]*|[1-9][0-9_]*(:[0-5]?[0-9])*)$`)
	decimal = regexp.MustCompile(`^(([-+]?[0-9][0-9_]*\.[0-9_]*|\.[0-9][0-9_]*)([eE][-+][0-9]+)?` +
		`|[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+\.[0-9_]*|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$`)
)

// maxDigits keeps the conversion between bases, which is not linear, cheap.
const maxDigits = 4096

func unknownTag(tag string) error {
	return fmt.Errorf("the tag %s has no meaning here; remove it, or use a function's short form such as !Ref", tag)
}

// scalar reads a scalar that has a standard tag, or neither tag nor quotes.
func scalar(text, tag string) (*value.Value, error) {
	var want value.Kind
	switch tag {
	case "":
		return plain(text)
	case "!!str", "!!timestamp":
		return value.Str(text), nil
	case "!!float":
		return fraction(text)
	case "!!null":
		return value.Nil, nil
	case "!!int":
		want = value.Number
	case "!!bool":
		want = value.Bool
	default:
		return nil, unknownTag(tag)
	}
	v, err := plain(text)
	if err == nil && v.Kind != want {
		return nil, fmt.Errorf("%q is no %s; remove the tag", text, tag)
	}
	return v, err
}

func plain(text string) (*value.Value, error) {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return value.Nil, nil
	case "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE":
		return value.True, nil
	case "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE":
		return value.False, nil
	}
	switch {
	case text[0] > '9':
	case integer.MatchString(text):
		return whole(text)
	case decimal.MatchString(text):
		return fraction(text)
	}
	return value.Str(text), nil
}

// places splits a number at the colons of base 60.
func places(text string) (parts []string, negative bool) {
	text, negative = strings.CutPrefix(strings.ReplaceAll(text, "_", ""), "-")
	return strings.Split(strings.TrimPrefix(text, "+"), ":"), negative
}

func whole(text string) (*value.Value, error) {
	if len(text) > maxDigits {
		return nil, fmt.Errorf("a number has over %d digits; put it in quotes", maxDigits)
	}
	parts, negative := places(text)
	n, _ := new(big.Int).SetString(parts[0], 0)
	for _, part := range parts[1:] {
		digit, _ := strconv.ParseInt(part, 10, 64)
		n.Add(n.Mul(n, big.NewInt(60)), big.NewInt(digit))
	}
	if negative {
		n.Neg(n)
	}
	return &value.Value{Kind: value.Number, Text: n.String()}, nil
}

func fraction(text string) (*value.Value, error) {
	parts, negative := places(text)
	sum := 0.0
	for _, part := range parts {
		f, err := strconv.ParseFloat(part, 64)
		if sum = sum*60 + f; err != nil || math.IsInf(sum, 0) || math.IsNaN(sum) {
			return nil, fmt.Errorf("%.40s is not a number that a template can hold; put it in quotes", text)
		}
	}
	if negative {
		sum = -sum
	}
	digits := strconv.FormatFloat(sum, 'f', -1, 64)
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	return &value.Value{Kind: value.Number, Text: digits}, nil
}
