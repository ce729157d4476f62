package merge

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// The numbers of YAML 1.1, as the stack services' readers take them.
var (
	integerForm = regexp.MustCompile(`^[-+]?(0b_*[01][01_]*|0x_*[0-9a-fA-F][0-9a-fA-F_]*|0[0-7_]*|[1-9][0-9_]*(:[0-5]?[0-9])*)$`)
	decimalForm = regexp.MustCompile(`^(([-+]?[0-9][0-9_]*\.[0-9_]*|\.[0-9][0-9_]*)([eE][-+][0-9]+)?` +
		`|[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+\.[0-9_]*|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$`)
)

const (
	// maxDigits keeps the conversion between bases, which is not linear, cheap.
	maxDigits = 4096
	// colonBase is the base of a number with colons: 1:30 is 90.
	colonBase = 60
)

func unknownTag(tag string) error {
	return fmt.Errorf("the tag %s has no meaning here; remove it, or use a function's short form such as !Ref", tag)
}

// readScalar reads a scalar that has a standard tag, or neither tag nor quotes.
func readScalar(text, tag string) (*value.Value, error) {
	switch tag {
	case "":
		return readPlain(text)
	case yamldoc.StringTag, yamldoc.TimestampTag:
		return value.Str(text), nil
	case yamldoc.FloatTag:
		return readDecimal(text)
	case yamldoc.NullTag:
		return value.Nil, nil
	case yamldoc.IntTag:
		return readAs(value.Number, text, tag)
	case yamldoc.BoolTag:
		return readAs(value.Bool, text, tag)
	}
	return nil, unknownTag(tag)
}

// readAs reads a scalar that must be of the kind that its tag names.
func readAs(kind value.Kind, text, tag string) (*value.Value, error) {
	scalar, err := readPlain(text)
	if err != nil {
		return nil, err
	}
	if scalar.Kind != kind {
		return nil, fmt.Errorf("%q is no %s; remove the tag", text, tag)
	}
	return scalar, nil
}

func readPlain(text string) (*value.Value, error) {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return value.Nil, nil
	case "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE":
		return value.True, nil
	case "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE":
		return value.False, nil
	}
	mayBeNumber := text[0] <= '9' // a sign, a point or a digit; this spares most words the patterns
	switch {
	case mayBeNumber && integerForm.MatchString(text):
		return readInteger(text)
	case mayBeNumber && decimalForm.MatchString(text):
		return readDecimal(text)
	}
	return value.Str(text), nil
}

// splitNumber drops a number's sign and underscores, and splits it at its colons.
func splitNumber(text string) (places []string, negative bool) {
	text = strings.ReplaceAll(text, "_", "")
	text, negative = strings.CutPrefix(text, "-")
	return strings.Split(strings.TrimPrefix(text, "+"), ":"), negative
}

// readInteger is given text that matches integerForm, so each place parses.
func readInteger(text string) (*value.Value, error) {
	if len(text) > maxDigits {
		return nil, fmt.Errorf("a number has over %d digits; put it in quotes", maxDigits)
	}
	places, negative := splitNumber(text)
	sum, _ := new(big.Int).SetString(places[0], 0)
	for _, place := range places[1:] {
		digit, _ := strconv.ParseInt(place, 10, 64)
		sum.Mul(sum, big.NewInt(colonBase))
		sum.Add(sum, big.NewInt(digit))
	}
	if negative {
		sum.Neg(sum)
	}
	return &value.Value{Kind: value.Number, Text: sum.String()}, nil
}

// readDecimal keeps a point in the result, so that 1.0 is not written back as an integer.
func readDecimal(text string) (*value.Value, error) {
	places, negative := splitNumber(text)
	sum := 0.0
	for _, place := range places {
		digit, err := strconv.ParseFloat(place, 64)
		sum = sum*colonBase + digit
		if err != nil || math.IsInf(sum, 0) || math.IsNaN(sum) {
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
