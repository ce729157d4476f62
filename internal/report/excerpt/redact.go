package excerpt

import (
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/model/secret"
)

const hiddenText = "(hidden)"

// Lines are judged by pattern, not by the lexer: the file may not parse, and after
// one lost quote the lexer takes every later string for code.
var (
	// leadingName matches the name that starts an assignment, bare or in quotes.
	leadingName = regexp.MustCompile(`^(?:([A-Za-z_][\w-]*)\s*=(?:[^=]|$)|"([A-Za-z_][\w-]*)"\s*[:=])`)
	// assignedName matches a name that is given a value anywhere in a line, even in JSON within a string.
	assignedName = regexp.MustCompile(`([A-Za-z_][\w-]*)\\?"?\s*[:=]`)
	// urlSecret matches the credentials before a URL's host, and those in its query.
	urlSecret = regexp.MustCompile(`(?i)(://)[^/@\s"]+(@)|([?&][\w-]*(?:key|token|sig|signature|password)=)[^&\s"]+`)

	quoted  = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	comment = regexp.MustCompile(`\s*(#|//|/\*).*`)
)

// assignsSecret reports whether a line gives a value to a name that suggests a
// secret. In a failed root, any variable's default may be one.
func assignsSecret(text string, failed bool) bool {
	for _, match := range assignedName.FindAllStringSubmatch(text, -1) {
		name := match[1]
		if secret.IsName(name) || secret.IsKey(name) {
			return true
		}
		if failed && name == "default" {
			return true
		}
	}
	return false
}

// hideInURLs turns https://me:s3cret@host/?token=s3cret into https://(hidden)@host/?token=(hidden).
func hideInURLs(text string) string {
	return urlSecret.ReplaceAllString(text, "${1}${3}"+hiddenText+"${2}")
}

// nameOnly turns `password = "s3cret"` into `password = (hidden)`. Of a line that assigns nothing, it shows nothing.
func nameOnly(text string) string {
	match := leadingName.FindStringSubmatch(text)
	if match == nil {
		return hiddenText
	}
	name := match[1] + match[2] // one of the two is empty
	return name + " = " + hiddenText
}

// blankStrings empties a line's string literals and drops its comment.
func blankStrings(text string) string {
	// With a quote missing or mistyped, or quotes within an interpolation, there is no telling what is text.
	unbalanced := strings.Contains(quoted.ReplaceAllString(text, ""), `"`)
	mistyped := strings.ContainsAny(text, "'`“”")
	interpolated := strings.Contains(text, "${") || strings.Contains(text, "%{")
	if unbalanced || mistyped || interpolated {
		return nameOnly(text)
	}
	blanked := quoted.ReplaceAllString(text, `"..."`)
	return comment.ReplaceAllString(blanked, "")
}
