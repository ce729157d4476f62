package secret

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// Text is scanned by pattern, not parsed: it may be JSON, YAML, a script or a settings
// file, or one of them inside another, and parts of it may not be known.

// longestValue bounds the search for the end of a value, so that a scan takes linear time.
const longestValue = 8192

// mostNested bounds the keys that are read within one value, as in a=b=c, for the same reason.
const mostNested = 4

// span is the stretch of a text that is given to a key.
type span struct {
	key        string
	start, end int
	// quote is what encloses it: ", ', or \" in JSON within JSON. It is empty if nothing does.
	quote   string
	verdict verdict
}

var (
	// assignment matches up to the value of KEY=, "key": and --key, the last also in a JSON list.
	assignment = regexp.MustCompile(`([A-Za-z_][\w.-]*)(\\*["']\]?)?[ \t]*(=>|:=|==?|:)[ \t]*|--([A-Za-z][\w-]*)(?:[ \t]+|\\*",\s*)`)
	// urlPassword matches scheme://user:password@, where the password may hold an @ itself.
	urlPassword = regexp.MustCompile(`://[^/\s:"']*:([^\s"@]+(?:@[^\s"@/,:]*)*)@`)
	// portAndPath tells host:8080/a@b from a password.
	portAndPath  = regexp.MustCompile(`^(\d+|\x00)[/,?]`)
	openingQuote = regexp.MustCompile(`^\\*["']`)
	// bareEnd ends a value without quotes. A separator does so only before a space or the next key.
	bareEnd = regexp.MustCompile(`[\s"']|\\+["nr]|[,;&)}]+(\s|$|\\*["']|[\w. -]+=)`)
	lineEnd = regexp.MustCompile(`[ \t]+#|[ \t]*(\r|\n|\\n|$)`)
	// codeText is an expression of a program, such as getenv( or config.password.
	codeText = regexp.MustCompile(`^([A-Za-z_][\w.:]*[(\[]|[A-Za-z_]+(\.[A-Za-z_]+)+$|[-\[{]|\$\w|![A-Z][A-Za-z]+( |$))`)
)

// assigned returns the values in a text that are given to a key that is wanted, in order.
func assigned(text string, wanted func(key string) bool) []span {
	var spans []span
	// bareUntil is where the last value without quotes ends, and nested counts the keys within it.
	var bareUntil, nested int
	for _, match := range assignment.FindAllStringSubmatchIndex(text, -1) {
		if match[0] >= bareUntil {
			nested = 0
		} else if nested == mostNested {
			continue
		}
		key := group(text, match, 1) + group(text, match, 4)
		operator := group(text, match, 3)
		// Without a space, a colon after a bare key is part of a name, as in secret:prod/db.
		inName := operator == ":" && group(text, match, 2) == "" && text[match[1]-1] == ':'
		if operator == "==" || inName || isNextFlag(text[match[1]:], operator) || !wanted(key) {
			continue
		}
		if s, ok := readValue(text, match[0], match[1], operator); ok {
			s.key = key
			spans = append(spans, s)
			if s.quote == "" && s.start >= bareUntil {
				bareUntil = s.end
			} else if s.start < bareUntil {
				nested++
			}
		}
	}
	return spans
}

// isNextFlag reports whether a flag is followed by another, and so has no value.
func isNextFlag(rest, operator string) bool {
	return operator == "" && strings.HasPrefix(strings.TrimLeft(rest, `\"`), "--")
}

func group(text string, match []int, n int) string {
	if match[2*n] < 0 {
		return ""
	}
	return text[match[2*n]:match[2*n+1]]
}

