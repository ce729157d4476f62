package secret

import (
	"fmt"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

func TestIsName(t *testing.T) {
	for path, want := range map[string]bool{
		"password":           true,
		"users[0].Password":  true,
		"master_password_wo": true,
		"private_key_pem":    true,
		"nopassword":         false,
		"password_length":    false,
		"password.length":    false,
		"encrypted_password": false,
		"":                   false,
	} {
		if got := IsName(path); got != want {
			t.Errorf("IsName(%q) = %t", path, got)
		}
	}
}

func TestParamKeepsTheTypeAndNotTheText(t *testing.T) {
	for _, c := range []struct {
		v           *value.Value
		ty          cty.Type
		needsEscape bool
	}{
		{value.Str("plain"), cty.String, false},
		{value.Str(`a"b`), cty.String, true},
		{value.Int(4711), cty.Number, false},
		{value.NewOpaque("not known"), cty.String, false},
	} {
		p := Param("var.x", c.v)
		if p.String() != "var.x" || !p.Is(value.Secret) || p.Default() != nil || p.Type != c.ty || p.Is(value.NeedsEscape) != c.needsEscape {
			t.Errorf("%s gives %#v", c.v, p)
		}
	}
}

func TestSearchesDifferInWhatTheyPassOver(t *testing.T) {
	var x Index[string]
	x.Add(`S3cret"text`, "distinctive")
	x.AddSpelling(`S3cret\"text`, "escaped")
	x.Add("postgres", "word")
	x.Add("4711", "short")
	for _, c := range []struct {
		text, found, redacted string
		mentions, anyIn       bool
	}{
		{`a S3cret"text, S3cret"text`, "distinctive", "a (hidden), (hidden)", true, true},
		{`"S3cret\"text"`, "escaped", `"(hidden)"`, false, false},
		{"postgresql", "", "postgresql", true, true},
		{"pin 4711", "", "pin 4711", false, true},
		{"nothing at all", "", "nothing at all", false, false},
	} {
		match, _ := x.Find(c.text)
		got := fmt.Sprintln(match.Item, x.Redact(c.text), x.Mentions(c.text), x.AnyIn(c.text))
		if want := fmt.Sprintln(c.found, c.redacted, c.mentions, c.anyIn); got != want {
			t.Errorf("%s: got %q, want %q", c.text, got, want)
		}
	}
}

func TestFirstItemStays(t *testing.T) {
	var x Index[int]
	if !x.Add("S3cret-text", 1) || x.Add("S3cret-text", 2) {
		t.Error("only the first Add is new")
	}
	if item, _ := x.Get("S3cret-text"); item != 1 || x.Len() != 1 {
		t.Errorf("got item %d of %d", item, x.Len())
	}
}

func TestFromBase64(t *testing.T) {
	for encoded, want := range map[string]string{
		"ZWNobyBoaQ==":   "echo hi",
		"ZWNobyBoaR==":   "", // it decodes alike, but is not what the text encodes to
		"ZWNo\nbyBoaQ==": "",
		"aGk=":           "",
		"////////":       "",
	} {
		if got := FromBase64(encoded); got != want {
			t.Errorf("FromBase64(%q) = %q, want %q", encoded, got, want)
		}
	}
}
