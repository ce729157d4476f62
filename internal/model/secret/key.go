package secret

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The name of an argument is the provider's, and IsName judges it alone. A key is the user's
// own, as in a map of environment variables, and is judged together with its value.

// verdict says whether the value under a key is a secret.
type verdict uint8

const (
	open verdict = iota
	doubtful
	sure
)

// strength is how much a key says by itself.
type strength uint8

const (
	unrelated strength = iota
	// hinting has a secret's word inside it, as DB_PASSWORD_PROD has.
	hinting
	// weak is also used for the name of a secret that is kept elsewhere, as DB_SECRET is.
	weak
	strong
)

// keyStems are in every key that is not unrelated. Most text has none, and needs no closer look.
var keyStems = []string{
	"pass", "pwd", "secret", "token", "credential", "auth", "apikey", "_key", "-key", ".key",
	"privatekey", "accesskey", "masterkey",
}

func hasKeyStem(text string) bool {
	lower := strings.ToLower(text)
	return slices.ContainsFunc(keyStems, func(stem string) bool { return strings.Contains(lower, stem) })
}

// These match a key's words, which are in lower case and joined by underscores.
var (
	strongKey = regexp.MustCompile(`(passw(or)?d|passphrase|_pass|_pwd|secret_?(access_?)?key(_base)?|key_?secret|` +
		`(client|app|consumer|jwt|session|cookie|signing|shared)_?secret|private_?key(_pem)?|` +
		`(api|master|license|signing|shared)_?key|(auth|access|api|refresh|bearer|session|bot)_?token)$`)
	weakKey    = regexp.MustCompile(`(^|_)(secret|token|pass|pwd|credentials?|encryption_key|auth_key|authorization)$`)
	hintingKey = regexp.MustCompile(`(^|_)(passw(or)?d|secret_key|api_key)_`)
	// exemptKey matches what has a secret's word and holds none: NOPASSWD, a token that only tells requests apart.
	exemptKey = regexp.MustCompile(`(^|_)(no_?passw(or)?d|encrypted|kms|proxy_pass|fastcgi_pass|existing_secret|pull_secret|` +
		`(client|creation|idempotency|next|page|sync|task|request|continuation|public)_token)($|_)`)
	// pointingKey ends in a word for where something is, or what it is called.
	pointingKey = regexp.MustCompile(`(^|_)(arn|id|identifier|name|path|file|ref|param|parameter|bucket)s?$`)
	// describingKey ends in a word for what stands beside a password: where to connect, and as whom.
	describingKey = regexp.MustCompile(`(^|_)(engine|host|hostname|port|address|endpoint|server|domain|db|dbname|database|` +
		`schema|user|username|login|region|zone|env|environment|stage|driver|protocol|scheme|ssl|sslmode|mode|type|` +
		`version|cluster|url|uri|charset|encoding|timeout|timezone|size)s?$`)
	// settingKey ends in a word for a rule about passwords.
	settingKey = regexp.MustCompile(`_(length|policy|regex|pattern|age|days|lifetime|ttl|encryption|algorithm|header|field|characters|source)$`)
)

