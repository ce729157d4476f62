package addr

import (
	"slices"
	"testing"
)

func TestPartsKeepEveryKey(t *testing.T) {
	for reference, want := range map[string][]Part{
		"":                   {{}},
		"aws_vpc.a.id":       {{Text: "aws_vpc"}, {Text: "a"}, {Text: "id"}},
		`var.z["a.b"][10].c`: {{Text: "var"}, {Text: "z"}, {"a.b", true}, {"10", true}, {Text: "c"}},
		`var.z[*].c`:         {{Text: "var"}, {Text: "z"}},
		`var.z["open`:        {{Text: "var"}, {Text: "z"}},
	} {
		if got := Parts(reference); !slices.Equal(got, want) {
			t.Errorf("Parts(%q) = %v, want %v", reference, got, want)
		}
	}
}

func TestKeyTextUndoesQuoting(t *testing.T) {
	for _, text := range []string{"", "a", "0", "a.b]", `say "x"`, `back\slash`, "line\n", "${x} %{y} {z}", "é"} {
		if got := TextKey(text).Text(); got != text {
			t.Errorf("%s gives %q, want %q", TextKey(text), got, text)
		}
	}
	if got := IntKey(12).Text() + Key("").Text(); got != "12" {
		t.Errorf("got %q, want 12", got)
	}
}

func TestWithoutKeyKeepsModuleKeys(t *testing.T) {
	want := ParseInstance(`module.m[0].data.x_y.z`)
	for _, a := range []Instance{want, want.WithKey(TextKey("a.b"))} {
		if got := a.WithoutKey(); got != want {
			t.Errorf("%s gives %#v, want %#v", a, got, want)
		}
	}
}
