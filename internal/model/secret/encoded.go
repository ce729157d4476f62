package secret

import (
	"bytes"
	"compress/gzip"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// Spelling is a secret in another form, which a template cannot compute from it.
type Spelling struct {
	// Form is one word for how it is made, such as urlencoded.
	Form, Text string
}

// Spellings lists the forms of a secret that differ from it, and can be told in other text.
func Spellings(text string) []Spelling {
	if len(text) < MinLength || !isDistinctive(text) {
		return nil
	}
	data := []byte(text)
	query := url.QueryEscape(text)
	all := []Spelling{
		{"urlencoded", query},
		{"percentencoded", strings.ReplaceAll(query, "+", "%20")},
		{"pathencoded", url.PathEscape(text)},
		{"uppercase", strings.ToUpper(text)},
		{"hex", hex.EncodeToString(data)},
		{"md5", fmt.Sprintf("%x", md5.Sum(data))},
		{"sha1", fmt.Sprintf("%x", sha1.Sum(data))},
		{"sha256", fmt.Sprintf("%x", sha256.Sum256(data))},
	}
	seen := map[string]bool{text: true}
	var distinct []Spelling
	for _, s := range all {
		if !seen[s.Text] {
			seen[s.Text] = true
			distinct = append(distinct, s)
		}
	}
	return distinct
}

// Address returns that of the spelling's parameter, from that of the secret's.
func (s Spelling) Address(secret string) string { return secret + "#" + s.Form }

// Escapes lists how a secret is written in JSON and in JSON within JSON, where that differs from it.
func Escapes(text string) []string {
	var escapes []string
	// Only some writers of JSON escape <, > and &.
	minimal := strings.NewReplacer(`\u003c`, "<", `\u003e`, ">", `\u0026`, "&")
	once := escape(text)
	for _, escaped := range []string{once, minimal.Replace(once), escape(once), escape(minimal.Replace(once))} {
		if escaped != text {
			escapes = append(escapes, escaped)
		}
	}
	return escapes
}

func escape(text string) string {
	quoted := value.JSONText(value.Str(text)).Text
	return quoted[1 : len(quoted)-1]
}

// longestUnpacked bounds what is read of compressed text.
const longestUnpacked = 1 << 20

// unpack returns the start of the text that was compressed and then encoded as this, or "".
func unpack(encoded string) string {
	if !strings.HasPrefix(encoded, "H4sI") { // the first bytes of gzip
		return ""
	}
	data, _ := base64.StdEncoding.DecodeString(encoded) // what cannot be read shows nothing
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return ""
	}
	text, _ := io.ReadAll(io.LimitReader(reader, longestUnpacked))
	return string(text)
}

func isBase64(r rune) bool {
	return r == '+' || r == '/' || (r < 0x80 && IsLetterOrDigit(r))
}

// nextRun returns the offsets of the first run of base64 at or after an offset. They are equal if there is none.
func nextRun(text string, offset int) (start, end int) {
	skipped := strings.IndexFunc(text[offset:], isBase64)
	if skipped < 0 {
		return len(text), len(text)
	}
	start = offset + skipped
	rest := strings.TrimLeftFunc(text[start:], isBase64)
	rest = strings.TrimPrefix(strings.TrimPrefix(rest, "="), "=")
	end = len(text) - len(rest)
	// In KEY=..., the sign is no padding.
	if (end-start)%4 != 0 {
		end = start + len(strings.TrimRight(text[start:end], "="))
	}
	return start, end
}

// encoded hides the secrets in each run of base64 within a known text.
func (f Finder) encoded(v *value.Value, path string) *value.Value {
	var parts []*value.Value
	done := 0
	for start, end := nextRun(v.Text, 0); start < end; start, end = nextRun(v.Text, end) {
		if hidden := f.run(v, v.Text[start:end], path); hidden != nil {
			parts = append(parts, value.Str(v.Text[done:start]), hidden)
			done = end
		}
	}
	if parts == nil {
		return v
	}
	return value.NewConcat(append(parts, value.Str(v.Text[done:]))...).ShapedBy(v)
}

// run returns what stands for one run of base64 in v, or nil if it holds no secret.
func (f Finder) run(v *value.Value, run, path string) *value.Value {
	unpacked := unpack(run)
	text := unpacked
	if text == "" {
		text = FromBase64(run)
	}
	if text == "" {
		return nil
	}
	inner := originWith(v, text, map[*value.Value]bool{})
	if inner == nil {
		inner = value.Str(text)
	}
	hidden := inner
	if f.Decoded != nil {
		hidden = f.Decoded(inner)
	}
	if unpacked == "" {
		hidden = f.value(hidden, nil, path)
	} else {
		hidden = f.text(hidden, path) // compressed text may hold itself, so the search ends here
	}
	switch {
	case hidden == inner:
		return nil
	case unpacked != "":
		return value.NewOpaque("it holds a secret in compressed text, which a template cannot compress").Typed(cty.String).With(value.Secret)
	}
	return value.NewCall(value.OpBase64, hidden)
}

// originWith returns the value with a text among those that v was computed from, or nil.
func originWith(v *value.Value, text string, seen map[*value.Value]bool) *value.Value {
	if seen[v] {
		return nil
	}
	seen[v] = true
	if v.Kind == value.String && v.Text == text {
		return v
	}
	for _, from := range MadeFrom(v) {
		if found := originWith(from, text, seen); found != nil {
			return found
		}
	}
	return nil
}

// MadeFrom returns the values that known text was computed from, or else a value's items.
func MadeFrom(v *value.Value) []*value.Value {
	if v.Kind == value.String && v.Origin != nil {
		return v.Origin.From
	}
	return v.Items
}
