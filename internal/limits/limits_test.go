package limits

import (
	"errors"
	"strings"
	"testing"
)

func TestChecks(t *testing.T) {
	l := Limits{Nesting: 3, Tokens: 100}
	config := func(text string) *Error {
		_, err := l.CheckConfig([]byte(text), "f")
		return err
	}
	template := func(text string) *Error {
		_, err := l.CheckTemplate([]byte(text), "f")
		return err
	}
	json := func(text string) *Error { return l.CheckJSON([]byte(text), "f") }
	const deep = "the nesting at f:1 is over the limit STACKFERRY_MAX_NESTING=3; make it smaller, or raise that setting"
	for _, c := range []struct {
		name  string
		check func(string) *Error
		text  string
		// want starts the message, or is empty if the text passes.
		want string
	}{
		{"at the limit", config, "a = (((1)))", ""},
		{"brackets", config, "a = ((((1))))", deep},
		{"the line", config, "a {\nb {\nc {\nd {\n", "the nesting at f:4 "},
		{"negations", config, "a = !!!!b", deep},
		{"conditions", config, "a = b ? 1 : c ? 2 : d ? 3 : e ? 4 : 5", deep},
		{"splats", config, "a = b[*].c[*].d[*].e[*]", deep},
		{"a chain", config, "a = 1" + strings.Repeat("+1", 49), deep},
		{"items end their operators", config, "a = [-1, -1, -1, -1]\nb = -1\nc = -1\n", ""},
		{"a for expression spans lines", config, "a = {for k in b : k => -\n-\n-1}", "the nesting at f:2 "},
		{"interpolations", config, `a = "${"${b}"}"`, deep},
		{"text and comments", config, "a = \"(((( \\\" $${((((\" # ((((\n/* (((( */ b = <<E\n((((\nE\n", ""},
		{"after a heredoc", config, "a = <<-E\n  E\nb = ((((", "the nesting at f:3 "},
		{"tokens", config, strings.Repeat("a = 1\n", 26), "f is over the limit STACKFERRY_MAX_TOKENS=100"},
		{"digits", config, strings.Repeat("1", 2001), "the number at f:1 is over the fixed limit of 2000 digits"},
		{"Latin-1", config, "a = \"\xd6\"", "f is not UTF-8"},
		{"Latin-1 in a comment", config, "# \xd6\n", ""},
		{"open directives", template, strings.Repeat("%{ if a }", 3), deep},
		{"closed directives", template, strings.Repeat("%{ if a }((((%{ else }%{ endif }", 4), ""},
		{"JSON", json, `[[{"a": []}]]`, "the nesting of f is over"},
		{"JSON strings", json, `[[["\"[[["]], [[]]]`, ""},
	} {
		err := c.check(c.text)
		if (err == nil) != (c.want == "") || err != nil && !strings.HasPrefix(err.Message, c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestGarbledGivesItsLine(t *testing.T) {
	if _, err := Default().CheckConfig([]byte("a = 1\nb = \"\xd6\"\n"), "f"); err == nil || err.Garbled != 2 {
		t.Errorf("got %+v, want line 2", err)
	}
}

func TestRecoverTakesOnlyLimits(t *testing.T) {
	panicking := func(with any) (err error) {
		defer Recover(&err)
		panic(with)
	}
	limit := Fixed("it", "one")
	if err := panicking(limit); !errors.Is(err, limit) {
		t.Errorf("got %v, want %v", err, limit)
	}
	defer func() {
		if got := recover(); got != "a bug" {
			t.Errorf("the panic is %v", got)
		}
	}()
	t.Errorf("a bug became %v", panicking("a bug"))
}
