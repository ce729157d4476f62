package jsonvalue

import (
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	shared := NewParser()
	for text, want := range map[string]string{
		` [null, true, false, [], {}] `:     `[null, true, false, [], {}]`,
		`{"b": 1, "a": {"d": 2, "c": [3]}}`: `{"a" = {"c" = [3], "d" = 2}, "b" = 1}`,
		`{"a": 1, "\u0061": 2}`:             `{"a" = 2}`,
		`123456789012345678901234567890`:    `123456789012345678901234567890`,
		`[1.10, 1E+3, 0.1e-2, -0]`:          `[1.1, 1000, 0.001, -0]`,
		`1e99999`:                           `1e99999`,
		`1e9999`:                            `(untranslatable)`,
		`"\ud83d\ude00"`:                    `"😀"`,
		`["\ud800", "\udc00a", "\ud800\\"]`: "[\"\ufffd\", \"\ufffda\", \"\ufffd\\\\\"]",
		"\"a\xff\"":                         `"a\xff"`,
		"\"\\n\xe2\x82\"":                   "\"\\n\ufffd\ufffd\"",
	} {
		if !Valid([]byte(text)) {
			t.Errorf("%s is not valid", text)
		}
		if got := Parse([]byte(text)).String(); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
		if got := shared.Parse([]byte(text)).String(); got != want {
			t.Errorf("with shared keys, %s gives %s, want %s", text, got, want)
		}
	}
}

func TestInvalidTextDoesNoHarm(t *testing.T) {
	p := NewParser()
	for _, text := range []string{"", "[1,", `{"a"`, `{1:2}`, "[}", "1 2", `"\x"`, "01", strings.Repeat("[", 20_000)} {
		if Valid([]byte(text)) {
			t.Errorf("%.20q is valid", text)
		}
		p.Parse([]byte(text))
		if got := p.Parse([]byte(`{"a":[1]}`)).String(); got != `{"a" = [1]}` {
			t.Errorf("after %.20q, got %s", text, got)
		}
	}
}
