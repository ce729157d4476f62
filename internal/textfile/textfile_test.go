package textfile

import "testing"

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

func TestIsSource(t *testing.T) {
	for name, want := range map[string]bool{"a.tf": true, "a.tf.json": true, "a.tofu": true, "a.tfvars": false, "tf.json": false} {
		if got := IsSource(name); got != want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
