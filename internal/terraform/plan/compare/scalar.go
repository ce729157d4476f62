package compare

import (
	"crypto/sha1"
	"encoding/base64"
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/terraform/plan/jsonvalue"
)

// sameScalar reports whether a provider may plan theirs when it is given ours.
func sameScalar(ours, theirs *value.Value, at Place) bool {
	switch {
	case ours.Text == theirs.Text:
		return true
	case ours.Kind == value.Number || theirs.Kind == value.Number:
		return sameNumber(ours.Text, theirs.Text)
	case ours.Kind == value.Bool || theirs.Kind == value.Bool:
		return sameBool(ours.Text, theirs.Text)
	}
	return sameText(ours.Text, theirs.Text, at)
}

// exactBelow is where a float64 begins to give two whole numbers one value.
const exactBelow = 1 << 53

// sameNumber allows for providers holding fractions as floats, and whole numbers exactly.
func sameNumber(ours, theirs string) bool {
	a, err := strconv.ParseFloat(ours, 64)
	if err != nil {
		return false
	}
	b, err := strconv.ParseFloat(theirs, 64)
	return err == nil && a == b && math.Abs(a) < exactBelow
}

func sameBool(ours, theirs string) bool {
	isTrue := func(text string) bool { return text == "true" || text == "1" }
	isFalse := func(text string) bool { return text == "false" || text == "0" }
	if isTrue(ours) {
		return isTrue(theirs)
	}
	return isFalse(ours) && isFalse(theirs)
}

func sameText(ours, theirs string, at Place) bool {
	form := target.Planned().FormOf(at.Type, at.Name)
	switch {
	case hasDocumentMarker(ours) && sameJSON(ours, theirs, form): // a policy's spelling matters nowhere
		return true
	case at.Literal:
		return false
	case areSynonyms(ours, theirs, at.Name):
		return true
	}
	switch form {
	case spec.Verbatim:
		return false
	case spec.Hashed:
		plain := decoded(ours)
		return theirs == sha1Hex(ours) || theirs == sha1Hex(plain) || theirs == plain || ours == decoded(theirs)
	case spec.CaseFolded:
		return strings.EqualFold(ours, theirs)
	case spec.DomainName:
		return strings.EqualFold(strings.TrimSuffix(ours, "."), strings.TrimSuffix(theirs, "."))
	case spec.Trimmed:
		trimmed := strings.TrimSpace(ours)
		return trimmed == strings.TrimSpace(theirs) || theirs == sha1Hex(trimmed)
	}
	return sameJSON(ours, theirs, form)
}

func areSynonyms(ours, theirs, argument string) bool {
	for _, synonyms := range target.Planned().Synonyms {
		if !synonyms.Arguments.Match(argument) {
			continue
		}
		if synonyms.ByNumber[ours] == strings.ToLower(theirs) || synonyms.ByNumber[theirs] == strings.ToLower(ours) {
			return true
		}
	}
	return false
}

func hasDocumentMarker(text string) bool {
	for _, document := range target.Planned().Documents {
		if strings.Contains(text, `"`+document.Marker+`"`) {
			return true
		}
	}
	return false
}

// sameJSON reports whether two texts are JSON that means the same.
func sameJSON(ourText, theirText string, form spec.Form) bool {
	if !jsonvalue.Valid([]byte(ourText)) || !jsonvalue.Valid([]byte(theirText)) {
		return false
	}
	ours := jsonvalue.Parse([]byte(ourText))
	theirs := jsonvalue.Parse([]byte(theirText))
	for _, document := range target.Planned().Documents {
		if ours.Get(document.Marker) != nil {
			return value.Same(document.Normal(ours), document.Normal(theirs))
		}
	}
	if form == spec.Completed {
		// Where nothing is known of the place, any list may be a set and any object may gain entries.
		return Values(ours, theirs, Place{}).Agrees()
	}
	return value.Same(ours, theirs)
}

func sha1Hex(text string) string {
	sum := sha1.Sum([]byte(text))
	return hex.EncodeToString(sum[:])
}

// decoded returns the bytes that base64 text stands for, and any other text as it is.
func decoded(text string) string {
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return text
	}
	return string(data)
}