// readValue finds the end of the value that starts at start, for the key at keyStart.
func readValue(text string, keyStart, start int, operator string) (span, bool) {
	rest := text[start:min(len(text), start+longestValue)]
	if wrapper := wrapperStart.FindStringSubmatch(rest); wrapper != nil {
		start += len(wrapper[1])
		rest = rest[len(wrapper[1]):]
	}
	if quote := openingQuote.FindString(rest); quote != "" {
		length := quotedLength(rest[len(quote):], quote)
		start += len(quote)
		return span{start: start, end: start + length, quote: quote}, length > 0
	}
	// A space after KEY= leaves the key empty in a script.
	if operator == "=" && text[start-1] != '=' && !strings.Contains(text[keyStart:start], " =") {
		return span{}, false
	}
	ending := bareEnd
	if operator == ":" {
		before := strings.TrimRight(text[:keyStart], " \t-\"'")
		startsLine := before == "" || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, `\n`)
		inBraces := strings.HasSuffix(before, "{") || strings.HasSuffix(before, ",")
		quotedKey := strings.Contains(text[keyStart:start], `"`)
		switch {
		case quotedKey, inBraces:
		case startsLine:
			ending = lineEnd
		case !authScheme.MatchString(rest): // prose, as in "Enter your password: then wait"
			return span{}, false
		}
	}
	scheme := len(authScheme.FindString(rest))
	length := len(rest)
	if match := ending.FindStringIndex(rest[scheme:]); match != nil {
		length = scheme + match[0]
	}
	return span{start: start, end: start + length}, length > 0
}

// quotedLength returns how much of text precedes the closing quote, or 0 if the line has none.
func quotedLength(text, quote string) int {
	for i := 0; i < len(text) && text[i] != '\n'; i++ {
		if strings.HasPrefix(text[i:], quote) {
			return i
		}
		if text[i] == '\\' && quote != "'" {
			i++
		}
	}
	return 0
}

// in returns the span's text, with the escapes of JSON undone if it stands in double quotes.
func (s span) in(text string) string {
	raw := text[s.start:s.end]
	if !s.inDoubleQuotes() {
		return raw
	}
	for range min(len(s.quote), 2) {
		var plain string
		if json.Unmarshal([]byte(`"`+raw+`"`), &plain) != nil {
			break
		}
		raw = plain
	}
	return raw
}

func (s span) inDoubleQuotes() bool { return strings.HasSuffix(s.quote, `"`) }

// scan returns the spans of a text that are or may be secret, in order and without overlap.
func scan(text string) []span {
	spans := inURLs(text)
	if hasKeyStem(text) && strings.ContainsAny(text, "=:-") {
		wanted := func(key string) bool { return strengthOf(key) != unrelated || isPairField(key) }
		for _, s := range paired(text, assigned(withoutStores(text), wanted)) {
			s.verdict = weighInText(s, s.in(text), text[s.end:])
			if s.verdict != open {
				spans = append(spans, s)
			}
		}
	}
	return disjoint(spans)
}

func inURLs(text string) []span {
	if !strings.Contains(text, "@") || !strings.Contains(text, "://") {
		return nil
	}
	var spans []span
	for _, match := range urlPassword.FindAllStringSubmatchIndex(text, -1) {
		password := group(text, match, 1)
		if !portAndPath.MatchString(password) && !holdsNoSecret(password) {
			spans = append(spans, span{key: "password", start: match[2], end: match[3], verdict: sure})
		}
	}
	return spans
}

// variableName is a name that a program may have given to a password, as in connect(password=db_password).
var variableName = regexp.MustCompile(`^[a-z_]+([A-Z][a-z]+)*$`)

// weighInText is weigh for text that may be a program, where a value without quotes may be code.
// after is what follows the value.
func weighInText(s span, text, after string) verdict {
	judged := weigh(s.key, text)
	if s.quote != "" || judged == open {
		return judged
	}
	isSetting := s.key == strings.ToUpper(s.key)
	isArgument := strings.HasPrefix(after, ",") || strings.HasPrefix(after, ")")
	switch {
	case codeText.MatchString(text), variableName.MatchString(text) && isArgument:
		return open
	case variableName.MatchString(text) && !isSetting:
		return doubtful
	}
	return judged
}

// disjoint sorts spans, and joins those that overlap.
func disjoint(spans []span) []span {
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var kept []span
	for _, s := range spans {
		if len(kept) == 0 || s.start >= kept[len(kept)-1].end {
			kept = append(kept, s)
			continue
		}
		last := &kept[len(kept)-1]
		last.end = max(last.end, s.end)
		last.verdict = max(last.verdict, s.verdict)
	}
	return kept
}