// words turns dbPassword, DB_PASSWORD and db.password.2 into db_password.
func words(key string) string {
	var out strings.Builder
	runes := []rune(key)
	for i, r := range runes {
		if !IsLetterOrDigit(r) {
			out.WriteByte('_')
			continue
		}
		if i > 0 && unicode.IsUpper(r) && startsWord(runes, i) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	joined := strings.Trim(out.String(), "_")
	for _, form := range []string{"_b64", "_base64", "_value"} {
		joined = strings.TrimSuffix(joined, form)
	}
	return strings.TrimRight(joined, "_0123456789")
}

// startsWord takes a capital that is not first, such as the P of dbPassword or of DBPassword.
func startsWord(runes []rune, i int) bool {
	lowerNext := i+1 < len(runes) && unicode.IsLower(runes[i+1])
	before := runes[i-1]
	return unicode.IsLower(before) || (IsLetterOrDigit(before) && lowerNext)
}

// IsLetterOrDigit tells the characters that words and secrets are made of from punctuation.
func IsLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func strengthOf(key string) strength {
	if !hasKeyStem(key) {
		return unrelated
	}
	name := words(key)
	switch {
	case exemptKey.MatchString(name):
		return unrelated
	case strongKey.MatchString(name):
		return strong
	case weakKey.MatchString(name):
		return weak
	case hintingKey.MatchString(name) && !describes(key) && !settingKey.MatchString(name):
		return hinting
	}
	return unrelated
}

// IsKey reports whether a key of the user's own suggests a secret, as DB_PASSWORD and apiToken do.
func IsKey(key string) bool { return strengthOf(key) >= weak }

func points(key string) bool { return pointingKey.MatchString(words(key)) }

func describes(key string) bool { return points(key) || describingKey.MatchString(words(key)) }

var (
	// switchText turns something on or off.
	switchText = regexp.MustCompile(`(?i)^(true|false|yes|no|on|off|none|null|nil|enabled|disabled|required|optional|string|\d{1,3})$`)
	// pointerText matches the start of what leads to a secret: a cloud's name for a resource, a URL, a store's prefix.
	pointerText = regexp.MustCompile(`^([a-z]{3}:([\w*\x00-]*:){3}|[a-z][a-z0-9+]*://|(ssm|secretsmanager|secret|vault|kms|file|env|alias)[:/])`)
	// laterText is filled in by something else: {{resolve:...}}, ${X}, $(cmd), $X, $.path, #{X}, <X>, %s.
	laterText = regexp.MustCompile("^\\\\*(\\{\\{|[$#%]\\{|\\$+[(.]|`)|^\\\\*\\$([A-Z_][A-Z_0-9]*|[a-z_]+|\\d)$|^\\$[a-z]+[.:]\\w|^<[\\w. -]+>$|^%[sv]$|^%\\w+%$|^__\\w+__$")
	pathText  = regexp.MustCompile(`^(\.{0,2}|~)(/[\w.\x00-]+)+/?$`)
	fileText  = regexp.MustCompile(`^[\w./-]+\.(pem|key|json|txt|ya?ml|p12|pfx|jks)$`)
	// memberText reads a field of something, as method.request.header.key does.
	memberText = regexp.MustCompile(`^[a-z_]+(\.[A-Za-z_-]+){2,}$`)
	// plainText is a word, or a name made of words: postgres, eu-west-1, prod/db-v2, OAUTH_SECRET.
	plainText  = regexp.MustCompile(`^([A-Z]?[a-z]{1,15}|[A-Z]{1,5}|[A-Z]+(_[A-Z]+)+|([a-z]{1,20}\d?|\d{1,3})([._/ -]([a-z]{1,20}\d?|\d{1,3}))+|\d{1,3})$`)
	authScheme = regexp.MustCompile(`(?i)^'?(bearer|basic|token) +`)
)

// IsPlain reports whether text reads as a word or a name. It could be a poor
// password, but where it stands elsewhere it is far more likely not one.
func IsPlain(text string) bool { return plainText.MatchString(text) }

// holdsNoSecret is true of a switch, and of text that only says where the secret is.
func holdsNoSecret(text string) bool {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == unknownMark || IsLetterOrDigit(r) }) {
		return true
	}
	// Random text in base64 may start with a slash too.
	isPath := fileText.MatchString(text) || (pathText.MatchString(text) && !looksRandom(text))
	return isPath || switchText.MatchString(text) || pointerText.MatchString(text) || laterText.MatchString(text)
}

func looksRandom(text string) bool {
	has := func(class func(rune) bool) bool { return strings.ContainsFunc(text, class) }
	return has(unicode.IsUpper) && has(unicode.IsLower) && has(unicode.IsDigit)
}

// weigh judges text by the key that it stands under.
func weigh(key, text string) verdict {
	said := strengthOf(key)
	if said == unrelated {
		return open
	}
	scheme := authScheme.FindString(text)
	text = text[len(scheme):]
	switch {
	case holdsNoSecret(text):
		return open
	case strings.HasSuffix(words(key), "authorization") && scheme == "": // it names a method
		return open
	case said == hinting && IsPlain(text):
		return open
	case said == hinting, said == weak && IsPlain(text), memberText.MatchString(text):
		return doubtful
	}
	return sure
}
