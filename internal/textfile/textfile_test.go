package textfile

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "",
		"a\r\nb\rc\n":               "a\nb\rc\n",
		"\ufeffa":                   "a",
		"\xff\xfea\x00\r\x00\n\x00": "a\n",
		"\xfe\xff\x00a":             "a",
		"\xf6 is Latin-1":           "\xf6 is Latin-1",
	} {
		if got := string(Clean([]byte(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCheck(t *testing.T) {
	for text, want := range map[string]string{
		"a\ncaf\xe9":            "line 2 ",
		"\ufeffa\n\ncaf\xe9":    "line 3 ",
		"a\x00b\x00":            "line 1 ",
		"\xff\xfea\x00\x00\xd8": "line 1 ",
		"\xfe\xff\x00a\x00":     "line 1 ",
	} {
		if err := Check(Clean([]byte(text))); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
	for _, text := range []string{"", "café\n", "\ufeff\ufffd", "\xff\xfe\xfd\xff", "\xfe\xff\xff\xfd"} {
		if err := Check(Clean([]byte(text))); err != nil {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestIsSource(t *testing.T) {
	for name, want := range map[string]bool{"a.tf": true, "a.tf.json": true, "a.tofu": true, "a.tfvars": false, "tf.json": false} {
		if got := IsSource(name); got != want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
